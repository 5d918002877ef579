#include "core/net/QtHttp.h"

#include <QFile>

namespace tilescope {
namespace {

class ProxyLookup final : public QNetworkProxyFactory {
public:
    explicit ProxyLookup(ProxyMemory& known) : m_known(known) {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        return proxiesFor(query.url(), m_known);
    }

private:
    ProxyMemory& m_known;
};

} // namespace

QList<QNetworkProxy> proxiesFor(const QUrl& url, ProxyMemory& known)
{
    QList<QNetworkProxy>& proxies = known[originOf(url)];
    if (proxies.isEmpty()) {
        const QString host = url.host();
        if (host == u"localhost" || host.endsWith(u".localhost") || QHostAddress(host).isLoopback())
            proxies = {QNetworkProxy(QNetworkProxy::NoProxy)};
        else
            proxies = QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(url.resolved(QUrl("/"))));
    }
    return proxies;
}

std::shared_ptr<QNetworkAccessManager> makeManager(ProxyMemory& proxies)
{
    // The last reference may go inside a signal of one of its replies.
    std::shared_ptr<QNetworkAccessManager> manager(new QNetworkAccessManager,
                                                   [](QObject* unused) { unused->deleteLater(); });
    manager->setProxyFactory(new ProxyLookup(proxies));
    return manager;
}

QNetworkRequest toQtRequest(const HttpRequest& request)
{
    const bool encrypted = request.url.scheme() == u"https";
    QNetworkRequest result(request.url);
    // Qt would carry credentials along a redirect to any host.
    result.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    result.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    result.setAttribute(QNetworkRequest::Http2AllowedAttribute, encrypted);
    // Lets HTTP/1.1 read the socket straight into the final buffer. Qt's HTTP/2 code does not fill that buffer.
    result.setAttribute(QNetworkRequest::MaximumDownloadBufferSizeAttribute, encrypted ? 0 : preallocationBytes);
    for (const auto& [name, value] : request.headers)
        result.setRawHeader(name, value);
    return result;
}

QSslConfiguration tlsConfiguration()
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    QFile authorities(qEnvironmentVariable("SSL_CERT_FILE"));
    if (authorities.exists() && authorities.open(QIODevice::ReadOnly))
        configuration.setCaCertificates(QSslCertificate::fromDevice(&authorities));
    return configuration;
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

Failure toFailure(QNetworkReply::NetworkError error, const QString& certificateError)
{
    const auto unreachable = [](const QString& message) { return Failure{message, Failure::Kind::Unreachable}; };
    if (!certificateError.isEmpty())
        return {Tr::tr("the server's certificate is not trusted: %1").arg(certificateError), Failure::Kind::Refused};
    switch (error) {
    case QNetworkReply::ConnectionRefusedError: return unreachable(Tr::tr("the server refused the connection"));
    case QNetworkReply::HostNotFoundError: return unreachable(Tr::tr("the host was not found"));
    case QNetworkReply::TimeoutError: return unreachable(Tr::tr("the connection timed out"));
    case QNetworkReply::RemoteHostClosedError: return unreachable(Tr::tr("the connection was cut"));
    case QNetworkReply::SslHandshakeFailedError: return unreachable(Tr::tr("the TLS handshake failed"));
    case QNetworkReply::ProtocolFailure: return unreachable(Tr::tr("the server's reply is not valid HTTP"));
    case QNetworkReply::ProxyAuthenticationRequiredError: return {statusText(407), Failure::Kind::Refused};
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
    case QNetworkReply::UnknownProxyError: return unreachable(Tr::tr("the proxy cannot be reached"));
    default: return unreachable(Tr::tr("the connection failed"));
    }
}

} // namespace tilescope
