#pragma once

#include "core/project/Finding.h"
#include "core/query/SurfaceQuery.h"

namespace tilescope {

/// What every analysis works with, and what its findings rest on. It belongs to one thread, which analyses block. They
/// all throw a Failure, also when they are cancelled.
class Survey {
public:
    /// The system gives the heights, and may be null.
    Survey(Sources& of, std::vector<Target> surfaces, std::shared_ptr<const Crs> system);

    Sources& sources;
    const std::vector<Target> targets;
    const std::shared_ptr<const Crs> crs;
    std::function<void(const Problem&)> onProblem;
    /// With words for the user. Returning false cancels.
    std::function<bool(const QString&)> onProgress;

    /// The query needs no callbacks.
    SurfaceQuery::Answer measure(SurfaceQuery query) { return measure(std::move(query), targets); }
    SurfaceQuery::Answer measure(SurfaceQuery query, const std::vector<Target>& others);
    /// The corners of boxes around the finest tiles. Terrain counts only where there is nothing else.
    std::vector<dvec3> cornersOfData();
    /// For the work after the tiles are read, from 0 to 1.
    void reportProgress(double share) const;
    /// With the figures that all have, of what was measured since the last one.
    Finding findingOf(Finding::Kind kind, QVariantMap figures, double uncoveredShare);

private:
    ProgressCallback progressOfScan() const;

    CoarsestTile m_coarsest;
    int m_missedFiles = 0;
};

/// False for pictures and flat vectors, once they are open.
bool hasSurface(const Layer& layer);
QString namesOf(const std::vector<Target>& targets);
[[noreturn]] void failOffTheData();

} // namespace tilescope
