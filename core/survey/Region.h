#pragma once

#include "core/geo/Footprint.h"
#include "core/geo/Lattice.h"

namespace tilescope {

/// A line or a polygon to analyse, in the world. Its heights do not count.
struct Region {
    QString name;
    std::vector<std::vector<dvec3>> paths; ///< A line; or a ring, and then its holes.

    /// Throws a Failure when it crosses itself or has no inside.
    void requireSimple() const;
    /// On the ellipsoid, in square metres.
    double area() const;
    /// True to scale around it.
    MapPlane planeWith(const std::shared_ptr<const Crs>& heights) const { return {paths.front().front(), heights}; }
    Footprint footprint() const { return {{paths.front().begin(), paths.front().end()}, Ground{true}}; }
    /// North-up on a plane, around positions.
    static Region rectangleAround(std::span<const dvec3> positions, const MapPlane& plane);
};

/// A vector file's polygons, or its lines. The system applies where it names none. Throws a Failure that names it.
std::vector<Region> readRegions(const QString& path, bool wantsLines, const std::shared_ptr<const Crs>& crs);
std::vector<dvec3> cornersOf(std::span<const Region> regions);
/// A round size, at which they have no fewer than about so many cells.
double defaultCellFor(std::span<const Region> regions, double cellCount);

/// The cells of a lattice whose centres lie in any of some polygons.
class CellMask {
public:
    CellMask(const Lattice& lattice, std::span<const Region> regions);

    /// Calls visit with the column and row of each, within an area of the lattice.
    template <typename Visit>
    void forEachIn(const QRect& area, Visit&& visit) const
    {
        for (int row = area.top(); row <= area.bottom(); ++row) {
            for (const auto& [first, end] : m_spans[size_t(row)]) {
                for (int column = std::max(first, area.left()); column < std::min(end, area.right() + 1); ++column)
                    visit(column, row);
            }
        }
    }

    size_t count() const { return m_count; }

private:
    std::vector<std::vector<std::pair<int, int>>> m_spans; ///< For each row, apart and in order.
    size_t m_count = 0;
};

} // namespace tilescope
