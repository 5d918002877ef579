#pragma once

#include "core/geo/Math.h"

#include <glm/gtc/color_space.hpp>

namespace tilescope {

inline vec3 linearFromSrgb(const vec3& color)
{
    return glm::convertSRGBToLinear(color);
}

inline vec3 srgbFromLinear(const vec3& color)
{
    return glm::convertLinearToSRGB(color, 2.4F);
}

} // namespace tilescope
