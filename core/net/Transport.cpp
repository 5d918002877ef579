#include "core/net/Transport.h"

#include "core/net/SocketExchange.h"

#include <QSslError>

#include <array>

namespace tilescope {
namespace {

// Qt 6.4 opens six HTTP/1.1 connections to a host for each manager, so requests spread over several: the lanes.
constexpr int connectionsPerLane = 6;
constexpr size_t laneCount = 11;
constexpr int resendLimit = 8;
constexpr int watchdogMs = 100;

} // namespace

struct Transport::Origin {
    enum class Protocol { Unknown, Http1, Http1WithHints, Http2 };

    std::optional<size_t> freeLane() const
    {
        // One request goes ahead to learn the protocol and the server's stream limit; a burst past it is refused.
        if (protocol == Protocol::Unknown)
            return busy[0] == 0 ? std::optional<size_t>(0) : std::nullopt;
        if (protocol == Protocol::Http2)
            return 0;
        for (size_t lane = 0; lane < laneCount; ++lane) {
            if (busy[lane] < connectionsPerLane)
                return lane;
        }
        return std::nullopt;
    }

    Protocol protocol = Protocol::Unknown;
    std::shared_ptr<QNetworkAccessManager> ownManager; ///< Lane 0 for https, so that it can be replaced.
    std::array<int, laneCount> busy{};
    std::deque<Id> waiting;
    qint64 heardMs = 0;
};

struct Transport::Exchange {
    Id id = 0;
    HttpRequest request;
    Callback done;
    Origin* origin = nullptr;
    QNetworkReply* reply = nullptr; ///< Null while waiting for a lane, and for a SocketExchange.
    std::shared_ptr<QNetworkAccessManager> manager;
    std::optional<size_t> lane; ///< None once its manager has been replaced.
    /// Null while waiting. Deleting it frees the slots on this thread; after disconnect(), Qt may free them on its own.
    std::unique_ptr<QObject> listener;
    bool sent = false;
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

Transport::Transport(int timeoutMs) : m_timeoutMs(timeoutMs), m_lanes(laneCount)
{
    m_clock.start();
    m_watchdog.setInterval(std::clamp(timeoutMs / 4, 1, watchdogMs));
    m_watchdog.callOnTimeout([this] {
        expireSilentExchanges();
        recoverLostExchanges();
        if (m_exchanges.empty())
            m_watchdog.stop();
    });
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
    exchange.sent = false;
    exchange.listener = std::make_unique<QObject>();
    exchange.lane = lane;
    exchange.heardMs = m_clock.elapsed();
    ++exchange.origin->busy[lane];

    const bool encrypted = exchange.request.url.scheme() == u"https";
    if (encrypted && !m_tls)
        m_tls = tlsConfiguration();
    if (exchange.origin->protocol == Origin::Protocol::Http1WithHints)
        return startOnSocket(exchange);

    QNetworkRequest request = toQtRequest(exchange.request);
    if (encrypted)
        request.setSslConfiguration(*m_tls);
    std::shared_ptr<QNetworkAccessManager>& manager =
        encrypted && lane == 0 ? exchange.origin->ownManager : m_lanes[lane];
    if (!manager)
        manager = makeManager(m_proxies);
    QNetworkReply* reply = exchange.reply = manager->get(request);
    exchange.manager = manager;
    const QObject* listener = exchange.listener.get();
    QObject::connect(reply, &QNetworkReply::socketStartedConnecting, listener, [&] {
        if (exchange.origin->protocol == Origin::Protocol::Http2)
            reconnect(*exchange.origin);
    });
    QObject::connect(reply, &QNetworkReply::requestSent, listener, [&] { exchange.sent = true; });
    QObject::connect(reply, &QNetworkReply::metaDataChanged, listener, [&] { readHeaders(exchange); });
    QObject::connect(reply, &QNetworkReply::readyRead, listener, [&] { readBody(exchange); });
    QObject::connect(reply, &QNetworkReply::finished, listener, [&] { finish(exchange); });
    QObject::connect(reply, &QNetworkReply::sslErrors, listener, [&](const QList<QSslError>& errors) {
        exchange.certificateError = errors.value(0).errorString();
    });
}

void Transport::startOnSocket(Exchange& exchange)
{
    const QUrl& url = exchange.request.url;
    const SocketExchange socket{
        .request = exchange.request,
        .tls = url.scheme() == u"https" ? m_tls : std::nullopt,
        .proxy = proxiesFor(url, m_proxies).value(0),
        .onBytes = [this, &exchange] { exchange.heardMs = exchange.origin->heardMs = m_clock.elapsed(); },
        .onDone = [this, id = exchange.id](Result<HttpResponse> result) { complete(id, std::move(result)); }};
    socket.start(exchange.listener.get());
}

/// Any request that Qt has sent to the origin may now get another's response, so all start over without it.
void Transport::leaveQtHttp(Origin& origin)
{
    for (auto item = m_exchanges.rbegin(); item != m_exchanges.rend(); ++item) {
        Exchange& exchange = *item->second;
        if (exchange.origin == &origin && exchange.reply) {
            release(exchange);
            origin.waiting.push_front(exchange.id);
        }
    }
    origin.protocol = Origin::Protocol::Http1WithHints;
    dispatch(origin);
}

void Transport::readHeaders(Exchange& exchange)
{
    const QNetworkReply& reply = *exchange.reply;
    Origin& origin = *exchange.origin;
    exchange.heardMs = origin.heardMs = m_clock.elapsed();
    const bool http2 = reply.attribute(QNetworkRequest::Http2WasUsedAttribute).toBool();
    if (const int status = statusOf(reply); !http2 && status >= 100 && status < 200)
        return leaveQtHttp(origin);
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
    if (response.status >= 300) {
        const bool isDirect = exchange.directBuffer && reply.bytesAvailable() > 0;
        response.body = isDirect ? QByteArray(exchange.directBuffer.data(), reply.bytesAvailable()) : exchange.body;
        return complete(exchange.id, std::move(response));
    }

    // A stream was refused, or the server is retiring the connection, as nginx does after every 1000 requests.
    if (response.status == 0 && exchange.origin->protocol == Origin::Protocol::Http2 &&
        exchange.resends++ < resendLimit)
        return reconnect(*exchange.origin);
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

/// Qt 6.4 drops requests without an error when an HTTP/2 connection closes, and the manager may never work again. So
/// at any sign of that, all that have no answer yet start over with a new manager.
void Transport::reconnect(Origin& origin)
{
    for (auto item = m_exchanges.rbegin(); item != m_exchanges.rend(); ++item) {
        Exchange& exchange = *item->second;
        if (exchange.origin != &origin || !exchange.reply)
            continue;
        if (statusOf(*exchange.reply) == 0) {
            release(exchange);
            origin.waiting.push_front(exchange.id);
        }
        exchange.lane.reset();
    }
    origin.protocol = Origin::Protocol::Unknown;
    origin.busy = {};
    origin.ownManager.reset();
    dispatch(origin);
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
    if (!exchange.listener)
        return;
    if (exchange.lane)
        --exchange.origin->busy[*exchange.lane];
    exchange.listener.reset();
    // Deleting aborts it. After abort(), Qt would log a warning for an error that is already on its way.
    if (QNetworkReply* reply = std::exchange(exchange.reply, nullptr))
        reply->deleteLater();
    exchange.manager.reset();
}

void Transport::expireSilentExchanges()
{
    std::vector<Id> silent;
    for (const auto& [id, exchange] : m_exchanges) {
        // What waits for a lane or an HTTP/2 stream is not to blame while the server is busy with the others.
        const Origin& origin = *exchange->origin;
        const bool mayBeQueued =
            !exchange->listener || (origin.protocol == Origin::Protocol::Http2 && statusOf(*exchange->reply) == 0);
        if (m_clock.elapsed() - std::max(exchange->heardMs, mayBeQueued ? origin.heardMs : 0) >= m_timeoutMs)
            silent.push_back(id);
    }
    for (const Id id : silent)
        complete(id, toFailure(QNetworkReply::TimeoutError, {}));
    for (const auto& [name, origin] : m_origins) {
        // Retries must not go to a connection that has died without notice.
        if (!silent.empty() && origin->protocol == Origin::Protocol::Http2 &&
            m_clock.elapsed() - origin->heardMs >= m_timeoutMs)
            reconnect(*origin);
    }
}

void Transport::recoverLostExchanges()
{
    for (const auto& [name, origin] : m_origins) {
        if (origin->protocol != Origin::Protocol::Http2)
            continue;
        // With no stream open, nothing holds a request back.
        bool overdue = false;
        bool streaming = false;
        for (const auto& [id, exchange] : m_exchanges) {
            if (exchange->origin == origin.get() && exchange->lane) {
                streaming |= exchange->sent;
                overdue |= m_clock.elapsed() - std::max(exchange->heardMs, origin->heardMs) >= watchdogMs;
            }
        }
        if (overdue && !streaming)
            reconnect(*origin);
    }
}

} // namespace tilescope
