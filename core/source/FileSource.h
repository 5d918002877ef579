#pragma once

#include "core/base/Json.h"
#include "core/source/Tile.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {

/// Gets JSON that is neither a tileset nor a glTF, and returns whether it could use it.
using OtherJson = std::function<bool(const Json& root)>;

/// For any file that a tileset may name, told apart by its bytes. listing is that tileset, or null for a source.
Decoder decoderFor(std::shared_ptr<const TilesetFile> listing, OtherJson otherJson = {});

} // namespace tilescope
