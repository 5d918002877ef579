#pragma once

#include "core/geo/Math.h"

namespace tilescope {

/// A point or spot light, as in KHR_lights_punctual.
struct Light {
    dvec3 position{0};
    vec3 color{1.0F, 0.693F, 0.352F}; ///< Linear.
    float intensity = 800;            ///< Candela.
    float range = 30;                 ///< Metres.
    vec3 direction{0};                ///< Zero for a point light.
    float innerCone = 0;              ///< Degrees from the axis.
    float outerCone = 45;
    bool duskToDawn = false; ///< Off by day, like a street lamp.
    bool castsShadows = false;

    bool operator==(const Light&) const = default;
    bool isSpot() const { return direction != vec3(0); }
};

/// A light that belongs to one model and reaches nothing else: KHR_materials_common, or a directional punctual one.
struct ModelLight {
    enum class Kind : uint8_t { Ambient, Directional, Point, Spot };

    Kind kind = Kind::Directional;
    int node = -1;
    vec3 color{0};
    vec3 attenuation{1, 0, 0}; ///< Constant, linear and quadratic.
    float coneAngle = float(pi) / 2;
    float coneExponent = 0;
};

} // namespace tilescope
