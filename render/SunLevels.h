#pragma once

#include "render/Casters.h"

#include <QRectF>

namespace tilescope {

/// The sun's shadows for one stretch of distance from the camera. Its texels are fixed in the world, and their size
/// depends only on that stretch. So shadows neither swim as the camera moves, nor differ between a picture's pieces.
struct SunLevel {
    double texel;    ///< Metres.
    double farthest; ///< Along the view direction.
    QRectF region;   ///< Along the first two of sunAxesOf().
};

/// Right, up, and towards the sun.
dmat3 sunAxesOf(const Daylight& daylight);

/// Those that the frame's piece needs, the coarsest first.
std::vector<SunLevel> sunLevelsOf(const Frame& frame, const std::vector<Caster>& casters, size_t most);

} // namespace tilescope
