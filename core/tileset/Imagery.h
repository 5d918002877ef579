#pragma once

#include "core/tileset/Tile.h"

namespace tilescope {

/// A Web Mercator basemap, laid out as a tile tree so that it shares selection, loading and the budget.
struct Imagery {
    QString urlTemplate;
    uint32_t deepestLevel = 19;

    /// The template holds {z}, {x} and {y}, or {-y} for TMS. Throws a Failure when it does not.
    static std::unique_ptr<Tile> topTile(const QString& urlTemplate);
    static TileCoordinates coordinatesOf(const Tile& tile);
    /// The picture draped on the ellipsoid. Throws a Failure.
    static Part decode(const Bytes& picture, const TileCoordinates& coordinates, const DecodeContext& context);

    void expand(Tile& tile) const;
    QString uriOf(const Tile& tile) const;
};

} // namespace tilescope
