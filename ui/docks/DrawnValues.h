#pragma once

#include "core/project/Classify.h"
#include "core/query/ViewQuery.h"

/// The values among what a layer draws. They give the Style panel its first choices, and its classes where the
/// provider's terms forbid reading the whole layer.
namespace tilescope {

/// They never change, so a worker may read them.
using FeatureTables = std::vector<std::shared_ptr<const FeatureTable>>;

FeatureTables drawnTables(const ViewQuery& query, const Layer& layer);
bool drawsPoints(const ViewQuery& query, const Layer& layer);

/// From every so many tables.
QStringList sampleNames(const FeatureTables& tables);
/// From every so many rows, so that a point cloud takes no longer than a city.
Distribution sampleValues(const FeatureTables& tables, const QString& property, size_t mostValues);

} // namespace tilescope
