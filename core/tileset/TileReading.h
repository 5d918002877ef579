#pragma once

#include "core/tileset/Tile.h"

/// Makes tiles from what files say about them. A child that cannot be read is left out, with a problem.
namespace tilescope {

/// The children that the tile's JSON lists.
void addExplicitChildren(Tile& tile, Problems& problems);
/// The children that the tile's subtree has, and links to the subtrees below it.
void addImplicitChildren(Tile& tile, Problems& problems);
void addTilesetRoot(Tile& link, uint32_t number, const std::shared_ptr<const TilesetFile>& file, Problems& problems);
void addSubtreeRoot(Tile& link, const std::shared_ptr<const Subtree>& subtree, Problems& problems);

/// The tile's place in its subtree's availability.
uint64_t indexInSubtree(const Tile::Implicit& place);
/// Of a content object, under either of its names.
Json contentUri(const Json& content);

} // namespace tilescope
