#pragma once

#include "core/geo/Crs.h"
#include "core/model/DecodeContext.h"

namespace tilescope {

class Access;
struct Tile;

/// A layer's switches for faulty data. They apply as tiles are made, so every query sees the same tree.
struct Overrides {
    bool ignoresBounds = false;        ///< No volume excludes content from a view or an area.
    bool externalRootsReplace = false; ///< Where they would inherit ADD.

    bool operator==(const Overrides&) const = default;
};

/// One opening of a source: all that a query needs to grow its own tree of it, and to decode its files.
struct Dataset {
    /// Gives the top tile its source.
    std::function<void(Tile& top)> describeTop;
    std::shared_ptr<Access> access;
    std::shared_ptr<const Crs> crs; ///< Of a tileset in projected coordinates.
    Overrides overrides;
    Need need = Need::Previews;
    std::shared_ptr<Assets> assets = std::make_shared<Assets>();
    /// Datasets with the same one share their content in the store. Only their overrides may differ.
    uint64_t id = 0;
};

} // namespace tilescope
