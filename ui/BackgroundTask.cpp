#include "ui/BackgroundTask.h"

#include <QTimer>

namespace tilescope {

void BackgroundTask::Channel::post(std::function<void()> result)
{
    const std::lock_guard lock(m_mutex);
    m_posted.push_back(std::move(result));
    if (m_posted.size() == 1)
        QMetaObject::invokeMethod(m_task, "deliver", Qt::QueuedConnection);
}

BackgroundTask::~BackgroundTask()
{
    cancel();
    for (Channel& channel : m_channels)
        channel.m_thread.join();
}

void BackgroundTask::start(std::function<void(Channel&)> work)
{
    cancel();
    Channel& channel = m_channels.emplace_back();
    channel.m_task = this;
    m_isRunning = true;
    channel.m_thread = std::thread([this, &channel, work = std::move(work)]() mutable {
        std::exchange(work, {})(channel);
        channel.post([this] { m_isRunning = false; });
        channel.m_hasEnded = true;
    });
}

void BackgroundTask::cancel()
{
    m_isRunning = false;
    m_channels.remove_if([](Channel& channel) {
        channel.m_isCancelled = true;
        const bool hasEnded = channel.m_hasEnded;
        if (hasEnded)
            channel.m_thread.join();
        return hasEnded;
    });
    ++m_cancellations;
}

void BackgroundTask::deliver()
{
    if (m_channels.empty() || m_channels.back().isCancelled())
        return;
    std::unique_lock lock(m_channels.back().m_mutex);
    const std::vector<std::function<void()>> posted = std::exchange(m_channels.back().m_posted, {});
    lock.unlock();
    // A result may start or cancel the task.
    const uint64_t cancellations = m_cancellations;
    for (size_t index = 0; index < posted.size() && cancellations == m_cancellations; ++index)
        posted[index]();
}

} // namespace tilescope
