#pragma once

#include "core/geo/Projection.h"
#include "core/geo/Volume.h"

namespace tilescope {

/// A tile of a pyramid. Rows count from the top.
struct GridCell {
    int level = 0;
    ivec2 position{0};

    /// Within its parent: 0 or 1 each way.
    ivec2 quarter() const { return position & 1; }
};

/// A rectangle of a map or of a tile.
struct Span {
    dvec2 low{0};
    dvec2 high{1};

    bool isEmpty() const { return !(low.x < high.x && low.y < high.y); }
    dvec2 size() const { return high - low; }
    dvec2 at(const dvec2& share) const { return glm::mix(low, high, share); }
    Span within(const Span& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
};

/// How a pyramid's tiles lie on the earth. Each has four children. A place in a tile runs from (0, 0) at its top left
/// corner to (1, 1).
struct TileGrid {
    /// Rows and columns stay within an int.
    static constexpr int mostLevels = 26;

    Projection projection;
    glm::dmat3x2 toMap{1}; ///< From columns and rows of level 0 to the projection's coordinates.
    Span extent;           ///< What it covers, in those columns and rows.
    int deepest = mostLevels;

    /// Two tiles for the world.
    static TileGrid geographic();
    static TileGrid webMercator();
    /// Square tiles with north up, from the top left corner of a rectangle of the map.
    static TileGrid over(Projection projection, const Span& onMap);

    /// Leaves of its extent what a rectangle of longitudes and latitudes may cover.
    void cropTo(const Span& degrees);

    /// Throws a Failure when there are none, or absurdly many.
    std::vector<GridCell> roots() const;
    std::vector<GridCell> childrenOf(const GridCell& cell) const;
    /// The places in the tile that the extent covers.
    Span coveredPartOf(const GridCell& cell) const;

    dvec2 onMap(const GridCell& cell, const dvec2& at) const;
    /// Throws a Failure outside the projection's reach.
    Geodetic placeIn(const GridCell& cell, const dvec2& at, double height = 0) const;
    /// In the columns and rows of level 0.
    std::optional<dvec2> locate(const Geodetic& place) const;

    /// Of its covered part, between two heights above the ellipsoid.
    Volume volumeOf(const GridCell& cell, double lowest, double highest) const;
    /// Metres: the longer side that the whole tile has, at the scale of its covered middle.
    double widthOf(const GridCell& cell) const;
    /// Points on the ellipsoid, from all over a part of the extent.
    std::vector<dvec3> placesOver(const Span& part) const;
};

/// From the columns and rows of level 0.
inline dvec2 inCell(const GridCell& cell, const dvec2& located)
{
    return located * std::exp2(cell.level) - dvec2(cell.position);
}

} // namespace tilescope
