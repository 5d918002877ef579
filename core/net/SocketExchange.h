#pragma once

#include "core/net/Http.h"

#include <QNetworkProxy>
#include <QSslConfiguration>

#include <functional>

namespace tilescope {

/// One HTTP/1.1 request on a connection of its own, for servers that send early hints. Qt 6.4 takes a 103 for the
/// response, and hands the real one to the next request on that connection.
struct SocketExchange {
    HttpRequest request;
    std::optional<QSslConfiguration> tls;
    QNetworkProxy proxy;
    std::function<void()> onBytes;
    std::function<void(Result<HttpResponse>)> onDone;

    /// The callbacks never run inside this call. It is aborted when listener goes, which onDone should see to.
    void start(const QObject* listener) const;
};

} // namespace tilescope
