#include "core/source/Georeference.h"

#include "core/geo/Ellipsoid.h"

namespace tilescope {
namespace {

/// Encloses a volume of projected coordinates on the globe.
std::optional<Volume> projected(const Volume& volume, const Crs& crs)
{
    const std::optional<dmat4> tangent = crs.toWorldNear(volume.center);
    if (!tangent)
        return std::nullopt;
    Volume result = volume.transformed(*tangent);
    // The ground curves away below the tangent plane, and the grid's scale changes by about as much.
    result.half += result.radius() * result.radius() / wgs84::equatorialRadius;
    return result;
}

} // namespace

dvec3 Georeference::raiseAt(const dvec3& position) const
{
    const Geodetic place = wgs84::toGeodetic(position);
    const std::optional<Geodetic> onDatum =
        heightDatum ? heightDatum->toGeodetic({place.longitude, place.latitude, 0}) : std::nullopt;
    return wgs84::eastNorthUp(place)[2] * (heightOffset + (onDatum ? onDatum->height : 0));
}

dmat4 Georeference::placementAt(const dvec3& point) const
{
    return isRaisedByTile() ? translation(raiseAt(transformPoint(matrix, point))) * matrix : matrix;
}

std::optional<dvec3> Georeference::toWorld(const dvec3& point) const
{
    const std::optional<dvec3> unplaced = crs ? crs->toWorld(point) : point;
    return unplaced ? std::optional(transformPoint(placementAt(*unplaced), *unplaced)) : std::nullopt;
}

std::optional<dvec3> Georeference::fromWorld(const dvec3& position) const
{
    const dvec3 lowered = isRaisedByTile() ? position - raiseAt(position) : position;
    const dvec3 unplaced = transformPoint(glm::inverse(matrix), lowered);
    return crs ? crs->fromWorld(unplaced) : unplaced;
}

Volume Georeference::place(const Volume& volume, bool isGeographic) const
{
    if (isIdentity())
        return volume;
    const std::optional<Volume> unplaced = crs && !isGeographic ? projected(volume, *crs) : volume;
    return unplaced ? unplaced->transformed(placementAt(unplaced->center))
                    : Volume::sphere(dvec3(0), wgs84::equatorialRadius);
}

const Volume& Georeference::boundsOf(Tile& tile) const
{
    if (isIdentity())
        return tile.bounds;
    if (std::exchange(tile.placement, id) != id || !tile.placedBounds)
        tile.placedBounds = std::make_unique<Volume>(place(tile.bounds, tile.isGeographic));
    return *tile.placedBounds;
}

dmat4 Georeference::transformOf(const dmat4& tileTransform, const Part& part) const
{
    if (isIdentity())
        return tileTransform;
    const dmat4 unplaced = part.toEarth.value_or(tileTransform);
    const bool needsCenter = isRaisedByTile() && part.hasBounds();
    return placementAt(needsCenter ? transformPoint(unplaced, part.volume().center) : dvec3(unplaced[3])) * unplaced;
}

} // namespace tilescope
