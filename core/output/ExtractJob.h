#pragma once

#include "core/query/ScanQuery.h"
#include "core/style/Style.h"
#include "core/survey/Region.h"

namespace tilescope {

/// Writes the finest geometry of some sources as one file. It blocks, on any thread, and throws a Failure, also when it
/// is cancelled. A file that was there stays until the new one is whole.
struct ExtractJob {
    struct Outcome {
        size_t triangles = 0;
        size_t points = 0;
        size_t missedFiles = 0;
        QString coordinates; ///< In words.
    };

    std::vector<Target> targets;
    QString path;
    std::vector<Region> area; ///< Empty for everything.
    std::optional<Filter> where;
    std::shared_ptr<const Crs> crs; ///< For OBJ, PLY and LAS. The last takes the UTM zone without a projected one.
    /// These run on the calling thread.
    std::function<void(const Problem&)> onProblem;
    ProgressCallback onProgress;

    /// Whether the name ends in .glb, .obj, .ply or .las.
    static bool canWrite(const QString& path);
    Outcome run(Sources& sources) const;
};

QString describe(const ExtractJob::Outcome& outcome);

} // namespace tilescope
