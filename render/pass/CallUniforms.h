#pragma once

#include "render/DrawList.h"
#include "render/LightGrid.h"
#include "render/gpu/GpuContext.h"

namespace tilescope {

/// Gives the program in use the uniforms and textures of a frame, and of its calls.
class CallUniforms {
public:
    CallUniforms(GpuContext& gpu, const Frame& frame);

    /// viewportOrigin is as in CallDrawer.
    void setFrame(const Program& program, const Lighting& lighting, const dvec2& viewportOrigin) const;
    void setPlacement(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    // One of these two follows.
    void setMaterial(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    void setTechnique(const Program& program, const DrawCall& call) const;

private:
    void setOwnLights(const Program& program, const DrawCall& call, const ProgramKey& key) const;
    void setHeightRamp(const Program& program, const HeightRamp& ramp) const;
    /// From a node of the call's model to eye space.
    dmat4 nodeToEye(const DrawCall& call, int node) const;

    GpuContext& m_gpu;
    Gl& m_gl;
    const Frame& m_frame;
    const dmat4 m_projection;
    const dmat3 m_rotation;
};

} // namespace tilescope
