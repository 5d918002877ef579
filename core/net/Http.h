#pragma once

#include "core/io/Url.h"

#include <optional>

namespace tilescope {

using Headers = QList<QPair<QByteArray, QByteArray>>;

struct HttpRequest {
    QUrl url;
    Headers headers;
};

struct HttpResponse {
    int status = 0;
    Headers headers;
    Bytes body;
};

/// Names are compared without regard to case. An absent header gives an empty value.
QByteArray headerValue(const Headers& headers, QByteArrayView name);
/// Replaces every header of that name.
void setHeader(Headers& headers, const QByteArray& name, const QByteArray& value);

/// Milliseconds since 1970, from any of HTTP's three date formats.
std::optional<qint64> parseHttpDate(const QByteArray& text);
/// The wait that a Retry-After header asks for, or 0.
qint64 retryAfterMs(const Headers& headers, qint64 nowMs);

bool isHttp(const QUrl& url);
bool isRedirect(int status);
/// True where the same request may succeed later.
bool isPassingError(int status);
/// "HTTP 404 (not found)".
QString statusText(int status);

/// Where a Location header leads. Throws a Failure for other schemes and for a step from https to http.
QUrl redirectTarget(const QUrl& from, const QByteArray& location);

} // namespace tilescope
