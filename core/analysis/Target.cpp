#include "core/analysis/Target.h"

#include "core/scene/Scene.h"

namespace tilescope {

Target Target::of(const Scene& scene, const Layer& layer)
{
    Target target{layer.settings().source, scene.credentials(), layer.georeference()};
    target.credentials.headers = layer.settings().headers;
    return target;
}

TilesetWalk walkTo(const QString& tilePath)
{
    TilesetWalk walk;
    walk.isSpotCheck = true;
    walk.enters = [tilePath](const Tile& tile) { return (tilePath + '/').startsWith(tile.path() + '/'); };
    walk.opens = [tilePath](const Tile& tile) { return tile.path() == tilePath; };
    return walk;
}

} // namespace tilescope
