#pragma once

#include "core/base/Result.h"
#include "core/net/Http.h"

#include <QElapsedTimer>
#include <QNetworkProxy>
#include <QTimer>

#include <deque>
#include <functional>
#include <map>

class QNetworkAccessManager;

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
    void readHeaders(Exchange& exchange);
    void readBody(Exchange& exchange);
    void finish(Exchange& exchange);
    void complete(Id id, Result<HttpResponse> result);
    void release(Exchange& exchange);
    void expireSilentExchanges();
    QNetworkAccessManager& manager(size_t lane);

    int m_timeoutMs;
    Id m_lastId = 0;
    QElapsedTimer m_clock;
    QTimer m_watchdog;
    std::map<QString, QList<QNetworkProxy>> m_proxies;
    std::vector<std::unique_ptr<QNetworkAccessManager>> m_managers;
    std::map<QString, std::unique_ptr<Origin>> m_origins;
    std::map<Id, std::unique_ptr<Exchange>> m_exchanges;
};

} // namespace tilescope
