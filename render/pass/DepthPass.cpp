#include "render/pass/CallDrawer.h"
#include "render/pass/Pass.h"

namespace tilescope {
namespace {

class DepthPass : public Pass {
public:
    const char* name() const override { return "depth"; }

    void run(Drawing& drawing) override { drawDepthOf(drawing.gpu, drawing.frame, drawing.lighting); }
};

} // namespace

std::unique_ptr<Pass> createDepthPass()
{
    return std::make_unique<DepthPass>();
}

} // namespace tilescope
