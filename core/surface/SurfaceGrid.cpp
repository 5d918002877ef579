#include "core/surface/SurfaceGrid.h"

#include "core/base/Parallel.h"
#include "core/surface/SurfacePiece.h"

#include <QLocale>
#include <QStorageInfo>

namespace tilescope {

namespace {

/// Metres above or below the ellipsoid.
constexpr double highestSurface = 12'000;
/// In cells, so that the margin of a page stays smaller than the page.
constexpr int widestFill = 100;

template <typename Visit>
void forEachPlaceOn(const QRectF& rectangle, Visit&& visit)
{
    constexpr int steps = 4;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column)
            visit(dvec2(rectangle.left() + rectangle.width() * column / steps,
                        rectangle.top() + rectangle.height() * row / steps));
    }
}

QRectF rectangleOf(const Box& box)
{
    return {QPointF(box.low.x, box.low.y), QPointF(box.high.x, box.high.y)};
}

/// For each cell, the way to the nearest one that has a height. Two sweeps pass it on from neighbour to neighbour.
std::vector<ivec2> waysToNearest(const Cells& cells)
{
    const ivec2 none(10'000);
    std::vector<ivec2> ways;
    for (const float height : cells.heights)
        ways.push_back(std::isnan(height) ? none : ivec2(0));
    const int width = cells.area.width();
    const int height = cells.area.height();
    const auto squared = [](const ivec2& way) { return way.x * way.x + way.y * way.y; };
    for (const int sign : {1, -1}) {
        for (int row = sign > 0 ? 1 : height - 2; row > 0 && row < height - 1; row += sign) {
            for (int column = sign > 0 ? 1 : width - 2; column > 0 && column < width - 1; column += sign) {
                ivec2* way = &ways[size_t(row) * size_t(width) + size_t(column)];
                for (const ivec2& passed : {ivec2(-1, 0), ivec2(-1, -1), ivec2(0, -1), ivec2(1, -1)}) {
                    const ivec2 toNeighbour = passed * sign;
                    const ivec2 through = way[toNeighbour.y * width + toNeighbour.x] + toNeighbour;
                    *way = squared(through) < squared(*way) ? through : *way;
                }
            }
        }
    }
    return ways;
}

void spreadOver(Cells& page, const Cells& points, double reach)
{
    const std::vector<ivec2> ways = waysToNearest(points);
    for (int row = page.area.top(); row <= page.area.bottom(); ++row) {
        for (int column = page.area.left(); column <= page.area.right(); ++column) {
            const ivec2 way = ways[points.indexOf(column, row)];
            if (way.x * way.x + way.y * way.y > reach * reach)
                continue;
            const size_t nearest = points.indexOf(column + way.x, row + way.y);
            page.raise(page.indexOf(column, row), points.heights[nearest],
                       points.colors.empty() ? 0 : points.colors[nearest]);
        }
    }
}

} // namespace

void requireRoomFor(const Lattice& lattice, size_t bytesPerCell, const QString& folder)
{
    const auto needed = qint64(lattice.cellCount()) * qint64(bytesPerCell);
    const qint64 available = QStorageInfo(folder).bytesAvailable();
    if (available >= 0 && needed > available) {
        fail(Tr::tr("%L1 × %L2 cells need %3 on the disk, which has %4 free; choose larger cells")
                 .arg(lattice.size.x)
                 .arg(lattice.size.y)
                 .arg(QLocale().formattedDataSize(needed), QLocale().formattedDataSize(available)));
    }
}

SurfaceGrid::SurfaceGrid(const Lattice& of, bool hasColors, const QString& scratchFolder)
    : lattice(of), cells(hasColors, scratchFolder), points(hasColors, scratchFolder)
{
    requireRoomFor(lattice, hasColors ? 8 : 4, scratchFolder);
    Box box;
    forEachPlaceOn(lattice.whole(),
                   [&](const dvec2& place) { box.add((lattice.toWorld({place, 0}) - m_middle) * m_frame); });
    m_rectangle = rectangleOf(box);
}

QRectF SurfaceGrid::seenFromAbove(const Volume& volume) const
{
    if (glm::dot(volume.center, m_frame[2]) < -volume.reach(m_frame[2]))
        return {};
    // Verticals part with height.
    const double slant = (m_rectangle.width() + m_rectangle.height()) / wgs84::meanRadius;
    const double margin = pointReach + slant * highestSurface;
    const dvec3 center = (volume.center - m_middle) * m_frame;
    const QPointF reach(volume.reach(m_frame[0]) + margin, volume.reach(m_frame[1]) + margin);
    const QPointF middle(center.x, center.y);
    return QRectF(middle - reach, middle + reach) & m_rectangle.adjusted(-margin, -margin, margin, margin);
}

QRect SurfaceGrid::cellsUnder(const Volume& volume) const
{
    const QRectF seen = seenFromAbove(volume);
    if (seen.isEmpty())
        return {};
    Box box;
    forEachPlaceOn(seen, [&](const dvec2& place) {
        const dvec3 onPlane = m_middle + m_frame * dvec3(place, 0);
        const dvec3 onEarth = wgs84::intersect({onPlane + m_frame[2] * highestSurface, -m_frame[2]}).value_or(onPlane);
        box.add(lattice.fromWorld(onEarth));
    });
    if (!isFinite(box.size()))
        return lattice.whole();
    return (rectangleOf(box).adjusted(-1, -1, 1, 1) & lattice.whole()).toAlignedRect();
}

void SurfaceGrid::notePoints(size_t count, double spacing)
{
    m_pointCount += count;
    m_spacingMicrometres += count * size_t(std::min(spacing, pointReach) * 1e6);
}

void SurfaceGrid::finish(const std::function<void()>& checkpoint)
{
    // A wider gap is a place that the scanner did not see.
    constexpr double spacingsOfGap = 5;
    const double spacing = m_pointCount ? double(m_spacingMicrometres) / 1e6 / double(m_pointCount) : pointReach;
    const double reach =
        std::min<double>(std::min(spacingsOfGap * spacing, pointReach) / lattice.cellMetres, widestFill);
    const QMargins margins = QMargins() + int(reach) + 1;
    for (int top = 0; top < lattice.size.y; top += CellStore::pageSide) {
        checkpoint();
        const std::vector<ivec2> pages = CellStore::pagesOf({0, top, lattice.size.x, 1});
        parallelFor(pages.size(), [&](size_t index) {
            const QRect around = CellStore::areaOf(pages[index]) + margins;
            if (points.hasAnyOf(around))
                cells.change(pages[index], [&](Cells& page) { spreadOver(page, points.read(around), reach); });
        });
    }
    points.requireIntact();
    cells.requireIntact();
}

} // namespace tilescope
