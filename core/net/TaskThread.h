#pragma once

#include <QThread>

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace tilescope {

/// A thread with an event loop, started by its first task. Tasks cross under a std::mutex and not in queued signals,
/// so that ThreadSanitizer sees the hand-over although Qt is not instrumented.
class TaskThread final : private QThread {
public:
    using Task = std::function<void()>;

    explicit TaskThread(const QString& name);
    ~TaskThread() override;

    /// Tasks run in order. Safe on any thread; ignored once finish has been called.
    void post(Task task);
    /// Runs the tasks posted so far, then cleanUp if the thread ever started, and waits for the thread to end.
    void finish(Task cleanUp = {});

private:
    class Receiver;

    void run() override;
    void runTasks();
    void wake();

    std::mutex m_mutex;
    std::vector<Task> m_tasks;
    Task m_cleanUp;
    QObject* m_receiver = nullptr;
    bool m_started = false;
    bool m_finishing = false;
};

} // namespace tilescope
