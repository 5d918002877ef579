#pragma once

#include "core/query/ScanQuery.h"

namespace tilescope {

/// Finds the top surface over some places, in the finest tiles, whatever any camera sees. It blocks, on any thread.
struct HeightQuery {
    std::vector<Geodetic> places;
    /// These run on the calling thread.
    std::function<void(const Problem&)> onProblem;
    ProgressCallback onProgress;

    /// For each place, metres above the ellipsoid; NaN where no source has a surface. Over a point cloud it is the
    /// highest of the few nearest points. Throws a Failure that names a source which cannot be opened, or when
    /// cancelled.
    std::vector<double> run(Sources& sources, const std::vector<Target>& targets) const;
};

} // namespace tilescope
