#include "core/net/Access.h"

#include <QDateTime>
#include <QRegularExpression>

namespace tilescope {
namespace {

bool isOpenStreetMap(const QUrl& url)
{
    return url.host() == u"tile.openstreetmap.org" || url.host().endsWith(u".tile.openstreetmap.org");
}

Headers sourceHeaders(const QUrl& source, const Credentials& credentials)
{
    Headers headers;
    if (!source.userInfo().isEmpty()) {
        const QByteArray pair = QByteArray::fromPercentEncoding(source.userName(QUrl::FullyEncoded).toLatin1()) + ':' +
                                QByteArray::fromPercentEncoding(source.password(QUrl::FullyEncoded).toLatin1());
        headers.append({"Authorization", "Basic " + pair.toBase64()});
    }
    for (const auto& [name, value] : credentials.headers)
        setHeader(headers, name, value);
    return headers;
}

} // namespace

Access::Access(const QUrl& source, Credentials credentials, bool revalidate)
    : m_source(source), m_credentials(std::move(credentials)),
      m_revalidateUpToMs(revalidate ? QDateTime::currentMSecsSinceEpoch() : 0), m_usesGoogle(isGoogle(source)),
      m_usesOpenStreetMap(isOpenStreetMap(source))
{
}

QStringList Access::credits() const
{
    const std::lock_guard lock(m_mutex);
    QStringList credits = m_ion.credits;
    if (m_usesGoogle)
        credits.prepend("Google Maps");
    if (m_usesOpenStreetMap)
        credits.append(Tr::tr("© OpenStreetMap contributors"));
    credits.removeDuplicates();
    return credits;
}

bool Access::allowsScanning() const
{
    const std::lock_guard lock(m_mutex);
    return !m_usesGoogle && !m_usesOpenStreetMap;
}

bool Access::awaitsKey() const
{
    const QString key =
        isGoogle(m_source) ? m_credentials.googleKey + queryValue(m_source, "key") : m_credentials.ionToken;
    return m_credentials.awaitsKeychain && usesServiceKey() && key.isEmpty();
}

Access::Grant Access::authorize(const QUrl& url)
{
    const std::lock_guard lock(m_mutex);
    Grant grant{{url, isSameOrigin(url, m_source) ? sourceHeaders(m_source, m_credentials) : Headers()}};
    // The saved key goes out unencrypted only to a stand-in, which is named with its port.
    if (isGoogle(url) && queryValue(url, "key").isEmpty() && !m_credentials.googleKey.isEmpty() &&
        (url.scheme() == u"https" || m_credentials.googleHost.contains(':')))
        grant.request.url = withQueryValue(url, "key", QUrl::toPercentEncoding(m_credentials.googleKey.trimmed()));
    const bool isOfIon = !m_ion.token.isEmpty() && isSameOrigin(url, m_ion.url);
    // A terrain server leaves out normals, and the list of finer tiles, unless it is asked for them.
    if (url.path().endsWith(u".terrain") && isOfIon)
        grant.request.url = withQueryValue(url, "extensions", "octvertexnormals-metadata");
    else if (url.path().endsWith(u".terrain"))
        setHeader(
            grant.request.headers, "Accept",
            "application/vnd.quantized-mesh;extensions=octvertexnormals-metadata,application/octet-stream;q=0.9,*/*;q=0.01");
    grant.identity = grant.request;

    if (isOfIon) {
        grant.session = Session::Ion;
        grant.renewals = m_ionRenewals;
        setHeader(grant.request.headers, "Authorization", "Bearer " + m_ion.token);
        const QStringList account{m_credentials.ionServer.toString(), m_source.toString(), m_credentials.ionToken};
        setHeader(grant.identity.headers, "Authorization", account.join(' ').toUtf8());
    } else if (isGoogle(url)) {
        m_usesGoogle = true;
        grant.provider = Provider::Google;
        if (queryValue(url, "session").isEmpty()) {
            if (m_googleRoot.isEmpty())
                m_googleRoot = grant.request.url;
        } else {
            grant.session = m_googleRoot.isEmpty() ? Session::None : Session::Google;
            grant.renewals = m_googleRenewals;
            grant.identity.url = withQueryValue(grant.request.url, "session", {});
            if (!m_googleSession.isEmpty())
                grant.request.url = withQueryValue(grant.request.url, "session", m_googleSession);
        }
    } else if (isOpenStreetMap(url)) {
        m_usesOpenStreetMap = true;
        grant.provider = Provider::OpenStreetMap;
    }
    return grant;
}

bool Access::suggestsExpiry(const Grant& grant, int status) const
{
    if (grant.session != Session::Google)
        return grant.session == Session::Ion && status == 401;
    // Google does not document the status. It bills each root request, so missing tiles must not each cause one.
    constexpr qint64 youngSessionMs = 600'000;
    const std::lock_guard lock(m_mutex);
    if (status == 404 && grant.renewals == m_googleRenewals)
        return QDateTime::currentMSecsSinceEpoch() - m_googleRenewedMs > youngSessionMs;
    return status >= 400 && !isPassingError(status);
}

bool Access::isOutdated(const Grant& grant) const
{
    const std::lock_guard lock(m_mutex);
    return grant.renewals != (grant.session == Session::Ion ? m_ionRenewals : m_googleRenewals);
}

HttpRequest Access::renewalRequest(Session session) const
{
    const std::lock_guard lock(m_mutex);
    if (session == Session::Google)
        return {m_googleRoot,
                isSameOrigin(m_googleRoot, m_source) ? sourceHeaders(m_source, m_credentials) : Headers()};
    HttpRequest request{ionEndpointUrl(m_credentials.ionServer, m_source)};
    if (const QByteArray token = m_credentials.ionToken.toUtf8().simplified(); !token.isEmpty())
        request.headers.append({"Authorization", "Bearer " + token});
    return request;
}

void Access::renew(Session session, const Resource& reply)
{
    const std::lock_guard lock(m_mutex);
    if (session == Session::Ion) {
        m_ion = parseIonEndpoint(reply);
        ++m_ionRenewals;
    } else {
        m_googleSession = parseGoogleSession(reply.bytes);
        m_googleRenewedMs = QDateTime::currentMSecsSinceEpoch();
        ++m_googleRenewals;
    }
}

QUrl Access::ionAssetUrl() const
{
    const std::lock_guard lock(m_mutex);
    return m_ion.url;
}

bool Access::isGoogle(const QUrl& url) const
{
    const QString& host = m_credentials.googleHost;
    return !host.isEmpty() && (url.host() == host || url.host() + ':' + QString::number(url.port()) == host);
}

QPair<QByteArray, QByteArray> parseHeader(const QString& line)
{
    static const QRegularExpression form(
        R"(\A[ \t]*([-!#$%&'*+.^_`|~0-9A-Za-z]+)[ \t]*:([^\x00-\x08\x0a-\x1f\x7f]*)\z)");
    const QRegularExpressionMatch match = form.match(line);
    if (!match.hasMatch())
        fail(Tr::tr("a header is written as \"Name: value\" on one line"));
    return {match.captured(1).toLatin1(), match.captured(2).trimmed().toUtf8()};
}

} // namespace tilescope
