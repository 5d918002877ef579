#pragma once

#include "core/net/QtHttp.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>
#include <functional>

namespace tilescope {

QByteArray userAgent();

/// Single HTTP exchanges, without redirects, back-off or caching. Lives on one thread with an event loop.
class Transport {
public:
    using Id = uint64_t;
    /// Any HTTP status is a response. A Failure is Unreachable when trying again may help.
    using Callback = std::function<void(Result<HttpResponse>)>;

    explicit Transport(int timeoutMs);
    ~Transport();

    /// done never runs inside this call.
    Id send(HttpRequest request, Callback done);
    /// Drops the callback. Unknown ids are ignored.
    void abort(Id id);

private:
    struct Origin;
    struct Exchange;

    void dispatch(Origin& origin);
    void start(Exchange& exchange, size_t lane);
    void startOnSocket(Exchange& exchange);
    void leaveQtHttp(Origin& origin);
    void readHeaders(Exchange& exchange);
    void readBody(Exchange& exchange);
    void finish(Exchange& exchange);
    void reconnect(Origin& origin);
    void complete(Id id, Result<HttpResponse> result);
    void release(Exchange& exchange);
    void expireSilentExchanges();
    void recoverLostExchanges();

    int m_timeoutMs;
    Id m_lastId = 0;
    QElapsedTimer m_clock;
    QTimer m_watchdog;
    std::optional<QSslConfiguration> m_tls;
    ProxyMemory m_proxies;
    std::vector<std::shared_ptr<QNetworkAccessManager>> m_lanes; ///< Each is made when first needed.
    std::map<QString, std::unique_ptr<Origin>> m_origins;
    std::map<Id, std::unique_ptr<Exchange>> m_exchanges;
};

} // namespace tilescope
