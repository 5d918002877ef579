#pragma once

#include "core/base/Bytes.h"

namespace tilescope::gltf {

/// What the meshopt extensions say about a buffer view.
struct MeshoptStream {
    Bytes source;
    size_t count = 0;
    size_t stride = 0;
    std::string_view mode;
    std::string_view filter;
};

/// Returns count × stride bytes. Throws a Failure.
Bytes decodeMeshopt(const MeshoptStream& stream);

} // namespace tilescope::gltf
