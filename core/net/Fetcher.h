#pragma once

#include "core/net/Access.h"
#include "core/net/Network.h"
#include "core/net/Transport.h"

#include <QDeadlineTimer>

namespace tilescope {

class DiskCache;

/// Takes a request through credentials, the cache, redirects, retries and session renewal. Lives on the network thread.
class Fetcher {
public:
    /// The cache may be null.
    Fetcher(NetworkSettings settings, DiskCache* cache);

    /// done may run inside this call.
    void start(Network::Ticket ticket, const QUrl& url, std::shared_ptr<Access> access, Network::Callback done);
    void cancel(Network::Ticket ticket);

private:
    struct Job;
    using JobPointer = std::shared_ptr<Job>;
    using Waiter = std::function<void(const Result<Done>&)>;

    void openIonAsset(const JobPointer& job);
    void lookUp(const JobPointer& job);
    void send(const JobPointer& job);
    void receive(const JobPointer& job, HttpResponse response);
    void updateCache(const Job& job, const HttpResponse& response);
    void use(const JobPointer& job, const HttpResponse& response);
    void handleRefusal(const JobPointer& job, const HttpResponse& response);
    void retry(const JobPointer& job, const Failure& failure, qint64 notBeforeMs);
    void probe(const std::shared_ptr<Access>& access, const QUrl& url);
    void abandon(const Access& access, const QUrl& url, const Failure& failure);
    bool serveStale(const JobPointer& job);
    void renew(const std::shared_ptr<Access>& access, Access::Session session, Waiter waiter);
    void finish(const JobPointer& job, Result<Resource> result);

    const NetworkSettings m_settings;
    DiskCache* const m_cache;
    const Headers m_commonHeaders;
    std::map<Network::Ticket, JobPointer> m_jobs;
    std::map<std::pair<const Access*, Access::Session>, std::vector<Waiter>> m_renewals;
    std::map<QString, QDeadlineTimer> m_downOrigins; ///< Until then, stale entries are served without asking.
    QObject m_timerContext;
    Transport m_transport;
};

} // namespace tilescope
