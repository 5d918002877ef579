#pragma once

#include "core/model/Geometry.h"

namespace tilescope {

/// Texels of an image of this size to one unit of the geometry, on the triangles where there are fewest, along the
/// direction that decides their mip level. 0 when it cannot be told.
double texelDensity(const Geometry& geometry, const TextureRef& texture, const ivec2& imageSize);

} // namespace tilescope
