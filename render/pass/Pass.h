#pragma once

#include "render/Frame.h"
#include "render/LightGrid.h"
#include "render/gpu/Canvas.h"
#include "render/gpu/GpuContext.h"

namespace tilescope {

/// One frame on its way through a list of passes.
struct Drawing {
    GpuContext& gpu;
    const Frame& frame;
    Canvas& canvas; ///< Bound.

    // What passes leave for those after them, and for the caller.
    const LightGrid* lights = nullptr; ///< Null when none lights the view.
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
/// Bins the frame's lights for the surfaces.
std::unique_ptr<Pass> createLampPass(Gl& gl);
/// The frame's items, shaded.
std::unique_ptr<Pass> createSurfacePass();
/// The lights' halos, and the heat map of their cells.
std::unique_ptr<Pass> createLampMarkPass();
/// Clears the depth, and draws only that of the frame's items. It needs no colours on the canvas.
std::unique_ptr<Pass> createDepthPass();

} // namespace tilescope
