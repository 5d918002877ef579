#pragma once

#include "core/project/Classify.h"
#include "core/query/ScanQuery.h"

namespace tilescope {

/// One property over a whole source, from which classes are made.
struct ScannedValues {
    Distribution distribution;
    QStringList names; ///< Of all properties that were met.
    size_t missedFiles = 0;
};

/// Reads the finest representation. What it gives after onProgress has cancelled it is of no use.
Result<ScannedValues> scanValues(Sources& sources, const Target& target, const QString& property,
                                 const ProgressCallback& onProgress);

} // namespace tilescope
