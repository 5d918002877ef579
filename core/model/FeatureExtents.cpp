#include "core/model/FeatureExtents.h"

#include "core/geo/Ellipsoid.h"

namespace tilescope {

dmat4 uprightFrameOf(const Part& part, const dmat4& toWorld)
{
    const dvec3 center = part.hasBounds() ? transformPoint(toWorld, part.volume().center) : dvec3(0);
    return translation(center) * dmat4(Ground{wgs84::isNearSurface(center)}.frameAt(center));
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
            const std::vector<bool> isUsed = geometry.usedVertices();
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

void addExtents(const Part& part, const Draw& draw, const dmat4& toFrame, std::vector<Box>& boxes)
{
    const Geometry& geometry = part.model->geometries[draw.geometry];
    const FeatureSource source = part.featuresOf(draw);
    const auto boxOf = [&](int64_t id) {
        return size_t(id) < boxes.size() && id != source.nullId ? &boxes[size_t(id)] : nullptr;
    };
    forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
        const dmat4 outer = toFrame * placement.outer;
        if (source.kind == FeatureSource::Kind::Instance) {
            for (const Instances::Item& item : placement.instances->items) {
                if (Box* box = boxOf(item.featureId))
                    box->add(transformPoint(outer, item.matrix()[3]));
            }
            return;
        }
        const Box whole = placement.boundsOf(geometry.bounds).transformed(outer);
        if (Box* box = boxOf(source.constantId))
            box->add(whole);
        if (source.kind == FeatureSource::Kind::Texture) {
            for (Box& box : boxes)
                box.add(whole);
        }
        if (source.kind != FeatureSource::Kind::Attribute && source.kind != FeatureSource::Kind::Vertex)
            return;
        const Attribute& stored = *geometry.find(Slot::Position);
        const std::vector<float> positions = stored.floats();
        const std::vector<bool> isUsed = geometry.usedVertices();
        const Attribute* ids = source.kind == FeatureSource::Kind::Attribute ? geometry.find(Slot::FeatureId) : nullptr;
        for (uint32_t vertex = 0; vertex < geometry.vertexCount; ++vertex) {
            if (Box* box = isUsed[vertex] ? boxOf(ids ? ids->idAt(vertex) : vertex) : nullptr) {
                const vec3 position =
                    stored.components == 3 ? glm::make_vec3(&positions[size_t(3) * vertex]) : vec3(stored.at(vertex));
                box->add(placement.instances ? whole.center() : transformPoint(outer, position));
            }
        }
    });
}

} // namespace tilescope
