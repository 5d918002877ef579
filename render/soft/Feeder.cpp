#include "render/soft/Feeder.h"

namespace tilescope {

Feeder::~Feeder()
{
    for (GLsync fence : m_flushed)
        m_gl.DeleteSync(fence);
}

void Feeder::noteDrawn(size_t primitives)
{
    constexpr size_t primitivesPerFlush = 8'000;
    constexpr size_t mostFlushesAhead = 2;
    if (!m_gl.isSoftware || (m_unflushed += primitives) < primitivesPerFlush)
        return;
    m_unflushed = 0;
    m_flushed.push_back(m_gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    m_gl.Flush();
    if (m_flushed.size() > mostFlushesAhead) {
        m_gl.ClientWaitSync(m_flushed.front(), 0, GL_TIMEOUT_IGNORED);
        m_gl.DeleteSync(m_flushed.front());
        m_flushed.pop_front();
    }
}

} // namespace tilescope
