#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// Pixels.
constexpr float usualLineWidth = 2.5F;

/// How the points, lines or polygons of a map are drawn.
struct VectorLook {
    std::vector<uint32_t> outlines; ///< Pairs of vertices around its polygons.
    size_t featureCount = 1;        ///< The more share the geometry's area, the sooner outlines fade with distance.
    float lineWidth = usualLineWidth;
    vec4 color{1}; ///< Linear.

    /// Adds geometries and their materials to the model, and returns the numbers of the former, in drawing order.
    std::vector<size_t> addTo(Model& model, const Geometry& geometry) const;
    /// The same with a draw for each, unless there are no indices.
    void drawIn(Model& model, Geometry geometry, Topology topology, std::vector<uint32_t> indices) const;
};

} // namespace tilescope
