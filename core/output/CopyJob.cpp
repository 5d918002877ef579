#include "core/output/CopyJob.h"

#include "core/analysis/Phrases.h"
#include "core/base/Limits.h"
#include "core/gltf/GlbWriter.h"
#include "core/output/CopyNames.h"
#include "core/output/LinkedFiles.h"
#include "core/output/Repack.h"
#include "core/output/TreeWriter.h"
#include "core/output/UpgradeContent.h"

#include <QFileInfo>
#include <QLocale>
#include <ranges>

namespace tilescope {

namespace {

/// Of files that are read and wait to be written.
constexpr size_t mostBytesWaiting = 32 * limits::mebibyte;

/// Which tiles a job keeps.
class TileChoice {
public:
    explicit TileChoice(const CopyJob& job) : m_job(job)
    {
        for (const Region& region : job.area)
            m_footprints.push_back(region.footprint());
        for (const QString& path : job.tiles) {
            for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf('/', end - 1))
                m_ways.insert(path.left(end));
        }
    }

    bool keeps(const Tile& tile) const { return !isTooFine(tile) && isChosen(tile) && touchesArea(tile); }

private:
    bool isTooFine(const Tile& tile) const
    {
        const double most = m_job.maxError / m_job.target.georeference.scale();
        for (const Tile* above = tile.parent; most > 0 && above; above = above->parent) {
            if (!above->contents.empty() && !above->isLink() && above->geometricError <= most)
                return true;
        }
        return false;
    }

    bool isChosen(const Tile& tile) const
    {
        if (m_ways.isEmpty() || m_ways.contains(tile.path()))
            return true;
        for (const Tile* above = tile.parent; above; above = above->parent) {
            if (m_job.tiles.contains(above->path()))
                return true;
        }
        return false;
    }

    bool touchesArea(const Tile& tile) const
    {
        if (m_footprints.empty() || !tile.mayBeCulled())
            return true;
        const Volume bounds = m_job.target.georeference.place(tile.bounds, tile.isGeographic);
        return std::ranges::any_of(m_footprints,
                                   [&](const Footprint& footprint) { return footprint.mayTouch(bounds); });
    }

    const CopyJob& m_job;
    std::vector<Footprint> m_footprints;
    QSet<QString> m_ways;
};

void refuseOtherSources()
{
    fail(Tr::tr("only tilesets, tiles and models can be copied"));
}

/// One run of a job.
class Copier {
public:
    Copier(const CopyJob& job, Sources& sources) : m_job(job), m_sources(sources), m_choice(job) {}

    CopyJob::Outcome run()
    {
        ScanQuery scan{.need = m_job.upgrades ? Need::Files : Need::Geometry,
                       .decodesContent = m_job.repairs || m_job.upgrades,
                       .kinds = {SourceKind::Tileset}};
        scan.enters = [this](const Tile& tile) { return m_choice.keeps(tile); };
        scan.opens = [this](const Tile& tile) { return !wasCopiedBefore(tile); };
        scan.isReady = [this] { return m_waitingBytes < mostBytesWaiting; };
        scan.onTile = [this](const Tile& tile) { m_tree->enter(tile); };
        scan.onLeave = [this](const Tile& tile) { m_tree->leave(tile); };
        scan.labelOf = [this](const Tile& tile, const TileContent& content) {
            return tile.parent ? m_tree->nameOf(tile, content) : QString();
        };
        scan.onFile = [this](const ScanQuery::Visit& visit) { return read(visit); };
        scan.onProblem = [this](const Problem& problem) { note(problem); };
        scan.onProgress = m_job.onProgress;
        // The tiles keep their own coordinates. Only the choice of them knows where the layer lies.
        scan.finish(m_sources, m_job.target.unplaced());
        if (!m_outcome.isFinished)
            return m_outcome;
        const Result<QByteArray> top = attempt([this] { return m_tree->finish(m_credits, m_outcome.missedFiles); });
        if (!top) {
            m_sink->discard();
            fail(top.failure().message);
        }
        put({topTilesetName, *top});
        m_sink->finish();
        return m_outcome;
    }

private:
    /// It holds no secret, and changes when the source's first file does.
    QByteArray fingerprintOf(const Bytes& first) const
    {
        QStringList tiles = m_job.tiles.values();
        tiles.sort();
        const std::vector<dvec3> corners = cornersOf(m_job.area);
        const QByteArray choice =
            GlbWriter::bytesOf(corners) + GlbWriter::bytesOf(std::vector{m_job.maxError}) + tiles.join(' ').toUtf8();
        return QString("%1 %2 %3 %4 %5\n")
            .arg(tagOf(withoutSecrets(m_job.target.source).toEncoded()), tagOf(first.toByteArray()), tagOf(choice))
            .arg(m_job.repairs)
            .arg(m_job.upgrades)
            .toUtf8();
    }

    bool wasCopiedBefore(const Tile& tile) const
    {
        // A repair has to see each tile, for its volume.
        return m_sink->resumesFrom.isValid() && !m_job.repairs &&
               std::ranges::all_of(tile.contents, [&](const TileContent& content) {
                   const Result<QUrl> url = attempt([&] { return tile.source->urlOf(content, nullptr); });
                   const bool hasChanged =
                       url && url->isLocalFile() && QFileInfo(url->toLocalFile()).lastModified() > m_sink->resumesFrom;
                   return !hasChanged && m_sink->has(m_tree->nameOf(tile, content));
               });
    }

    /// On a worker.
    Bytes convertedContent(const ScanQuery::Visit& visit) const
    {
        const bool isBroken = visit.problems.hasErrors();
        const bool hasFlaws = !visit.problems.list().empty();
        const Problems found = std::exchange(visit.problems, {});
        for (const Problem& problem : found.list()) {
            if (problem.isError() && (m_job.repairs || m_job.upgrades))
                visit.problems.add(problem);
        }
        if (m_job.upgrades)
            return upgradedContent(visit.resource.bytes, visit.loaded, visit.problems);
        return m_job.repairs && hasFlaws && !isBroken ? repacked(visit.resource.bytes) : visit.resource.bytes;
    }

    TileFit fitOf(const ScanQuery::Visit& visit) const
    {
        const std::vector<Part>& parts = visit.loaded.parts;
        const auto isDraped = [](const Part& part) { return part.stance != Part::Stance::Own; };
        const auto canMove = [](const Part& part) { return part.model->rig.canMove(); };
        const bool isKnown =
            visit.depth == 0 || (m_job.repairs && std::ranges::none_of(parts, isDraped) && !visit.problems.hasErrors());
        TileFit fit = isKnown ? TileFit::of(visit.loaded, visit.transform) : TileFit();
        fit.isPartial = !isKnown || std::ranges::any_of(parts, canMove);
        return fit;
    }

    /// On a worker. It writes nothing, since it may have to start again.
    std::function<void()> read(const ScanQuery::Visit& visit)
    {
        if (visit.loaded.facts)
            return refuseOtherSources;
        const bool isTop = visit.depth == 0;
        const bool isTileset = visit.loaded.format == "tileset";
        const bool isContent = !visit.loaded.branch;
        QString name = visit.label;
        if (isTop)
            name = isTileset ? topTilesetName
                             : nameInCopy({}, QUrl::toPercentEncoding(visit.resource.url.fileName())) +
                                   (m_job.upgrades && visit.loaded.format != "glb" ? ".glb" : "");
        // A package or a service names a tileset without that ending.
        else if (isTileset && !name.endsWith(".json"))
            name += ".files/tileset.json";
        const TileFit fit = isContent ? fitOf(visit) : TileFit();
        const Bytes bytes = isContent ? convertedContent(visit) : visit.resource.bytes;
        if (!isContent && !visit.problems.hasErrors())
            visit.problems = {};

        LinkedFiles linked{visit.resources, visit.problems,
                           [this, isTop](const QString& other) { return !isTop && m_sink->has(other); }};
        const QUrl base = visit.resource.url.scheme() == "data" ? QUrl(m_job.target.source) : visit.resource.url;
        if (isTileset)
            linked.addSchemaOf({name, bytes}, base);
        else if (isContent || !(m_job.repairs || m_job.selects()))
            linked.add({name, bytes}, base);
        size_t size = 0;
        for (const NamedFile& file : linked.files)
            size += file.bytes.size();
        m_waitingBytes += size;
        const bool mayBeWhole = std::ranges::none_of(visit.problems.list(), mayPassLater);
        return [=, this, files = std::move(linked.files), tile = visit.tile, index = visit.contentIndex,
                first = isTop ? visit.resource.bytes : Bytes()] {
            m_waitingBytes -= size;
            if (isTop) {
                m_sink = CopySink::open(m_job.path, fingerprintOf(first));
                m_tree.emplace(m_job, *m_sink);
                m_credits = tile->dataset.access->credits();
            }
            // A tile that lacks one of its files for now must not count as copied.
            if (mayBeWhole)
                std::ranges::for_each(files, std::bind_front(&Copier::put, this));
            if (isTileset)
                m_tree->noteTileset(*tile, index, name);
            else if (isTop)
                m_tree->wrapLoneFile(name, fit);
            else if (isContent)
                m_tree->noteContent(*tile, fit);
        };
    }

    static bool mayPassLater(const Problem& problem)
    {
        return problem.kind == Failure::Kind::Unreachable || problem.kind == Failure::Kind::Refused;
    }

    void put(const NamedFile& file)
    {
        m_sink->put(file.name, file.bytes);
        ++m_outcome.written.files;
        m_outcome.written.bytes += qint64(file.bytes.size());
    }

    void note(const Problem& problem)
    {
        m_outcome.missedFiles += problem.isError() && std::exchange(m_latestMissed, problem.file) != problem.file;
        m_outcome.isFinished &= !mayPassLater(problem);
        // The source's own flaws have a fix, and are for a check to report.
        if (m_job.onProblem && (problem.isError() || problem.fix.isEmpty()))
            m_job.onProblem(problem);
    }

    const CopyJob& m_job;
    Sources& m_sources;
    const TileChoice m_choice;
    std::unique_ptr<CopySink> m_sink; ///< From when the first file has arrived.
    std::optional<TreeWriter> m_tree;
    std::atomic<size_t> m_waitingBytes = 0;
    QStringList m_credits;
    QString m_latestMissed;
    CopyJob::Outcome m_outcome;
};

} // namespace

QString describe(const CopyJob::Size& size)
{
    return Tr::tr("%1 in %Ln file(s)", nullptr, numerus(size.files))
        .arg(QLocale().formattedDataSize(size.bytes, 1, QLocale::DataSizeSIFormat));
}

QString describe(const CopyJob::Outcome& outcome, const QString& path)
{
    if (!outcome.isFinished)
        return Tr::tr(
                   "The copy is unfinished, because the server failed or refused. Copy to %1 again to go on with it.")
            .arg(path);
    return (Tr::tr("Wrote %1 to %2.").arg(describe(outcome.written), path) + ' ' + filesMissed(outcome.missedFiles))
        .trimmed();
}

CopyJob::Size CopyJob::estimate(Sources& sources) const
{
    const TileChoice choice(*this);
    Size size;
    // Ever fewer tiles are opened, and each stands for those since the one before.
    size_t unsampled = 0;
    ScanQuery scan{.decodesContent = false, .kinds = {SourceKind::Tileset}, .onProgress = onProgress};
    const auto localSizeOf = [](const Tile& tile, const TileContent& content) {
        const Result<QUrl> url = attempt([&] { return tile.source->urlOf(content, nullptr); });
        return url && url->isLocalFile() ? QFileInfo(url->toLocalFile()).size() : 0;
    };
    bool isLocal = false;
    scan.enters = [&](const Tile& tile) { return choice.keeps(tile); };
    scan.opens = [&](const Tile& tile) {
        for (const TileContent& content : tile.contents) {
            const qint64 bytes = localSizeOf(tile, content);
            isLocal = bytes > 0;
            size = {size.files + 1, size.bytes + bytes};
        }
        unsampled += !tile.contents.empty();
        return unsampled > size.files / (isLocal ? 2 : 8);
    };
    scan.labelOf = [&](const Tile& tile, const TileContent&) {
        return tile.isLink()
                   ? QString()
                   : QString::number(qlonglong(std::max<size_t>(std::exchange(unsampled, 0), 1)) * (isLocal ? -1 : 1));
    };
    double latestBytes = 0;
    scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        if (visit.loaded.facts)
            return refuseOtherSources;
        LinkedFiles linked{visit.resources, visit.problems, [](const QString&) { return false; }};
        linked.add({"sample", visit.loaded.branch ? Bytes() : visit.resource.bytes}, visit.resource.url);
        // A negative weight says that the file itself is counted already.
        const qint64 weight = visit.label.isEmpty() ? 1 : visit.label.toLongLong();
        qint64 bytes = weight < 0 ? 0 : qint64(visit.resource.bytes.size());
        for (const NamedFile& file : linked.files | std::views::take(linked.files.size() - 1))
            bytes += qint64(file.bytes.size());
        return [&, bytes, weight, isLink = visit.label.isEmpty()] {
            size = {size.files + isLink, size.bytes + bytes * std::abs(weight)};
            latestBytes = isLink ? latestBytes : double(bytes);
        };
    };
    scan.finish(sources, target.unplaced());
    size.bytes += qint64(latestBytes * double(unsampled));
    return size;
}

CopyJob::Outcome CopyJob::run(Sources& sources) const
{
    CopySink::requireFree(path, target.source);
    const Georeference& placement = target.georeference;
    if (repairs && (placement.crs || placement.heightDatum || placement.heightOffset != 0))
        fail(Tr::tr(
            "a coordinate system, a height datum or the offset of a very large layer cannot be written into a copy; take it off first"));
    if (onProblem && !repairs && placement.matrix != dmat4(1))
        onProblem({.cause = Tr::tr("only a repair writes the layer's placement into the copy")});
    return Copier(*this, sources).run();
}

} // namespace tilescope
