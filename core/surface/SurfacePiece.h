#pragma once

#include "core/geo/Footprint.h"
#include "core/model/Model.h"
#include "core/scene/FeatureColors.h"

namespace tilescope {

/// Metres. A point of a cloud that is further from a vertical says nothing about it.
constexpr double pointReach = 1;

/// What a section and a layer's holes take away.
struct Cuts {
    std::vector<Plane> planes; ///< What is kept lies on the positive side of all.
    std::vector<Footprint> holes;

    bool isEmpty() const { return planes.empty() && holes.empty(); }
    bool keeps(const dvec3& position) const;
};

/// One copy of one geometry, without its hidden features.
struct SurfacePiece {
    const Geometry& geometry;
    const Material& material;
    const std::vector<uint32_t>& indices; ///< Of the triangles or points that show.
    dmat4 toWorld;
    const FeatureSource& features;
    int64_t constantId; ///< The feature that all of it is, or -1.

    /// -1 where there is none.
    int64_t featureAt(uint32_t vertex) const;
    Volume volume() const { return Volume::fromBox(geometry.bounds, toWorld); }
};

/// Lines and markers are no surface. The part's vertices must be on the processor.
void forEachPiece(const Part& part, const PartColors& colors, const dmat4& toWorld,
                  const std::function<void(const SurfacePiece&)>& visit);

} // namespace tilescope
