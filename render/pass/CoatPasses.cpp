#include "core/model/Color.h"
#include "render/coat/Coater.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class CoatPass : public Pass {
public:
    CoatPass(Coater& coater, Output output) : m_coater(coater), m_output(output) {}

    const char* name() const override { return "coats"; }

    void run(Drawing& drawing) override
    {
        drawing.lighting.coats = m_coater.update(drawing.frame, m_output);
        if (!drawing.frame.coats.empty())
            drawing.canvas.bind();
    }

private:
    Coater& m_coater;
    const Output m_output;
};

class BareGroundPass : public Pass {
public:
    const char* name() const override { return "bareGround"; }

    void run(Drawing& drawing) override
    {
        const Frame& frame = drawing.frame;
        const Sheets* sheets = drawing.lighting.sheetsOf(frame.groundCoat);
        if (!sheets)
            return;
        if (!m_program)
            m_program.emplace(buildUtilityProgram(drawing.gpu.gl, {"cover.glsl", "coats.glsl", "bareground.glsl"},
                                                  "#define TS_COAT\n"));
        const Program& program = *m_program;
        program.use();
        drawing.gpu.useCoats(program, frame.view, sheets, nullptr);

        const QSize size = drawing.canvas.format().size;
        const dmat4 toClip = glm::scale(translation({-1, -1, 0}), {2.0 / size.width(), 2.0 / size.height(), 1});
        program.set(program.locationOf("unproject"), mat4(glm::inverse(frame.view.projection()) * toClip));
        const double level = frame.groundHeight * (1 + frame.groundHeight / 2 / wgs84::equatorialRadius);
        program.set(program.locationOf("settings"), vec2(level, frame.view.camera.isOrthographic()));
        const bool isUnlit = frame.display.quality.shading == Quality::Shading::Unlit;
        program.set(program.locationOf("light"), isUnlit ? vec3(1) : srgbFromLinear(frame.daylight.bakedLight()));
        // It has no depth, and so lies behind all that is drawn.
        drawing.gpu.coverCanvas({GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA}, GL_LEQUAL);
    }

private:
    std::optional<Program> m_program;
};

} // namespace

std::unique_ptr<Pass> createCoatPass(Coater& coater, Output output)
{
    return std::make_unique<CoatPass>(coater, output);
}

std::unique_ptr<Pass> createBareGroundPass()
{
    return std::make_unique<BareGroundPass>();
}

} // namespace tilescope
