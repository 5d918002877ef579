#include "core/project/WorldFile.h"

#include "core/io/OutputFile.h"

#include <QFileInfo>

namespace tilescope {
namespace {

/// Map coordinates of the top left pixel's centre, and their steps along a row and down a column.
using PixelGrid = std::array<dvec2, 3>;

std::optional<PixelGrid> fitGrid(const View& view, const Crs& crs, double groundHeight)
{
    const dvec2 size(view.size.width(), view.size.height());
    std::vector<dvec2> places;
    for (const dvec2& at : {dvec2(0), dvec2(1, 0), dvec2(0, 1), dvec2(1), dvec2(0.5)}) {
        const Ray ray = view.rayThrough(at * size);
        if (const std::optional<dvec3> place = crs.fromWorld(wgs84::intersect(ray, groundHeight).value_or(ray.origin)))
            places.emplace_back(*place);
    }
    if (places.size() < 5)
        return std::nullopt;
    const dvec2 across = (places[1] - places[0] + places[3] - places[2]) / 2.0;
    const dvec2 down = (places[2] - places[0] + places[3] - places[1]) / 2.0;
    const dvec2 corner = places[4] - (across + down) / 2.0;
    if (std::max(glm::distance(corner, places[0]), glm::distance(corner + across, places[1])) >
        0.5 * glm::length(across) / size.x)
        return std::nullopt;
    return PixelGrid{corner + (across / size.x + down / size.y) / 2.0, across / size.x, down / size.y};
}

} // namespace

bool isTopDown(const Camera& camera, const Ground& ground)
{
    return camera.isOrthographic() && glm::distance(camera.direction, -ground.upAt(camera.position)) < 1e-5;
}

Result<Done> writeWorldFile(const QString& imagePath, const View& view, const Ground& ground, double groundHeight,
                            const Crs* crs)
{
    if (!isTopDown(view.camera, ground))
        return Failure{Tr::tr("a world file needs an orthographic view from straight above")};
    std::optional<PixelGrid> grid;
    QString system;
    if (ground.isGlobe && crs && !crs->isGeographic()) {
        system = crs->definition();
        grid = fitGrid(view, *crs, groundHeight);
    }
    if (!grid) {
        const Geodetic below = wgs84::toGeodetic(view.camera.position);
        const dvec3 origin = ground.isGlobe ? view.camera.position : dvec3(0);
        const dmat3 frame = ground.frameAt(origin);
        const dvec2 across = view.camera.right() * frame * view.pixelSize(1);
        const dvec2 down = -view.camera.up * frame * view.pixelSize(1);
        const dvec2 center = (view.camera.position - origin) * frame;
        grid = PixelGrid{center - across * (view.size.width() - 1.0) / 2.0 - down * (view.size.height() - 1.0) / 2.0,
                         across, down};
        system = ground.isGlobe ? QString("+proj=ortho +lat_0=%1 +lon_0=%2 +datum=WGS84 +units=m")
                                      .arg(below.latitude, 0, 'f', 11)
                                      .arg(below.longitude, 0, 'f', 11)
                                : "";
    }
    const auto& [origin, across, down] = *grid;
    QByteArray lines;
    for (const double number : {across.x, across.y, down.x, down.y, origin.x, origin.y})
        lines += QByteArray::number(std::abs(number) < 1e-9 * glm::length(across) ? 0 : number, 'f', 12) + '\n';
    const QString suffix = QFileInfo(imagePath).suffix().toLower();
    const Result<Done> written =
        writeAtomically(imagePath.chopped(suffix.size()) + suffix.left(1) + suffix.right(1) + 'w', lines);
    if (!written || system.isEmpty())
        return written;
    return writeAtomically(imagePath + ".aux.xml",
                           ("<PAMDataset>\n  <SRS>" + system.toHtmlEscaped() + "</SRS>\n</PAMDataset>\n").toUtf8());
}

} // namespace tilescope
