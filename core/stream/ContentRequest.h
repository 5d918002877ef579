#pragma once

#include "core/geo/Crs.h"
#include "core/tileset/Tile.h"

namespace tilescope {

/// All that a worker needs to decode one of a tile's files, copied out of the tree.
struct ContentRequest {
    std::shared_ptr<const TilesetFile> file;
    std::shared_ptr<const ImplicitTree> implicitTree; ///< When the file is a subtree.
    std::optional<TileCoordinates> imagery;           ///< When it is a basemap's picture.
    dmat4 tileTransform{1};
    std::shared_ptr<const Crs> crs; ///< Of a tileset in projected coordinates.
    double pixelSize = 0;
    DecodeScope scope = DecodeScope::Everything;

    /// pixelSize is in the tileset's units; 0 asks for textures in full.
    ContentRequest(const Tile& tile, const TileContent& content, double pixelSize);

    /// Throws a Failure, or DownloadsPending.
    std::shared_ptr<Loaded> decode(const Resource& resource, Resources& resources, Assets& assets) const;
};

} // namespace tilescope
