#include "core/base/Parallel.h"

#include <QThreadPool>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace tilescope {

size_t coreCount()
{
    static const size_t count = size_t(std::max(1, QThread::idealThreadCount()));
    return count;
}

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    // A helper may start after the work is done and this call has returned, so it owns what it looks at first.
    struct State {
        std::mutex mutex;
        std::condition_variable allDone;
        std::atomic<size_t> next = 0;
        size_t count = 0;
        size_t done = 0;
        const std::function<void(size_t)>* work = nullptr;
    };
    const auto state = std::make_shared<State>();
    const auto drain = [state] {
        std::unique_lock lock(state->mutex);
        lock.unlock();
        size_t mine = 0;
        for (size_t index = state->next++; index < state->count; index = state->next++, ++mine)
            (*state->work)(index);
        lock.lock();
        state->done += mine;
        state->allDone.notify_all();
    };
    std::unique_lock lock(state->mutex);
    state->count = count;
    state->work = &work;
    lock.unlock();
    for (size_t helper = 1; helper < std::min(count, coreCount()); ++helper)
        QThreadPool::globalInstance()->start(drain);
    drain();
    lock.lock();
    state->allDone.wait(lock, [&] { return state->done == count; });
}

} // namespace tilescope
