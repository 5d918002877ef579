#include "render/gpu/LampBuffers.h"
#include "render/pass/FlatDrawer.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class LampPass : public Pass {
public:
    explicit LampPass(Gl& gl) : m_buffers(gl) {}

    const char* name() const override { return "lamps"; }

    void run(Drawing& drawing) override
    {
        drawing.lighting.lamps = m_buffers.prepare(drawing.frame, drawing.stats);
        const std::optional<Problem> overflow = m_buffers.overflow(drawing.stats);
        if (overflow && !drawing.frame.items.empty())
            drawing.faults.push_back({0, *overflow});
    }

private:
    LampBuffers m_buffers;
};

class LampMarkPass : public Pass {
public:
    const char* name() const override { return "lampMarks"; }

    void run(Drawing& drawing) override
    {
        const Frame& frame = drawing.frame;
        if (!drawing.lighting.lamps || frame.display.quality.background)
            return;
        m_drawer.draw(drawing.gpu, GL_POINTS, lightHalos(frame, drawing.gpu.projectionOf(frame.view)), true);
        if (frame.display.showsLightCells)
            m_drawer.draw(drawing.gpu, GL_TRIANGLES,
                          lightHeatMap(*drawing.lighting.lamps, drawing.canvas.format().size), true);
    }

private:
    FlatDrawer m_drawer;
};

} // namespace

std::unique_ptr<Pass> createLampPass(Gl& gl)
{
    return std::make_unique<LampPass>(gl);
}

std::unique_ptr<Pass> createLampMarkPass()
{
    return std::make_unique<LampMarkPass>();
}

} // namespace tilescope
