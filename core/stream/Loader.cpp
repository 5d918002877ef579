#include "core/stream/Loader.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/sample/SampleTown.h"

#include <unordered_set>

namespace tilescope {
namespace {

constexpr size_t mostDownloads = 64;
constexpr size_t mostWaitingJobs = 256;
constexpr size_t mostWaitingBytes = 48 * limits::mebibyte; // downloaded and not yet decoded
constexpr size_t mostRecentBytes = 16 * limits::mebibyte;

} // namespace

Sources::Sources(const NetworkSettings& settings) : network(settings)
{
    files.mount(QUrl("sample:town"), sampleTown());
}

/// Aborted when the last job that waits for it goes.
struct Loader::Download {
    Network& network;
    Network::Ticket ticket = 0;
    std::optional<Result<Resource>> result;

    explicit Download(Network& owner) : network(owner) {}
    ~Download()
    {
        if (!result)
            network.cancel(ticket);
    }
    size_t bytes() const { return result && *result ? (*result)->bytes.size() : 0; }
};

struct Loader::Job {
    JobId id = 0;
    QUrl url;
    std::shared_ptr<Access> access;
    Decode decode;
    bool isEssential = false;
    bool isLocal = false;
    bool isRunning = false;
    std::map<QUrl, std::shared_ptr<Download>> downloads; ///< Its own file, and the linked ones that it asked for.

    bool hasItsBytes() const
    {
        return (isLocal || !downloads.empty()) &&
               std::all_of(downloads.begin(), downloads.end(),
                           [](const auto& entry) { return entry.second->result.has_value(); });
    }
};

/// A running job's view of its downloads, which are all complete and so no longer change.
class Loader::JobResources : public Resources {
public:
    JobResources(LocalFiles& files, const Job& job) : m_files(files), m_job(job) {}

    void expect(const std::vector<QUrl>& urls) override
    {
        DownloadsPending pending;
        std::copy_if(urls.begin(), urls.end(), std::back_inserter(pending.urls),
                     [this](const QUrl& url) { return !m_job.downloads.contains(url) && !m_files.canRead(url); });
        if (!pending.urls.empty())
            throw pending;
    }

    Result<Resource> get(const QUrl& url, std::optional<size_t> bufferSize) override
    {
        expect({url});
        const auto download = m_job.downloads.find(url);
        return attempt([&] {
            return download == m_job.downloads.end() ? m_files.read(url, bufferSize)
                                                     : m_files.unwrap(**download->second->result, bufferSize);
        });
    }

private:
    LocalFiles& m_files;
    const Job& m_job;
};

Loader::Loader(Sources& sources, std::shared_ptr<MemoryLedger> ledger, std::function<void()> onFinished)
    : m_sources(sources), m_ledger(std::move(ledger)), m_onFinished(std::move(onFinished))
{
    m_guard->loader = this;
    for (size_t index = 0; index < coreCount(); ++index)
        m_workers.emplace_back([this] { work(); });
}

Loader::~Loader()
{
    std::unique_lock lock(m_guard->mutex);
    m_guard->loader = nullptr;
    m_order.clear();
    m_jobs.clear();
    m_workAvailable.notify_all();
    lock.unlock();
    for (std::thread& worker : m_workers)
        worker.join();
}

Loader::JobId Loader::submit(const QUrl& url, std::shared_ptr<Access> access, Decode decode, bool isEssential)
{
    const bool isLocal = m_sources.files.canRead(url);
    const std::lock_guard lock(m_guard->mutex);
    m_jobs[m_nextId] =
        std::make_shared<Job>(Job{m_nextId, url, std::move(access), std::move(decode), isEssential, isLocal});
    return m_nextId++;
}

void Loader::prioritize(const std::vector<JobId>& order)
{
    const std::unordered_set<JobId> listed(order.begin(), order.end());
    const std::lock_guard lock(m_guard->mutex);
    std::erase_if(m_jobs, [&](const auto& entry) { return !listed.contains(entry.first); });
    std::erase_if(m_finished, [&](const Finished& finished) { return !listed.contains(finished.id); });
    m_order.clear();
    for (const JobId id : order) {
        if (const auto job = m_jobs.find(id); job != m_jobs.end())
            m_order.push_back(job->second);
    }
    startDownloads();
    m_workAvailable.notify_all();
}

std::vector<Loader::Finished> Loader::takeFinished()
{
    const std::lock_guard lock(m_guard->mutex);
    return std::exchange(m_finished, {});
}

void Loader::waitForResults(std::chrono::milliseconds longest)
{
    std::unique_lock lock(m_guard->mutex);
    m_resultAvailable.wait_for(lock, longest, [this] { return !m_finished.empty(); });
}

void Loader::noteWeight(size_t bytes)
{
    const std::lock_guard lock(m_guard->mutex);
    m_expectedBytes = std::max(bytes, m_expectedBytes - m_expectedBytes / 4);
}

Loader::Counts Loader::counts() const
{
    const std::lock_guard lock(m_guard->mutex);
    Counts counts{.decoding = m_decoding};
    for (const std::shared_ptr<Job>& job : m_order) {
        const bool isDownloading = !job->downloads.empty() && !job->hasItsBytes();
        counts.downloading += isDownloading;
        counts.queued += !isDownloading && !job->isRunning;
    }
    return counts;
}

bool Loader::isStalled() const
{
    const std::lock_guard lock(m_guard->mutex);
    return m_decoding == 0 && m_finished.empty() && m_ledger->isFull();
}

void Loader::forgetDownloads()
{
    const std::lock_guard lock(m_guard->mutex);
    m_linked.clear();
    m_recentLinked.clear();
    m_recentBytes = 0;
}

void Loader::startDownloads()
{
    size_t active = 0;
    size_t waitingBytes = 0;
    const size_t considered = std::min(m_order.size(), mostWaitingJobs);
    for (size_t at = 0; at < considered; ++at) {
        for (const auto& entry : m_order[at]->downloads) {
            active += !entry.second->result;
            waitingBytes += entry.second->bytes();
        }
    }
    const size_t byteLimit = std::min(mostWaitingBytes, m_ledger->budget / 16);
    for (size_t at = 0; at < considered && active < mostDownloads; ++at) {
        Job& job = *m_order[at];
        // The most wanted always starts, or bytes that wait for memory could block it for good.
        if (!job.isLocal && job.downloads.empty() && (waitingBytes < byteLimit || at == 0)) {
            job.downloads[job.url] = download(job.url, job.access, false);
            ++active;
        }
    }
}

std::shared_ptr<Loader::Download> Loader::download(const QUrl& url, const std::shared_ptr<Access>& access,
                                                   bool isLinked)
{
    if (const auto known = m_linked.find(url); isLinked && known != m_linked.end()) {
        if (auto shared = known->second.lock(); shared && (!shared->result || *shared->result))
            return shared;
    }
    auto started = std::make_shared<Download>(m_sources.network);
    started->ticket = m_sources.network.get(
        url, access, [guard = m_guard, weak = std::weak_ptr(started), isLinked](Result<Resource> result) {
            const std::lock_guard lock(guard->mutex);
            const std::shared_ptr<Download> arrived = weak.lock();
            if (!arrived || !guard->loader)
                return;
            arrived->result = std::move(result);
            if (isLinked)
                guard->loader->keep(arrived);
            guard->loader->startDownloads();
            guard->loader->m_workAvailable.notify_all();
        });
    if (isLinked)
        m_linked[url] = started;
    return started;
}

void Loader::keep(const std::shared_ptr<Download>& linked)
{
    constexpr size_t overhead = 4096;
    m_recentLinked.push_back(linked);
    m_recentBytes += linked->bytes() + overhead;
    while (m_recentBytes > mostRecentBytes && m_recentLinked.size() > 1) {
        m_recentBytes -= m_recentLinked.front()->bytes() + overhead;
        m_recentLinked.pop_front();
    }
    if (m_linked.size() > 2 * (m_recentLinked.size() + mostWaitingJobs))
        std::erase_if(m_linked, [](const auto& entry) { return entry.second.expired(); });
}

std::shared_ptr<Loader::Job> Loader::nextRunnable() const
{
    const bool isFull = m_ledger->used + (m_decoding ? (m_decoding + 1) * m_expectedBytes : 0) > m_ledger->budget;
    for (size_t at = 0; at < std::min(m_order.size(), mostWaitingJobs); ++at) {
        const std::shared_ptr<Job>& job = m_order[at];
        if (!job->isRunning && (!isFull || job->isEssential) && job->hasItsBytes())
            return job;
    }
    return nullptr;
}

void Loader::work()
{
    // An owner that is called back has a user to answer meanwhile.
    if (m_onFinished)
        moveThreadToBackground();
    std::unique_lock lock(m_guard->mutex);
    while (m_guard->loader) {
        if (const std::shared_ptr<Job> job = nextRunnable())
            run(job, lock);
        else
            m_workAvailable.wait(lock);
    }
}

void Loader::run(const std::shared_ptr<Job>& job, std::unique_lock<std::mutex>& lock)
{
    job->isRunning = true;
    ++m_decoding;
    lock.unlock();
    std::optional<Result<std::shared_ptr<Loaded>>> result;
    DownloadsPending pending;
    try {
        JobResources resources(m_sources.files, *job);
        result = attempt(
            [&] { return job->decode(job->url.isEmpty() ? Resource() : *resources.get(job->url, {}), resources); });
    } catch (DownloadsPending& thrown) {
        pending = std::move(thrown);
    }
    lock.lock();
    job->isRunning = false;
    --m_decoding;
    const bool isWanted = m_jobs.contains(job->id);
    // No result will tell the owner that only it can make room now.
    if ((!isWanted || !result) && m_ledger->isFull() && m_guard->loader && m_onFinished)
        m_onFinished();
    if (!isWanted)
        return;
    for (const QUrl& url : pending.urls)
        job->downloads[url] = download(url, job->access, true);
    if (!result)
        return;
    m_jobs.erase(job->id);
    if (const auto listed = std::find(m_order.begin(), m_order.end(), job); listed != m_order.end())
        m_order.erase(listed);
    m_finished.push_back({job->id, std::move(*result)});
    startDownloads();
    m_resultAvailable.notify_all();
    if (m_finished.size() == 1 && m_onFinished)
        m_onFinished();
}

} // namespace tilescope
