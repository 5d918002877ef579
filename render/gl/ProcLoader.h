#pragma once

#include <functional>

namespace tilescope {

/// Looks up an OpenGL function of the current context.
using ProcLoader = std::function<void (*(const char* name))()>;

} // namespace tilescope
