#include "core/net/Transport.h"

#include "core/base/Limits.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslError>

#include <array>
#include <numeric>

namespace tilescope {
namespace {

// Qt 6.4 opens six HTTP/1.1 connections to a host for each manager, so requests spread over several: the lanes.
constexpr int connectionsPerLane = 6;
constexpr size_t laneCount = 11;
constexpr int resendLimit = 8;
// The most that a Content-Length alone may allocate.
constexpr qint64 preallocationBytes = 256 * limits::mebibyte;

/// Asks the system once for each origin, and never for loopback: the look-up loads plug-ins and may run a script.
class ProxyLookup final : public QNetworkProxyFactory {
public:
    explicit ProxyLookup(std::map<QString, QList<QNetworkProxy>>& known) : m_known(known) {}

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery& query) override
    {
        QList<QNetworkProxy>& proxies = m_known[originOf(query.url())];
        if (proxies.isEmpty()) {
            const QString host = query.peerHostName();
            if (host == u"localhost" || host.endsWith(u".localhost") || QHostAddress(host).isLoopback())
                proxies = {QNetworkProxy(QNetworkProxy::NoProxy)};
            else
                proxies = systemProxyForQuery(QNetworkProxyQuery(query.url().resolved(QUrl("/"))));
        }
        return proxies;
    }

private:
    std::map<QString, QList<QNetworkProxy>>& m_known;
};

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

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// Qt's own error strings are not used because they contain the URL.
Failure toFailure(QNetworkReply::NetworkError error, const QString& certificateError)
{
    const auto unreachable = [](const QString& message) { return Failure{message, Failure::Kind::Unreachable}; };
    if (!certificateError.isEmpty())
        return {Tr::tr("the server's certificate is not trusted: %1").arg(certificateError), Failure::Kind::Missing};
    switch (error) {
    case QNetworkReply::ConnectionRefusedError: return unreachable(Tr::tr("the server refused the connection"));
    case QNetworkReply::HostNotFoundError: return unreachable(Tr::tr("the host was not found"));
    case QNetworkReply::TimeoutError: return unreachable(Tr::tr("the connection timed out"));
    case QNetworkReply::RemoteHostClosedError: return unreachable(Tr::tr("the connection was cut"));
    case QNetworkReply::SslHandshakeFailedError: return unreachable(Tr::tr("the TLS handshake failed"));
    case QNetworkReply::ProtocolFailure: return unreachable(Tr::tr("the server's reply is not valid HTTP"));
    case QNetworkReply::ProxyAuthenticationRequiredError: return {statusText(407), Failure::Kind::Missing};
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyConnectionClosedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyTimeoutError:
    case QNetworkReply::UnknownProxyError: return unreachable(Tr::tr("the proxy cannot be reached"));
    default: return unreachable(Tr::tr("the connection failed"));
    }
}

} // namespace

struct Transport::Origin {
    enum class Protocol { Unknown, Http1, Http2 };

    std::optional<size_t> freeLane() const
    {
        // One request goes ahead to learn the protocol and the server's stream limit; a burst past it is refused.
        if (protocol == Protocol::Unknown)
            return std::accumulate(busy.begin(), busy.end(), 0) == 0 ? std::optional<size_t>(0) : std::nullopt;
        if (protocol == Protocol::Http2)
            return 0;
        for (size_t lane = 0; lane < laneCount; ++lane) {
            if (busy[lane] < connectionsPerLane)
                return lane;
        }
        return std::nullopt;
    }

    Protocol protocol = Protocol::Unknown;
    std::array<int, laneCount> busy{};
    std::deque<Id> waiting;
    qint64 heardMs = 0;
};

struct Transport::Exchange {
    Id id = 0;
    HttpRequest request;
    Callback done;
    Origin* origin = nullptr;
    QNetworkReply* reply = nullptr; ///< Null while waiting for a lane.
    size_t lane = 0;
    int resends = 0;
    qint64 heardMs = 0;
    QSharedPointer<char> directBuffer; ///< Filled by Qt; otherwise the bytes gather in body.
    QByteArray body;
    QString certificateError;
};

QByteArray userAgent()
{
    const QByteArray version = QCoreApplication::applicationVersion().toUtf8();
    return version.isEmpty() ? "Tilescope" : "Tilescope/" + version;
}

Transport::Transport(int timeoutMs) : m_timeoutMs(timeoutMs)
{
    m_clock.start();
    m_watchdog.setInterval(std::clamp(timeoutMs / 4, 1, 1000));
    m_watchdog.callOnTimeout([this] { expireSilentExchanges(); });
}

Transport::~Transport()
{
    for (const auto& [id, exchange] : m_exchanges)
        release(*exchange);
}

Transport::Id Transport::send(HttpRequest request, Callback done)
{
    std::unique_ptr<Origin>& origin = m_origins[originOf(request.url)];
    if (!origin) {
        origin = std::make_unique<Origin>();
        if (request.url.scheme() == u"http")
            origin->protocol = Origin::Protocol::Http1;
    }
    const Id id = ++m_lastId;
    m_exchanges[id] = std::make_unique<Exchange>(Exchange{id, std::move(request), std::move(done), origin.get()});
    m_exchanges[id]->heardMs = m_clock.elapsed();
    origin->waiting.push_back(id);
    dispatch(*origin);
    if (!m_watchdog.isActive())
        m_watchdog.start();
    return id;
}

void Transport::abort(Id id)
{
    const auto node = m_exchanges.extract(id);
    if (node.empty())
        return;
    release(*node.mapped());
    dispatch(*node.mapped()->origin);
}

void Transport::dispatch(Origin& origin)
{
    while (!origin.waiting.empty()) {
        const auto lane = origin.freeLane();
        if (!lane)
            return;
        const auto found = m_exchanges.find(origin.waiting.front());
        origin.waiting.pop_front();
        if (found != m_exchanges.end())
            start(*found->second, *lane);
    }
}

void Transport::start(Exchange& exchange, size_t lane)
{
    QNetworkReply* reply = manager(lane).get(toQtRequest(exchange.request));
    exchange.reply = reply;
    exchange.lane = lane;
    exchange.heardMs = m_clock.elapsed();
    ++exchange.origin->busy[lane];
    QObject::connect(reply, &QNetworkReply::metaDataChanged, &m_watchdog, [&] { readHeaders(exchange); });
    QObject::connect(reply, &QNetworkReply::readyRead, &m_watchdog, [&] { readBody(exchange); });
    QObject::connect(reply, &QNetworkReply::finished, &m_watchdog, [&] { finish(exchange); });
    QObject::connect(reply, &QNetworkReply::sslErrors, &m_watchdog, [&](const QList<QSslError>& errors) {
        exchange.certificateError = errors.value(0).errorString();
    });
}

void Transport::readHeaders(Exchange& exchange)
{
    const QNetworkReply& reply = *exchange.reply;
    Origin& origin = *exchange.origin;
    exchange.heardMs = origin.heardMs = m_clock.elapsed();
    const bool http2 = reply.attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
    origin.protocol = http2 ? Origin::Protocol::Http2 : Origin::Protocol::Http1;
    dispatch(origin);

    exchange.directBuffer = reply.attribute(QNetworkRequest::DownloadBufferAttribute).value<QSharedPointer<char>>();
    const qint64 length = std::max<qint64>(0, reply.header(QNetworkRequest::ContentLengthHeader).toLongLong());
    const auto prepared = attempt([&] {
        limits::enforce(size_t(length), limits::fileBytes, Tr::tr("the file's size in bytes"));
        if (!exchange.directBuffer && statusOf(reply) == 200)
            exchange.body.reserve(std::min(length, preallocationBytes));
    });
    if (!prepared)
        complete(exchange.id, prepared.failure());
}

void Transport::readBody(Exchange& exchange)
{
    exchange.heardMs = exchange.origin->heardMs = m_clock.elapsed();
    if (exchange.directBuffer)
        return;
    const auto read = attempt([&] {
        const qint64 size = exchange.body.size();
        const qint64 available = exchange.reply->bytesAvailable();
        limits::enforce(size_t(size + available), limits::fileBytes, Tr::tr("the file's size in bytes"));
        exchange.body.resize(size + available);
        exchange.body.resize(size + std::max<qint64>(0, exchange.reply->read(exchange.body.data() + size, available)));
    });
    if (!read)
        complete(exchange.id, read.failure());
}

void Transport::finish(Exchange& exchange)
{
    QNetworkReply& reply = *exchange.reply;
    const QNetworkReply::NetworkError error = reply.error();
    HttpResponse response{statusOf(reply), reply.rawHeaderPairs()};
    if (response.status >= 300)
        return complete(exchange.id, std::move(response));

    // A refused stream, or one that was queued when the server retired its connection: the server never saw it.
    const bool unsent = error == QNetworkReply::ProtocolFailure || error == QNetworkReply::ContentReSendError ||
                        error == QNetworkReply::RemoteHostClosedError;
    if (unsent && response.status == 0 && exchange.origin->protocol == Origin::Protocol::Http2 &&
        exchange.resends++ < resendLimit) {
        release(exchange);
        exchange.origin->waiting.push_back(exchange.id);
        return dispatch(*exchange.origin);
    }
    if (error != QNetworkReply::NoError || response.status < 200)
        return complete(exchange.id, toFailure(error, exchange.certificateError));

    if (exchange.directBuffer) {
        const auto owner = std::make_shared<QSharedPointer<char>>(exchange.directBuffer);
        response.body = Bytes(owner, owner->data(), size_t(reply.bytesAvailable()));
    } else {
        // Growing without a known length can leave as much again unused.
        if (exchange.body.capacity() > exchange.body.size() * 5 / 4 + 4096)
            exchange.body.squeeze();
        response.body = std::move(exchange.body);
    }
    if (qint64(response.body.size()) < reply.header(QNetworkRequest::ContentLengthHeader).toLongLong())
        return complete(exchange.id, toFailure(QNetworkReply::RemoteHostClosedError, {}));
    complete(exchange.id, std::move(response));
}

void Transport::complete(Id id, Result<HttpResponse> result)
{
    const auto found = m_exchanges.find(id);
    if (found == m_exchanges.end())
        return;
    const Callback done = std::move(found->second->done);
    abort(id);
    done(std::move(result));
}

void Transport::release(Exchange& exchange)
{
    QNetworkReply* reply = std::exchange(exchange.reply, nullptr);
    if (!reply)
        return;
    --exchange.origin->busy[exchange.lane];
    reply->disconnect(&m_watchdog);
    if (!reply->isFinished())
        reply->abort();
    reply->deleteLater();
}

void Transport::expireSilentExchanges()
{
    std::vector<Id> silent;
    for (const auto& [id, exchange] : m_exchanges) {
        // What waits for a lane or an HTTP/2 stream is not to blame while the server is busy with the others.
        const Origin& origin = *exchange->origin;
        const bool mayBeQueued =
            !exchange->reply || (origin.protocol == Origin::Protocol::Http2 && statusOf(*exchange->reply) == 0);
        if (m_clock.elapsed() - std::max(exchange->heardMs, mayBeQueued ? origin.heardMs : 0) >= m_timeoutMs)
            silent.push_back(id);
    }
    for (const Id id : silent)
        complete(id, toFailure(QNetworkReply::TimeoutError, {}));
    if (m_exchanges.empty())
        m_watchdog.stop();
}

QNetworkAccessManager& Transport::manager(size_t lane)
{
    while (m_managers.size() <= lane) {
        m_managers.push_back(std::make_unique<QNetworkAccessManager>());
        m_managers.back()->setProxyFactory(new ProxyLookup(m_proxies));
    }
    return *m_managers[lane];
}

} // namespace tilescope
