#include "core/source/TileSource.h"

namespace tilescope {

Properties TileMetadata::inherited() const
{
    Properties all;
    for (const Entity* entity : {&content, &tile, &subtree, &group, &tileset}) {
        all += entity->properties;
        for (auto semantic = entity->bySemantic.begin(); semantic != entity->bySemantic.end(); ++semantic)
            all.append({semantic.key(), *semantic});
    }
    return all;
}

} // namespace tilescope
