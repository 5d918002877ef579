#pragma once

#include <cstddef>

/// What depends on the operating system, apart from render/gl/HeadlessContext.
namespace tilescope {

/// A quarter of the memory that this process may use, from 256 MiB to 4 GiB.
size_t defaultMemoryBudget();
/// Whether standard error is a terminal.
bool isTerminal();
/// For the program to call, since it tunes the allocator of the whole process: that may keep freed memory for the next
/// tiles, as far as it stays small beside the budget. Gives the budget, which is the default for 0.
size_t adoptMemoryBudget(size_t wanted);
/// Gives freed memory back to the system.
void releaseFreedMemory();
/// Whether a window can be opened at all.
bool hasDisplay();

/// Lets the program's other threads go before the calling one.
void lowerThreadPriority();

} // namespace tilescope
