#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

// These lay a part in projected coordinates on the globe, to within a centimetre. They set toEarth to the matrix that
// holds at the part's centre, and move things by what that matrix misses further out. They throw a Failure where the
// context's system cannot be converted.

/// Moves the vertices of its model, which is given to be changed.
void reproject(Part& part, Model& model, const DecodeContext& context);
/// Moves its instances.
void reprojectInstances(Part& part, const DecodeContext& context);

} // namespace tilescope
