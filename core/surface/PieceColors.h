#pragma once

#include "core/surface/SurfacePiece.h"

namespace tilescope {

/// The unlit colours of a piece, as in Cells::colors. Its images must be on the processor.
class PieceColors {
public:
    /// One triangle, ready to be sampled.
    struct Facet {
        mat3 tints;
        glm::mat3x2 uvs;
        int level;
    };

    explicit PieceColors(const SurfacePiece& piece);

    /// From display values. No channel is 0, which stands for no data.
    static uint32_t packed(const vec3& color);

    uint32_t ofVertex(uint32_t vertex) const;
    /// cells is twice the area that it covers.
    Facet facetOf(const uint32_t* corners, double cells) const;
    uint32_t at(const Facet& facet, const vec3& weights) const;

private:
    vec3 tintOf(uint32_t vertex) const;
    vec3 texelAt(const vec2& uv, int level) const;

    const SurfacePiece& m_piece;
    const TextureRef& m_texture;
    const Attribute* m_colors;
    const Attribute* m_uvs; ///< Null without a texture.
    vec3 m_base;
};

} // namespace tilescope
