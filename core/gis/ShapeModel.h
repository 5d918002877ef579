#pragma once

#include "core/gis/Shapes.h"
#include "core/model/Model.h"

namespace tilescope {

/// A feature of some Shapes, and what is made of it.
struct ShapeMember {
    uint32_t feature;
    float base = 0;      ///< Metres that it is raised by.
    float extrusion = 0; ///< Above 0, its polygons become solids of this height.
};

/// Of a projected feature's polygons on the ellipsoid, as one ring whose inside the even-odd rule gives.
QList<dvec3> outlineOfFeature(const Shapes& shapes, size_t feature);

/// A finished model of projected shapes, and its way to the world. Feature ids count the members.
std::pair<std::shared_ptr<Model>, dmat4> modelOfShapes(const std::shared_ptr<const Shapes>& shapes,
                                                       const std::vector<ShapeMember>& members, bool isFlat,
                                                       const std::shared_ptr<MemoryLedger>& ledger);

} // namespace tilescope
