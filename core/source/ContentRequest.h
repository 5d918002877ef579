#pragma once

#include "core/source/Tile.h"

namespace tilescope {

/// All that a worker needs to decode one of a tile's files, copied out of the tree.
struct ContentRequest {
    Decoder decoder;
    Substitute substitute;
    dmat4 tileTransform;
    double pixelSize; ///< In the tile's units.
    std::shared_ptr<const Crs> crs;
    Need need;
    std::shared_ptr<Assets> assets;

    /// pixel is the least that a pixel covers of it, in the tileset's units; 0 asks for textures in full.
    ContentRequest(const Tile& tile, const TileContent& content, double pixel);

    /// Throws a Failure, or DownloadsPending.
    std::shared_ptr<Loaded> decode(const Result<Resource>& resource, Resources& resources) const;
};

} // namespace tilescope
