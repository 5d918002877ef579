#include "render/pass/CallDrawer.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

bool isOpaquePoints(const DrawCall& call)
{
    return call.geometry->topology == Topology::Points && !call.isBlended;
}

/// A rank's opaque points come before its other calls.
bool endsPoints(const std::vector<DrawCall>& calls, size_t index)
{
    const DrawCall& call = calls[index];
    const DrawCall* next = index + 1 < calls.size() ? &calls[index + 1] : nullptr;
    return isOpaquePoints(call) && !(next && isOpaquePoints(*next) && next->item->rank == call.item->rank);
}

class SurfacePass : public Pass {
public:
    const char* name() const override { return "surfaces"; }

    void run(Drawing& drawing) override
    {
        const Display& display = drawing.frame.display;
        DrawList list(drawing.frame, Output::Color, drawing.stats);
        CallDrawer drawer(drawing.gpu, drawing.frame, drawing.lights, Output::Color);
        std::ranges::move(drawer.resolve(list.calls), std::back_inserter(drawing.faults));
        // Culling looks only at pixel centres, and at filled triangles.
        if (drawing.canvas.format().samples == 1 && !display.wireframe)
            drawer.cull(list.calls, drawing.stats);

        const bool hasEyeDome = display.quality.pointSize == 0 && display.quality.shading != Quality::Shading::Unlit;
        drawer.draw(list.calls, drawing.stats, [&](size_t index) {
            if (hasEyeDome && endsPoints(list.calls, index)) {
                drawer.resetState();
                shadePointsByDepth(drawing);
            }
        });
    }

private:
    /// Eye-dome lighting: darkens each pixel by how far it lies behind its neighbours.
    void shadePointsByDepth(Drawing& drawing)
    {
        Gl& gl = drawing.gpu.gl;
        const View& view = drawing.frame.view;
        const GLuint depths = drawing.canvas.copyOfDepth();
        if (!m_eyeDome)
            m_eyeDome.emplace(buildUtilityProgram(gl, "eyedome.glsl"));
        m_eyeDome->use();

        const double reach = std::max(std::round(drawing.frame.display.pixelRatio), 1.0);
        // Parallel rays have no distance to compare steps with, so they count against the picture's height.
        const double orthographicScale =
            view.camera.isOrthographic() ? 0.8 / (view.projection()[2][2] * view.camera.orthoHeight) : 0;
        m_eyeDome->set(m_eyeDome->locationOf("settings"), vec2(reach, orthographicScale));
        gl.ActiveTexture(GL_TEXTURE0);
        gl.BindTexture(GL_TEXTURE_2D, depths);
        gl.BindSampler(0, 0);

        const RenderState multiplying{.blend = true,
                                      .cull = false,
                                      .depthWrite = false,
                                      .depthFunction = GL_ALWAYS,
                                      .blendFunction = {GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE}};
        drawing.gpu.setState(multiplying, false);
        drawing.gpu.enableSlots(0);
        gl.DrawArrays(GL_TRIANGLES, 0, 3);
    }

    std::optional<Program> m_eyeDome;
};

} // namespace

std::unique_ptr<Pass> createSurfacePass()
{
    return std::make_unique<SurfacePass>();
}

} // namespace tilescope
