#pragma once

#include "core/scene/Layer.h"
#include "core/style/Classify.h"

/// The values among what a layer draws, from which the Style panel makes its classes.
namespace tilescope {

/// They never change, so a worker may read them.
using FeatureTables = std::vector<std::shared_ptr<const FeatureTable>>;

FeatureTables drawnTables(const Layer& layer);
/// From every so many tables.
QStringList sampleNames(const FeatureTables& tables);
/// From every so many rows, so that a point cloud takes no longer than a city.
Distribution sampleValues(const FeatureTables& tables, const QString& property);
/// The lowest and the highest, by the boxes of the drawn content.
std::pair<double, double> drawnHeights(const Layer& layer, const Ground& ground);

} // namespace tilescope
