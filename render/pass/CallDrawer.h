#pragma once

#include "render/DrawList.h"
#include "render/LightGrid.h"
#include "render/gpu/GpuContext.h"
#include "render/pass/CallUniforms.h"
#include "render/soft/Feeder.h"

namespace tilescope {

/// Draws a list of calls, for any pass: resolve() them, cull() them if the pass allows that, then draw() them.
class CallDrawer {
public:
    CallDrawer(GpuContext& gpu, const Frame& frame, Output output, const Lighting& lighting = {});

    /// Chooses the call's program. Where its technique does not compile, switches it to the built-in material and
    /// returns the compiler's message.
    std::optional<QString> resolve(DrawCall& call);
    std::vector<Fault> resolve(std::vector<DrawCall>& calls);
    /// On a software renderer, leaves the calls only what will show at the centre of some pixel.
    void cull(std::vector<DrawCall>& calls, FrameStats& stats);
    /// Each rank is drawn in front of those before it. For ids, a call writes its index plus one.
    void draw(std::span<const DrawCall> calls, FrameStats& stats);

    /// Sets all that the call needs, and returns its program.
    const Program& bind(const DrawCall& call);
    /// Undoes what calls set and other drawing does not expect.
    void resetState();
    ProgramKey keyOf(const DrawCall& call) const;

    /// Shifts gl_FragCoord, for a viewport that does not start at the target's corner.
    dvec2 viewportOrigin{0};
    /// For see-through calls: whether the front layer has been drawn, and the rest is to be summed.
    bool isBehindFront = false;

private:
    void setAttributes(const Program& program, const DrawCall& call) const;
    void submit(const DrawCall& call, Feeder& feeder) const;

    GpuContext& m_gpu;
    Gl& m_gl;
    const Frame& m_frame;
    const Lighting m_lighting;
    const Output m_output;
    const uint64_t m_stamp;
    const CallUniforms m_uniforms;
    std::tuple<const Program*, const Sheets*, const Sheets*> m_coats; ///< That were last set.
};

/// Clears the depth of the bound target, and draws that of the frame's items.
void drawDepthOf(GpuContext& gpu, const Frame& frame, const Lighting& lighting);

} // namespace tilescope
