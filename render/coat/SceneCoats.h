#pragma once

#include "core/query/SceneItems.h"
#include "render/Frame.h"

namespace tilescope {

/// Moves the frame's draped items into coats, and gives each remaining item what lies on it and what cuts it. Each
/// item's source is its place among the scene's.
void formCoats(Frame& frame, const Scene& scene, const std::vector<SceneItem>& items);

} // namespace tilescope
