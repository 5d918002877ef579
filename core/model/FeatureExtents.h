#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// East, north and up at a part, in the world. In a box along earth-centred axes, the centre could lie under the
/// ground.
dmat4 uprightFrameOf(const Part& part, const dmat4& toWorld);

/// Grows each feature's box by one draw, whose vertices must be on the processor. toFrame leads from the tile to the
/// boxes' axes.
void addExtents(const Part& part, const Draw& draw, const dmat4& toFrame, std::vector<Box>& boxes);

} // namespace tilescope
