#pragma once

#include "core/gltf/Accessors.h"

namespace tilescope::gltf {

// These throw a Failure, as for an index that names no vertex.

/// Gives the geometry the indices of a list of points, lines or triangles.
void setListIndices(Document& document, Geometry& geometry, const Attribute& indices);

/// Strips, fans or loops as a list of lines or triangles. The highest value of the indices' type starts a new one,
/// whether or not an extension says so. Without indices, the vertices are one run.
std::vector<uint32_t> unrolled(Document& document, const Attribute* indices, int mode, size_t vertexCount);

/// Lines along a mesh, which are drawn in front of it.
struct Edges {
    Geometry geometry;
    int material = -1; ///< Of the glTF.
};

/// What CESIUM_primitive_outline and EXT_mesh_primitive_edge_visibility always show.
std::vector<Edges> edgesOf(Document& document, Accessors& accessors, const Json& primitive, const Geometry& mesh);

/// The pairs of vertices around the polygons of a vector primitive.
std::vector<uint32_t> loopsOf(Document& document, Accessors& accessors, const Json& primitive, const Geometry& mesh);

} // namespace tilescope::gltf
