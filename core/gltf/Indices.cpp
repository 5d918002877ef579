#include "core/gltf/Indices.h"

#include <span>

namespace tilescope::gltf {
namespace {

/// Indices are raw numbers, whatever their accessor claims.
Attribute asIndices(Document& document, Attribute attribute)
{
    document.spend(attribute.count * 4);
    if (attribute.components != 1 || attribute.type == NumberType::Float)
        fail(Tr::tr("the indices are not integers"));
    attribute.normalized = false;
    attribute.scale = vec4(1);
    attribute.offset = vec4(0);
    return attribute;
}

void requireVertex(double index, size_t vertexCount)
{
    if (index < 0 || index >= double(vertexCount))
        fail(Tr::tr("vertex index %1 is out of range: the mesh has %2").arg(qlonglong(index)).arg(vertexCount));
}

void unrollRun(std::span<const uint32_t> run, int mode, std::vector<uint32_t>& list)
{
    const bool isLine = mode == TINYGLTF_MODE_LINE_LOOP || mode == TINYGLTF_MODE_LINE_STRIP;
    for (size_t at = isLine ? 1 : 2; at < run.size(); ++at) {
        if (isLine)
            list.insert(list.end(), {run[at - 1], run[at]});
        else if (mode == TINYGLTF_MODE_TRIANGLE_FAN)
            list.insert(list.end(), {run[0], run[at - 1], run[at]});
        else
            list.insert(list.end(), {run[at - 2 + at % 2], run[at - 1 - at % 2], run[at]});
    }
    if (mode == TINYGLTF_MODE_LINE_LOOP && run.size() > 2)
        list.insert(list.end(), {run.back(), run.front()});
}

/// A run ends at each restart value, and before each of the starts, which ascend.
std::vector<uint32_t> unrollRuns(Document& document, const Attribute* stored, const std::vector<uint32_t>& starts,
                                 int mode, size_t vertexCount)
{
    const Geometry runs{.vertexCount = vertexCount, .indices = stored ? asIndices(document, *stored) : Attribute()};
    document.spend(runs.elementCount() * 16);
    const std::vector<uint32_t> indices = runs.indexList();
    const uint32_t restart = stored ? UINT32_MAX >> (32 - 8 * sizeOf(stored->type)) : UINT32_MAX;
    std::vector<uint32_t> list;
    size_t first = 0;
    for (size_t at = 0; at <= indices.size(); ++at) {
        const bool restarts = at == indices.size() || indices[at] == restart;
        if (!restarts)
            requireVertex(indices[at], vertexCount);
        if (restarts || std::ranges::binary_search(starts, at)) {
            unrollRun(std::span(indices).subspan(first, at - first), mode, list);
            first = at + restarts;
        }
    }
    return list;
}

/// Two bits for each side of each triangle.
std::vector<uint32_t> hardEdgesOf(Document& document, const Attribute& visibility, const Geometry& mesh)
{
    constexpr uint32_t hardEdge = 2;
    const size_t corners = 3 * mesh.primitiveCount();
    document.spend(corners * 12);
    if (visibility.type != NumberType::UInt8 || visibility.count * 4 < corners)
        fail(Tr::tr("the edges' visibility does not cover the triangles"));
    const Attribute bytes = asIndices(document, visibility);
    const std::vector<uint32_t> triangles = mesh.indexList();
    std::vector<uint32_t> pairs;
    for (size_t corner = 0; corner < corners; ++corner) {
        if ((bytes.idAt(corner / 4) >> 2 * (corner % 4) & 3) == hardEdge)
            pairs.insert(pairs.end(), {triangles[corner], triangles[corner - corner % 3 + (corner + 1) % 3]});
    }
    return pairs;
}

} // namespace

void setListIndices(Document& document, Geometry& geometry, const Attribute& indices)
{
    geometry.indices = asIndices(document, indices);
    if (const Box range = geometry.indices.bounds(); !range.isEmpty())
        requireVertex(range.low.x < 0 ? range.low.x : range.high.x, geometry.vertexCount);
    const bool usable = (indices.type == NumberType::UInt16 || indices.type == NumberType::UInt32) &&
                        indices.stride == indices.elementSize();
    if (!usable)
        geometry.setIndices(geometry.indexList());
}

std::vector<uint32_t> unrolled(Document& document, const Attribute* indices, int mode, size_t vertexCount)
{
    return unrollRuns(document, indices, {}, mode, vertexCount);
}

std::vector<Edges> edgesOf(Document& document, Accessors& accessors, const Json& primitive, const Geometry& mesh)
{
    std::vector<Edges> all;
    const auto add = [&](const Json& material) -> Geometry& {
        document.spend(2 * sizeof(Geometry));
        Geometry& lines = all.emplace_back(Edges{mesh, document.materials.indexOf(material)}).geometry;
        lines.topology = Topology::Lines;
        std::erase_if(lines.attributes, [](const Attribute& attribute) { return attribute.slot == Slot::Color; });
        return lines;
    };
    if (const Json outline = primitive.extension("CESIUM_primitive_outline")["indices"])
        setListIndices(document, add({}), accessors[outline.integer()]);
    const Json edges = primitive.extension("EXT_mesh_primitive_edge_visibility");
    if (edges["visibility"] && mesh.topology == Topology::Triangles)
        add(edges["material"]).setIndices(hardEdgesOf(document, accessors[edges["visibility"].integer()], mesh));
    for (const Json& string : edges["lineStrings"].items()) {
        const Attribute& indices = accessors[string["indices"].integer()];
        add(string["material"].orElse(edges["material"]))
            .setIndices(unrolled(document, &indices, TINYGLTF_MODE_LINE_STRIP, mesh.vertexCount));
    }
    std::erase_if(all, [](const Edges& one) { return one.geometry.primitiveCount() == 0; });
    return all;
}

std::vector<uint32_t> loopsOf(Document& document, Accessors& accessors, const Json& primitive, const Geometry& mesh)
{
    const Json polygons = primitive.extension("EXT_mesh_polygon");
    if (!polygons["loopIndices"])
        return {};
    // Some writers put no restart value between one polygon and the next.
    std::vector<uint32_t> starts;
    if (const Json offsets = polygons["loopIndicesOffsets"])
        starts = Geometry{.indices = asIndices(document, accessors[offsets.integer()])}.indexList();
    std::ranges::sort(starts);
    return unrollRuns(document, &accessors[polygons["loopIndices"].integer()], starts, TINYGLTF_MODE_LINE_LOOP,
                      mesh.vertexCount);
}

} // namespace tilescope::gltf
