#pragma once

#include "core/model/Model.h"

namespace tilescope {

/// Whether it looks like a scan or a photograph: points, or colours that are not meant to be lit.
bool isBaked(const Geometry& geometry, const Material& material);

/// The size of the finest detail of such geometry, in the model's units: the spacing of its points, or the mean width
/// of a texel. 0 when it has none.
double grainOf(const Model& model);

} // namespace tilescope
