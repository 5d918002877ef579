#pragma once

#include "core/query/ScanQuery.h"
#include "core/surface/SurfaceGrid.h"

namespace tilescope {

/// Of the tiles with nothing finer below them, the one with the largest error. Among equals, the highest in its tree.
struct CoarsestTile {
    QString name;
    double geometricError = -1; ///< Metres.
    uint32_t depth = 0;

    void add(const CoarsestTile& other);
};

/// Finds the top surface of some sources, over places and on grids, in one scan of their finest tiles. It honours their
/// placement, cuts and hidden features, and no camera has a part in it. It blocks, on any thread.
struct SurfaceQuery {
    struct Answer {
        /// For each place, metres above the ellipsoid; NaN where no source has a surface. Over a point cloud it is the
        /// highest of the few nearest points.
        std::vector<double> heights;
        std::vector<std::vector<double>> heightsBySource;
        CoarsestTile coarsest;
    };

    std::vector<Geodetic> places;
    /// These run on the calling thread.
    std::function<void(const Problem&)> onProblem;
    ProgressCallback onProgress;
    std::vector<SurfaceGrid*> grids;

    /// Throws a Failure that names a source which cannot be opened, or when cancelled.
    Answer run(Sources& sources, const std::vector<Target>& targets) const;
};

} // namespace tilescope
