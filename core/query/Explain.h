#pragma once

#include "core/query/LayerTree.h"

namespace tilescope {

/// One word for how far a tile has come.
QString stateOf(const LayerTree& tree, const Tile& tile);
/// A sentence on why the latest selection draws the tile, or does not.
QString explain(const LayerTree& tree, Tile& tile, const View& view, double largestError);
/// In pixels.
double screenErrorOf(const LayerTree& tree, Tile& tile, const View& view);

} // namespace tilescope
