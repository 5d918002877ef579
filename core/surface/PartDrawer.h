#pragma once

#include "core/surface/SurfaceGrid.h"
#include "core/surface/SurfacePiece.h"

namespace tilescope {

/// Raises a grid to the pieces of one part.
class PartDrawer {
public:
    /// The volume is the part's, in the world.
    PartDrawer(SurfaceGrid& grid, const Volume& volume, const Cuts& cuts);

    void draw(const SurfacePiece& piece);

private:
    void place(const SurfacePiece& piece);
    void drawTriangles(const SurfacePiece& piece);
    void drawPoints(const SurfacePiece& piece);

    SurfaceGrid& m_grid;
    const Cuts& m_cuts;
    const std::optional<LatticeFit> m_fit;
    std::vector<dvec3> m_places; ///< Of the present piece's vertices, in the lattice.
};

} // namespace tilescope
