#include "core/query/CornerQuery.h"

namespace tilescope {

std::optional<dvec3> CornerQuery::run(Sources& sources, const ProgressCallback& onProgress) const
{
    constexpr double clearance = 2.5;
    std::vector<dvec3> near;
    ScanQuery scan{.onlyTile = tile, .onProgress = onProgress};
    scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        std::vector<dvec3> found;
        const auto search = [&](const SurfacePiece& piece) {
            const Geometry& geometry = piece.geometry;
            const bool hasCorners = geometry.topology == Topology::Triangles &&
                                    geometry.role == Geometry::Role::Plain && !geometry.hasBakedLight;
            if (!hasCorners || piece.volume().distanceTo(position) > clearance * reach)
                return;
            const Attribute& stored = *geometry.find(Slot::Position);
            for (const uint32_t index : piece.indices) {
                const dvec3 vertex = transformPoint(piece.toWorld, stored.at(index));
                if (glm::distance(vertex, position) < clearance * reach && target.cuts.keeps(vertex))
                    found.push_back(vertex);
            }
        };
        for (uint32_t index = 0; visit.path == tile && index < visit.loaded.parts.size(); ++index) {
            const Part& part = visit.loaded.parts[index];
            if (part.stance == Part::Stance::Own)
                forEachPiece(part, visit.colorsOf(index, target),
                             target.georeference.transformOf(visit.transform, part), search);
        }
        return [&near, found] { near.append_range(found); };
    };
    if (!scan.run(sources, target) || near.empty())
        return std::nullopt;

    // Metres. Faces that meet in a corner each have a vertex there, rounded on its own.
    constexpr double sameCorner = 0.002;
    const dvec3 nearest =
        std::ranges::min(near, {}, [this](const dvec3& vertex) { return glm::distance(vertex, position); });
    const bool isAlone =
        std::ranges::all_of(near, [&](const dvec3& vertex) { return glm::distance(vertex, nearest) < sameCorner; });
    return isAlone && glm::distance(nearest, position) <= reach ? std::optional(nearest) : std::nullopt;
}

} // namespace tilescope
