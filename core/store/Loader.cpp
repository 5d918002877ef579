#include "core/store/Loader.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"

#include <unordered_set>

namespace tilescope {
namespace {

// For each queue.
/// About the connections that one server gets.
constexpr size_t mostDownloads = 64;
/// Only the front of the order is looked at, since the rest will have changed by its turn.
constexpr size_t mostWaitingJobs = 256;
/// Downloaded and not yet decoded, which is outside the ledger. A small budget allows only a sixteenth of itself.
constexpr size_t mostWaitingBytes = 48 * limits::mebibyte;
/// What a result is taken to weigh until one has been seen.
constexpr size_t firstWeight = 8 * limits::mebibyte;

} // namespace

struct Loader::Job {
    JobId id = 0;
    QUrl url;
    std::shared_ptr<Access> access;
    Decode decode;
    bool isLocal = false;
    bool isEssential = false;
    bool isRunning = false;
    /// Its own file, and the linked ones that it asked for.
    std::map<QUrl, std::shared_ptr<Downloads::Download>> downloads;

    bool hasItsBytes() const
    {
        return (isLocal || !downloads.empty()) &&
               std::ranges::all_of(downloads, [](const auto& entry) { return entry.second->result.has_value(); });
    }
};

/// The state of a queue, which a running job keeps alive.
struct Loader::Jobs {
    std::function<void()> onFinished; ///< Empty once the queue is gone.
    std::unordered_map<JobId, std::shared_ptr<Job>> byId;
    std::deque<std::shared_ptr<Job>> order;
    std::vector<Finished> finished;
    std::condition_variable resultAvailable;
    size_t decoding = 0;
    size_t weight = firstWeight;

    size_t considered() const { return std::min(order.size(), mostWaitingJobs); }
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

Loader::Loader(LocalFiles& files, Network& network, std::shared_ptr<MemoryLedger> ledger)
    : m_files(files), m_ledger(std::move(ledger)), m_downloads(network, [this] {
          for (const std::shared_ptr<Jobs>& jobs : m_queues)
              startDownloads(*jobs);
          m_workAvailable.notify_all();
      })
{
    for (size_t index = 0; index < coreCount(); ++index)
        m_workers.emplace_back([this] { work(); });
}

Loader::~Loader()
{
    std::unique_lock lock(m_downloads.mutex());
    m_downloads.close();
    m_isClosing = true;
    m_workAvailable.notify_all();
    lock.unlock();
    for (std::thread& worker : m_workers)
        worker.join();
}

void Loader::resume()
{
    const std::lock_guard lock(m_downloads.mutex());
    m_workAvailable.notify_all();
}

void Loader::startDownloads(Jobs& jobs)
{
    size_t active = 0;
    size_t waitingBytes = 0;
    for (size_t at = 0; at < jobs.considered(); ++at) {
        for (const auto& entry : jobs.order[at]->downloads) {
            active += !entry.second->result;
            waitingBytes += entry.second->bytes();
        }
    }
    const size_t byteLimit = std::min(mostWaitingBytes, m_ledger->budget / 16);
    for (size_t at = 0; at < jobs.considered() && active < mostDownloads; ++at) {
        Job& job = *jobs.order[at];
        // The most wanted always starts, or bytes that wait for memory could block it for good.
        if (!job.isLocal && job.downloads.empty() && (waitingBytes < byteLimit || at == 0)) {
            job.downloads[job.url] = m_downloads.start(job.url, job.access, false);
            ++active;
        }
    }
}

std::shared_ptr<Loader::Job> Loader::nextRunnableOf(const Jobs& jobs) const
{
    // A lone job may pass the budget, or a tile larger than the room that is left would never load.
    const size_t expected = m_expectedBytes == 0 ? 0 : m_expectedBytes + jobs.weight;
    const bool isFull = m_ledger->used + expected > m_ledger->budget;
    for (size_t at = 0; at < jobs.considered(); ++at) {
        const std::shared_ptr<Job>& job = jobs.order[at];
        if (!job->isRunning && (!isFull || job->isEssential) && job->hasItsBytes())
            return job;
    }
    return nullptr;
}

std::pair<std::shared_ptr<Loader::Jobs>, std::shared_ptr<Loader::Job>> Loader::nextRunnable()
{
    for (auto queue = m_queues.begin(); queue != m_queues.end(); ++queue) {
        if (std::shared_ptr<Job> job = nextRunnableOf(**queue)) {
            m_queues.splice(m_queues.end(), m_queues, queue);
            return {m_queues.back(), std::move(job)};
        }
    }
    return {};
}

void Loader::work()
{
    bool isInBackground = false;
    std::unique_lock lock(m_downloads.mutex());
    while (!m_isClosing) {
        const auto [jobs, job] = nextRunnable();
        if (!job) {
            m_workAvailable.wait(lock);
            continue;
        }
        if (jobs->onFinished && !std::exchange(isInBackground, true))
            moveThreadToBackground();
        run(*jobs, job, lock);
    }
}

void Loader::run(Jobs& jobs, const std::shared_ptr<Job>& job, std::unique_lock<std::mutex>& lock)
{
    const size_t weight = std::max<size_t>(jobs.weight, 1);
    job->isRunning = true;
    ++jobs.decoding;
    m_expectedBytes += weight;
    lock.unlock();

    std::optional<Result<std::any>> result;
    DownloadsPending pending;
    try {
        JobResources resources(m_files, *job);
        result = attempt(
            [&] { return job->decode(job->url.isEmpty() ? Resource() : resources.get(job->url, {}), resources); });
    } catch (DownloadsPending& thrown) {
        pending = std::move(thrown);
    }

    lock.lock();
    job->isRunning = false;
    --jobs.decoding;
    m_expectedBytes -= weight;
    if (jobs.byId.contains(job->id)) {
        for (const QUrl& url : pending.urls)
            job->downloads[url] = m_downloads.start(url, job->access, true);
    }
    const bool hasResult = result && jobs.byId.erase(job->id);
    if (hasResult) {
        std::erase(jobs.order, job);
        jobs.finished.push_back({job->id, std::move(*result)});
        startDownloads(jobs);
        jobs.resultAvailable.notify_all();
    }
    result.reset();

    for (const std::shared_ptr<Jobs>& queue : m_queues) {
        const bool hasFirstResult = hasResult && queue.get() == &jobs && jobs.finished.size() == 1;
        // No result will tell an owner that only it can make room now.
        const bool mayBeStalled = queue->finished.empty() && !queue->order.empty() && m_ledger->isFull();
        if (queue->onFinished && (hasFirstResult || mayBeStalled))
            queue->onFinished();
    }
}

Loader::Queue::Queue(Loader& loader, std::function<void()> onFinished)
    : m_loader(loader), m_jobs(std::make_shared<Jobs>())
{
    m_jobs->onFinished = std::move(onFinished);
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    m_loader.m_queues.push_back(m_jobs);
}

Loader::Queue::~Queue()
{
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    m_loader.m_queues.remove(m_jobs);
    m_jobs->onFinished = nullptr;
    m_jobs->order.clear();
    m_jobs->byId.clear();
    m_jobs->finished.clear();
    m_loader.m_workAvailable.notify_all();
}

Loader::JobId Loader::Queue::submit(const QUrl& url, std::shared_ptr<Access> access, Decode decode)
{
    const bool isLocal = m_loader.m_files.canRead(url);
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    const JobId id = m_loader.m_nextId++;
    m_jobs->byId[id] = std::make_shared<Job>(Job{id, url, std::move(access), std::move(decode), isLocal});
    return id;
}

void Loader::Queue::makeEssential(JobId id)
{
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    if (const auto job = m_jobs->byId.find(id); job != m_jobs->byId.end())
        job->second->isEssential = true;
}

void Loader::Queue::prioritize(const std::vector<JobId>& order)
{
    const std::unordered_set<JobId> listed(order.begin(), order.end());
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    std::erase_if(m_jobs->byId, [&](const auto& entry) { return !listed.contains(entry.first); });
    std::erase_if(m_jobs->finished, [&](const Finished& finished) { return !listed.contains(finished.id); });
    m_jobs->order.clear();
    for (const JobId id : order) {
        if (const auto job = m_jobs->byId.find(id); job != m_jobs->byId.end())
            m_jobs->order.push_back(job->second);
    }
    m_loader.startDownloads(*m_jobs);
    m_loader.m_workAvailable.notify_all();
}

std::vector<Loader::Finished> Loader::Queue::takeFinished()
{
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    return std::exchange(m_jobs->finished, {});
}

void Loader::Queue::waitForResults(std::chrono::milliseconds longest)
{
    std::unique_lock lock(m_loader.m_downloads.mutex());
    m_jobs->resultAvailable.wait_for(lock, longest, [this] { return !m_jobs->finished.empty(); });
}

void Loader::Queue::noteWeight(size_t bytes)
{
    // It rises at once and falls slowly, since too low a guess breaks the budget.
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    m_jobs->weight = std::max(bytes, m_jobs->weight - m_jobs->weight / 4);
}

Loader::Counts Loader::Queue::counts() const
{
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    Counts counts{.decoding = m_jobs->decoding};
    for (const std::shared_ptr<Job>& job : m_jobs->order) {
        const bool isDownloading = !job->downloads.empty() && !job->hasItsBytes();
        counts.downloading += isDownloading;
        counts.queued += !isDownloading && !job->isRunning;
    }
    return counts;
}

bool Loader::Queue::isStalled() const
{
    const std::lock_guard lock(m_loader.m_downloads.mutex());
    return m_jobs->decoding == 0 && m_jobs->finished.empty() && m_loader.m_ledger->isFull();
}

} // namespace tilescope
