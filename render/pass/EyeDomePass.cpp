#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class EyeDomePass : public Pass {
public:
    const char* name() const override { return "eyeDome"; }

    void run(Drawing& drawing) override
    {
        const Display& display = drawing.frame.display;
        const Quality& quality = display.quality;
        const bool isWanted =
            quality.shading != Quality::Shading::Unlit && (quality.pointSize == 0 || !quality.isPlain());
        if (!isWanted || drawing.list->callsOf(DrawStage::Points).empty())
            return;
        const GLuint depths = drawing.canvas.copyOf(GL_DEPTH_BUFFER_BIT).depthTexture();
        if (!m_program)
            m_program.emplace(buildUtilityProgram(drawing.gpu.gl, {"cover.glsl", "eyedome.glsl"}));
        m_program->use();

        const View& view = drawing.frame.view;
        const double reach = std::max(std::round(display.pixelRatio), 1.0);
        // Parallel rays have no distance to compare steps with, so they count against the picture's height.
        const double orthographicScale =
            view.camera.isOrthographic() ? 0.8 / (view.projection()[2][2] * view.camera.orthoHeight) : 0;
        m_program->set(m_program->locationOf("settings"), vec2(reach, orthographicScale));
        drawing.gpu.bindTexture(0, depths);
        drawing.gpu.coverCanvas({GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE}, GL_GREATER);
    }

private:
    std::optional<Program> m_program;
};

} // namespace

std::unique_ptr<Pass> createEyeDomePass()
{
    return std::make_unique<EyeDomePass>();
}

} // namespace tilescope
