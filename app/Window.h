#pragma once

#include "app/cli/Commands.h"

namespace tilescope {

/// The command without a name. Running it needs a QApplication.
cli::Command windowCommand();

} // namespace tilescope
