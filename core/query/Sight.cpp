#include "core/query/Sight.h"

namespace tilescope {

Sight::Sight(const View& view, const Georeference& georeference, const SelectionRules& rules)
    : m_view(view), m_georeference(georeference), m_rules(rules), m_scale(georeference.scale()),
      m_planes(view.frustum())
{
    m_planes.insert(m_planes.end(), rules.clipPlanes.begin(), rules.clipPlanes.end());
}

bool Sight::isBehindEarth(const Volume& bounds) const
{
    // A sphere well below the deepest data, so that only the far side is hidden.
    constexpr double radius = wgs84::polarRadius - 15'000;
    const auto toHorizon = [](double fromCenter) { return std::sqrt(fromCenter * fromCenter - radius * radius); };
    const dvec3& eye = m_view.camera.position;
    const double highest = glm::length(bounds.center) + bounds.radius();
    if (glm::length(eye) <= radius || highest <= radius)
        return false;
    // Parallel rays see half the earth, however low the camera is.
    if (const dvec3& ahead = m_view.camera.direction; m_view.camera.isOrthographic())
        return glm::dot(eye, ahead) < 0 && glm::dot(bounds.center, ahead) - bounds.reach(ahead) > toHorizon(highest);
    return bounds.distanceTo(eye) > toHorizon(glm::length(eye)) + toHorizon(highest);
}

bool Sight::sees(Tile& tile) const
{
    if (!tile.mayBeCulled() || !m_rules.cullsByBounds)
        return true;
    const Volume& bounds = m_georeference.boundsOf(tile);
    return !bounds.isOutside(m_planes) && !(m_rules.cullsByHorizon && isBehindEarth(bounds));
}

bool Sight::sees(const Tile& tile, const TileContent& content) const
{
    return !content.bounds || !tile.mayBeCulled() || !m_rules.cullsByBounds ||
           !m_georeference.place(*content.bounds, content.isGeographic).isOutside(m_planes);
}

bool Sight::mayRequest(const Tile& tile) const
{
    return !tile.requestVolume || !m_rules.obeysRequestVolumes ||
           m_georeference.place(*tile.requestVolume, tile.hasGeographicRequestVolume)
                   .distanceTo(m_view.camera.position) == 0;
}

double Sight::distanceTo(Tile& tile) const
{
    return tile.isUnbounded ? 0 : m_georeference.boundsOf(tile).distanceTo(m_view.camera.position);
}

double Sight::errorOf(const Tile& tile, double distance) const
{
    return screenSpaceError(tile.geometricError * m_scale, distance, m_view);
}

double Sight::diameterOf(Tile& tile, double distance) const
{
    return screenSpaceError(2 * m_georeference.boundsOf(tile).radius(), distance, m_view);
}

} // namespace tilescope
