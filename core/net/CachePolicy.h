#pragma once

#include "core/net/Http.h"

// The rules of RFC 9111 for a private cache, and those that keep secrets out of it. Times are milliseconds since 1970.
namespace tilescope {

/// What a provider's terms add to the rules.
enum class Provider {
    Ordinary,
    Google,        ///< Fresh only as long as it says, never stale, and no tileset files: they carry the session.
    OpenStreetMap, ///< Fresh for a week unless it says otherwise, and no reloading before that.
};

struct CacheEntry {
    HttpResponse response; ///< With only the headers that caching needs.
    QByteArray variant;    ///< A hash of the request headers that Vary names.
    qint64 storedMs = 0;
    qint64 expiresMs = 0;
};

/// A hash of the URL and the credentials among the headers, so that one credential never gets another's response.
QByteArray cacheKey(const HttpRequest& request);

/// Nothing if the response may not be stored.
std::optional<CacheEntry> toCacheEntry(const HttpRequest& request, const HttpResponse& response, Provider provider,
                                       qint64 sentMs, qint64 receivedMs);
/// The stored response, brought up to date by the headers of a 304.
HttpResponse confirmedResponse(const CacheEntry& entry, const Headers& headers);

bool matchesVary(const CacheEntry& entry, const HttpRequest& request);
bool isFresh(const CacheEntry& entry, qint64 nowMs);
bool mayServeStale(const CacheEntry& entry, Provider provider);
/// If-None-Match and If-Modified-Since.
Headers validators(const CacheEntry& entry);

/// What may be secret in a request, in each spelling that a server may repeat it in. The longest come first.
QByteArrayList secretsOf(const HttpRequest& request, qsizetype leastLength);

/// True for JSON that repeats one of the request's credentials or has URIs with tokens of their own. May inflate.
bool revealsSecrets(const HttpRequest& request, const Bytes& body, Provider provider);

} // namespace tilescope
