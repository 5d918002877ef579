#include "core/surface/SurfacePiece.h"

#include <span>

namespace tilescope {

namespace {

bool isShown(const FeatureColors& colors, int64_t id)
{
    return colors.entryOf(id < 0 ? invalidId : uint32_t(id)).color[3] > 0;
}

std::vector<uint32_t> shownIndices(const SurfacePiece& whole, const FeatureColors& colors)
{
    const size_t corners = whole.geometry.topology == Topology::Triangles ? 3 : 1;
    std::vector<uint32_t> shown;
    for (size_t first = 0; first + corners <= whole.indices.size(); first += corners) {
        if (isShown(colors, whole.featureAt(whole.indices[first])))
            shown.append_range(std::span(whole.indices).subspan(first, corners));
    }
    return shown;
}

} // namespace

int64_t SurfacePiece::featureAt(uint32_t vertex) const
{
    int64_t id = features.kind == FeatureSource::Kind::Vertex ? vertex : constantId;
    if (const Attribute* ids =
            features.kind == FeatureSource::Kind::Attribute ? geometry.find(Slot::FeatureId) : nullptr)
        id = ids->idAt(vertex);
    return id == features.nullId || id == invalidId ? -1 : id;
}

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
        const bool isByCopy = source.kind == FeatureSource::Kind::Instance;
        std::vector<uint32_t> indices = geometry.indexList();
        if (looks && looks->hasHidden && !isByCopy)
            indices = shownIndices({geometry, material, indices, toWorld, source, source.constantId}, *looks);
        forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
            const dmat4 outer = toWorld * placement.outer;
            if (!placement.instances)
                return visit({geometry, material, indices, outer, source, source.constantId});
            for (const Instances::Item& item : placement.instances->items) {
                const SurfacePiece piece{geometry, material,
                                         indices,  outer * dmat4(item.matrix()) * placement.inner,
                                         source,   isByCopy ? item.featureId : source.constantId};
                if (!looks || !isByCopy || isShown(*looks, piece.featureAt(0)))
                    visit(piece);
            }
        });
    }
}

} // namespace tilescope
