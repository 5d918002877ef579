#include "core/query/Sight.h"

namespace tilescope {

namespace {

/// All that a volume on the globe passes through when it is raised by anything between two heights.
Volume raised(Volume volume, const dvec2& heights)
{
    const dvec3 up = wgs84::upAt(volume.center);
    // The vertical turns across it.
    const double spread = std::max(std::abs(heights.x), std::abs(heights.y)) * volume.radius() / wgs84::polarRadius;
    volume.center += up * (heights.x + heights.y) / 2.0;
    volume.half += glm::abs(up * volume.axes) * (heights.y - heights.x) / 2.0 + spread;
    return volume;
}

} // namespace

Sight::Sight(const View& view, const Georeference& georeference, const SelectionRules& rules)
    : m_view(view), m_georeference(georeference), m_rules(rules), m_scale(georeference.scale()),
      m_frustum(view.frustum())
{
    std::ranges::copy_if(rules.casters.lamps, std::back_inserter(m_lamps),
                         [this](const dvec4& lamp) { return !Volume::sphere(lamp, lamp.w).isOutside(m_frustum); });
}

void Sight::standOn(Tile& root)
{
    const Volume& bounds = m_georeference.boundsOf(root);
    const dvec3& up = m_rules.casters.up;
    m_floor = root.isUnbounded ? -infinity : glm::dot(bounds.center, up) - bounds.reach(up);
}

bool Sight::mayShadeFromSun(const Volume& bounds) const
{
    // Metres. A root's volume may reach deep into the earth, but nothing is built higher than this.
    constexpr double tallest = 850;
    // The sine of 6°. Below that, shadows are too faint to be worth their tiles.
    constexpr double lowestSun = 0.1;
    const dvec3& toSun = *m_rules.casters.toSun;
    const dvec3& up = m_rules.casters.up;
    const double height = std::clamp(glm::dot(bounds.center, up) + bounds.reach(up) - m_floor, 0.0, tallest);
    const dvec3 shadow = -toSun * height / std::max(glm::dot(toSun, up), lowestSun);
    return !bounds.isOutside(m_frustum, shadow);
}

bool Sight::matters(const Volume& bounds) const
{
    if (bounds.isOutside(m_rules.clipPlanes))
        return false;
    const auto isLitBy = [&](const dvec4& lamp) { return bounds.distanceTo(lamp) < lamp.w; };
    return !bounds.isOutside(m_frustum) || (m_rules.casters.toSun && mayShadeFromSun(bounds)) ||
           std::ranges::any_of(m_lamps, isLitBy);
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

std::optional<Volume> Sight::boundsOf(Tile& tile) const
{
    if (tile.stance == Part::Stance::Own)
        return m_georeference.boundsOf(tile);
    if (tile.stance == Part::Stance::Standing)
        return raised(m_georeference.boundsOf(tile), dvec2(m_rules.bareGroundHeight));
    if (std::exchange(m_latest.first, &tile) != &tile) {
        const dvec2 heights = m_rules.groundOver ? m_rules.groundOver(tile.bounds) : dvec2(0);
        m_latest.second = heights.x <= heights.y ? std::optional(raised(tile.bounds, heights)) : std::nullopt;
    }
    return m_latest.second;
}

bool Sight::sees(Tile& tile) const
{
    if (!tile.mayBeCulled() || !m_rules.cullsByBounds)
        return true;
    const std::optional<Volume> bounds = boundsOf(tile);
    return bounds && matters(*bounds) && !(m_rules.cullsByHorizon && isBehindEarth(*bounds));
}

bool Sight::sees(const Tile& tile, const TileContent& content) const
{
    return !content.bounds || !tile.mayBeCulled() || !m_rules.cullsByBounds ||
           matters(m_georeference.place(*content.bounds, content.isGeographic));
}

bool Sight::mayRequest(const Tile& tile) const
{
    return !tile.requestVolume || !m_rules.obeysRequestVolumes ||
           m_georeference.place(*tile.requestVolume, tile.hasGeographicRequestVolume)
                   .distanceTo(m_view.camera.position) == 0;
}

double Sight::distanceTo(Tile& tile) const
{
    return tile.isUnbounded ? 0 : boundsOf(tile).value_or(tile.bounds).distanceTo(m_view.camera.position);
}

double Sight::pixelsOf(double length, double distance) const
{
    return screenSpaceError(length * m_scale, distance, m_view);
}

double Sight::errorOf(const Tile& tile, double distance) const
{
    return pixelsOf(tile.geometricError, distance);
}

double Sight::diameterOf(Tile& tile, double distance) const
{
    return screenSpaceError(2 * m_georeference.boundsOf(tile).radius(), distance, m_view);
}

} // namespace tilescope
