#pragma once

#include "core/geo/Camera.h"
#include "core/geo/Crs.h"

namespace tilescope {

/// Whether a picture from this camera is a map: orthographic and straight down.
bool isTopDown(const Camera& camera, const Ground& ground);

/// Writes the world file of a top-down picture beside it, and the .aux.xml that tells GDAL its coordinate system.
/// That is the given projected system where one matrix fits it to half a pixel, and otherwise the picture's own
/// orthographic projection.
Result<Done> writeWorldFile(const QString& imagePath, const View& view, const Ground& ground, double groundHeight,
                            const Crs* crs);

} // namespace tilescope
