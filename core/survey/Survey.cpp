#include "core/survey/Survey.h"

#include "core/analysis/Phrases.h"
#include "core/scene/Scene.h"

namespace tilescope {

Survey::Survey(Sources& of, std::vector<Target> surfaces, std::shared_ptr<const Crs> system)
    : sources(of), targets(std::move(surfaces)), crs(std::move(system))
{
}

ProgressCallback Survey::progressOfScan() const
{
    return [this](const ScanQuery::Progress& progress) {
        return !onProgress || onProgress(progress.done ? filesRead(progress.done) : QString());
    };
}

SurfaceQuery::Answer Survey::measure(SurfaceQuery query, const std::vector<Target>& others)
{
    query.onProgress = progressOfScan();
    query.onProblem = [this](const Problem& problem) {
        m_missedFiles += problem.isError();
        if (onProblem)
            onProblem(problem);
    };
    SurfaceQuery::Answer answer = query.run(sources, others);
    m_coarsest.add(answer.coarsest);
    return answer;
}

std::vector<dvec3> Survey::cornersOfData()
{
    std::optional<dmat4> frame;
    Box box;
    std::vector<dvec3> ofTerrain;
    for (const Target& target : targets) {
        ScanQuery scan{
            .finestOnly = true, .kinds = {SourceKind::Tileset, SourceKind::Vectors}, .onProgress = progressOfScan()};
        scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
            std::vector<dvec3> corners;
            for (const Part& part : visit.loaded.parts) {
                if (part.stance == Part::Stance::Own && part.hasBounds())
                    corners.append_range(
                        part.volume().transformed(target.georeference.transformOf(visit.transform, part)).corners());
            }
            return [&, corners, facts = visit.loaded.facts] {
                if (facts && facts->kind == SourceKind::Terrain)
                    ofTerrain.append_range(facts->placesOnGround);
                for (const dvec3& corner : corners) {
                    if (!frame)
                        frame = translation(corner) * dmat4(wgs84::eastNorthUp(corner));
                    box.add((corner - dvec3((*frame)[3])) * dmat3(*frame));
                }
            };
        };
        scan.finish(sources, target);
    }
    if (!frame && ofTerrain.empty())
        fail(Tr::tr("the sources have no extent of their own, so an area is needed"));
    if (frame && !wgs84::isNearSurface((*frame)[3]))
        fail(Tr::tr("the sources are not placed on the earth"));
    return frame ? Volume::fromBox(box, *frame).corners() : ofTerrain;
}

void Survey::reportProgress(double share) const
{
    if (onProgress && !onProgress(QString("%1%").arg(int(100 * share))))
        fail(Tr::tr("cancelled"));
}

Finding Survey::findingOf(Finding::Kind kind, QVariantMap figures, double uncoveredShare)
{
    if (const CoarsestTile coarsest = std::exchange(m_coarsest, {}); coarsest.geometricError >= 0)
        figures.insert({{"coarsestTile", coarsest.name}, {"coarsestError", figureOf(coarsest.geometricError)}});
    // So that a small gap is never rounded away.
    constexpr double leastShare = 1e-4;
    figures.insert({{"uncoveredShare", figureOf(uncoveredShare > 0 ? std::max(uncoveredShare, leastShare) : 0, 4)},
                    {"missedFiles", std::exchange(m_missedFiles, 0)},
                    {"sources", namesOf(targets)},
                    {"heightDatum", crs ? crs->heightDatum() : Tr::tr("WGS 84 ellipsoid")},
                    {"heightUnit", crs ? crs->heightUnit() : "m"}});
    return {.kind = kind, .name = kindName(kind), .figures = std::move(figures)};
}

bool hasSurface(const Layer& layer)
{
    return layer.kind() == SourceKind::Vectors ? !layer.facts()->placesInSpace.empty()
                                               : layer.kind() != SourceKind::Imagery;
}

QString namesOf(const std::vector<Target>& targets)
{
    QStringList names;
    for (const Target& target : targets)
        names.append(target.name);
    return names.join(", ");
}

void failOffTheData()
{
    fail(Tr::tr("the sources have no surface there; check the place and its coordinate system"));
}

} // namespace tilescope
