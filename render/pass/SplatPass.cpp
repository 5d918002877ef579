#include "render/pass/Pass.h"
#include "render/splat/SplatPainter.h"

namespace tilescope {
namespace {

class SplatPass : public Pass {
public:
    const char* name() const override { return "splats"; }

    void run(Drawing& drawing) override
    {
        const bool hasColor = drawing.canvas.format().hasColor;
        FrameStats unused;
        const DrawList& list =
            *(drawing.list ? drawing.list
                           : drawing.list = std::make_unique<DrawList>(drawing.frame, Output::Depth, unused));
        if (list.splats.empty()) {
            m_painter = {};
            m_textures.reset();
            return;
        }
        const QSize size = drawing.canvas.format().size;
        const std::optional<DepthMap> surfaces =
            list.calls.empty() ? std::nullopt : std::optional(drawing.canvas.depths(QRect({}, size)));
        const SplatPainter::Picture& picture =
            m_painter.paint(drawing.frame, list.splats, hasColor ? Output::Color : Output::Depth,
                            surfaces ? surfaces->values() : std::span<const float>());
        drawing.stats.primitivesDrawn += picture.splats;
        if (picture.splats > 0)
            upload(drawing.gpu, picture, size);
        drawing.canvas.bind();
        if (picture.splats > 0)
            cover(drawing.gpu);
    }

private:
    void upload(GpuContext& gpu, const SplatPainter::Picture& picture, const QSize& size)
    {
        if (!m_textures || m_textures->size() != size)
            m_textures.emplace(RenderTarget(gpu.gl, size, 1, {GL_RGBA8, GL_R32F}, RenderTarget::Depth::None));
        gpu.bindTexture(0, m_textures->colorTexture(0));
        if (!picture.colors.empty())
            gpu.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), GL_RGBA, GL_UNSIGNED_BYTE,
                                 picture.colors.data());
        gpu.bindTexture(1, m_textures->colorTexture(1));
        gpu.gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), GL_RED, GL_FLOAT,
                             picture.depths.data());
    }

    void cover(GpuContext& gpu)
    {
        if (!m_program)
            m_program.emplace(buildUtilityProgram(gpu.gl, {"cover.glsl", "splats.glsl"}));
        m_program->use();
        gpu.gl.Uniform1i(m_program->locationOf("depths"), 1);
        gpu.setState({.blend = true,
                      .cull = false,
                      .depthFunction = GL_ALWAYS,
                      .blendFunction = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA}},
                     false);
        gpu.enableSlots(0);
        gpu.gl.DrawArrays(GL_TRIANGLES, 0, 3);
    }

    SplatPainter m_painter;
    std::optional<RenderTarget> m_textures;
    std::optional<Program> m_program;
};

} // namespace

std::unique_ptr<Pass> createSplatPass()
{
    return std::make_unique<SplatPass>();
}

} // namespace tilescope
