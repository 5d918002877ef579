#include "core/surface/PieceColors.h"

#include "core/model/Color.h"
#include "core/model/Splats.h"

#include <glm/packing.hpp>

namespace tilescope {

namespace {

int wrapped(int texel, int size, int mode)
{
    if (texel >= 0 && texel < size)
        return texel;
    if (mode == Sampler::ClampToEdge)
        return std::clamp(texel, 0, size - 1);
    const int period = mode == Sampler::MirroredRepeat ? 2 * size : size;
    const int inPeriod = (texel % period + period) % period;
    return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

} // namespace

PieceColors::PieceColors(const SurfacePiece& piece)
    : m_piece(piece), m_texture(piece.material.maps[Material::BaseColor]), m_colors(piece.geometry.find(Slot::Color)),
      m_uvs(m_texture && !m_texture.image->pixels.empty() ? piece.geometry.find(texCoordSlot(m_texture.texCoord))
                                                          : nullptr),
      m_base(piece.material.isClassic() ? vec3(piece.material.baseColor) : srgbFromLinear(piece.material.baseColor))
{
}

uint32_t PieceColors::packed(const vec3& color)
{
    return glm::packUnorm4x8(vec4(glm::max(color, 1.0F / 255), 1));
}

vec3 PieceColors::tintOf(uint32_t vertex) const
{
    if (const Splats* splats = m_piece.geometry.splats.get()) {
        const uint8_t* bytes = splats->colors.data() + size_t(3) * vertex;
        const vec3 coefficient = (vec3(bytes[0], bytes[1], bytes[2]) / 255.0F - 0.5F) / Splats::colorFactor;
        const vec3 color = coefficient * Splats::constantHarmonic + 0.5F;
        return splats->isLinear ? srgbFromLinear(color) : color;
    }
    if (!m_colors)
        return m_base;
    const vec3 own = m_colors->at(vertex);
    const bool isForDisplay = m_colors->packing == Attribute::Packing::Srgb || m_piece.material.isClassic();
    return m_base * (isForDisplay ? own : srgbFromLinear(own));
}

uint32_t PieceColors::ofVertex(uint32_t vertex) const
{
    const vec3 tint = tintOf(vertex);
    return packed(m_uvs ? tint * texelAt(m_texture.transform * vec3(vec2(m_uvs->at(vertex)), 1), 0) : tint);
}

PieceColors::Facet PieceColors::facetOf(const uint32_t* corners, double cells) const
{
    Facet facet{mat3(0), glm::mat3x2(0), 0};
    for (int corner = 0; corner < 3; ++corner) {
        facet.tints[corner] = tintOf(corners[corner]);
        if (m_uvs)
            facet.uvs[corner] = m_texture.transform * vec3(vec2(m_uvs->at(corners[corner])), 1);
    }
    if (m_uvs) {
        const Image& image = *m_texture.image;
        const glm::mat2 sides(facet.uvs[1] - facet.uvs[0], facet.uvs[2] - facet.uvs[0]);
        const double texelsPerCell = std::abs(glm::determinant(sides) / cells) * image.size.x * image.size.y;
        // Each level has a quarter of the texels.
        facet.level = texelsPerCell > 1 ? int(std::min(std::log2(texelsPerCell) / 2, image.levels - 1.0)) : 0;
    }
    return facet;
}

vec3 PieceColors::texelAt(const vec2& uv, int level) const
{
    const Image& image = *m_texture.image;
    const ivec2 size = image.levelSize(level);
    const uint8_t* texels = image.pixels.data() + image.levelOffset(level);
    constexpr float farthestTexel = 1e9F;
    const vec2 place = isFinite(uv) ? glm::clamp(uv * vec2(size) - 0.5F, -farthestTexel, farthestTexel) : vec2(0);
    const ivec2 first = glm::floor(place);
    const auto texel = [&](int right, int down) {
        const auto column = size_t(wrapped(first.x + right, size.x, m_texture.sampler.wrapS));
        const auto row = size_t(wrapped(first.y + down, size.y, m_texture.sampler.wrapT));
        const uint8_t* bytes = texels + 4 * (row * size_t(size.x) + column);
        return vec3(bytes[0], bytes[1], bytes[2]);
    };
    vec2 share = place - vec2(first);
    if (m_texture.sampler.magFilter == Sampler::Nearest)
        share = glm::round(share);
    const vec3 upper = glm::mix(texel(0, 0), texel(1, 0), share.x);
    const vec3 lower = glm::mix(texel(0, 1), texel(1, 1), share.x);
    return glm::mix(upper, lower, share.y) / 255.0F;
}

uint32_t PieceColors::at(const Facet& facet, const vec3& weights) const
{
    const vec3 tint = facet.tints * weights;
    return packed(m_uvs ? tint * texelAt(facet.uvs * weights, facet.level) : tint);
}

} // namespace tilescope
