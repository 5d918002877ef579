#pragma once

#include "render/coat/Sheets.h"
#include "render/gpu/DepthMap.h"

namespace tilescope {

/// Drawn pixels that a texel of a coat's colours covers.
double pixelsPerCoatTexel(const Display& display);
/// A small picture of the same view, in which to find the surfaces that a coat lies on.
View scoutingViewOf(const View& view);

/// Sheets that cover what the view sees of those surfaces and no more, each about as sharp as the screen is there.
Sheets planColors(const Frame& frame, size_t coat, const DepthMap& scouted);
/// Squares around the camera, since a cut lays open what no view has seen, and counts for shadows too.
Sheets planCut(const Frame& frame, size_t coat);

} // namespace tilescope
