#pragma once

#include "core/metadata/JoinedTable.h"

namespace tilescope {

/// Reads a CSV file to join by an attribute. Without a key, that is the column which holds most of the samples, or else
/// the one of the attribute's name. The result says if it failed.
std::shared_ptr<const JoinedTable> readJoinFile(const QString& path, const QString& attribute, const QString& key,
                                                const QVariantList& samples = {});

} // namespace tilescope
