#include "core/net/TaskThread.h"

#include <QCoreApplication>

namespace tilescope {

class TaskThread::Receiver final : public QObject {
public:
    explicit Receiver(TaskThread& owner) : m_owner(owner) {}

private:
    void customEvent(QEvent*) override { m_owner.runTasks(); }

    TaskThread& m_owner;
};

TaskThread::TaskThread(const QString& name)
{
    setObjectName(name);
}

TaskThread::~TaskThread()
{
    finish();
}

void TaskThread::post(Task task)
{
    const std::lock_guard lock(m_mutex);
    if (m_finishing)
        return;
    m_tasks.push_back(std::move(task));
    if (!std::exchange(m_started, true))
        start();
    else if (m_tasks.size() == 1)
        wake();
}

void TaskThread::finish(Task cleanUp)
{
    {
        const std::lock_guard lock(m_mutex);
        if (std::exchange(m_finishing, true) || !m_started)
            return;
        m_cleanUp = std::move(cleanUp);
        m_tasks.emplace_back([this] { quit(); });
        wake();
    }
    wait();
    // Pairs with the lock that ends run(): the sanitizer cannot see the ordering that wait() gives.
    const std::lock_guard lock(m_mutex);
}

void TaskThread::wake()
{
    if (m_receiver)
        QCoreApplication::postEvent(m_receiver, new QEvent(QEvent::User));
}

void TaskThread::run()
{
    {
        Receiver receiver(*this);
        {
            const std::lock_guard lock(m_mutex);
            m_receiver = &receiver;
            wake();
        }
        exec();
        if (m_cleanUp)
            m_cleanUp();
    }
    const std::lock_guard lock(m_mutex);
    m_receiver = nullptr;
}

void TaskThread::runTasks()
{
    std::vector<Task> tasks;
    {
        const std::lock_guard lock(m_mutex);
        tasks.swap(m_tasks);
    }
    for (const Task& task : tasks)
        task();
}

} // namespace tilescope
