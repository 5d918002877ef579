#include "core/net/CachePolicy.h"

#include "core/io/Inflate.h"
#include "core/io/Url.h"

#include <QCryptographicHash>

namespace tilescope {
namespace {

constexpr qint64 dayMs = qint64(24) * 3600 * 1000;

QByteArrayList listItems(const Headers& headers, QByteArrayView name)
{
    QByteArrayList items;
    for (const QByteArray& item : headerValue(headers, name).toLower().split(',')) {
        if (!item.trimmed().isEmpty())
            items.append(item.trimmed());
    }
    return items;
}

/// The argument of a Cache-Control directive; empty if it has none.
std::optional<QByteArray> directive(const Headers& headers, const QByteArray& name)
{
    for (const QByteArray& item : listItems(headers, "cache-control")) {
        if (item == name || item.startsWith(name + '='))
            return item.mid(name.size() + 1).replace('"', "");
    }
    return std::nullopt;
}

qint64 secondsToMs(const QByteArray& seconds)
{
    return qint64(std::min<qulonglong>(seconds.toULongLong(), 1U << 31)) * 1000;
}

std::optional<qint64> statedLifetime(const Headers& headers, qint64 dateMs)
{
    if (directive(headers, "no-cache"))
        return 0;
    if (const auto maxAge = directive(headers, "max-age"))
        return secondsToMs(*maxAge);
    if (const QByteArray expires = headerValue(headers, "expires"); !expires.isEmpty())
        return parseHttpDate(expires).value_or(dateMs) - dateMs;
    return std::nullopt;
}

qint64 guessedLifetime(const Headers& headers, qint64 dateMs, Provider provider)
{
    if (provider != Provider::Ordinary)
        return provider == Provider::OpenStreetMap ? 7 * dayMs : 0;
    const qint64 unchangedMs = dateMs - parseHttpDate(headerValue(headers, "last-modified")).value_or(dateMs);
    return std::clamp<qint64>(unchangedMs / 10, 0, dayMs);
}

QByteArray variantOf(const Headers& response, const HttpRequest& request)
{
    QByteArray text;
    for (const QByteArray& name : listItems(response, "vary"))
        text += name + ':' + headerValue(request.headers, name) + '\n';
    return text.isEmpty() ? text : QCryptographicHash::hash(text, QCryptographicHash::Sha256);
}

bool mayBeCredential(const QByteArray& name)
{
    return name.compare("user-agent", Qt::CaseInsensitive) != 0 &&
           name.compare("accept-encoding", Qt::CaseInsensitive) != 0;
}

bool looksLikeJson(std::string_view text)
{
    const size_t start = text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    return start != std::string_view::npos && text[start] == '{';
}

bool hasTokenParameter(std::string_view json)
{
    // Some JSON writers escape the equals sign.
    for (const std::string_view equals : {"=", "\\u003d", "\\u003D"}) {
        for (size_t end = json.find(equals); end != std::string_view::npos; end = json.find(equals, end + 1)) {
            const size_t length = std::min<size_t>(end, 16);
            const QByteArray before = QByteArray(json.data() + end - length, qsizetype(length)).toLower();
            for (const char* name : {"session", "token", "key", "sig", "signature", "auth", "secret", "password"}) {
                if (before.endsWith(name))
                    return true;
            }
        }
    }
    return false;
}

} // namespace

QByteArrayList secretsOf(const HttpRequest& request, qsizetype leastLength)
{
    const auto valueOf = [](const QByteArray& pair) { return pair.mid(pair.indexOf('=') + 1); };
    QByteArrayList secrets;
    for (const QByteArray& item : request.url.query(QUrl::FullyEncoded).toLatin1().split('&')) {
        if (!isHarmlessParameter(item.left(item.indexOf('='))))
            secrets += {valueOf(item), QByteArray::fromPercentEncoding(valueOf(item)),
                        QByteArray::fromPercentEncoding(valueOf(item).replace('+', ' '))};
    }
    for (const auto& [name, value] : request.headers) {
        if (!mayBeCredential(name))
            continue;
        const QByteArray token = value.mid(value.lastIndexOf(' ') + 1);
        secrets += token;
        for (const QByteArray& cookie : name.toLower() == "cookie" ? value.split(';') : QByteArrayList())
            secrets += valueOf(cookie);
        if (const QByteArray pair = QByteArray::fromBase64(token); value.startsWith("Basic "))
            secrets += pair.mid(pair.indexOf(':') + 1);
    }
    secrets.removeIf([leastLength](const QByteArray& secret) { return secret.size() < leastLength; });
    std::ranges::sort(secrets, std::greater(), &QByteArray::size);
    return secrets;
}

QByteArray cacheKey(const HttpRequest& request)
{
    QByteArray text = request.url.toEncoded();
    for (const auto& [name, value] : request.headers) {
        if (mayBeCredential(name))
            text += '\n' + name.toLower() + ':' + value;
    }
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256);
}

std::optional<CacheEntry> toCacheEntry(const HttpRequest& request, const HttpResponse& response, Provider provider,
                                       qint64 sentMs, qint64 receivedMs)
{
    const Headers& headers = response.headers;
    if (directive(headers, "no-store") || listItems(headers, "vary").contains("*"))
        return std::nullopt;
    const qint64 dateMs = parseHttpDate(headerValue(headers, "date")).value_or(receivedMs);
    const auto stated = statedLifetime(headers, dateMs);
    CacheEntry entry{{response.status, {}, response.body}, variantOf(headers, request), receivedMs};
    if (isRedirect(response.status)) {
        const QByteArray location = headerValue(headers, "location");
        const bool permanent = response.status == 301 || response.status == 308;
        if (location.contains('?') || location.contains('@') || location.contains('#') || !(permanent || stated))
            return std::nullopt;
        entry.response.headers.append({"location", location});
    } else if (response.status != 200 && response.status != 203) {
        return std::nullopt;
    }
    for (const char* name : {"cache-control", "expires", "etag", "last-modified", "vary"}) {
        if (const QByteArray value = headerValue(headers, name); !value.isEmpty())
            entry.response.headers.append({name, value});
    }
    const qint64 ageMs = std::max(receivedMs - dateMs, secondsToMs(headerValue(headers, "age")) + receivedMs - sentMs);
    entry.expiresMs = receivedMs - ageMs + (stated ? *stated : guessedLifetime(headers, dateMs, provider));
    if (provider == Provider::Google && !isFresh(entry, receivedMs) && validators(entry).isEmpty())
        return std::nullopt;
    return entry;
}

HttpResponse confirmedResponse(const CacheEntry& entry, const Headers& headers)
{
    HttpResponse response = entry.response;
    for (const auto& [name, value] : headers)
        setHeader(response.headers, name, value);
    return response;
}

bool matchesVary(const CacheEntry& entry, const HttpRequest& request)
{
    return entry.variant == variantOf(entry.response.headers, request);
}

bool isFresh(const CacheEntry& entry, qint64 nowMs)
{
    return entry.storedMs <= nowMs && nowMs < entry.expiresMs;
}

bool mayServeStale(const CacheEntry& entry, Provider provider)
{
    const Headers& headers = entry.response.headers;
    return provider != Provider::Google && !directive(headers, "must-revalidate") && !directive(headers, "no-cache");
}

Headers validators(const CacheEntry& entry)
{
    Headers headers;
    if (const QByteArray tag = headerValue(entry.response.headers, "etag"); !tag.isEmpty())
        headers.append({"If-None-Match", tag});
    if (const QByteArray date = headerValue(entry.response.headers, "last-modified"); !date.isEmpty())
        headers.append({"If-Modified-Since", date});
    return headers;
}

bool revealsSecrets(const HttpRequest& request, const Bytes& body, Provider provider)
{
    // Spares inflating every tile a second time.
    static const QStringList binary{"b3dm", "cmpt", "glb", "i3dm", "pnts", "subtree", "terrain"};
    if (body.startsWith("\x1f\x8b") && binary.contains(request.url.path().section('.', -1)))
        return false;
    const auto plain = attempt([&] { return gunzipped(body); });
    if (!plain)
        return true;
    const std::string_view text = plain->text();
    if (!looksLikeJson(text))
        return false;
    if (provider == Provider::Google || hasTokenParameter(text))
        return true;
    // Shorter values would turn up by chance.
    const QByteArrayList secrets = secretsOf(request, 6);
    return std::any_of(secrets.begin(), secrets.end(), [&](const QByteArray& secret) {
        return text.find(secret.constData(), 0, size_t(secret.size())) != std::string_view::npos;
    });
}

} // namespace tilescope
