#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

namespace tilescope {

/// Runs one piece of work at a time off the GUI thread. Starting another, or cancelling, never waits: the earlier
/// work is told to stop, and what it still posts is dropped.
class BackgroundTask : public QObject {
    Q_OBJECT
public:
    /// The work's side.
    class Channel {
    public:
        bool isCancelled() const { return m_isCancelled; }
        /// Runs on the GUI thread, unless the work is cancelled by then.
        void post(std::function<void()> result);

    private:
        friend class BackgroundTask;
        BackgroundTask* m_task = nullptr;

        std::atomic<bool> m_isCancelled = false;
        std::atomic<bool> m_hasEnded = false;
        std::vector<std::function<void()>> m_posted;
        std::mutex m_mutex;
        std::thread m_thread;
    };

    ~BackgroundTask() override;

    void start(std::function<void(Channel&)> work);
    void cancel();
    /// Until its last result has been delivered.
    bool isRunning() const { return m_isRunning; }

private:
    Q_INVOKABLE void deliver();

    std::list<Channel> m_channels; ///< The last one is current.
    bool m_isRunning = false;
    uint64_t m_cancellations = 0;
};

} // namespace tilescope
