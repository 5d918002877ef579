#pragma once

#include "core/geo/Lattice.h"
#include "core/geo/Volume.h"
#include "core/surface/CellStore.h"

#include <atomic>

namespace tilescope {

/// The top surface at the centres of a lattice's cells. A SurfaceQuery fills it, from any thread.
class SurfaceGrid {
public:
    /// Throws a Failure when the folder's disk has no room for it.
    SurfaceGrid(const Lattice& of, bool hasColors, const QString& scratchFolder);

    const Lattice lattice;
    const dvec2 cellOnGround = lattice.cellOnGround();
    CellStore cells;
    /// The highest point of a cloud in each cell, until finish().
    CellStore points;

    bool mayTouch(const Volume& volume) const { return !seenFromAbove(volume).isEmpty(); }
    /// No fewer than those that the volume lies over.
    QRect cellsUnder(const Volume& volume) const;

    /// Tells how many metres apart so many of a cloud's finest points lie.
    void notePoints(size_t count, double spacing);
    /// Lets each point stand for the empty cells that are nearest to it, and adds them to the rest. Throws a Failure.
    void finish(const std::function<void()>& checkpoint);

private:
    /// The part of its rectangle that the volume may lie over, in metres east and north of the middle.
    QRectF seenFromAbove(const Volume& volume) const;

    const dvec3 m_middle = lattice.middle();
    const dmat3 m_frame = wgs84::eastNorthUp(m_middle);
    QRectF m_rectangle;
    std::atomic<size_t> m_pointCount = 0;
    std::atomic<size_t> m_spacingMicrometres =
        0; ///< Summed over the points; whole, so that their order does not matter.
};

/// Throws a Failure unless the folder's disk has room for so many bytes a cell.
void requireRoomFor(const Lattice& lattice, size_t bytesPerCell, const QString& folder);

} // namespace tilescope
