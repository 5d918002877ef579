#pragma once

#include "core/model/Geometry.h"

namespace tilescope {

/// Halves the edges of triangles or lines until none is longer than longest, after toMetres. Neighbours split a shared
/// edge alike, so no crack opens. The positions must be three floats each. Throws a Failure past a limit.
void subdivide(Geometry& geometry, const dmat3& toMetres, double longest);

} // namespace tilescope
