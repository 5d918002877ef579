#pragma once

#include <QString>

namespace tilescope {

/// A tile, by its layer and its path. It stays meaningful when the tile is not in memory.
struct TileRef {
    quint64 layer = 0;
    QString path;

    bool operator==(const TileRef&) const = default;
};

} // namespace tilescope
