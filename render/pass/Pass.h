#pragma once

#include "render/gpu/Canvas.h"
#include "render/gpu/GpuContext.h"
#include "render/pass/CallDrawer.h"

namespace tilescope {

class Coater;

/// One frame on its way through a list of passes.
struct Drawing {
    GpuContext& gpu;
    const Frame& frame;
    Canvas& canvas; ///< Bound.

    // What passes leave for those after them, and for the caller.
    Lighting lighting;
    std::unique_ptr<DrawList> list; ///< Of the picture's colours.
    std::unique_ptr<CallDrawer> drawer;
    FrameStats stats;
    std::vector<Fault> faults;
};

/// One step of a drawing. It keeps its programs and buffers from frame to frame, and leaves the canvas bound.
class Pass {
public:
    virtual ~Pass() = default;

    virtual const char* name() const = 0;
    virtual void run(Drawing& drawing) = 0;
};

/// Clears the canvas, and draws sky, globe and graticule.
std::unique_ptr<Pass> createBackdropPass();
/// Brings the sheets of the frame's coats up to date.
std::unique_ptr<Pass> createCoatPass(Coater& coater, Output output);
/// Lays the ground's coat wherever nothing has depth so far.
std::unique_ptr<Pass> createBareGroundPass();
/// Bins the frame's lights for the surfaces.
std::unique_ptr<Pass> createLampPass(Gl& gl);
/// These two draw depth as the lights see it, when it has changed.
std::unique_ptr<Pass> createSunShadowPass(Gl& gl);
std::unique_ptr<Pass> createLampShadowPass(Gl& gl);
/// Makes the list of calls and its drawer, and culls it.
std::unique_ptr<Pass> createListPass();
/// Draws one stage of that list.
std::unique_ptr<Pass> createSurfacePass(const char* name, DrawStage stage);
/// Darkens points by how far they lie behind their neighbours.
std::unique_ptr<Pass> createEyeDomePass();
/// Occlusion and edges on all that has depth so far, and the ground's share of those and of the shadows.
std::unique_ptr<Pass> createReliefPass();
/// Blends the splats over all that has depth so far. Where they are half opaque, they get depth too.
std::unique_ptr<Pass> createSplatPass();
/// The see-through stage: its front layer exactly, over the mean of the others.
std::unique_ptr<Pass> createSeeThroughPass();
/// The lights' halos, and the heat map of their cells.
std::unique_ptr<Pass> createLampMarkPass();
/// Clears the depth, and draws only that of the frame's items. It needs no colours on the canvas.
std::unique_ptr<Pass> createDepthPass();

} // namespace tilescope
