#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// East, north and up at a part, in the world. In a box along earth-centred axes, the centre could lie under the
/// ground.
dmat4 uprightFrameOf(const Part& part, const dmat4& toWorld);

/// Calls visit with each vertex of a draw, in the tile's coordinates. visitsBox is asked first for each copy of the
/// draw, with its bounds, and can skip it.
void forEachVertex(const Part& part, const Draw& draw, const std::function<bool(const Volume&)>& visitsBox,
                   const std::function<void(const dvec3&)>& visit);

/// Grows each feature's box by one draw, whose vertices must be on the processor. toFrame leads from the tile to the
/// boxes' axes.
void addExtents(const Part& part, const Draw& draw, const dmat4& toFrame, std::vector<Box>& boxes);

} // namespace tilescope
