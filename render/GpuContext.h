#pragma once

#include "core/geo/Camera.h"
#include "render/GpuAssets.h"
#include "render/shader/Program.h"

namespace tilescope {

/// What lasts from frame to frame.
struct GpuContext {
    explicit GpuContext(const ProcLoader& load) : gl(load) {}

    Gl gl;
    GpuAssets assets{gl};
    ProgramCache programs{gl};
    GlObject vertexArray{gl, GlObject::Kind::VertexArray};
    StreamBuffer scratch{gl};
    StreamBuffer survivingIndices{gl};
    StreamBuffer survivingInstances{gl};
    uint32_t enabledSlots = 0;
    uint64_t passes = 0;

    /// Enables exactly these attribute locations.
    void enableSlots(uint32_t mask);
    void setState(const RenderState& state, bool isMirrored);
    /// From eye to clip space as this driver wants it.
    dmat4 projectionOf(const View& view) const;
};

} // namespace tilescope
