#pragma once

#include "core/base/MemoryLedger.h"
#include "core/io/LocalFiles.h"
#include "core/io/Resources.h"
#include "core/store/Downloads.h"

#include <any>
#include <condition_variable>
#include <list>
#include <thread>
#include <unordered_map>

namespace tilescope {

/// Fetches and decodes files on all cores, for any number of queues, which take turns. It never sees a tile tree.
class Loader {
public:
    using JobId = uint64_t;
    /// Runs on a worker, again from the start after it throws DownloadsPending.
    using Decode = std::function<std::any(const Result<Resource>&, Resources&)>;
    struct Finished {
        JobId id;
        Result<std::any> result;
    };
    struct Counts {
        size_t queued = 0;
        size_t downloading = 0;
        size_t decoding = 0;
    };
    class Queue;

    Loader(LocalFiles& files, Network& network, std::shared_ptr<MemoryLedger> ledger);
    /// All its queues must be gone.
    ~Loader();

    /// Call it after memory was freed, for the jobs that wait for that.
    void resume();

private:
    struct Job;
    struct Jobs;
    class JobResources;

    void work();
    std::pair<std::shared_ptr<Jobs>, std::shared_ptr<Job>> nextRunnable();
    std::shared_ptr<Job> nextRunnableOf(const Jobs& jobs) const;
    void run(Jobs& jobs, const std::shared_ptr<Job>& job, std::unique_lock<std::mutex>& lock);
    void startDownloads(Jobs& jobs);

    LocalFiles& m_files;
    const std::shared_ptr<MemoryLedger> m_ledger;
    Downloads m_downloads; ///< Its mutex guards all below.
    std::condition_variable m_workAvailable;
    std::list<std::shared_ptr<Jobs>> m_queues; ///< The one whose turn it is comes first.
    JobId m_nextId = 1;
    size_t m_expectedBytes = 0; ///< Of the results of all running jobs.
    bool m_isClosing = false;
    std::vector<std::thread> m_workers;
};

/// The jobs of one query, most wanted first. One thread owns it. When it goes, its jobs are cancelled.
class Loader::Queue {
public:
    /// onFinished is called, on any thread, when results wait and none did before, or when its work may have stalled.
    /// Such an owner has a user to answer, so the workers give way to its thread.
    explicit Queue(Loader& loader, std::function<void()> onFinished = {});
    ~Queue();
    Q_DISABLE_COPY_MOVE(Queue)

    /// The job starts once it is listed in prioritize(). With an empty url there is nothing to fetch.
    JobId submit(const QUrl& url, std::shared_ptr<Access> access, Decode decode);
    /// Jobs wait while the ledger is full, unless they are essential.
    void makeEssential(JobId id);
    /// Replaces the order of work. Jobs that are not listed are cancelled and give no result.
    void prioritize(const std::vector<JobId>& order);

    std::vector<Finished> takeFinished();
    /// Returns when there are results, or after the time.
    void waitForResults(std::chrono::milliseconds longest);
    /// Tells what a result weighed. No more jobs run at once than fit into the budget at that weight.
    void noteWeight(size_t bytes);

    Counts counts() const;
    /// Whether the ledger is full of what has been handed over, and not just of what its decoders need for a moment.
    bool isStalled() const;

private:
    Loader& m_loader;
    const std::shared_ptr<Jobs> m_jobs;
};

} // namespace tilescope
