#pragma once

#include "core/io/Url.h"
#include "core/net/CachePolicy.h"
#include "core/net/HostWatch.h"
#include "core/net/Services.h"

#include <mutex>

namespace tilescope {

struct Credentials {
    QList<QPair<QByteArray, QByteArray>> headers; ///< Sent to the source's own origin only.
    QString ionToken;
    QUrl ionServer{QStringLiteral("https://api.cesium.com")};
    QString googleKey; ///< Used when a Google URL has no key of its own.
    QString googleHost = QStringLiteral("tile.googleapis.com");
    bool awaitsKeychain = false; ///< Saved keys are on their way, so a source that needs one does not start yet.
};

/// The right to read one source: its secrets, its session and its provider's terms. Safe on any thread.
class Access {
public:
    /// With revalidate, cached responses stored before now are checked with the server before use.
    Access(const QUrl& source, Credentials credentials, bool revalidate = false);

    /// Plain text that must stay on screen. Known once the source's first file has arrived.
    QStringList credits() const;
    /// False where the provider's terms forbid reading the whole tileset. Known likewise.
    bool allowsScanning() const;
    /// Whether the source is a service that takes the user's token or key.
    bool usesServiceKey() const { return m_source.scheme() == u"ion" || isGoogle(m_source); }
    /// Whether that key is missing, and may yet come from the keychain.
    bool awaitsKey() const;

    /// Which of the source's servers have died. Their files fail at once, until they are trusted again.
    HostWatch hosts;

private:
    friend class Fetcher;

    /// A token or session that expires and can be fetched again.
    enum class Session { None, Ion, Google };

    struct Grant {
        HttpRequest request;  ///< What to send.
        HttpRequest identity; ///< The same without what rotates, for the cache.
        Provider provider = Provider::Ordinary;
        Session session = Session::None;
        int renewals = 0; ///< Of that session, so far.
    };

    /// Adds the credentials that are due to this address.
    Grant authorize(const QUrl& url);
    /// Whether this answer may mean that the grant's session has expired.
    bool suggestsExpiry(const Grant& grant, int status) const;
    bool isOutdated(const Grant& grant) const;
    /// These two throw a Failure.
    HttpRequest renewalRequest(Session session) const;
    void renew(Session session, const Resource& reply);
    /// Empty until the ion session has begun.
    QUrl ionAssetUrl() const;
    bool isGoogle(const QUrl& url) const;

    const QUrl m_source;
    const Credentials m_credentials;
    const qint64 m_revalidateUpToMs; ///< Since 1970; 0 without revalidate.

    mutable std::mutex m_mutex;
    IonEndpoint m_ion;
    int m_ionRenewals = 0;
    QUrl m_googleRoot;
    QString m_googleSession; ///< Empty until the first renewal: the URLs bring their own.
    int m_googleRenewals = 0;
    qint64 m_googleRenewedMs = 0;
    bool m_usesGoogle = false;
    bool m_usesOpenStreetMap = false;
};

/// Parses "Name: value". Throws a Failure that does not repeat the value.
QPair<QByteArray, QByteArray> parseHeader(const QString& line);

} // namespace tilescope
