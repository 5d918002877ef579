#pragma once

#include "core/query/ScanQuery.h"
#include "core/survey/Region.h"

namespace tilescope {

/// Writes a tileset that stands alone, with tileset.json at its top. It blocks, on any thread, and throws a Failure,
/// also when it is cancelled. What it has copied until then is not fetched again by the same job.
struct CopyJob {
    struct Size {
        size_t files = 0;
        qint64 bytes = 0; ///< Of the source, from a sample where it is remote.
    };

    struct Outcome {
        Size written;
        size_t missedFiles = 0;
        /// False where a server failed or refused, so that running it again may bring the rest.
        bool isFinished = true;
    };

    Target target;
    QString path;             ///< A new folder, or a .3tz.
    std::vector<Region> area; ///< Keeps the tiles that touch it; all when empty.
    QSet<QString> tiles;      ///< Paths. Keeps those, and all above and below them; all when empty.
    double maxError = 0;      ///< Metres. Leaves out what is below content that is as good as this.
    bool repairs = false;
    bool upgrades = false;

    /// Errors for what could not be copied, and warnings for what an upgrade loses. Both run on the calling thread.
    std::function<void(const Problem&)> onProblem;
    ProgressCallback onProgress;

    bool selects() const { return !area.empty() || !tiles.isEmpty() || maxError > 0; }
    /// Reads the tree, and few of its tiles.
    Size estimate(Sources& sources) const;
    Outcome run(Sources& sources) const;
};

/// "1.2 GB in 3,400 files"
QString describe(const CopyJob::Size& size);
/// In sentences.
QString describe(const CopyJob::Outcome& outcome, const QString& path);

} // namespace tilescope
