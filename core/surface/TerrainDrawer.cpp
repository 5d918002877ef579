#include "core/surface/TerrainDrawer.h"

#include "core/base/Parallel.h"
#include "core/surface/PieceColors.h"

namespace tilescope {

namespace {

/// What holds over a place of a lattice, whatever the height. It changes slowly, so it is mixed between few places.
struct Vertical {
    dvec2 located; ///< In the terrain's grid.
    dvec3 foot;
    dvec3 up;
    double rise;
    double footHeight; ///< In the lattice's datum.

    static Vertical at(const dvec2& place, const Lattice& lattice, const TerrainLeaf& leaf)
    {
        Geodetic ground = wgs84::toGeodetic(lattice.toWorld({place, 0}));
        ground.height = 0;
        const dvec3 foot = wgs84::toCartesian(ground);
        const dvec3 up = wgs84::eastNorthUp(ground)[2];
        return {leaf.tile.grid->locate(ground).value_or(dvec2(NAN)), foot, up, leaf.riseAt(foot, up),
                heightIn(lattice.plane.crs(), ground)};
    }

    Vertical mixedWith(const Vertical& other, double share) const
    {
        return {glm::mix(located, other.located, share), glm::mix(foot, other.foot, share),
                glm::mix(up, other.up, share), glm::mix(rise, other.rise, share),
                glm::mix(footHeight, other.footHeight, share)};
    }
};

/// Calls visit with each cell of an area, and its vertical.
template <typename Visit>
void forEachVertical(const QRect& area, const Lattice& lattice, const TerrainLeaf& leaf, Visit&& visit)
{
    // Over this many metres, no projection bends by a millimetre. Neighbouring tiles mix between the same places, so
    // that no cell falls between them.
    constexpr double longestMix = 100;
    const int stride = int(std::clamp(longestMix / lattice.cellMetres, 1.0, 64.0));
    const int firstColumn = area.left() / stride;
    const auto verticalsOfRow = [&](int row) {
        std::vector<Vertical> verticals;
        for (int column = firstColumn; column <= area.right() / stride + 1; ++column)
            verticals.push_back(Vertical::at(dvec2(column, row) * double(stride) + 0.5, lattice, leaf));
        return verticals;
    };
    std::vector<Vertical> upper;
    std::vector<Vertical> lower = verticalsOfRow(area.top() / stride);
    for (int row = area.top(); row <= area.bottom(); ++row) {
        if (row == area.top() || row % stride == 0)
            upper = std::exchange(lower, verticalsOfRow(row / stride + 1));
        std::vector<Vertical> mixed;
        for (size_t index = 0; index < upper.size(); ++index)
            mixed.push_back(upper[index].mixedWith(lower[index], double(row % stride) / stride));
        for (int column = area.left(); column <= area.right(); ++column) {
            const Vertical* left = &mixed[size_t(column / stride - firstColumn)];
            visit(column, row, left->mixedWith(left[1], double(column % stride) / stride));
        }
    }
}

void drawTerrainOn(const ivec2& page, const QRect& area, SurfaceGrid& grid, const TerrainLeaf& leaf, const Cuts& cuts)
{
    std::vector<std::pair<ivec2, Vertical>> covered;
    std::vector<dvec2> located;
    forEachVertical(area, grid.lattice, leaf, [&](int column, int row, const Vertical& vertical) {
        if (!isFinite(vertical.located) || !leaf.tile.covers(vertical.located))
            return;
        covered.emplace_back(ivec2(column, row), vertical);
        located.push_back(vertical.located);
    });
    if (covered.empty())
        return;
    const std::vector<double> heights = leaf.heights.heightsAt(std::move(located));
    const double unit = grid.lattice.plane.metresPerHeightUnit();
    const uint32_t color = PieceColors::packed(bareEarth);
    grid.cells.change(page, [&](Cells& cells) {
        for (size_t index = 0; index < covered.size(); ++index) {
            const auto& [cell, vertical] = covered[index];
            const double height = heights[index] + vertical.rise;
            if (!std::isnan(height) && cuts.keeps(vertical.foot + vertical.up * height))
                cells.raise(cells.indexOf(cell.x, cell.y), Cells::ofSurface(float(vertical.footHeight + height / unit)),
                            color);
        }
    });
}

} // namespace

void drawTerrain(SurfaceGrid& grid, const TerrainLeaf& leaf, const Cuts& cuts)
{
    const QRect area = grid.cellsUnder(leaf.bounds());
    const std::vector<ivec2> pages = CellStore::pagesOf(area);
    parallelFor(pages.size(), [&](size_t index) {
        drawTerrainOn(pages[index], area & CellStore::areaOf(pages[index]), grid, leaf, cuts);
    });
}

} // namespace tilescope
