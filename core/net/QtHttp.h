#pragma once

#include "core/base/Limits.h"
#include "core/base/Result.h"
#include "core/net/Http.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>

#include <map>

// How Qt Network is set up, and what its errors mean.
namespace tilescope {

/// The most that a Content-Length alone may allocate.
constexpr qint64 preallocationBytes = 256 * limits::mebibyte;

/// The system's proxies for each origin seen so far.
using ProxyMemory = std::map<QString, QList<QNetworkProxy>>;

/// Asks the system once for each origin, and never for loopback: the look-up loads plug-ins and may run a script.
QList<QNetworkProxy> proxiesFor(const QUrl& url, ProxyMemory& known);

std::shared_ptr<QNetworkAccessManager> makeManager(ProxyMemory& proxies);
QNetworkRequest toQtRequest(const HttpRequest& request);
/// Loads the TLS library, so it should wait for an https request. Obeys OpenSSL's SSL_CERT_FILE, which Qt ignores.
QSslConfiguration tlsConfiguration();

/// 0 until the headers have arrived.
int statusOf(const QNetworkReply& reply);
/// Qt's own error strings are not used because they contain the URL.
Failure toFailure(QNetworkReply::NetworkError error, const QString& certificateError);

} // namespace tilescope
