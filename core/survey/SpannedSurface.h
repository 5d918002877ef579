#pragma once

#include "core/geo/Math.h"

#include <vector>

namespace tilescope {

/// A smooth surface through the heights of an outline, which is a plane where they lie in one. It mixes them by mean
/// value coordinates (Floater 2003), at a few places of a lattice, and linearly between those.
class SpannedSurface {
public:
    /// The outline is in the columns, rows and heights of a lattice of this size.
    SpannedSurface(const std::vector<dvec3>& outline, const ivec2& size);

    /// At the centre of a cell.
    double heightAt(int column, int row) const;

private:
    static constexpr int steps = 96;

    const dvec2 m_stepsPerCell;
    std::vector<double> m_heights; ///< In rows of steps + 1.
};

} // namespace tilescope
