#pragma once

#include "core/model/Geometry.h"

#include <map>

namespace tilescope {

struct DracoData {
    size_t vertexCount = 0;
    std::vector<uint32_t> indices;       ///< Empty for a point cloud.
    std::map<int, Attribute> attributes; ///< By Draco's unique id.

    /// Throws a Failure when the stream has no such attribute.
    const Attribute& attribute(int id) const;
};

/// Positions, normals and texture coordinates stay quantised, for the vertex shader to decode. Throws a Failure.
DracoData decodeDraco(const Bytes& stream);

} // namespace tilescope
