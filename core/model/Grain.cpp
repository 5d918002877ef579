#include "core/model/Grain.h"

namespace tilescope {
namespace {

/// For each geometry. Their mean is good to a few percent.
constexpr size_t sampledTriangles = 64;

const TextureRef* photographOf(const Material& material)
{
    for (const UniformValue& value : material.values) {
        if (value.texture)
            return &value.texture;
    }
    const TextureRef& map =
        material.maps[material.shading == Material::Shading::Constant ? Material::Emissive : Material::BaseColor];
    return map ? &map : nullptr;
}

/// An area, and how many points or texels lie on it.
struct Cover {
    double area = 0;
    double samples = 0;
};

Cover coverOfPoints(const Geometry& geometry)
{
    // Scans are surfaces, about as large as the two longest sides of their box.
    const dvec3 size = geometry.bounds.size();
    return {std::max({size.x * size.y, size.y * size.z, size.x * size.z}), double(geometry.vertexCount)};
}

Cover coverOfTexels(const Geometry& geometry, const TextureRef& texture)
{
    const Attribute* uvs = geometry.find(texCoordSlot(texture.texCoord));
    const Attribute& positions = *geometry.find(Slot::Position);
    const size_t triangles = geometry.primitiveCount();
    if (!uvs || triangles == 0)
        return {};

    const size_t sampled = std::min(triangles, sampledTriangles);
    Cover cover;
    for (size_t sample = 0; sample < sampled; ++sample) {
        const size_t first = 3 * (sampled == triangles ? sample : scattered(sample, triangles));
        std::array<dvec3, 3> corners{};
        std::array<dvec2, 3> texels{};
        for (size_t corner = 0; corner < 3; ++corner) {
            const size_t vertex = geometry.isIndexed() ? geometry.indices.idAt(first + corner) : first + corner;
            corners[corner] = positions.at(vertex);
            texels[corner] = vec2(texture.transform * vec3(vec2(uvs->at(vertex)), 1)) * vec2(texture.image->sourceSize);
        }
        cover.area += glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        cover.samples += std::abs(glm::determinant(glm::dmat2(texels[1] - texels[0], texels[2] - texels[0])));
    }
    const double weight = double(triangles) / double(sampled) / 2;
    return {cover.area * weight, cover.samples * weight};
}

} // namespace

bool isBaked(const Geometry& geometry, const Material& material)
{
    if (geometry.topology != Topology::Triangles)
        return true;
    const bool isUnlit = !material.technique && (material.shading == Material::Shading::Unlit ||
                                                 material.shading == Material::Shading::Constant);
    if (photographOf(material))
        return isUnlit || !geometry.find(Slot::Normal);
    return isUnlit && geometry.find(Slot::Color);
}

double grainOf(const Model& model)
{
    Cover total;
    for (const Draw& draw : model.draws) {
        const Geometry& geometry = model.geometries[draw.geometry];
        const TextureRef* photograph = photographOf(model.materials[geometry.material]);
        Cover cover;
        // Markers are no samples of a surface, so their spacing says nothing about detail.
        if (geometry.topology == Topology::Points && !model.isVector)
            cover = coverOfPoints(geometry);
        else if (geometry.topology == Topology::Triangles && geometry.hasBakedLight && photograph)
            cover = coverOfTexels(geometry, *photograph);
        total.area += cover.area * std::pow(largestScale(draw.matrix), 2);
        total.samples += cover.samples;
    }
    const double grain = std::sqrt(total.area / total.samples);
    return std::isfinite(grain) ? grain : 0;
}

} // namespace tilescope
