#pragma once

#include "core/io/Url.h"

#include <functional>
#include <memory>

namespace tilescope {

class Access;

struct NetworkSettings {
    QString cacheFolder; ///< Empty for no disk cache.
    qint64 cacheBytes = qint64(2) << 30;
    int timeoutMs = 30'000; ///< Without a byte arriving.
    int firstRetryMs = 250; ///< Doubles with each retry.
    int retries = 4;
};

/// HTTP on a thread of its own, which starts with the first request. Every method may be called from any thread.
class Network {
public:
    using Ticket = uint64_t;
    using Callback = std::function<void(Result<Resource>)>;

    explicit Network(NetworkSettings settings = {});
    /// Drops what is in flight; no callback runs afterwards.
    ~Network();

    /// Fetches an http(s) or ion: URL. done runs once on the network thread, never inside this call, and may call get
    /// and cancel. The bytes are as sent: the caller unwraps gzip.
    Ticket get(const QUrl& url, std::shared_ptr<Access> access, Callback done);
    /// Aborts a request. Its callback is dropped, unless it is already running.
    void cancel(Ticket ticket);

    void clearCache();
    void setCacheLimit(qint64 bytes);

private:
    struct Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace tilescope
