#include "core/tileset/Georeference.h"

namespace tilescope {

dmat4 Georeference::near(const dvec3& point, bool isGeographic) const
{
    const dmat4 placed = crs && !isGeographic ? matrix * crs->toWorldNear(point).value_or(dmat4(1)) : matrix;
    return heightOffset == 0 ? placed : translation(wgs84::upAt(transformPoint(placed, point)) * heightOffset) * placed;
}

Volume Georeference::place(const Volume& volume, bool isGeographic) const
{
    if (revision == 0)
        return volume;
    Volume placed = volume.transformed(near(volume.center, isGeographic));
    // The ground curves away below a large tile's tangent plane.
    if (crs)
        placed.half += placed.radius() * placed.radius() / (2 * wgs84::equatorialRadius);
    return placed;
}

const Volume& Georeference::boundsOf(Tile& tile) const
{
    if (revision == 0)
        return tile.bounds;
    if (std::exchange(tile.placement, revision) != revision)
        tile.placedBounds = std::make_unique<Volume>(place(tile.bounds, tile.isGeographic));
    return *tile.placedBounds;
}

dmat4 Georeference::transformOf(const dmat4& tileTransform, const Part& part) const
{
    if (revision == 0 || part.model->bounds.isEmpty())
        return tileTransform;
    return near(transformPoint(tileTransform, part.volume().center)) * tileTransform;
}

} // namespace tilescope
