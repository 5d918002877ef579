#pragma once

#include "core/query/ScanQuery.h"

namespace tilescope {

/// Finds the vertex of one tile that a point was meant to lie on. It blocks, on any thread.
struct CornerQuery {
    Target target;
    QString tile; ///< Tile::path().
    dvec3 position;
    double reach; ///< Metres.

    /// Nothing where no vertex is within reach, and where others stand so near that none is a corner, as in a scan.
    std::optional<dvec3> run(Sources& sources, const ProgressCallback& onProgress) const;
};

} // namespace tilescope
