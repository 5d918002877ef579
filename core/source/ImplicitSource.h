#pragma once

#include "core/source/ListedSource.h"
#include "core/tileset/Subtree.h"

namespace tilescope {

/// Makes the tile that declares an implicit tree the placeholder of its first subtree.
void beginImplicitTree(Tile& tile, ImplicitTree tree, Problems& problems);

/// The tree of a subtree's placeholder; null for any other tile.
const ImplicitTree* implicitTreeOf(const Tile& tile);

} // namespace tilescope
