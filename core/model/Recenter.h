#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// Has the vertex shader subtract a nearby origin from positions that are stored earth-centred, and moves that origin
/// into the draws' double-precision matrices. The subtraction is exact, so such a mesh does not jitter.
void recenter(Model& model);

} // namespace tilescope
