#pragma once

#include "core/metadata/FeatureTable.h"
#include "core/metadata/NumberType.h"

#include <map>

namespace tilescope {

/// A packed array of scalars or vectors as a column. Throws a Failure when it holds fewer than rows.
Column binaryColumn(const QString& name, const Bytes& values, NumberType type, size_t components, size_t rows);

/// Reads a batch table and its hierarchy on first use. decoded holds columns that came out of a Draco stream.
std::shared_ptr<const FeatureTable> readBatchTable(const Bytes& json, const Bytes& binary, size_t count,
                                                   std::map<QString, Column> decoded = {});

} // namespace tilescope
