#pragma once

#include "render/DrawList.h"
#include "render/GpuContext.h"
#include "render/LightGrid.h"

namespace tilescope {

/// Draws the calls of one frame or pick.
class SurfacePass {
public:
    /// lights is null when there are none. Its arrays must be bound.
    SurfacePass(GpuContext& gpu, const Frame& frame, const LightGrid* lights, bool isPick);

    /// Chooses the call's program. Where its technique does not compile, switches it to the built-in material and
    /// returns the compiler's message.
    std::optional<QString> resolve(DrawCall& call);
    /// Returns the program. pickId is what a pick reads back.
    const Program& draw(const DrawCall& call, uint32_t pickId = 0);
    ProgramKey keyOf(const DrawCall& call) const;

    /// Shifts gl_FragCoord, for a viewport that does not start at the target's corner.
    dvec2 viewportOrigin{0};

private:
    void setFrameUniforms(const Program& program) const;
    void setPlacement(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    void setMaterial(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    void setOwnLights(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    void setTechnique(const Program& program, const DrawCall& call) const;
    void setHeightRamp(const Program& program, const HeightRamp& ramp) const;
    void setAttributes(const Program& program, const DrawCall& call, const GpuModel& model) const;
    void submit(const DrawCall& call, const GpuModel& model) const;
    /// From a node of the call's model to eye space.
    dmat4 nodeToEye(const DrawCall& call, int node) const;

    GpuContext& m_gpu;
    Gl& m_gl;
    const Frame& m_frame;
    const LightGrid* m_lights;
    const bool m_isPick;
    const uint64_t m_stamp;
    const dmat4 m_projection;
    const dmat3 m_rotation;
};

} // namespace tilescope
