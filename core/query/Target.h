#pragma once

#include "core/scene/Scene.h"

namespace tilescope {

/// A source to read from end to end, as a value that can go to another thread.
struct Target {
    QUrl source;
    Credentials credentials;
    Georeference georeference;
    Overrides overrides;
    std::function<void(Tile&)> describeTop; ///< As in its layer's dataset. Empty for the default reading.

    static Target of(const Scene& scene, const Layer& layer);
    /// In the tileset's own coordinates, as its producer wrote it.
    Target unplaced() const { return {source, credentials, {}, overrides, describeTop}; }
};

} // namespace tilescope
