#include "core/output/ExtractJob.h"

#include "core/base/Limits.h"
#include "core/metadata/FeatureTable.h"
#include "core/model/Color.h"
#include "core/output/AreaCutter.h"
#include "core/output/MeshFile.h"
#include "core/surface/PieceColors.h"

#include <glm/packing.hpp>

namespace tilescope {

namespace {

/// Of meshes that are cut and wait to be written.
constexpr size_t mostMeshBytesWaiting = 64 * limits::mebibyte;

QString formatOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

/// Also hides what the filter does not pass. Throws a Failure when that does.
void hideUnmatched(PartColors& colors, const Part& part, const Filter& where, const Properties& inherited,
                   const std::shared_ptr<const JoinedTable>& joined)
{
    const std::vector<uint32_t> sets = part.featureSets();
    colors.byDraw.resize(sets.size());
    for (size_t draw = 0; draw < sets.size(); ++draw) {
        if (sets[draw] != draw) {
            colors.byDraw[draw] = colors.byDraw[sets[draw]];
            continue;
        }
        const std::shared_ptr<const FeatureTable> own = part.featuresOf(part.model->draws[draw]).table;
        const std::shared_ptr<const FeatureTable> table =
            own ? withInherited(withJoined(own, joined), inherited) : styledTableOf(inherited);
        const std::function<bool(size_t)> passes = where.bind(*table);
        const auto looks =
            std::make_shared<FeatureColors>(FeatureColors{.denseCount = own ? own->count() : 0, .hasHidden = true});
        for (uint32_t row = 0; row <= looks->denseCount; ++row) {
            // The last entry stands for what has no row.
            const bool isRow = row < looks->denseCount;
            FeatureColors::Entry entry =
                colors.byDraw[draw] ? colors.byDraw[draw]->entryOf(isRow ? row : invalidId) : FeatureColors::Entry();
            if (!(isRow ? passes(row) : !own && passes(0)))
                entry.color[3] = 0;
            looks->entries.push_back(entry);
        }
        colors.byDraw[draw] = looks;
    }
}

/// One run of a job.
class Extractor {
public:
    explicit Extractor(const ExtractJob& job) : m_job(job), m_cutter(job.area), m_staged(job.path) {}

    void read(Sources& sources, const Target& target)
    {
        ScanQuery scan{.need = m_bakesColors ? Need::Pixels : Need::Files,
                       .finestOnly = true,
                       .kinds = {SourceKind::Tileset, SourceKind::Vectors}};
        scan.concerns = [&](const Volume& volume) {
            return m_cutter.mayTouch(volume) && !volume.isOutside(target.cuts.planes);
        };
        scan.isReady = [this] { return m_waitingBytes < mostMeshBytesWaiting; };
        scan.onFile = [&](const ScanQuery::Visit& visit) { return visitFile(visit, target); };
        scan.onProgress = m_job.onProgress;
        scan.onProblem = [this](const Problem& problem) {
            m_outcome.missedFiles += problem.isError();
            if (problem.isError() && m_job.onProblem)
                m_job.onProblem(problem);
        };
        scan.finish(sources, target);
    }

    ExtractJob::Outcome finish()
    {
        if (!m_file)
            fail(m_hasSkippedMeshes ? Tr::tr("LAS holds only points, and there are none; choose another format")
                                    : Tr::tr("there is nothing to extract there"));
        if (m_hasSkippedMeshes)
            m_losses.repaired(Tr::tr("LAS holds only points, so meshes are left out"), {});
        m_file->finish();
        m_staged.finishWithSidecars();
        if (m_job.onProblem)
            std::ranges::for_each(m_losses.list(), m_job.onProblem);
        return m_outcome;
    }

private:
    MeshData meshOf(const SurfacePiece& piece, const Cuts& cuts) const
    {
        MeshData mesh = MeshData::of(piece);
        if (m_bakesColors || piece.geometry.splats) {
            const PieceColors colors(piece);
            mesh.colors.resize(mesh.positions.size());
            for (const uint32_t vertex : mesh.indices) {
                const vec4 color = glm::unpackUnorm4x8(colors.ofVertex(vertex));
                mesh.colors[vertex] = m_bakesColors ? color : vec4(linearFromSrgb(color), 1);
            }
        }
        m_cutter.cut(mesh, piece, cuts);
        return mesh;
    }

    /// On a worker.
    std::function<void()> visitFile(const ScanQuery::Visit& visit, const Target& target)
    {
        const auto meshes = std::make_shared<std::vector<CutMesh>>();
        size_t bytes = 0;
        for (uint32_t index = 0; visit.isFinest && index < visit.loaded.parts.size(); ++index) {
            const Part& part = visit.loaded.parts[index];
            if (part.stance != Part::Stance::Own)
                continue;
            PartColors colors = visit.colorsOf(index, target);
            const Result<Done> done = attempt([&] {
                if (m_job.where)
                    hideUnmatched(colors, part, *m_job.where, visit.inherited, target.joined);
            });
            if (!done)
                return [text = Tr::tr("the filter fails in %1: %2").arg(visit.name, done.failure().message)] {
                    fail(text);
                };
            forEachPiece(part, colors, target.georeference.transformOf(visit.transform, part),
                         [&](const SurfacePiece& piece) {
                             if (piece.indices.empty() || !m_cutter.mayTouch(piece.volume()))
                                 return;
                             CutMesh cut{meshOf(piece, target.cuts), piece.toWorld, part.model, &piece.material,
                                         piece.features.table};
                             // Such formats need no material, whose decoded images would wait here too.
                             if (m_bakesColors)
                                 cut.model.reset();
                             bytes += cut.mesh.bytes();
                             if (!cut.mesh.indices.empty())
                                 meshes->push_back(std::move(cut));
                         });
        }
        m_waitingBytes += bytes;
        return [this, meshes, bytes] {
            m_waitingBytes -= bytes;
            for (CutMesh& cut : std::exchange(*meshes, {}))
                write(std::move(cut));
        };
    }

    void open(const dvec3& position)
    {
        const bool isOnEarth = wgs84::isNearSurface(position);
        if (m_job.crs && !isOnEarth)
            fail(Tr::tr("the sources are not placed on the earth"));
        std::optional<MapPlane> plane;
        if (m_format == "las" && isOnEarth)
            plane = MapPlane::projectedAt(position, m_job.crs);
        else if (m_format != "glb" && m_job.crs)
            plane.emplace(m_job.crs);
        const MeshFrame frame = MeshFrame::at(position, plane);
        m_outcome.coordinates = QString::fromLatin1(frame.describe());
        m_file = m_format == "glb"   ? createGlbFile(m_staged, frame, m_losses)
                 : m_format == "obj" ? createObjFile(m_staged, frame)
                 : m_format == "ply" ? createPlyFile(m_staged, frame)
                                     : createLasFile(m_staged, frame);
    }

    void write(CutMesh cut)
    {
        const bool isMesh = cut.mesh.topology == Topology::Triangles;
        if (isMesh && m_format == "las") {
            m_hasSkippedMeshes = true;
            return;
        }
        if (!m_file)
            open(transformPoint(cut.toWorld, cut.mesh.positions.front()));
        (isMesh ? m_outcome.triangles : m_outcome.points) += cut.mesh.indices.size() / (isMesh ? 3 : 1);
        if (isMesh && m_format != "glb" && glm::determinant(dmat3(cut.toWorld)) < 0)
            std::ranges::reverse(cut.mesh.indices);
        m_file->add(std::move(cut));
    }

    const ExtractJob& m_job;
    const QString m_format = formatOf(m_job.path);
    const bool m_bakesColors = m_format == "ply" || m_format == "las";
    const AreaCutter m_cutter;
    StagedFile m_staged;
    Problems m_losses;
    std::unique_ptr<MeshFile> m_file; ///< From the first mesh, which gives it its origin.
    std::atomic<size_t> m_waitingBytes = 0;
    bool m_hasSkippedMeshes = false;
    ExtractJob::Outcome m_outcome;
};

} // namespace

bool ExtractJob::canWrite(const QString& path)
{
    return QStringList{"glb", "obj", "ply", "las"}.contains(formatOf(path));
}

ExtractJob::Outcome ExtractJob::run(Sources& sources) const
{
    if (!canWrite(path))
        fail(unwritable(path, Tr::tr("its ending is that of no format for this")).message);
    for (const Target& target : targets) {
        if (QFileInfo(path).exists() && QFileInfo(path) == QFileInfo(target.source.toLocalFile()))
            fail(unwritable(path, Tr::tr("it is the source")).message);
    }
    std::ranges::for_each(area, &Region::requireSimple);
    Extractor extractor(*this);
    for (const Target& target : targets)
        extractor.read(sources, target);
    return extractor.finish();
}

QString describe(const ExtractJob::Outcome& outcome)
{
    return Tr::tr("Triangles: %L1. Points: %L2. Coordinates: %3.")
        .arg(outcome.triangles)
        .arg(outcome.points)
        .arg(outcome.coordinates);
}

} // namespace tilescope
