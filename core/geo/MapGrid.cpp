#include "core/geo/MapGrid.h"

namespace tilescope {
namespace {

/// From the picture's centre, width and height on the map.
MapGrid gridAround(const dvec2& center, dvec2 width, dvec2 height, const QSize& size)
{
    // Many programs cannot use a rotated grid, so a turn that moves no corner by a tenth of a pixel is left out.
    if (std::abs(width.y) + std::abs(height.x) < 0.2 * glm::length(width) / size.width())
        width.y = height.x = 0;
    return {center - (width + height) / 2.0, width / double(size.width()), height / double(size.height())};
}

std::optional<MapGrid> fitGrid(const View& view, const Crs& crs, double groundHeight)
{
    const dvec2 size(view.size.width(), view.size.height());
    const std::array shares{dvec2(0), dvec2(1, 0), dvec2(0, 1), dvec2(1), dvec2(0.5)};
    std::array<dvec2, shares.size()> places{};
    for (size_t index = 0; index < shares.size(); ++index) {
        const Ray ray = view.rayThrough(shares[index] * size);
        const std::optional<dvec3> place = crs.fromWorld(wgs84::intersect(ray, groundHeight).value_or(ray.origin));
        if (!place)
            return std::nullopt;
        places[index] = *place;
    }
    const auto& [topLeft, topRight, bottomLeft, bottomRight, center] = places;
    MapGrid grid = gridAround(center, (topRight - topLeft + bottomRight - bottomLeft) / 2.0,
                              (bottomLeft - topLeft + bottomRight - topRight) / 2.0, view.size);
    for (size_t index = 0; index < shares.size(); ++index) {
        const dvec2 pixel = shares[index] * size;
        if (glm::distance(grid.corner + grid.across * pixel.x + grid.down * pixel.y, places[index]) >
            glm::length(grid.across) / 2)
            return std::nullopt;
    }
    grid.crs = &crs;
    return grid;
}

} // namespace

bool isTopDown(const Camera& camera, const Ground& ground)
{
    return camera.isOrthographic() && glm::distance(camera.direction, -ground.upAt(camera.position)) < 1e-5;
}

double gridNorthAt(const dvec3& position, const Crs* crs)
{
    const std::optional<dvec3> coordinates = crs && crs->isProjected() ? crs->fromWorld(position) : std::nullopt;
    const std::optional<dmat4> toWorld = coordinates ? crs->toWorldNear(*coordinates) : std::nullopt;
    if (!toWorld)
        return 0;
    const dvec3 north = dvec3((*toWorld)[1]) * wgs84::eastNorthUp(position);
    // A few grids count southwards or westwards, and a map is not turned over for them.
    return north.y > std::abs(north.x) ? glm::degrees(std::atan2(north.x, north.y)) : 0;
}

MapGrid MapGrid::of(const View& view, const Ground& ground, double groundHeight, const Crs* crs)
{
    if (const auto fitted =
            ground.isGlobe && crs && crs->isProjected() ? fitGrid(view, *crs, groundHeight) : std::nullopt)
        return *fitted;
    const Camera& camera = view.camera;
    const dmat3 frame = ground.frameAt(camera.position);
    // A map lies on the ellipsoid, where all is a little smaller than at the height of the ground.
    const double pixel = view.pixelSize(1) / (ground.isGlobe ? 1 + groundHeight / wgs84::equatorialRadius : 1);
    MapGrid grid = gridAround(ground.isGlobe ? dvec2(0) : dvec2(camera.position),
                              camera.right() * frame * (pixel * view.size.width()),
                              -camera.up * frame * (pixel * view.size.height()), view.size);
    if (ground.isGlobe)
        grid.center = wgs84::toGeodetic(camera.position);
    return grid;
}

QString MapGrid::system() const
{
    if (!center)
        return crs ? crs->definition() : QString();
    return QString("+proj=ortho +lat_0=%1 +lon_0=%2 +datum=WGS84 +units=m")
        .arg(center->latitude, 0, 'f', 11)
        .arg(center->longitude, 0, 'f', 11);
}

} // namespace tilescope
