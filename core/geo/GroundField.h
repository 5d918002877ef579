#pragma once

#include "core/geo/Ellipsoid.h"

#include <vector>

namespace tilescope {

/// The ground that buildings stand on, guessed from places on them: a grid of heights along their feet. Its cells are
/// fixed in the world, so it stays put while the places change.
class GroundField {
public:
    /// There must be some places. anchor is any fixed point near them.
    GroundField(const std::vector<dvec3>& places, const Ground& ground, const dvec3& anchor);

    /// Of its vertices.
    ivec2 size() const { return m_cells + 2; }
    /// The outermost lie level with their neighbours, and skirt beyond all places.
    dvec3 vertex(const ivec2& index, double skirt = 0) const;
    /// From the lowest place to the highest.
    double tallest() const { return m_tallest; }

private:
    void gatherLowest(const std::vector<dvec3>& local);
    /// Gives each cell that has a height the least, or else the greatest, of those around it.
    void spread(bool takesLeast);
    void fillGaps();
    double& heightAt(const ivec2& cell) { return m_heights[size_t(cell.y) * size_t(m_cells.x) + size_t(cell.x)]; }
    /// Calls visit with the heights of the cell and of those around it, where they have one.
    template <typename Visit>
    void forEachAround(const ivec2& cell, Visit&& visit) const;
    double dropAt(const dvec2& place) const;

    const dvec3 m_anchor;
    const dmat3 m_frame;
    const bool m_isGlobe;
    double m_cellSize = 0;
    double m_tallest = 0;
    dvec2 m_corner{0};
    ivec2 m_cells{0};
    std::vector<double> m_heights; ///< Above the anchor. Infinite where there is no place.
};

} // namespace tilescope
