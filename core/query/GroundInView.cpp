#include "core/query/GroundInView.h"

namespace tilescope {
namespace {

dvec3 footOf(const dvec3& position)
{
    const Geodetic place = wgs84::toGeodetic(position);
    return wgs84::toCartesian({place.longitude, place.latitude});
}

/// Seen from above.
double levelRadiusOf(const Volume& volume)
{
    const dmat3 frame = wgs84::eastNorthUp(volume.center);
    return std::min(std::hypot(volume.reach(frame[0]), volume.reach(frame[1])), volume.radius());
}

const TerrainSurface* surfaceOfTile(const Tile& tile)
{
    const Loaded* loaded = tile.contents.empty() ? nullptr : tile.contents.front().loaded.get();
    return loaded && !loaded->isDerived ? loaded->surface.get() : nullptr;
}

const TerrainSurface* finestBelow(const Tile& tile, const Geodetic& place, std::optional<dvec2>& located)
{
    const TerrainSurface* own = surfaceOfTile(tile);
    if (own && !located)
        located = own->grid->locate(place).value_or(dvec2(-1));
    if (own ? !own->covers(*located) : tile.isTentative)
        return nullptr;
    for (const std::unique_ptr<Tile>& child : tile.children) {
        if (const TerrainSurface* finer = finestBelow(*child, place, located))
            return finer;
    }
    return own;
}

} // namespace

void GroundInView::add(const LayerTree& tree)
{
    for (const Selection::Drawn& drawn : tree.selection.drawn) {
        const TerrainSurface* surface = drawn.content->loaded->surface.get();
        const double offset = tree.layer().settings().heightOffset;
        for (const Part& part : drawn.content->loaded->parts) {
            if (!part.hasBounds())
                continue;
            const Volume volume =
                part.volume().transformed(tree.layer().georeference().transformOf(*drawn.tile->transform, part));
            const double reach = volume.reach(wgs84::upAt(volume.center));
            const dvec2 heights = surface ? surface->heightsWithin({}) + offset
                                          : wgs84::toGeodetic(volume.center).height + dvec2(-reach, reach);
            m_patches.push_back({footOf(volume.center), levelRadiusOf(volume), heights, surface, offset});
        }
    }
}

dvec2 GroundInView::heightsOver(const Volume& volume) const
{
    // Metres. So large a volume has its centre deep in the earth, and lies over nearly anything.
    constexpr double widestLocal = 1e6;
    const double radius = volume.radius();
    const dvec3 foot = footOf(volume.center);
    dvec2 range = m_bare;
    for (const Patch& patch : m_patches) {
        if (std::max(radius, patch.radius) < widestLocal && glm::distance(patch.foot, foot) > patch.radius + radius)
            continue;
        dvec2 heights = patch.heights;
        if (patch.surface && 4 * radius < patch.radius && radius < widestLocal) {
            const dvec2 at =
                inCell(patch.surface->cell, patch.surface->grid->locate(wgs84::toGeodetic(foot)).value_or(dvec2(-1)));
            // Near a pole a tile is far narrower than it is long.
            const double reach = 2 * radius / patch.radius;
            heights = patch.surface->heightsWithin({at - reach, at + reach}) + patch.offset;
        }
        range = {std::min(range.x, heights.x), std::max(range.y, heights.y)};
    }
    return range;
}

std::optional<double> loadedHeightAt(const LayerTree& terrain, const Geodetic& place)
{
    std::optional<dvec2> located;
    const TerrainSurface* surface = finestBelow(terrain.top(), place, located);
    const double height = surface ? surface->heightsAt({*located}).front() : NAN;
    return std::isnan(height) ? std::nullopt : std::optional(height + terrain.layer().settings().heightOffset);
}

} // namespace tilescope
