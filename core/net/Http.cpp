#include "core/net/Http.h"

#include "core/base/Result.h"

#include <QDateTime>

namespace tilescope {
namespace {

QString statusPhrase(int status)
{
    switch (status) {
    case 400: return Tr::tr("bad request");
    case 401: return Tr::tr("credentials are missing or wrong");
    case 403: return Tr::tr("access is forbidden");
    case 404:
    case 410: return Tr::tr("not found");
    case 407: return Tr::tr("the proxy needs credentials");
    case 429: return Tr::tr("too many requests");
    case 503: return Tr::tr("the service is unavailable");
    default: return status >= 500 ? Tr::tr("server error") : Tr::tr("the server sent no file");
    }
}

} // namespace

QByteArray headerValue(const Headers& headers, QByteArrayView name)
{
    for (const auto& [key, value] : headers) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

void setHeader(Headers& headers, const QByteArray& name, const QByteArray& value)
{
    headers.removeIf([&](const auto& header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
    headers.append({name, value});
}

std::optional<qint64> parseHttpDate(const QByteArray& text)
{
    if (text.isEmpty())
        return std::nullopt;
    // Date and time are parsed apart because QDateTime's parser loads the local time zone, which takes milliseconds.
    QStringList words = QString::fromLatin1(text).replace('-', ' ').split(' ', Qt::SkipEmptyParts);
    if (words.size() < 5)
        return std::nullopt;
    if (!words[0].endsWith(','))
        words = {words[0], words[2], words[1], words[4], words[3]}; // asctime order
    const qsizetype month = QStringView(u"JanFebMarAprMayJunJulAugSepOctNovDec").indexOf(words[2]);
    const QStringList clock = words[4].split(':');
    if (words[2].size() != 3 || month % 3 != 0 || clock.size() != 3)
        return std::nullopt;
    int year = words[3].toInt();
    if (words[3].size() == 2)
        year += year < 70 ? 2000 : 1900;
    const QDateTime moment(QDate(year, int(month / 3 + 1), words[1].toInt()),
                           QTime(clock[0].toInt(), clock[1].toInt(), clock[2].toInt()), Qt::UTC);
    return moment.isValid() && year <= 9999 && year > 0 ? std::optional(moment.toMSecsSinceEpoch()) : std::nullopt;
}

qint64 retryAfterMs(const Headers& headers, qint64 nowMs)
{
    const QByteArray text = headerValue(headers, "retry-after");
    if (const auto date = parseHttpDate(text))
        return std::max<qint64>(0, *date - parseHttpDate(headerValue(headers, "date")).value_or(nowMs));
    return qint64(text.toUInt()) * 1000;
}

bool isHttp(const QUrl& url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"http" || url.scheme() == u"https");
}

bool isRedirect(int status)
{
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

bool isPassingError(int status)
{
    return status == 408 || status == 429 || status >= 500;
}

QString statusText(int status)
{
    return Tr::tr("HTTP %1 (%2)").arg(status).arg(statusPhrase(status));
}

QUrl redirectTarget(const QUrl& from, const QByteArray& location)
{
    const QUrl reference(QString::fromUtf8(location));
    if (reference.isEmpty() || !reference.isValid())
        fail(Tr::tr("the server redirects without a valid address"));
    const QUrl target = from.resolved(reference).adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    if (!isHttp(target))
        fail(Tr::tr("the server redirects to an address that is not http or https"));
    if (from.scheme() == u"https" && target.scheme() != u"https")
        fail(Tr::tr("the server redirects from https to unencrypted http"));
    return target;
}

} // namespace tilescope
