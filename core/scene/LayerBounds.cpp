#include "core/scene/LayerBounds.h"
#include "core/geo/Camera.h"

namespace tilescope {
namespace {

/// A root's volume is given up when it is this many times the size of its content.
constexpr double loosestVolume = 10;
constexpr double tightestVolume = 0.5;
/// Metres. Over a wider tileset the vertical turns by too much for one shift to raise it all.
constexpr double widestShifted = 20'000;
/// Metres. The centre of a wider volume may lie deep in the earth.
constexpr double continentalRadius = 200'000;

/// For a root without a usable volume.
void encloseUnbounded(const Tile& tile, Box& box)
{
    const auto addCorners = [&](const Volume& volume, const dmat4& transform) {
        for (int corner = 0; corner < 8; ++corner)
            box.add(transformPoint(transform, volume.corner(corner)));
    };
    if (!tile.isUnbounded)
        return addCorners(tile.bounds, dmat4(1));
    for (const TileContent& content : tile.contents) {
        for (size_t index = 0; content.loaded && index < content.loaded->parts.size(); ++index) {
            if (const Part& part = content.loaded->parts[index]; part.hasBounds())
                addCorners(part.volume(), *tile.transform);
        }
    }
    for (const std::unique_ptr<Tile>& child : tile.children)
        encloseUnbounded(*child, box);
}

dmat4 frameAt(const Geodetic& place)
{
    return translation(wgs84::toCartesian(place)) * dmat4(wgs84::eastNorthUp(place));
}

dmat4 matrixOf(const Site& site, const std::optional<Volume>& bounds)
{
    const dmat4 turned =
        glm::rotate(frameAt({site.longitude, site.latitude, site.height}), glm::radians(-site.heading), dvec3(0, 0, 1));
    const dmat4 matrix = glm::scale(turned, dvec3(site.scale));
    if (!bounds || !isOnEarth(*bounds))
        return matrix;
    // A georeferenced tileset is moved there from where it stands.
    Geodetic foot = wgs84::toGeodetic(bounds->center);
    foot.height -= bounds->reach(wgs84::upAt(bounds->center));
    return matrix * glm::inverse(frameAt(site.anchor ? wgs84::toGeodetic(*site.anchor) : foot));
}

bool hasRequestVolumeAbove(const Tile* tile)
{
    return tile && (tile->requestVolume || hasRequestVolumeAbove(tile->parent));
}

} // namespace

void LayerBounds::open(const Tile& top)
{
    const Tile* root = top.children.empty() ? nullptr : top.children.front().get();
    const std::vector<Part>& parts = top.contents.front().loaded->parts;
    m_isGeographic = root && root->isGeographic;
    Box box;
    encloseUnbounded(top, box);
    if (root && !root->isUnbounded)
        m_stated = root->bounds;
    else if (parts.size() == 1 && parts.front().hasBounds())
        m_stated = parts.front().volume();
    else if (!box.isEmpty())
        m_stated = Volume::fromBox(box);
}

void LayerBounds::enclose(const std::vector<dvec3>& places)
{
    m_isGeographic = m_hasSoundContent = true;
    m_stated = places.empty() ? Volume::sphere(dvec3(0), wgs84::equatorialRadius) : uprightBoxOf(places, Ground{true});
}

void LayerBounds::noteContent(const Tile& tile, const TileContent& content)
{
    if (content.missesBounds)
        m_strayContent.add(tile, content);
    else
        m_hasSoundContent |= std::ranges::any_of(content.loaded->parts, &Part::hasBounds);
}

Georeference LayerBounds::georeferenceFor(const LayerSettings& settings, std::shared_ptr<const Crs> crs) const
{
    Georeference result{.crs = std::move(crs)};
    if (settings.site && !result.crs)
        result.matrix = matrixOf(*settings.site, m_stated);
    dvec3 shift(settings.eastShift, settings.northShift, settings.heightOffset);
    if (!m_stated || shift == dvec3(0))
        return result;
    const Volume placed = result.place(*m_stated, m_isGeographic);
    const Ground ground{isOnEarth(placed)};
    if (ground.isGlobe && placed.radius() > widestShifted)
        result.heightOffset = std::exchange(shift.z, 0);
    result.matrix = translation(ground.frameAt(placed.center) * shift) * result.matrix;
    return result;
}

std::optional<Volume> LayerBounds::inWorld(const Georeference& georeference) const
{
    if (isDisplaced())
        return georeference.place(m_strayContent.volume(), true);
    if (m_corrected)
        return georeference.place(*m_corrected, true);
    return m_stated ? std::optional(georeference.place(*m_stated, m_isGeographic)) : std::nullopt;
}

bool LayerBounds::review(const Tile& top, const std::vector<const Tile*>& drawn, const Georeference& georeference)
{
    if (isSearching()) {
        m_search = Search::Over;
        m_ignoresRequestVolumes = !drawn.empty() && std::ranges::all_of(drawn, hasRequestVolumeAbove);
        return true;
    }
    if (!m_hasSoundContent && !isDisplaced() && m_search == Search::NotBegun) {
        m_search = Search::Running;
        return true;
    }
    const Extent content = m_hasSoundContent ? extentOfContent(top, georeference.crs) : Extent();
    if (content.isEmpty() || content.volume().radius() == 0)
        return false;
    // Without a volume at all, that of the content is the first.
    const std::optional<Volume> present = inWorld(georeference);
    const double looseness = present ? present->radius() / georeference.place(content.volume(), true).radius() : 0;
    const bool isTooSmall = looseness < tightestVolume && !m_corrected;
    if (looseness < loosestVolume && !isTooSmall)
        return false;
    m_corrected = content.volume();
    return true;
}

bool isOnEarth(const Volume& volume)
{
    const double fromCenter = glm::length(volume.center);
    const bool reachesSurface =
        fromCenter < wgs84::equatorialRadius && wgs84::equatorialRadius - fromCenter < volume.radius() * 1.01;
    return wgs84::isNearSurface(volume.center) || (volume.radius() > continentalRadius && reachesSurface);
}

} // namespace tilescope
