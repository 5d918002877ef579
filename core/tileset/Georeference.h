#pragma once

#include "core/geo/Crs.h"
#include "core/tileset/Tile.h"

namespace tilescope {

/// How a tileset's own coordinates map to the world: a placement, a projection and a height offset.
struct Georeference {
    dmat4 matrix{1};
    std::shared_ptr<const Crs> crs;
    double heightOffset = 0; ///< Along the vertical of each tile; a compact tileset has its offset in matrix instead.
    uint64_t revision = 0;   ///< 0 for the identity.

    /// The affine map that holds around a point of the tileset. A projection is not affine, so each tile gets its own.
    dmat4 near(const dvec3& point, bool isGeographic = false) const;
    Volume place(const Volume& volume, bool isGeographic) const;
    /// The tile's volume in the world, kept in the tile until the revision changes.
    const Volume& boundsOf(Tile& tile) const;
    /// From a part's tile coordinates to the world.
    dmat4 transformOf(const dmat4& tileTransform, const Part& part) const;
};

} // namespace tilescope
