#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// For some rows of one of a part's tables: the outline of each feature from above, as the text of a GeoJSON geometry.
/// Empty for one without faces that can be seen from there. Throws a Failure.
std::vector<QByteArray> footprintsOf(const Part& part, const dmat4& toWorld, const FeatureTable* table,
                                     const std::vector<uint32_t>& rows);

} // namespace tilescope
