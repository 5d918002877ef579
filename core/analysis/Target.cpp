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

void forEachVertex(const Part& part, const Draw& draw, const std::function<bool(const Volume&)>& visitsBox,
                   const std::function<void(const dvec3&)>& visit)
{
    const Geometry& geometry = part.model->geometries[draw.geometry];
    std::vector<vec3> positions;
    const auto visitCopy = [&](const dmat4& matrix) {
        if (!visitsBox(Volume::fromBox(geometry.bounds, matrix)))
            return;
        if (positions.empty()) {
            // Primitives may share an array of which each uses only some.
            std::vector<bool> isUsed(geometry.vertexCount);
            for (const uint32_t index : geometry.indexList())
                isUsed[index] = true;
            const Attribute& stored = *geometry.find(Slot::Position);
            for (size_t index = 0; index < isUsed.size(); ++index) {
                if (isUsed[index])
                    positions.emplace_back(stored.at(index));
            }
        }
        for (const vec3& position : positions)
            visit(transformPoint(matrix, position));
    };
    forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
        if (!placement.instances)
            return visitCopy(placement.outer);
        for (const Instances::Item& item : placement.instances->items)
            visitCopy(placement.outer * dmat4(item.matrix()) * placement.inner);
    });
}

} // namespace tilescope
