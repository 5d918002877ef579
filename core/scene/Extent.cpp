#include "core/scene/Extent.h"

#include "core/geo/Ellipsoid.h"

namespace tilescope {
namespace {

void enclose(const Tile& tile, const Georeference& projection, Extent& extent)
{
    const bool isLoaded = std::ranges::any_of(tile.contents, &TileContent::isDrawable);
    for (const TileContent& content : tile.contents) {
        if (!content.missesBounds)
            extent.add(tile, content);
    }
    // Finer tiles cover the same ground as the content that they replace.
    if (isLoaded && !tile.isAdditive)
        return;
    const bool isUnread =
        std::ranges::any_of(tile.contents, [](const TileContent& content) { return !content.loaded; });
    const bool hidesMore = tile.children.empty() && (isUnread || tile.mayHaveChildren());
    if (hidesMore && !tile.isUnbounded)
        extent.add(projection.place(tile.bounds, tile.isGeographic));
    for (const std::unique_ptr<Tile>& child : tile.children)
        enclose(*child, projection, extent);
}

} // namespace

void Extent::add(const Volume& volume)
{
    if (isEmpty())
        m_frame = Ground{wgs84::isNearSurface(volume.center)}.frameAt(volume.center);
    const dvec3 center = volume.center * m_frame;
    const dvec3 reach(volume.reach(m_frame[0]), volume.reach(m_frame[1]), volume.reach(m_frame[2]));
    m_box.add(Box{center - reach, center + reach});
}

void Extent::add(const Tile& tile, const TileContent& content)
{
    if (!content.loaded)
        return;
    for (const Part& part : content.loaded->parts) {
        if (part.hasBounds())
            add(part.volume().transformed(part.toEarth.value_or(*tile.transform)));
    }
}

Extent extentOfContent(const Tile& top, const std::shared_ptr<const Crs>& crs)
{
    Extent extent;
    enclose(top, {.crs = crs}, extent);
    return extent;
}

} // namespace tilescope
