#pragma once

#include "core/gis/MapService.h"
#include "core/gis/RasterFile.h"
#include "core/source/Loaded.h"

namespace tilescope {

// These fill in a source's first file. They throw a Failure.
void openImagery(const MapService& service, Loaded& loaded);
void openImagery(const std::shared_ptr<const RasterFile>& raster, const Projection& projection, Loaded& loaded);

/// So that one tile of the deepest level spans this many pixels. Its corner lies at origin, in pixels.
TileGrid gridOfRaster(const RasterFile& raster, const Projection& projection, int tilePixels, double origin);

} // namespace tilescope
