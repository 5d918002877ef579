#pragma once

#include "core/geo/Camera.h"
#include "render/coat/Sheets.h"
#include "render/gpu/DepthMap.h"
#include "render/gpu/GpuAssets.h"
#include "render/shader/Program.h"
#include "render/soft/Culler.h"

namespace tilescope {

/// As many as skeleton.vert.glsl has: a plane and the six sides of a box.
constexpr GLenum clipPlaneCount = 8;

/// What lasts from frame to frame.
struct GpuContext {
    explicit GpuContext(const ProcLoader& load) : gl(load) {}

    Gl gl;
    GpuAssets assets{gl};
    ProgramCache programs{gl};
    GlObject vertexArray{gl, GlObject::Kind::VertexArray};
    StreamBuffer scratch{gl};
    Culler culler;
    StreamBuffer survivingIndices{gl};
    StreamBuffer survivingInstances{gl};
    uint32_t enabledSlots = 0;
    uint64_t passes = 0;

    /// Sets the state that every pass counts on, whatever else has used the context.
    void begin() const;
    void clearDepth();
    /// For texelFetch.
    void bindTexture(int unit, GLuint texture, GLuint sampler = 0) const;
    /// For the program in use, as coats.glsl reads them. Either may be null.
    void useCoats(const Program& program, const View& view, const Sheets* coat, const Sheets* cut);
    /// Runs the program in use once for each pixel. With a depthFunction of GL_GREATER, only where a surface is.
    void coverCanvas(const std::array<int, 4>& blendFunction, int depthFunction = GL_ALWAYS);
    /// Enables exactly these attribute locations.
    void enableSlots(uint32_t mask);
    void setState(const RenderState& state, bool isMirrored);
    /// From eye to clip space as this driver wants it.
    dmat4 projectionOf(const View& view) const;
};

} // namespace tilescope
