#pragma once

#include "render/Frame.h"
#include "render/LightGrid.h"

namespace tilescope {

/// As flat.glsl reads it.
struct FlatVertex {
    vec4 position; ///< In clip space.
    vec4 color;    ///< Premultiplied display values.
};

// The projection is from eye to clip space.

/// Triangles that fill the picture with sky and globe. They are shaded at their corners, with an edge along the
/// horizon, since a software renderer would spend half a frame on doing it for each pixel.
std::vector<FlatVertex> skyAndGlobe(const Frame& frame, const dmat4& projection);
/// Lines of longitude and latitude around where the camera looks. None for a scene that is not georeferenced.
std::vector<FlatVertex> graticule(const Frame& frame, const dmat4& projection);
/// A point sprite for each light.
std::vector<FlatVertex> lightHalos(const Frame& frame, const dmat4& projection);
/// Triangles that tint each cell by the number of its lights.
std::vector<FlatVertex> lightHeatMap(const LightGrid& grid, const QSize& size);

} // namespace tilescope
