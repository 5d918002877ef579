#include "render/pass/ShadowAtlas.h"

namespace tilescope {
namespace {

// These three are as in shadows.glsl.
/// A little over a quarter turn, so that filtering never leaves a face.
constexpr double faceTangent = 1.03;
/// Of its range. What is nearer, such as its own lantern, casts no shadow.
constexpr double nearShare = 0.01;
/// A row of the atlas holds the six faces of two lamps.
constexpr int facesInRow = 12;

/// Texels. Either way, the atlas stays under 64 MB.
int faceSideFor(size_t lamps)
{
    return lamps <= 10 ? 512 : 256;
}

View faceOf(const Light& lamp, int face, int side)
{
    const dmat3 axes(1);
    const int axis = face / 2;
    const Camera camera{.position = lamp.position,
                        .direction = face % 2 ? -axes[axis] : axes[axis],
                        .up = axes[(axis + 2) % 3],
                        .fovY = glm::degrees(2 * std::atan(faceTangent))};
    return {camera, {side, side}, {}, nearShare * lamp.range};
}

class LampShadowPass : public Pass {
public:
    explicit LampShadowPass(Gl& gl) : m_atlas(gl) {}

    const char* name() const override { return "lampShadows"; }

    void run(Drawing& drawing) override
    {
        const Frame& frame = drawing.frame;
        std::vector<Light> lamps;
        std::ranges::copy_if(frame.lights, std::back_inserter(lamps), &Light::castsShadows);
        const int side = faceSideFor(lamps.size());
        const QSize size(facesInRow * side, int(lamps.size() + 1) / 2 * side);
        if (size != m_atlas.size())
            m_drawn.clear();
        m_atlas.resize(size);
        m_drawn.resize(lamps.size());
        if (lamps.empty() || !drawing.lighting.lamps)
            return;

        drawing.gpu.bindTexture(LampMapUnit, 0);
        const std::vector<Caster> casters = castersOf(frame, true);
        const std::vector<Plane> frustum = frame.view.frustum();
        for (size_t slot = 0; slot < lamps.size(); ++slot) {
            if (!Volume::sphere(lamps[slot].position, lamps[slot].range).isOutside(frustum))
                update(drawing, slot, lamps[slot], casters, side);
        }
        m_atlas.bind(drawing.gpu, LampMapUnit);
        drawing.lighting.lampShadows =
            vec4(double(side) / size.width(), double(side) / size.height(), 2 * faceTangent / side, 0);
    }

private:
    struct Drawn {
        dvec4 reach{0}; ///< Position and range.
        Digest casters{};
    };

    void update(Drawing& drawing, size_t slot, const Light& lamp, std::vector<Caster> casters, int side)
    {
        std::erase_if(casters,
                      [&](const Caster& caster) { return caster.volume.distanceTo(lamp.position) > lamp.range; });
        const Drawn now{{lamp.position, lamp.range}, signatureOf(drawing.frame, casters)};
        Drawn& before = m_drawn[slot];
        if (now.reach == before.reach && (now.casters == before.casters || drawing.frame.hurry.keepsShadows))
            return;
        before = now;
        for (int face = 0; face < 6; ++face) {
            const int sheet = 6 * int(slot) + face;
            m_atlas.draw(drawing, faceOf(lamp, face, side), QPoint(sheet % facesInRow, sheet / facesInRow) * side,
                         casters, true);
        }
    }

    ShadowAtlas m_atlas;
    std::vector<Drawn> m_drawn; ///< By slot.
};

} // namespace

std::unique_ptr<Pass> createLampShadowPass(Gl& gl)
{
    return std::make_unique<LampShadowPass>(gl);
}

} // namespace tilescope
