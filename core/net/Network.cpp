#include "core/net/Network.h"

#include "core/net/DiskCache.h"
#include "core/net/Fetcher.h"

namespace tilescope {

struct Network::Worker {
    /// Whoever takes a callback first, the delivery or a cancellation, decides whether it runs.
    Callback take(Ticket ticket)
    {
        const std::lock_guard lock(mutex);
        if (closing)
            return {};
        const auto node = callbacks.extract(ticket);
        return node ? std::move(node.mapped()) : Callback();
    }

    void start(Ticket ticket, const QUrl& url, const std::shared_ptr<Access>& access)
    {
        {
            const std::lock_guard lock(mutex);
            if (closing || !callbacks.contains(ticket))
                return;
        }
        if (!fetcher)
            fetcher.emplace(settings, cache ? &*cache : nullptr);
        fetcher->start(ticket, url, access, [this, ticket](Result<Resource> result) {
            if (const Callback done = take(ticket))
                done(std::move(result));
        });
    }

    NetworkSettings settings;
    std::optional<DiskCache> cache;
    std::optional<Fetcher> fetcher; ///< Only on the network thread.

    std::mutex mutex;
    std::map<Ticket, Callback> callbacks;
    Ticket lastTicket = 0;
    bool closing = false;

    TaskThread thread{QStringLiteral("network")};
};

Network::Network(NetworkSettings settings) : m_worker(std::make_unique<Worker>())
{
    if (!settings.cacheFolder.isEmpty())
        m_worker->cache.emplace(settings.cacheFolder, settings.cacheBytes);
    m_worker->settings = std::move(settings);
}

Network::~Network()
{
    {
        const std::lock_guard lock(m_worker->mutex);
        m_worker->closing = true;
    }
    m_worker->thread.finish([this] { m_worker->fetcher.reset(); });
    // What a callback owns may call cancel as it is destroyed, so they go while the worker is whole.
    std::exchange(m_worker->callbacks, {}).clear();
}

Network::Ticket Network::get(const QUrl& url, std::shared_ptr<Access> access, Callback done)
{
    if (!access)
        access = std::make_shared<Access>(url, Credentials());
    Worker* worker = m_worker.get();
    const std::lock_guard lock(worker->mutex);
    const Ticket ticket = ++worker->lastTicket;
    worker->callbacks[ticket] = std::move(done);
    worker->thread.post([worker, ticket, url, access = std::move(access)] { worker->start(ticket, url, access); });
    return ticket;
}

void Network::cancel(Ticket ticket)
{
    Worker* worker = m_worker.get();
    if (!worker->take(ticket))
        return;
    worker->thread.post([worker, ticket] {
        if (worker->fetcher)
            worker->fetcher->cancel(ticket);
    });
}

void Network::clearCache()
{
    if (m_worker->cache)
        m_worker->cache->clear();
}

void Network::setCacheLimit(qint64 bytes)
{
    if (m_worker->cache)
        m_worker->cache->setLimit(bytes);
}

} // namespace tilescope
