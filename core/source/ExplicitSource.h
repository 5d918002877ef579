#pragma once

#include "core/source/Loaded.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {

/// The tiles that a tileset's JSON lists. Each is read only when a query reaches it.
std::shared_ptr<const Branch> branchOf(std::shared_ptr<const TilesetFile> file);

} // namespace tilescope
