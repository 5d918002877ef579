#pragma once

#include "render/gl/Gl.h"

#include <deque>

namespace tilescope {

/// llvmpipe sets up primitives on the drawing thread, and fills them on others only after a flush. This flushes often
/// so that both work at once, and holds the drawing thread back so that what waits to be filled takes little memory.
class Feeder {
public:
    /// The driver keeps about 200 bytes for each until the call ends, so a larger call goes in slices.
    static constexpr size_t mostPrimitivesOfCall = 1 << 16;
    explicit Feeder(Gl& gl) : m_gl(gl) {}
    ~Feeder();

    void noteDrawn(size_t primitives);

private:
    Gl& m_gl;
    size_t m_unflushed = 0;
    std::deque<GLsync> m_flushed;
};

} // namespace tilescope
