#pragma once

#include "core/source/Tile.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {

/// For a Dataset whose source is one file: a tileset, or a lone tile or model.
std::function<void(Tile&)> fileAt(const QUrl& url);

/// For any file that a tileset may name, told apart by its bytes. listing is that tileset, or null for a source.
Decoder decoderFor(std::shared_ptr<const TilesetFile> listing);

} // namespace tilescope
