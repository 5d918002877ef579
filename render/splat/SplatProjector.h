#pragma once

#include "core/geo/Footprint.h"
#include "core/model/Splats.h"
#include "render/DrawList.h"
#include "render/splat/SplatFootprint.h"

namespace tilescope {

/// Turns one placed set of splats into footprints. It never changes, so all cores share it.
class SplatProjector {
public:
    /// The most splats of one call to project().
    static constexpr size_t batchSize = 1024;

    struct Look {
        vec4 tint{1};
        bool replacesColor = false;
        bool encodesColors = false; ///< From linear ones to display values.
        const QList<QList<dvec3>>* holes = nullptr;
        std::optional<Plane> swipe;
    };

    SplatProjector(const Frame& frame, const Geometry& geometry, const dmat4& modelView, const Look& look);

    /// Writes those that show, each with its key for sorting, and returns their number.
    size_t project(size_t first, size_t count, SplatFootprint* footprints, uint32_t* keys) const;

    /// What the loops read. They are free functions, since those can be compiled for several processors.
    struct Setup {
        const Splats* splats;
        const float* positions;
        mat3 turn; ///< From its axes to the eye's, with any scale.
        vec3 shift;
        mat3 toOwnAxes; ///< The inverse, for the direction that colours depend on.
        float largestScale;
        bool isOrthographic;
        vec2 focal;  ///< Pixels for a unit: at a depth of 1, or when orthographic at any.
        vec2 center; ///< The pixel straight ahead.
        vec2 size;
        vec2 widestTangent; ///< Further from the view's axis, a splat is stretched no more.
        float nearest;
        float leastArea; ///< Of a splat whose standard deviations multiply to less, only that share is drawn.
        std::vector<Footprint> holes;
        dmat4 eyeToWorld;
        std::vector<vec4> clipPlanes;          ///< In eye space.
        std::array<float, 256> scales;         ///< For each byte of scale.
        const std::array<float, 256>* reaches; ///< For each byte of opacity, in standard deviations.
        Look look;
    };

private:
    Setup m_setup;
};

} // namespace tilescope
