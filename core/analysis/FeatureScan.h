#pragma once

#include "core/metadata/Values.h"
#include "core/project/Project.h"
#include "core/query/ScanQuery.h"
#include "core/style/Style.h"

namespace tilescope {

/// Some of the features that share a table.
struct FeatureBlock {
    FeatureMark place; ///< Without id and identity.
    QString tileName;
    std::shared_ptr<const FeatureTable> table;
    std::shared_ptr<const FeatureTable> ownTable; ///< Without what is joined to it.
    Properties inherited;                         ///< From their content, tile, group and tileset, for filters.
    std::vector<uint32_t> rows;
    /// In the world: the centre of each feature's upright bounding box, or NaN where it has no geometry. Parallel to
    /// rows, or empty when positions were not asked for.
    std::vector<dvec3> positions;
    std::vector<QByteArray> footprints; ///< As by footprintsOf(), where they were asked for.

    FeatureMark markOf(size_t index) const;
    /// What keeping it costs, its table included.
    size_t bytes() const;
};

struct FeatureQuery {
    std::optional<Filter> where;
    std::optional<Style> shownBy; ///< Keeps the features that it does not hide.
    QString search;               ///< Any value that contains it, in any case.
    QList<dvec3> area;            ///< A polygon seen from above. It needs positions.
    Ground ground;

    /// The indices of the block's rows that match. Throws a Failure when the filter does.
    std::vector<uint32_t> matches(const FeatureBlock& block) const;
};

struct FeatureScan {
    FeatureQuery query;
    bool withPositions = false;
    bool withFootprints = false;
    /// These run on the calling thread.
    std::function<void(FeatureBlock)> onBlock;
    std::function<void(const Problem&)> onMissed;
    std::function<void(const Problem&)> onWarning;
    ProgressCallback onProgress;

    /// Reads the finest representation of the whole source. Gives false when it was cancelled.
    Result<bool> run(Sources& sources, const Target& target) const;
};

} // namespace tilescope
