#include "core/analysis/FeatureBounds.h"

#include "core/query/ScanQuery.h"

namespace tilescope {
namespace {

void enclose(const Part& part, const Draw& draw, int64_t id, Box& box)
{
    const Geometry& geometry = part.model->geometries[draw.geometry];
    const FeatureSource source = part.featuresOf(draw);
    const Attribute* ids = source.kind == FeatureSource::Kind::Attribute ? geometry.find(Slot::FeatureId) : nullptr;
    forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
        if (source.kind == FeatureSource::Kind::Instance) {
            for (const Instances::Item& item : placement.instances->items) {
                if (item.featureId == id)
                    box.add(geometry.bounds.transformed(placement.outer * dmat4(item.matrix()) * placement.inner));
            }
        } else if (!placement.instances && (ids || source.kind == FeatureSource::Kind::Vertex)) {
            const std::vector<bool> isUsed = geometry.usedVertices();
            for (uint32_t vertex = 0; vertex < geometry.vertexCount; ++vertex) {
                if (isUsed[vertex] && (ids ? ids->idAt(vertex) : vertex) == id)
                    box.add(transformPoint(placement.outer, geometry.find(Slot::Position)->at(vertex)));
            }
        } else if (source.kind != FeatureSource::Kind::None || source.constantId == id) {
            box.add(placement.boundsOf(geometry.bounds).transformed(placement.outer));
        }
    });
}

} // namespace

std::optional<Volume> boundsOfFeature(Sources& sources, const Target& target, const FeatureMark& mark)
{
    std::optional<Volume> found;
    ScanQuery walk{.onlyTile = mark.tile};
    walk.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        if (visit.path != mark.tile || visit.contentIndex != mark.content || mark.part >= visit.loaded.parts.size())
            return {};
        const Part& part = visit.loaded.parts[mark.part];
        const std::vector<uint32_t> sets = part.featureSets();
        Box box;
        for (size_t draw = 0; draw < sets.size(); ++draw) {
            if (sets[draw] == mark.set)
                enclose(part, part.model->draws[draw], mark.id, box);
        }
        if (box.isEmpty())
            return {};
        return [&found, volume = Volume::fromBox(box, target.georeference.transformOf(visit.transform, part))] {
            found = volume;
        };
    };
    return walk.run(sources, target) ? found : std::nullopt;
}

} // namespace tilescope
