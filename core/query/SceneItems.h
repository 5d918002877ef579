#pragma once

#include "core/query/ViewQuery.h"

namespace tilescope {

/// One model to draw. The pointers hold until the next update of any query of the scene.
struct SceneItem {
    Layer* layer;
    Tile* tile;
    const TileContent* content;
    uint32_t partIndex;
    const Part* part;
    dmat4 toWorld;            ///< From the tile's coordinates.
    const PartColors* colors; ///< Null when its look is its own.
    bool isBackfill;
    PointSpacing pointSpacing;
};

/// What the query's latest view draws, styled.
std::vector<SceneItem> itemsOf(ViewQuery& query);

/// The lines that providers require, then the copyright notices of what is drawn, most frequent first.
QStringList creditsOf(const ViewQuery& query, bool onlyRequired);

} // namespace tilescope
