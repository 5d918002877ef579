#pragma once

#include "core/surface/SurfaceGrid.h"
#include "core/surface/SurfacePiece.h"
#include "core/surface/TerrainLeaf.h"

namespace tilescope {

/// Raises a grid to the terrain's height at the centre of each cell, on all cores.
void drawTerrain(SurfaceGrid& grid, const TerrainLeaf& leaf, const Cuts& cuts);

} // namespace tilescope
