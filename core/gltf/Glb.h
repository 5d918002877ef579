#pragma once

#include "core/base/Bytes.h"
#include "core/base/Problem.h"

namespace tilescope::gltf {

struct Chunks {
    Bytes json;
    Bytes binary;
};

/// Splits binary glTF of version 1 or 2; text glTF is all JSON. Throws a Failure.
Chunks splitGlb(const Bytes& file, Problems& problems);

} // namespace tilescope::gltf
