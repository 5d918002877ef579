#include "render/pass/CallDrawer.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class DepthPass : public Pass {
public:
    const char* name() const override { return "depth"; }

    void run(Drawing& drawing) override
    {
        DrawList list(drawing.frame, Output::Depth, drawing.stats);
        CallDrawer drawer(drawing.gpu, drawing.frame, Output::Depth);
        drawing.gpu.clearDepth();
        drawer.resolve(list.calls);
        drawer.cull(list.calls, drawing.stats);
        drawer.draw(list.calls, drawing.stats);
    }
};

} // namespace

std::unique_ptr<Pass> createDepthPass()
{
    return std::make_unique<DepthPass>();
}

} // namespace tilescope
