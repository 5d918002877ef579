#include "core/model/TexelDensity.h"

#include <bit>
#include <numeric>

namespace tilescope {

double texelDensity(const Geometry& geometry, const TextureRef& texture, const ivec2& imageSize)
{
    const Attribute* position = geometry.find(Slot::Position);
    const Attribute* texCoord = geometry.find(texCoordSlot(texture.texCoord));
    if (geometry.topology != Topology::Triangles || !texCoord || texCoord->components != 2 || position->components != 3)
        return 0;
    std::vector<uint32_t> indices = geometry.indexList();
    // Many small primitives may share one large array, which must not be converted whole for each.
    const bool usesFew = indices.size() < geometry.vertexCount / 4;
    const auto valuesOf = [&](const Attribute& attribute) {
        std::vector<float> values = usesFew ? std::vector<float>() : attribute.floats();
        for (size_t at = 0; usesFew && at < indices.size(); ++at) {
            const vec4 value = attribute.at(indices[at]);
            values.insert(values.end(), glm::value_ptr(value), glm::value_ptr(value) + attribute.components);
        }
        return values;
    };
    const std::vector<float> positions = valuesOf(*position);
    const std::vector<float> uvs = valuesOf(*texCoord);
    if (usesFew)
        std::iota(indices.begin(), indices.end(), 0);
    const glm::mat2 toTexels = glm::mat2(float(imageSize.x), 0, 0, float(imageSize.y)) * glm::mat2(texture.transform);

    // Surface area by squared density. The bins are a float's exponent and its first two fraction bits.
    constexpr int binShift = 21;
    std::array<float, 1024> areas{};
    float total = 0;
    for (size_t at = 0; at + 2 < indices.size(); at += 3) {
        const auto point = [&](size_t corner) { return glm::make_vec3(&positions[size_t(indices[at + corner]) * 3]); };
        const auto uv = [&](size_t corner) { return glm::make_vec2(&uvs[size_t(indices[at + corner]) * 2]); };
        const vec3 a = point(1) - point(0);
        const vec3 b = point(2) - point(0);
        const vec2 s = toTexels * (uv(1) - uv(0));
        const vec2 t = toTexels * (uv(2) - uv(0));
        const float areaSquared = glm::dot(a, a) * glm::dot(b, b) - glm::dot(a, b) * glm::dot(a, b);
        // The larger eigenvalue of the texture's metric against the surface's.
        const float halfTrace =
            (glm::dot(s, s) * glm::dot(b, b) + glm::dot(t, t) * glm::dot(a, a)) / 2 - glm::dot(s, t) * glm::dot(a, b);
        const float mean = halfTrace / areaSquared;
        const float texelArea = s.x * t.y - s.y * t.x;
        const float squared = mean + std::sqrt(std::max(mean * mean - texelArea * texelArea / areaSquared, 0.0F));
        if (areaSquared > 0 && std::isfinite(areaSquared) && std::isfinite(squared)) {
            areas[std::bit_cast<uint32_t>(std::abs(squared)) >> binShift] += std::sqrt(areaSquared);
            total += std::sqrt(areaSquared);
        }
    }
    // Photogrammetry always has a few slivers with collapsed coordinates, too small to see.
    float ignorable = total / 1000;
    for (uint32_t bin = 0; bin < areas.size(); ++bin) {
        ignorable -= areas[bin];
        if (ignorable < 0)
            return std::sqrt(std::bit_cast<float>(bin << binShift));
    }
    return 0;
}

} // namespace tilescope
