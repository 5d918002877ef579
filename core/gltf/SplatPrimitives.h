#pragma once

#include "core/gltf/Features.h"

namespace tilescope::gltf {

/// Whether a primitive has the splat extension, under its present or its withdrawn name.
bool holdsSplats(const Json& primitive);

/// Throws a Failure.
Geometry readSplats(Document& document, const Json& primitive, const AttributeLookup& lookup);

} // namespace tilescope::gltf
