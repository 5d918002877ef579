#include "core/output/MeshData.h"

#include "core/model/Color.h"

namespace tilescope {

namespace {

template <typename Visit>
void forEachArray(MeshData& mesh, Visit&& visit)
{
    visit(mesh.positions);
    visit(mesh.normals);
    visit(mesh.colors);
    visit(mesh.features);
    for (std::vector<vec2>& set : mesh.uvs)
        visit(set);
}

template <typename Element>
std::vector<Element> elementsIn(const Attribute* attribute, size_t count)
{
    std::vector<Element> elements;
    elements.reserve(attribute ? count : 0);
    for (size_t index = 0; attribute && index < count; ++index)
        elements.emplace_back(attribute->at(index));
    return elements;
}

vec3 unitOrUp(const vec3& direction)
{
    return std::isnormal(glm::dot(direction, direction)) ? glm::normalize(direction) : vec3(0, 0, 1);
}

} // namespace

MeshData MeshData::of(const SurfacePiece& piece)
{
    const Geometry& geometry = piece.geometry;
    const size_t count = geometry.vertexCount;
    const Attribute* normals = geometry.find(Slot::Normal);
    const bool isFolded = normals && normals->components < 3 && normals->packing == Attribute::Packing::None;
    const Attribute* colors = geometry.find(Slot::Color);
    MeshData mesh{.topology = geometry.topology,
                  .positions = elementsIn<vec3>(geometry.find(Slot::Position), count),
                  .normals = elementsIn<vec3>(isFolded ? nullptr : normals, count),
                  .colors = elementsIn<vec4>(colors, count)};
    std::ranges::transform(mesh.normals, mesh.normals.begin(), unitOrUp);
    if (colors &&
        (colors->packing == Attribute::Packing::Srgb || piece.material.isClassic() || piece.material.technique)) {
        for (vec4& color : mesh.colors)
            color = {linearFromSrgb(color), color.a};
    }
    // glTF wants its sets numbered without gaps, and present where a texture names them.
    for (const TextureRef& map : piece.material.maps) {
        for (int set = 0; map && set <= map.texCoord; ++set) {
            std::vector<vec2>& uvs = mesh.uvs[size_t(set)];
            if (uvs.empty())
                uvs = elementsIn<vec2>(geometry.find(texCoordSlot(set)), count);
            uvs.resize(count);
        }
    }
    const bool hasIds = piece.constantId >= 0 || piece.features.kind == FeatureSource::Kind::Attribute ||
                        (piece.features.kind == FeatureSource::Kind::Vertex && piece.features.table);
    for (uint32_t vertex = 0; hasIds && vertex < count; ++vertex)
        mesh.features.push_back(uint32_t(piece.featureAt(vertex)));

    const size_t corners = size_t(geometry.topology) + 1;
    for (size_t first = 0; first + corners <= piece.indices.size(); first += corners) {
        const std::span<const uint32_t> primitive(&piece.indices[first], corners);
        if (std::ranges::all_of(primitive, [&](uint32_t vertex) { return isFinite(mesh.positions[vertex]); }))
            mesh.indices.append_range(primitive);
    }
    return mesh;
}

uint32_t MeshData::addBetween(uint32_t from, uint32_t to, float share)
{
    forEachArray(*this, [&]<typename Element>(std::vector<Element>& array) {
        if (array.empty())
            return;
        if constexpr (std::is_integral_v<Element>)
            array.push_back(Element(array[from]));
        else
            array.push_back(glm::mix(array[from], array[to], share));
    });
    if (!normals.empty())
        normals.back() = unitOrUp(normals.back());
    return uint32_t(positions.size() - 1);
}

void MeshData::compact()
{
    std::vector<uint32_t> numbers(positions.size(), invalidId);
    std::vector<uint32_t> used;
    for (uint32_t& index : indices) {
        if (numbers[index] == invalidId || topology == Topology::Points) {
            numbers[index] = uint32_t(used.size());
            used.push_back(index);
        }
        index = numbers[index];
    }
    forEachArray(*this, [&]<typename Element>(std::vector<Element>& array) {
        std::vector<Element> kept;
        kept.reserve(array.empty() ? 0 : used.size());
        for (size_t index = 0; !array.empty() && index < used.size(); ++index)
            kept.push_back(array[used[index]]);
        array = std::move(kept);
    });
}

void MeshData::transform(const dmat4& matrix)
{
    const mat3 ofNormals = glm::transpose(glm::inverse(dmat3(matrix) / largestScale(matrix)));
    for (vec3& position : positions)
        position = transformPoint(matrix, position);
    for (vec3& normal : normals)
        normal = unitOrUp(ofNormals * normal);
    const bool turnsFaces = topology == Topology::Triangles && glm::determinant(dmat3(matrix)) < 0;
    for (size_t first = 0; turnsFaces && first < indices.size(); first += 3)
        std::swap(indices[first], indices[first + 1]);
}

} // namespace tilescope
