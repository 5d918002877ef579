#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// Joins small static meshes that share a material and a vertex layout, so that CAD models take few draw calls.
void mergeDraws(Model& model);

} // namespace tilescope
