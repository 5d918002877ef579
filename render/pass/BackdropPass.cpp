#include "render/pass/FlatDrawer.h"
#include "render/pass/GlobeDrawer.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class BackdropPass : public Pass {
public:
    const char* name() const override { return "backdrop"; }

    void run(Drawing& drawing) override
    {
        GpuContext& gpu = drawing.gpu;
        const Frame& frame = drawing.frame;
        const std::optional<QColor>& background = frame.display.quality.background;
        const QColor color = background.value_or(Qt::black);
        const vec4 premultiplied = vec4(color.redF(), color.greenF(), color.blueF(), 1) * color.alphaF();
        gpu.clearDepth();
        gpu.gl.ClearBufferfv(GL_COLOR, 0, &premultiplied.x);
        if (!background) {
            const dmat4 projection = gpu.projectionOf(frame.view);
            m_drawer.draw(gpu, GL_TRIANGLES, skyAndGlobe(frame, projection), false);
            m_globe.draw(gpu, frame);
            m_drawer.draw(gpu, GL_LINES, graticule(frame, projection), true);
        }
        // The driver fills these while the next passes are prepared.
        gpu.gl.Flush();
    }

private:
    FlatDrawer m_drawer;
    GlobeDrawer m_globe;
};

} // namespace

std::unique_ptr<Pass> createBackdropPass()
{
    return std::make_unique<BackdropPass>();
}

} // namespace tilescope
