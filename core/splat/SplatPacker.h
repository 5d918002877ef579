#pragma once

#include "core/base/Problem.h"
#include "core/model/Geometry.h"
#include "core/model/Splats.h"

namespace tilescope {

/// One Gaussian as a file of floats has it.
struct PlainSplat {
    dvec3 position{0};
    vec3 logScale{0};
    vec4 rotation{0, 0, 0, 1}; ///< x, y, z and w, of any length.
    float opacity = 1;
    vec3 color{0}; ///< The coefficients of degree 0.
    std::array<float, Splats::harmonicsOfDegree(Splats::highestDegree)> harmonics{};
};

/// The coefficients of degree 0 that give a colour.
inline vec3 harmonicOfColor(const vec3& color)
{
    return (color - 0.5F) / Splats::constantHarmonic;
}

/// Packs Gaussians one by one.
class SplatPacker {
public:
    /// Throws a Failure when they are too many.
    SplatPacker(size_t count, int degree);

    /// One with a value that is not a number is left out.
    void add(const PlainSplat& splat);
    /// Names those that were left out. Throws a Failure when none is left.
    Geometry finish(Problems& problems, bool isLinear = false);

private:
    const int m_degree;
    std::optional<vec3> m_origin;
    std::vector<vec3> m_positions;
    std::vector<vec3> m_logScales;
    std::vector<uint32_t> m_rotations;
    std::vector<uint8_t> m_opacities;
    std::vector<uint8_t> m_colors;
    std::vector<uint8_t> m_harmonics;
    size_t m_lost = 0;
};

/// The positions count from the origin. Throws a Failure when there are none.
Geometry geometryOfSplats(Splats splats, std::vector<vec3> positions, const vec3& origin = vec3(0));

} // namespace tilescope
