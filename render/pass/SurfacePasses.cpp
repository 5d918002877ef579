#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class ListPass : public Pass {
public:
    const char* name() const override { return "list"; }

    void run(Drawing& drawing) override
    {
        drawing.list = std::make_unique<DrawList>(drawing.frame, Output::Color, drawing.stats);
        drawing.drawer = std::make_unique<CallDrawer>(drawing.gpu, drawing.frame, Output::Color, drawing.lighting);
        std::ranges::move(drawing.drawer->resolve(drawing.list->calls), std::back_inserter(drawing.faults));
        // Culling looks only at pixel centres, and at filled triangles.
        if (drawing.canvas.format().samples == 1 && !drawing.frame.display.wireframe)
            drawing.drawer->cull(drawing.list->calls, drawing.stats);
    }
};

class SurfacePass : public Pass {
public:
    SurfacePass(const char* name, DrawStage stage) : m_name(name), m_stage(stage) {}

    const char* name() const override { return m_name; }

    void run(Drawing& drawing) override
    {
        const std::span<const DrawCall> calls = drawing.list->callsOf(m_stage);
        if (calls.empty())
            return;
        drawing.drawer->draw(calls, drawing.stats);
        if (m_stage == DrawStage::Behind && calls.size() < drawing.list->calls.size())
            drawing.gpu.clearDepth();
    }

private:
    const char* const m_name;
    const DrawStage m_stage;
};

} // namespace

std::unique_ptr<Pass> createListPass()
{
    return std::make_unique<ListPass>();
}

std::unique_ptr<Pass> createSurfacePass(const char* name, DrawStage stage)
{
    return std::make_unique<SurfacePass>(name, stage);
}

} // namespace tilescope
