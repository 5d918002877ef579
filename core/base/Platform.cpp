#include "core/base/Platform.h"

#include "core/base/Limits.h"

#include <QFile>

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace tilescope {

size_t defaultMemoryBudget()
{
    size_t available = size_t(sysconf(_SC_PHYS_PAGES)) * size_t(sysconf(_SC_PAGESIZE));
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        available = std::min<size_t>(available, limit.rlim_cur);
    QFile container("/sys/fs/cgroup/memory.max");
    if (const size_t bytes = container.open(QIODevice::ReadOnly) ? container.readAll().trimmed().toULongLong() : 0)
        available = std::min(available, bytes);
    return std::clamp(available / 4, 256 * limits::mebibyte, 4096 * limits::mebibyte);
}

bool isTerminal()
{
    return isatty(STDERR_FILENO);
}

size_t adoptMemoryBudget(size_t wanted)
{
    const size_t budget = wanted ? wanted : defaultMemoryBudget();
    // Tile-sized blocks are reused instead of being mapped, zeroed and unmapped for each tile.
    const size_t kept = std::clamp(budget / 64, limits::mebibyte / 2, 16 * limits::mebibyte);
    mallopt(M_MMAP_THRESHOLD, int(kept / 4));
    mallopt(M_TRIM_THRESHOLD, int(kept));
    return budget;
}

void releaseFreedMemory()
{
    malloc_trim(0);
}

void lowerThreadPriority()
{
    // On Linux this is a property of the thread, which QThread::setPriority leaves alone.
    [[maybe_unused]] const int niceness = nice(5);
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace tilescope
