#pragma once

#include "core/geo/MapGrid.h"

struct tiff;

namespace tilescope {

/// Adds the tags that place a TIFF on the map, at any time before it is closed. Returns whether that worked.
/// libgeotiff would load PROJ and its forty libraries at every start, for a dozen numbers.
bool addGeoTiffTags(tiff* file, const MapGrid& grid);

} // namespace tilescope
