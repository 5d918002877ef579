#pragma once

#include "core/surface/SurfacePiece.h"

namespace tilescope {

/// Plain arrays of a geometry, which can be cut and written. Each is empty, or has an element for each vertex.
struct MeshData {
    Topology topology = Topology::Triangles;
    std::vector<vec3> positions;
    std::vector<vec3> normals;
    std::vector<vec4> colors; ///< Linear.
    std::array<std::vector<vec2>, texCoordSets> uvs;
    std::vector<uint32_t> features; ///< invalidId for none.
    std::vector<uint32_t> indices;

    /// In the piece's own coordinates, with the texture coordinates that its material reads.
    static MeshData of(const SurfacePiece& piece);

    /// Adds a vertex between two, and returns its index.
    uint32_t addBetween(uint32_t from, uint32_t to, float share);
    /// Leaves the vertices that are used, in the order of their first use. Points then need no indices.
    void compact();
    /// A mirror keeps the faces' fronts.
    void transform(const dmat4& matrix);
    size_t bytes() const { return (positions.size() * 16 + indices.size()) * sizeof(float); }
};

} // namespace tilescope
