#pragma once

#include "core/scene/Scene.h"
#include "core/surface/SurfacePiece.h"

namespace tilescope {

/// A source to read from end to end, as a value that can go to another thread.
struct Target {
    QUrl source;
    Credentials credentials;
    Georeference georeference;
    Overrides overrides;
    std::function<void(Tile&)> describeTop; ///< As in its layer's dataset. Empty for the default reading.

    // What the user has taken out of its surface.
    Cuts cuts;
    std::shared_ptr<const Appearance> appearance;
    QString name;
    std::shared_ptr<const JoinedTable> joined;

    static Target of(const Scene& scene, const Layer& layer);
    /// The same without what the view leaves out.
    static Target shownOf(const Scene& scene, const Layer& layer);
    /// In the tileset's own coordinates, as its producer wrote it.
    Target unplaced() const { return {source, credentials, {}, overrides, describeTop}; }
};

} // namespace tilescope
