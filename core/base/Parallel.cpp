#include "core/base/Parallel.h"

#include "core/base/Platform.h"

#include <QThreadPool>

#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace tilescope {
namespace {

/// A helper may start after the work is done and its caller has returned, so it shares what it looks at first.
struct Loop {
    size_t count = 0;
    const std::function<void(size_t)>* work = nullptr;
    std::atomic<size_t> next = 0;
    size_t done = 0;
    std::condition_variable allDone;
};

// Loops reach the pool's threads through this lock, since ThreadSanitizer cannot see Qt's.
std::mutex loopsMutex;
struct Helpers {
    QThreadPool pool;
    std::deque<std::shared_ptr<Loop>> loopsAwaitingHelp;
};

/// Background threads have their own, which inherit their priority. Never destroyed: a late helper may still come while
/// the program exits.
auto& helpersByPriority = *new std::array<Helpers, 2>;
thread_local bool isInBackground = false;

void drain(Loop& loop, std::unique_lock<std::mutex>& lock)
{
    lock.unlock();
    size_t mine = 0;
    for (size_t index = loop.next++; index < loop.count; index = loop.next++, ++mine)
        (*loop.work)(index);
    lock.lock();
    loop.done += mine;
    loop.allDone.notify_all();
}

template <bool inBackground>
void helpOneLoop()
{
    std::unique_lock lock(loopsMutex);
    auto& loops = helpersByPriority[inBackground].loopsAwaitingHelp;
    const std::shared_ptr<Loop> loop = std::move(loops.front());
    loops.pop_front();
    drain(*loop, lock);
}

} // namespace

size_t coreCount()
{
    static const size_t count = size_t(std::max(1, QThread::idealThreadCount()));
    return count;
}

void moveThreadToBackground()
{
    isInBackground = true;
    lowerThreadPriority();
}

void parallelFor(size_t count, const std::function<void(size_t)>& work)
{
    const auto loop = std::make_shared<Loop>();
    loop->count = count;
    loop->work = &work;
    std::unique_lock lock(loopsMutex);
    for (size_t helper = 1; helper < std::min(count, coreCount()); ++helper) {
        Helpers& helpers = helpersByPriority[isInBackground];
        helpers.loopsAwaitingHelp.push_back(loop);
        helpers.pool.start(isInBackground ? helpOneLoop<true> : helpOneLoop<false>);
    }
    drain(*loop, lock);
    loop->allDone.wait(lock, [&] { return loop->done == count; });
}

} // namespace tilescope
