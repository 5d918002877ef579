#pragma once

#include <functional>

namespace tilescope {

/// Calls work(0) to work(count - 1) on all cores, this thread included, and waits. work must not throw.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// Lets the program's other threads go before the calling one and its loops.
void moveThreadToBackground();

size_t coreCount();

} // namespace tilescope
