#pragma once

#include <cstddef>

/// What depends on the operating system, apart from render/gl/HeadlessContext.
namespace tilescope {

/// A quarter of the memory that this process may use, from 256 MiB to 4 GiB.
size_t defaultMemoryBudget();
/// Whether standard error is a terminal.
bool isTerminal();
/// Tunes the allocator for threads that pass large buffers to each other. Call it first.
void tuneAllocator();
/// Gives freed memory back to the system.
void releaseFreedMemory();
/// Whether a window can be opened at all.
bool hasDisplay();

} // namespace tilescope
