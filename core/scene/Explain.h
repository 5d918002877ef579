#pragma once

#include "core/scene/Layer.h"

namespace tilescope {

/// One word for how far a tile has come.
QString stateOf(const Layer& layer, const Tile& tile);
/// A sentence on why the latest selection draws the tile, or does not.
QString explain(const Layer& layer, Tile& tile, const View& view, double largestError);
/// In pixels.
double screenErrorOf(const Layer& layer, Tile& tile, const View& view);

} // namespace tilescope
