#include "render/pass/Pass.h"

namespace tilescope {
namespace {

/// No step of it depends on the order of the calls, so nothing pops when that changes. Two layers come out exactly.
class SeeThroughPass : public Pass {
public:
    const char* name() const override { return "seeThrough"; }

    void run(Drawing& drawing) override
    {
        const std::span<const DrawCall> calls = drawing.list->callsOf(DrawStage::SeeThrough);
        if (calls.empty()) {
            m_front.reset();
            m_rest.reset();
            return;
        }
        GpuContext& gpu = drawing.gpu;
        Gl& gl = gpu.gl;
        if (const QSize size = drawing.canvas.format().size; !m_front || m_front->size() != size) {
            m_front.emplace(RenderTarget(gl, size, 1, {GL_RGBA8}));
            m_rest.emplace(RenderTarget(gl, size, 1, {GL_RGBA16F, GL_R16F}));
        }
        const vec4 nothing(0);
        const vec4 allLight(0, 0, 0, 1);

        gpu.bindTexture(FrontDepthUnit, 0);
        drawing.canvas.shareDepthWith(*m_front);
        gpu.setState({}, false);
        gl.ClearBufferfv(GL_COLOR, 0, &nothing.x);
        drawing.drawer->draw(calls, drawing.stats);

        drawing.canvas.shareDepthWith(*m_rest);
        gl.ClearBufferfv(GL_COLOR, 0, &allLight.x);
        gl.ClearBufferfv(GL_COLOR, 1, &nothing.x);
        gpu.bindTexture(FrontDepthUnit, m_front->depthTexture());
        drawing.drawer->isBehindFront = true;
        drawing.drawer->draw(calls, drawing.stats);

        drawing.canvas.bind();
        combine(gpu);
    }

private:
    void combine(GpuContext& gpu)
    {
        if (!m_program)
            m_program.emplace(buildUtilityProgram(gpu.gl, {"cover.glsl", "layers.glsl"}));
        m_program->use();
        gpu.gl.Uniform1i(m_program->locationOf("sums"), 1);
        gpu.gl.Uniform1i(m_program->locationOf("weights"), 2);
        gpu.bindTexture(0, m_front->colorTexture());
        gpu.bindTexture(1, m_rest->colorTexture(0));
        gpu.bindTexture(2, m_rest->colorTexture(1));
        gpu.coverCanvas({GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA});
    }

    std::optional<RenderTarget> m_front;
    std::optional<RenderTarget> m_rest;
    std::optional<Program> m_program;
};

} // namespace

std::unique_ptr<Pass> createSeeThroughPass()
{
    return std::make_unique<SeeThroughPass>();
}

} // namespace tilescope
