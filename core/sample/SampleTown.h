#pragma once

#include "core/geo/Camera.h"
#include "core/io/Package.h"
#include "core/project/ProjectFile.h"

namespace tilescope {

/// The built-in sample: a tileset of four levels whose files are generated when they are asked for.
std::shared_ptr<Package> sampleTown();
/// Across the canal, towards the towers.
Camera sampleTownView();
/// Gives that view to a project that has none, and only the sample as its layer.
void chooseSampleView(SavedProject& saved);

} // namespace tilescope
