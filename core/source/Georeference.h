#pragma once

#include "core/geo/Crs.h"
#include "core/source/Tile.h"

namespace tilescope {

/// How a tileset's own coordinates map to the world: a projection, then a placement, then a height offset.
/// isGeographic says of a volume that it is earth-centred already, so that the projection does not apply.
struct Georeference {
    dmat4 matrix{1};
    std::shared_ptr<const Crs> crs;
    double heightOffset = 0; ///< Along the vertical of each tile; a compact tileset has its offset in matrix instead.
    std::shared_ptr<const Crs> heightDatum; ///< Raises each tile by the datum's own height there, in the same way.
    uint64_t id = 0; ///< Differs between the placements of one layer, so that a tile can tell when its own is outdated.

    bool isIdentity() const { return !crs && !isRaisedByTile() && matrix == dmat4(1); }

    /// Metres in one unit of the tileset's geometric errors.
    double scale() const { return largestScale(matrix) * (crs ? crs->metresPerHeightUnit() : 1); }

    /// These give nothing for a point outside the projection.
    std::optional<dvec3> toWorld(const dvec3& point) const;
    std::optional<dvec3> fromWorld(const dvec3& position) const;

    /// The same for a point that needs no projection.
    dvec3 placed(const dvec3& point) const { return transformPoint(placementAt(point), point); }
    /// A volume that the projection cannot convert becomes the whole earth, so that its content gets to say why.
    Volume place(const Volume& volume, bool isGeographic) const;
    /// The tile's volume in the world, kept in the tile until the id changes.
    const Volume& boundsOf(Tile& tile) const;
    /// From a part's tile coordinates to the world. The part must have been decoded with this projection.
    dmat4 transformOf(const dmat4& tileTransform, const Part& part) const;

private:
    bool isRaisedByTile() const { return heightOffset != 0 || heightDatum; }
    /// For a point in the world.
    dvec3 raiseAt(const dvec3& position) const;
    /// Placement and offset, as they hold around a point that the projection has given.
    dmat4 placementAt(const dvec3& point) const;
};

} // namespace tilescope
