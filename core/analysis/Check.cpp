#include "core/analysis/Check.h"

#include "core/model/FeatureExtents.h"

#include "core/tileset/TilesetFile.h"

#include <ranges>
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

using Enclosure = ScanQuery::Enclosure;

/// Measures how far content sticks out of each volume that is to hold it.
class Overshoots {
public:
    explicit Overshoots(const std::vector<Enclosure>& enclosures) : metres(enclosures.size()), m_enclosures(enclosures)
    {
    }

    /// Whether the vertices in this box could add to any. If so, they are to be passed to add() next.
    bool mayGrowBy(const Volume& box)
    {
        // Metres. Between the corners of a larger box, a region's curved sides could pass unnoticed.
        constexpr double flatRadius = 200;
        m_suspects.clear();
        for (size_t index = 0; index < metres.size(); ++index) {
            const Enclosure& enclosure = m_enclosures[index];
            bool isSuspect = enclosure.region && box.radius() > flatRadius;
            for (int corner = 0; corner < 8 && !isSuspect; ++corner) {
                std::optional<Geodetic> place;
                isSuspect = overshootOf(box.corner(corner), place, enclosure) >
                            std::max(metres[index], toleranceOf(enclosure.volume));
            }
            if (isSuspect)
                m_suspects.push_back(index);
        }
        return !m_suspects.empty();
    }

    void add(const dvec3& vertex)
    {
        std::optional<Geodetic> place;
        for (const size_t index : m_suspects)
            metres[index] = std::max(metres[index], overshootOf(vertex, place, m_enclosures[index]));
    }

    std::vector<double> metres;

private:
    /// place keeps the point's geodetic position for the next region.
    static double overshootOf(const dvec3& point, std::optional<Geodetic>& place, const Enclosure& enclosure)
    {
        if (!enclosure.region)
            return enclosure.volume.shortfallOf(point);
        if (!place)
            place = wgs84::toGeodetic(point);
        return enclosure.region->shortfallOf(*place);
    }

    const std::vector<Enclosure>& m_enclosures;
    std::vector<size_t> m_suspects;
};

/// Tilers fit a volume to the original, and then simplify that by up to the tile's error.
bool isSlight(double overshoot, const ScanQuery::Visit& visit)
{
    constexpr double shareOfError = 0.1;
    constexpr double shareOfRadius = 0.05;
    const double radius = visit.enclosures.front().volume.radius();
    return overshoot <
           std::max(shareOfError * visit.geometricError, std::min(visit.geometricError, shareOfRadius * radius));
}

/// All that is lost of a file that ends early has that one cause. Returns whether it does.
bool noteCut(const ScanQuery::Visit& visit)
{
    constexpr size_t lengthAt = 8;
    const Bytes& file = visit.resource.bytes;
    const bool statesLength = QStringList{"b3dm", "i3dm", "pnts", "cmpt", "vctr", "glb"}.contains(visit.loaded.format);
    if (!statesLength || !visit.problems.hasErrors() || file.read<uint32_t>(lengthAt) <= file.size())
        return false;
    visit.problems = {};
    visit.problems.add({.severity = Problem::Severity::Error,
                        .cause = Tr::tr("the file is cut short"),
                        .detail = Tr::tr("%L1 of %L2 bytes").arg(file.size()).arg(file.read<uint32_t>(lengthAt)),
                        .fix = Tr::tr("Copy or write the file again.")});
    return true;
}

void checkBounds(const ScanQuery::Visit& visit)
{
    Overshoots overshoots(visit.enclosures);
    const auto mayStickOut = [&](const Volume& box) { return overshoots.mayGrowBy(box.transformed(visit.transform)); };
    const auto measure = [&](const dvec3& vertex) { overshoots.add(transformPoint(visit.transform, vertex)); };
    for (const Part& part : visit.loaded.parts) {
        // What is draped has no height of its own.
        if (part.stance == Part::Stance::Draped)
            continue;
        for (const Draw& draw : part.model->draws)
            forEachVertex(part, draw, mayStickOut, measure);
    }

    const QString fix = Tr::tr("Enlarge the volume; viewers cull the content too early.");
    const double worst = overshoots.metres.empty() ? 0 : std::ranges::max(overshoots.metres);
    const auto isExceeded = [&](size_t index) {
        return overshoots.metres[index] > toleranceOf(visit.enclosures[index].volume);
    };
    if (std::ranges::none_of(std::views::iota(size_t(0), overshoots.metres.size()), isExceeded))
        return;
    if (isSlight(worst, visit)) {
        return visit.problems.add(
            {.cause = Tr::tr("content passes its bounding volume by less than the tile's own error"),
             .detail = Tr::tr("by %L1 m").arg(worst, 0, 'f', 2),
             .fix = fix,
             .size = worst});
    }
    const auto report = [&](const QString& cause, const QString& detail) {
        visit.problems.add(
            {.severity = Problem::Severity::Error, .cause = cause, .detail = detail, .fix = fix, .size = worst});
    };
    QStringList ofAncestors;
    for (size_t index = 0; index < visit.enclosures.size(); ++index) {
        const Enclosure& enclosure = visit.enclosures[index];
        if (!isExceeded(index))
            continue;
        const QString amount = Tr::tr("by %L1 m").arg(overshoots.metres[index], 0, 'f', 2);
        if (enclosure.owner == Enclosure::Owner::Content)
            report(Tr::tr("content lies outside its own content.boundingVolume"), amount);
        else if (enclosure.owner == Enclosure::Owner::Tile)
            report(Tr::tr("content lies outside its bounding volume"), amount);
        else
            ofAncestors.append(
                Tr::tr("%1 (tile %2)").arg(amount, visit.path.section('/', 0, int(enclosure.depth) - 1)));
    }
    if (!ofAncestors.isEmpty())
        report(Tr::tr("content lies outside an ancestor's bounding volume"), ofAncestors.join("; "));
}

void checkAssets(const ScanQuery::Visit& visit)
{
    for (const Part& part : visit.loaded.parts) {
        for (const std::shared_ptr<const Image>& image : part.model->images()) {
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
    const TilesetFile& file = *tile.source->file();
    Problem problem{.file = displayName(file.url, root), .tile = tile.path()};
    const Tile& parent = *tile.parent;
    if (parent.source->file() == &file && tile.geometricError > parent.geometricError * (1 + 1e-9)) {
        problem.cause = Tr::tr("a tile's geometricError is larger than its parent's");
        problem.detail = QString("%L1 > %L2").arg(tile.geometricError).arg(parent.geometricError);
        problem.fix = Tr::tr("Make errors shrink towards the leaves.");
        return problem;
    }
    if (!parent.parent && file.document.root()["geometricError"].number() <= 0) {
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
    ScanQuery walk;
    walk.need = Need::Previews;
    walk.onProblem = [&](const Problem& problem) {
        ++(problem.severity == Problem::Severity::Error ? summary.errors : summary.warnings);
        onProblem(problem);
    };
    walk.onTile = [&](const Tile& tile) {
        summary.tiles += !tile.isPlaceholder;
        // Only a tileset states errors and volumes. Those of other sources are Tilescope's own.
        if (!tile.source->file())
            return;
        root = root.isEmpty() ? tile.source->file()->url : root;
        if (const std::optional<Problem> problem = checkErrors(tile, root))
            walk.onProblem(*problem);
    };
    walk.onFile = [](const ScanQuery::Visit& visit) {
        if (noteCut(visit))
            return std::function<void()>();
        if (!visit.loaded.surface && !visit.loaded.outlineOf)
            checkBounds(visit);
        checkAssets(visit);
        return std::function<void()>();
    };
    walk.onProgress = [&](const ScanQuery::Progress& progress) {
        summary.files = progress.done;
        return !onProgress || onProgress(progress);
    };
    const Result<bool> finished = walk.run(sources, target.unplaced());
    if (!finished)
        return finished.failure();
    summary.isComplete = *finished;
    return summary;
}

} // namespace tilescope
