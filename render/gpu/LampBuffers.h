#pragma once

#include "render/Frame.h"
#include "render/LightGrid.h"
#include "render/gl/Gl.h"

namespace tilescope {

/// A frame's lights as shaders read them.
class LampBuffers {
public:
    explicit LampBuffers(Gl& gl) : m_gl(gl) {}

    /// Bins the lights, and leaves their arrays bound. Null when none lights the view.
    const LightGrid* prepare(const Frame& frame, FrameStats& stats);
    /// When the driver cannot shade all the lights of the prepared frame.
    std::optional<Problem> overflow(const FrameStats& stats) const;

private:
    Gl& m_gl;
    LightGrid m_grid;
    BufferTexture m_lamps{m_gl, GL_RGBA32F};
    BufferTexture m_cellLamps{m_gl, GL_R32UI};
    BufferTexture m_cellRanges{m_gl, GL_RG32UI};
};

} // namespace tilescope
