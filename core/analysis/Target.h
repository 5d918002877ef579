#pragma once

#include "core/stream/TilesetWalk.h"
#include "core/tileset/Georeference.h"

namespace tilescope {

class Layer;
class Scene;

/// A source to read from end to end, as a value that can go to another thread.
struct Target {
    QUrl source;
    Credentials credentials;
    Georeference georeference;

    static Target of(const Scene& scene, const Layer& layer);
};

using ProgressCallback = std::function<bool(const TilesetWalk::Progress&)>;

/// A walk that goes straight to one tile and opens only its files.
TilesetWalk walkTo(const QString& tilePath);

} // namespace tilescope
