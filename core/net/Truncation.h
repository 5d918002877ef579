#pragma once

#include "core/net/Http.h"

namespace tilescope {

enum class Wholeness { Whole, Cut, Unknown };

/// Qt 6.4 may report no error when a response without a Content-Length is cut, so its content has to tell.
Wholeness wholenessOf(const HttpResponse& response);

} // namespace tilescope
