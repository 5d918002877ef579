#include "render/pass/ShadowAtlas.h"

namespace tilescope {

ShadowAtlas::ShadowAtlas(Gl& gl) : m_gl(gl), m_sampler(gl, GlObject::Kind::Sampler)
{
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl.SamplerParameteri(m_sampler, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
}

void ShadowAtlas::resize(const QSize& wanted)
{
    if (wanted == size())
        return;
    m_target.reset();
    if (!wanted.isEmpty())
        m_target.emplace(RenderTarget(m_gl, wanted, 1, {}));
}

void ShadowAtlas::draw(Drawing& drawing, const View& view, const QPoint& corner, const std::vector<Caster>& casters,
                       bool includesBaked)
{
    const Frame& frame = drawing.frame;
    Frame lit{.view = view,
              .display = frame.display,
              .ground = frame.ground,
              .daylight = frame.daylight,
              .clipPlanes = frame.clipPlanes,
              .isGhosting = frame.isGhosting};
    lit.display.pixelRatio = 1;
    lit.display.quality.pointSize = 0;
    const std::vector<Plane> planes = view.frustum(largestStyledPoint);
    for (const Caster& caster : casters) {
        if (caster.volume.isOutside(planes))
            continue;
        FrameItem& item = lit.items.emplace_back(*caster.item);
        // Light comes from where no camera does, so it meets the backs of walls.
        item.isTwoSided = true;
        item.pointSpacing.mostPixels /= frame.display.pixelRatio;
    }

    FrameStats unused;
    DrawList list(lit, Output::Depth, unused);
    std::erase_if(list.calls, [&](const DrawCall& call) {
        return call.geometry->topology == Topology::Lines || (call.geometry->hasBakedLight && !includesBaked);
    });

    m_target->bind();
    m_gl.Viewport(corner.x(), corner.y(), view.size.width(), view.size.height());
    m_gl.Scissor(corner.x(), corner.y(), view.size.width(), view.size.height());
    m_gl.setEnabled(GL_SCISSOR_TEST, view.size != size());
    drawing.gpu.clearDepth();
    CallDrawer drawer(drawing.gpu, lit, Output::Depth, {.coats = drawing.lighting.coats});
    drawer.resolve(list.calls);
    drawer.cull(list.calls, unused);
    drawer.draw(list.calls, unused);
    m_gl.Disable(GL_SCISSOR_TEST);
    drawing.canvas.bind();
    ++drawing.stats.shadowSheets;
}

void ShadowAtlas::bind(const GpuContext& gpu, int unit) const
{
    gpu.bindTexture(unit, m_target->depthTexture(), m_sampler);
}

} // namespace tilescope
