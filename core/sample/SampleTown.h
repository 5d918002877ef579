#pragma once

#include "core/io/Package.h"

namespace tilescope {

/// The built-in sample: a tileset of four levels whose files are generated when they are asked for.
std::shared_ptr<Package> sampleTown();

} // namespace tilescope
