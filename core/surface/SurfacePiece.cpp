#include "core/surface/SurfacePiece.h"

#include <span>

namespace tilescope {

namespace {

bool isShown(const FeatureColors& colors, const FeatureSource& source, int64_t id)
{
    return colors.entryOf(id == source.nullId || id < 0 ? invalidId : uint32_t(id)).color[3] > 0;
}

std::vector<uint32_t> shownIndices(const Geometry& geometry, const FeatureSource& source, const FeatureColors* colors)
{
    std::vector<uint32_t> indices = geometry.indexList();
    if (!colors || !colors->hasHidden || source.kind == FeatureSource::Kind::Instance)
        return indices;
    const auto idOf = [&, ids = geometry.find(Slot::FeatureId)](uint32_t vertex) -> int64_t {
        if (source.kind == FeatureSource::Kind::Attribute && ids)
            return ids->idAt(vertex);
        return source.kind == FeatureSource::Kind::Vertex ? vertex : source.constantId;
    };
    const size_t corners = geometry.topology == Topology::Triangles ? 3 : 1;
    std::vector<uint32_t> shown;
    for (size_t first = 0; first + corners <= indices.size(); first += corners) {
        if (isShown(*colors, source, idOf(indices[first])))
            shown.append_range(std::span(indices).subspan(first, corners));
    }
    return shown;
}

} // namespace

bool Cuts::keeps(const dvec3& position) const
{
    const auto isBeyond = [&](const Plane& plane) { return glm::dot(plane, dvec4(position, 1)) < 0; };
    const auto isInside = [&](const Footprint& hole) { return hole.contains(position); };
    return std::ranges::none_of(planes, isBeyond) && std::ranges::none_of(holes, isInside);
}

void forEachPiece(const Part& part, const PartColors& colors, const dmat4& toWorld,
                  const std::function<void(const SurfacePiece&)>& visit)
{
    for (size_t index = 0; index < part.model->draws.size(); ++index) {
        const Draw& draw = part.model->draws[index];
        const Geometry& geometry = part.model->geometries[draw.geometry];
        const Material& material = part.model->materials[geometry.material];
        if (geometry.topology == Topology::Lines || material.strokePixels > 0 || geometry.bounds.isEmpty())
            continue;
        const FeatureSource source = part.featuresOf(draw);
        const FeatureColors* looks = colors.byDraw.empty() ? nullptr : colors.byDraw[index].get();
        const std::vector<uint32_t> indices = shownIndices(geometry, source, looks);
        const bool mayHideCopies = looks && source.kind == FeatureSource::Kind::Instance;
        forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
            const dmat4 outer = toWorld * placement.outer;
            if (!placement.instances)
                return visit({geometry, material, indices, outer});
            for (const Instances::Item& item : placement.instances->items) {
                if (!mayHideCopies || isShown(*looks, source, item.featureId))
                    visit({geometry, material, indices, outer * dmat4(item.matrix()) * placement.inner});
            }
        });
    }
}

} // namespace tilescope
