#pragma once

#include "core/model/Geometry.h"
#include "core/scene/FeatureColors.h"

namespace tilescope {

/// For each pixel, the depth of the nearest primitive above its number, so that one comparison orders them and
/// threads can share the buffer.
struct VisibilityBuffer {
    ivec2 size{0};
    std::vector<uint64_t> pixels;
    /// By primitive number: kept whatever the pixels end up holding, because the driver might decide otherwise.
    std::vector<uint8_t> kept;
};

/// Finds the pixels that primitives cover, on one thread. It errs only towards keeping: a pixel centre within rounding
/// distance of an edge, or a depth within rounding distance of another, keeps the primitive and hides nothing.
class Rasterizer {
public:
    struct PointStyle {
        const FeatureColors* colors;
        std::optional<Attribute> ids; ///< Without them, each point is a feature.
        int64_t nullId;
        vec2 alphaRange; ///< Points with other alphas are not drawn.

        const FeatureColors::Entry& entryOf(size_t point) const;
    };

    struct Batch {
        const Geometry* geometry;
        const uint8_t* memory; ///< That its attributes' gpuOffset counts from.
        mat4 toClip;
        uint32_t firstNumber;
        bool sharesNumber; ///< All primitives count as one, which is an instance.
        bool hidesOthers;
        float frontSign; ///< 1 keeps counter-clockwise triangles, -1 clockwise ones, 0 both.
        vec4 pointSize;  ///< As skeleton.vert.glsl takes it.
        bool isRound;
        std::optional<PointStyle> pointStyle;
    };

    explicit Rasterizer(VisibilityBuffer& buffer) : m_buffer(buffer) {}

    /// Whether what has been drawn so far hides the whole box, widened by a margin, or it is narrower than smallest.
    /// Both are in pixels.
    bool isHidden(const Box& box, const mat4& toClip, float margin, float smallest = 0) const;
    void draw(const Batch& batch);

private:
    void project(const Batch& batch);
    template <typename Index>
    void drawTriangles(const Batch& batch, Index&& indexAt);
    void drawTriangle(const vec4& a, const vec4& b, const vec4& c, float area, const glm::ivec4& box, uint32_t number,
                      bool hidesOthers);
    void drawPoints(const Batch& batch);
    void keep(uint32_t number);

    VisibilityBuffer& m_buffer;
    std::vector<vec4> m_vertices; ///< Pixels with centres on whole numbers, depth, and 1/w or -1 before the near plane.
};

} // namespace tilescope
