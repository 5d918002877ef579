#pragma once

#include "core/query/ScanQuery.h"

namespace tilescope {

struct CheckSummary {
    size_t tiles = 0;
    size_t files = 0;
    size_t errors = 0;
    size_t warnings = 0;
    bool isComplete = false; ///< False when it was cancelled.
};

/// Reads every tile in full and hands over each problem as it is found, on the calling thread.
Result<CheckSummary> checkTileset(Sources& sources, const Target& target,
                                  const std::function<void(const Problem&)>& onProblem,
                                  const ProgressCallback& onProgress = {});

} // namespace tilescope
