#pragma once

#include "core/geo/Camera.h"
#include "core/io/Package.h"

namespace tilescope {

/// The built-in sample: a tileset of four levels whose files are generated when they are asked for.
std::shared_ptr<Package> sampleTown();
/// Across the canal, towards the towers.
Camera sampleTownView();

} // namespace tilescope
