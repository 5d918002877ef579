#pragma once

#include "core/io/LocalFiles.h"
#include "core/net/Network.h"
#include "core/tileset/Tile.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace tilescope {

/// The ways to bytes, shared by every loader of a program.
struct Sources {
    explicit Sources(const NetworkSettings& settings = {});

    LocalFiles files;
    Network network;
};

/// Fetches and decodes files on all cores, most wanted first. It never sees the tile tree.
/// One thread owns it; only the callbacks run elsewhere.
class Loader {
public:
    using JobId = uint64_t;
    /// Runs on a worker, again from the start after it throws DownloadsPending.
    using Decode = std::function<std::shared_ptr<Loaded>(const Resource&, Resources&)>;

    struct Finished {
        JobId id;
        Result<std::shared_ptr<Loaded>> result;
    };
    struct Counts {
        size_t queued = 0;
        size_t downloading = 0;
        size_t decoding = 0;
    };

    /// onFinished is called, on any thread, when results wait and none did before, or when work may have stalled.
    Loader(Sources& sources, std::shared_ptr<MemoryLedger> ledger, std::function<void()> onFinished = {});
    ~Loader();

    /// The job starts once it is listed in prioritize(). With an empty url there is nothing to fetch.
    /// Jobs wait while the ledger is full, unless they are essential.
    JobId submit(const QUrl& url, std::shared_ptr<Access> access, Decode decode, bool isEssential = false);
    /// Replaces the order of work. Jobs that are not listed are cancelled and give no result.
    void prioritize(const std::vector<JobId>& order);
    std::vector<Finished> takeFinished();
    /// Returns when there are results, or after the time.
    void waitForResults(std::chrono::milliseconds longest);
    /// Tells what a result weighed. No more jobs run at once than fit into the budget at that weight.
    void noteWeight(size_t bytes);
    Counts counts() const;
    /// Whether the ledger is full of what has been handed over, and not just of what a decoder needs for a moment.
    bool isStalled() const;
    /// Forgets the linked files that are kept for the next tile that names them.
    void forgetDownloads();

private:
    struct Download;
    struct Job;
    class JobResources;

    void work();
    std::shared_ptr<Job> nextRunnable() const;
    void run(const std::shared_ptr<Job>& job, std::unique_lock<std::mutex>& lock);
    void startDownloads();
    std::shared_ptr<Download> download(const QUrl& url, const std::shared_ptr<Access>& access, bool isLinked);
    void keep(const std::shared_ptr<Download>& linked);

    Sources& m_sources;
    const std::shared_ptr<MemoryLedger> m_ledger;
    const std::function<void()> m_onFinished;
    /// Shared with network callbacks, which can outlast the loader by a moment.
    struct Guard {
        std::mutex mutex;
        Loader* loader = nullptr;
    };
    const std::shared_ptr<Guard> m_guard = std::make_shared<Guard>();

    std::condition_variable m_workAvailable;
    std::condition_variable m_resultAvailable;
    JobId m_nextId = 1;
    std::unordered_map<JobId, std::shared_ptr<Job>> m_jobs;
    std::deque<std::shared_ptr<Job>> m_order;
    std::vector<Finished> m_finished;
    std::map<QUrl, std::weak_ptr<Download>> m_linked;
    std::deque<std::shared_ptr<Download>> m_recentLinked;
    size_t m_recentBytes = 0;
    size_t m_decoding = 0;
    size_t m_expectedBytes = size_t(8) << 20; ///< Of a result.
    std::vector<std::thread> m_workers;
};

} // namespace tilescope
