#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

/// Lays a part in projected coordinates on the globe, to within a centimetre. It sets toEarth to the matrix that holds
/// at the part's centre, and moves vertices and instances by what that matrix misses further out. The model of a part
/// without instances must be its own. Throws a Failure where the context's system cannot be converted.
void reproject(Part& part, const DecodeContext& context);

} // namespace tilescope
