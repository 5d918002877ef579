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

/// Calls visit with each vertex of a draw and its index, in the tile's coordinates. visitsBox is asked first for each
/// copy of the draw, with its bounds, and can skip it.
void forEachVertex(const Part& part, const Draw& draw, const std::function<bool(const Volume&)>& visitsBox,
                   const std::function<void(const dvec3&)>& visit);

} // namespace tilescope
