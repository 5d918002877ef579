#include "core/analysis/ValueScan.h"

#include "core/analysis/FeatureScan.h"

#include <QSet>

namespace tilescope {

Result<ScannedValues> scanValues(Sources& sources, const Target& target, const QString& property,
                                 const ProgressCallback& onProgress)
{
    ScannedValues values;
    Tally tally;
    QSet<QString> known;
    FeatureScan scan{.onProgress = onProgress};
    scan.onMissed = [&](const Problem&) { ++values.missedFiles; };
    scan.onBlock = [&](const FeatureBlock& block) {
        for (const Column& column : block.table->columns()) {
            if (!known.contains(column.name))
                values.names.append(*known.insert(column.name));
        }
        const std::shared_ptr<const FeatureTable> table = withInherited(block.table, block.inherited);
        const Column* column = table->column(property);
        for (const uint32_t row : block.rows)
            tally.add(column ? column->at(row) : QVariant());
    };
    if (const Result<bool> finished = scan.run(sources, target); !finished)
        return finished.failure();
    values.distribution = tally.distribution();
    return values;
}

} // namespace tilescope
