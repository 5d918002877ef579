#include "core/analysis/Check.h"

#include <set>

namespace tilescope {
namespace {

/// What every graphics card of the last fifteen years holds comfortably.
constexpr int largestUsualTexture = 4096;

/// Allows for quantised positions and for volumes that were rounded when written.
double toleranceOf(const Volume& volume)
{
    return std::max(0.01, 2e-4 * volume.radius());
}

/// Calls visit with each vertex of a draw, in the tile's coordinates. visitsBox is asked first for each copy of the
/// draw, with its bounds, and can skip it.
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

void checkBounds(const TilesetWalk::Visit& visit)
{
    std::vector<double> overshoots(visit.bounds.size());
    std::vector<size_t> suspects;
    const auto mayStickOut = [&](const Volume& box) {
        const Volume placed = box.transformed(visit.transform);
        suspects.clear();
        for (size_t index = 0; index < overshoots.size(); ++index) {
            double farthest = 0;
            for (int corner = 0; corner < 8; ++corner)
                farthest = std::max(farthest, visit.bounds[index].distanceTo(placed.corner(corner)));
            if (farthest > std::max(overshoots[index], toleranceOf(visit.bounds[index])))
                suspects.push_back(index);
        }
        return !suspects.empty();
    };
    for (const Part& part : visit.loaded.parts) {
        for (const Draw& draw : part.model->draws) {
            forEachVertex(part, draw, mayStickOut, [&](const dvec3& vertex) {
                const dvec3 placed = transformPoint(visit.transform, vertex);
                for (const size_t index : suspects)
                    overshoots[index] = std::max(overshoots[index], visit.bounds[index].distanceTo(placed));
            });
        }
    }
    for (size_t index = 0; index < overshoots.size(); ++index) {
        if (overshoots[index] > toleranceOf(visit.bounds[index])) {
            const bool isOwn = index < visit.ownVolumes;
            return visit.problems.add({Problem::Severity::Error,
                                       isOwn ? Tr::tr("content lies outside its bounding volume")
                                             : Tr::tr("content lies outside an ancestor's bounding volume"),
                                       Tr::tr("by %1 m").arg(overshoots[index], 0, 'f', 2),
                                       Tr::tr("Enlarge the volume; viewers cull the content too early.")});
        }
    }
}

void checkAssets(const TilesetWalk::Visit& visit)
{
    for (const Part& part : visit.loaded.parts) {
        for (const std::shared_ptr<Image>& image : part.model->images()) {
            if (std::max(image->sourceSize.x, image->sourceSize.y) > largestUsualTexture) {
                visit.problems.repaired(Tr::tr("a texture is oversized"),
                                        Tr::tr("Split the tile, or keep textures within 4096 pixels."),
                                        QString("%1 × %2").arg(image->sourceSize.x).arg(image->sourceSize.y));
            }
        }
        std::set<const FeatureTable*> tables{part.batchTable.get()};
        for (const Draw& draw : part.model->draws)
            tables.insert(part.featuresOf(draw).table.get());
        tables.erase(nullptr);
        for (const FeatureTable* table : tables) {
            for (const Problem& problem : table->problems().list())
                visit.problems.add(problem);
        }
    }
}

std::optional<Problem> checkErrors(const Tile& tile, const QUrl& root)
{
    Problem problem{.file = displayName(tile.file->url, root), .tile = tile.path()};
    const Tile& parent = *tile.parent;
    if (parent.file == tile.file && tile.geometricError > parent.geometricError * (1 + 1e-9)) {
        problem.cause = Tr::tr("a tile's geometricError is larger than its parent's");
        problem.detail = QString("%1 > %2").arg(tile.geometricError).arg(parent.geometricError);
        problem.fix = Tr::tr("Make errors shrink towards the leaves.");
        return problem;
    }
    if (!parent.file && tile.file->document.root()["geometricError"].number() <= 0) {
        problem.cause = Tr::tr("the tileset's geometricError is missing or zero, so other viewers may draw nothing");
        problem.fix = Tr::tr("Set it to about the size of the data.");
        return problem;
    }
    return std::nullopt;
}

} // namespace

Result<CheckSummary> checkTileset(Sources& sources, const Target& target,
                                  const std::function<void(const Problem&)>& onProblem,
                                  const ProgressCallback& onProgress)
{
    CheckSummary summary;
    QUrl root;
    TilesetWalk walk;
    walk.scope = DecodeScope::Everything;
    walk.onProblem = [&](const Problem& problem) {
        ++(problem.severity == Problem::Severity::Error ? summary.errors : summary.warnings);
        onProblem(problem);
    };
    walk.onTile = [&](const Tile& tile) {
        root = root.isEmpty() ? tile.file->url : root;
        summary.tiles += !tile.implicit || tile.implicit->subtree;
        if (const std::optional<Problem> problem = checkErrors(tile, root))
            walk.onProblem(*problem);
    };
    walk.onFile = [](const TilesetWalk::Visit& visit) {
        checkBounds(visit);
        checkAssets(visit);
        return std::function<void()>();
    };
    walk.onProgress = [&](const TilesetWalk::Progress& progress) {
        summary.files = progress.done;
        return !onProgress || onProgress(progress);
    };
    const Result<bool> finished = walk.run(sources, target.source, target.credentials);
    if (!finished)
        return finished.failure();
    summary.isComplete = *finished;
    return summary;
}

} // namespace tilescope
