#pragma once

#include "core/project/Project.h"
#include "core/query/Target.h"

namespace tilescope {

/// Reads the feature's tile and encloses its geometry, in the world. Nothing when it has none, or cannot be read.
std::optional<Volume> boundsOfFeature(Sources& sources, const Target& target, const FeatureMark& mark);

} // namespace tilescope
