#include "core/geo/TileGrid.h"

#include "core/base/Limits.h"

namespace tilescope {

TileGrid TileGrid::geographic()
{
    return {.toMap = {dvec2(180, 0), dvec2(0, -180), dvec2(-180, 90)}, .extent = {{0, 0}, {2, 1}}};
}

TileGrid TileGrid::webMercator()
{
    const dvec2 corner(pi * wgs84::equatorialRadius);
    return over(Projection::webMercator(), {-corner, corner});
}

TileGrid TileGrid::over(Projection projection, const Span& onMap)
{
    const double side = std::max(onMap.size().x, onMap.size().y);
    return {.projection = std::move(projection),
            .toMap = {dvec2(side, 0), dvec2(0, -side), dvec2(onMap.low.x, onMap.high.y)},
            .extent = {{0, 0}, onMap.size() / side}};
}

void TileGrid::cropTo(const Span& degrees)
{
    constexpr int steps = 8;
    Box box;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const dvec2 place = degrees.at(dvec2(column, row) / double(steps));
            const std::optional<dvec2> located = locate({place.x, place.y});
            if (!located)
                return;
            box.add(dvec3(*located, 0));
        }
    }
    if (const Span cropped = extent.within({box.low, box.high}); !degrees.isEmpty() && !cropped.isEmpty())
        extent = cropped;
}

std::vector<GridCell> TileGrid::roots() const
{
    constexpr size_t mostRoots = 4096;
    if (extent.isEmpty() || !(extent.low.x >= 0 && extent.low.y >= 0 && glm::length(extent.high) < 1e9))
        fail(Tr::tr("its extent is empty, or not a number"));
    const ivec2 first = glm::floor(extent.low);
    const ivec2 end = glm::ceil(extent.high);
    limits::enforce(size_t(end.x - first.x) * size_t(end.y - first.y), mostRoots,
                    Tr::tr("the number of coarsest tiles"));
    std::vector<GridCell> cells;
    for (int row = first.y; row < end.y; ++row) {
        for (int column = first.x; column < end.x; ++column)
            cells.push_back({0, {column, row}});
    }
    return cells;
}

std::vector<GridCell> TileGrid::childrenOf(const GridCell& cell) const
{
    std::vector<GridCell> cells;
    const bool fits = std::max(cell.position.x, cell.position.y) < INT_MAX / 2;
    for (int corner = 0; corner < 4 && cell.level < deepest && fits; ++corner) {
        const GridCell child{cell.level + 1, cell.position * 2 + ivec2(corner & 1, corner >> 1)};
        if (!coveredPartOf(child).isEmpty())
            cells.push_back(child);
    }
    return cells;
}

Span TileGrid::coveredPartOf(const GridCell& cell) const
{
    // A sliver comes from rounding, and its tile may not exist.
    constexpr double sliver = 1e-6;
    const Span part = Span{inCell(cell, extent.low), inCell(cell, extent.high)}.within({});
    return part.high.x < sliver || part.high.y < sliver || part.low.x > 1 - sliver || part.low.y > 1 - sliver
               ? Span{{0, 0}, {0, 0}}
               : part;
}

dvec2 TileGrid::onMap(const GridCell& cell, const dvec2& at) const
{
    const dvec2 coordinates = toMap * dvec3(std::ldexp(cell.position.x + at.x, -cell.level),
                                            std::ldexp(cell.position.y + at.y, -cell.level), 1);
    return {coordinates.x, projection.isInDegrees() ? std::clamp(coordinates.y, -90.0, 90.0) : coordinates.y};
}

Geodetic TileGrid::placeIn(const GridCell& cell, const dvec2& at, double height) const
{
    const std::optional<Geodetic> place = projection.toGeodetic({onMap(cell, at), height});
    if (!place)
        fail(Tr::tr("it lies outside the area of %1").arg(projection.name()));
    return *place;
}

std::optional<dvec2> TileGrid::locate(const Geodetic& place) const
{
    std::optional<dvec2> coordinates = projection.fromGeodetic(place);
    if (!coordinates)
        return std::nullopt;
    // Some rasters run from 0° to 360°.
    if (projection.isInDegrees() && coordinates->x < onMap({}, extent.low).x && onMap({}, extent.high).x > 181)
        coordinates->x += 360;
    return glm::inverse(glm::dmat2(toMap[0], toMap[1])) * (*coordinates - toMap[2]);
}

Volume TileGrid::volumeOf(const GridCell& cell, double lowest, double highest) const
{
    const Span part = coveredPartOf(cell);
    const auto degreesAt = [&](const dvec2& share) {
        const Geodetic place = placeIn(cell, part.at(share));
        return dvec2(place.longitude, place.latitude);
    };
    return Volume::fromPatch(degreesAt, lowest, highest);
}

double TileGrid::widthOf(const GridCell& cell) const
{
    const Span part = coveredPartOf(cell);
    const dvec2 middle = part.at(dvec2(0.5));
    const dvec2 step = part.size() / 64.0;
    const auto pointAt = [&](const dvec2& offset) { return wgs84::toCartesian(placeIn(cell, middle + offset)); };
    const dvec3 center = pointAt(dvec2(0));
    return std::max(glm::distance(center, pointAt({step.x, 0})) / step.x,
                    glm::distance(center, pointAt({0, step.y})) / step.y);
}

std::vector<dvec3> TileGrid::placesOver(const Span& part) const
{
    constexpr int steps = 8;
    std::vector<dvec3> places;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Geodetic place = placeIn({}, part.at(dvec2(column, row) / double(steps)));
            places.push_back(wgs84::toCartesian({place.longitude, place.latitude}));
        }
    }
    return places;
}

} // namespace tilescope
