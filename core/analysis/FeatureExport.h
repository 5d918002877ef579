#pragma once

#include "core/analysis/FeatureScan.h"

class QIODevice;

namespace tilescope {

enum class FeatureFormat { Csv, CsvForSpreadsheets, GeoJson };

/// Nothing unless the name ends in .csv, .geojson or .json.
std::optional<FeatureFormat> featureFormatOf(const QString& path);

/// The properties of all blocks, in the order of their first appearance.
QStringList propertyNames(const std::vector<FeatureBlock>& blocks);
size_t rowCount(const std::vector<FeatureBlock>& blocks);

/// Leaves one row for each value of a property, at the mean of their positions. Rows without a value all stay.
void mergeOnKey(std::vector<FeatureBlock>& blocks, const QString& key);

/// The blocks need positions. Where they are not on the earth, coordinates are left empty. Returns false on an error
/// of the device.
bool writeFeatures(QIODevice& device, FeatureFormat format, const std::vector<FeatureBlock>& blocks);
/// The same through a function, which gets whole rows.
bool writeFeatures(const std::function<bool(const QByteArray&)>& write, FeatureFormat format,
                   const std::vector<FeatureBlock>& blocks);

} // namespace tilescope
