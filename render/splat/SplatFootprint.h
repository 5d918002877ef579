#pragma once

#include "core/geo/Math.h"
#include <array>

// The loops over splats and pixels gain severalfold from wider vectors than every x86-64 processor has.
#if defined __x86_64__ && !defined __clang__ && !defined __SANITIZE_THREAD__
#define TILESCOPE_WIDEST_VECTORS [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define TILESCOPE_WIDEST_VECTORS
#endif

namespace tilescope {

/// A splat as it lies on the picture: the unit disc of (u, v), stretched and sheared. Pixels count from the bottom
/// left.
struct SplatFootprint {
    /// What 1 is in a channel of its colour, which may be brighter than white.
    static constexpr float colorUnit = 16384;
    static constexpr float opacityUnit = 65535;

    float x, y;
    float halfWidth; ///< Through its centre.
    float halfHeight;
    float slope;   ///< Pixels to the right for each one up.
    float falloff; ///< The opacity falls as exp(-falloff × (u² + v²)).
    /// Along the view direction, to where each ray finds it densest: at the centre, and its change with u and v.
    float depth, depthByU, depthByV;
    std::array<uint16_t, 3> color;
    uint16_t opacity;

    float reachAcross() const { return std::sqrt(halfWidth * halfWidth + slope * slope * halfHeight * halfHeight); }

    float depthAt(float atX, float atY) const
    {
        return depth + depthByU * (atX - x - slope * (atY - y)) / halfWidth + depthByV * (atY - y) / halfHeight;
    }
};

/// A footprint's place in the order from the front, and its number.
struct SortedSplat {
    uint32_t key;
    uint32_t footprint;
};

} // namespace tilescope
