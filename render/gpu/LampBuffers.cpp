#include "render/gpu/LampBuffers.h"

#include "core/base/Clock.h"
#include "render/shader/Program.h"

namespace tilescope {

const LightGrid* LampBuffers::prepare(const Frame& frame, FrameStats& stats)
{
    if (frame.lights.empty() || frame.display.quality.shading == Quality::Shading::Unlit)
        return nullptr;
    QElapsedTimer timer;
    timer.start();
    if (frame.display.tiledLights)
        m_grid.bin(frame.lights, frame.view);
    if (!frame.display.tiledLights || m_grid.cellLamps.size() > size_t(m_gl.maxBufferTexels))
        m_grid.listAll(frame.lights, frame.view);
    stats.lightsInView = m_grid.lightCount();
    if (m_grid.lamps.empty())
        return nullptr;
    m_lamps.fill(m_grid.lamps, LampsUnit);
    stats.meanLightsPerCell = double(stats.mostLightsPerCell = m_grid.lightCount());
    if (m_grid.slices) {
        m_cellLamps.fill(m_grid.cellLamps, CellLampsUnit);
        m_cellRanges.fill(m_grid.cellRanges, CellRangesUnit);
        stats.mostLightsPerCell = *std::max_element(m_grid.lightsPerCell.begin(), m_grid.lightsPerCell.end());
        stats.meanLightsPerCell = double(m_grid.cellLamps.size()) / double(m_grid.lightsPerCell.size());
    }
    stats.binningMs = millisecondsOf(timer);
    return &m_grid;
}

std::optional<Problem> LampBuffers::overflow(const FrameStats& stats) const
{
    // llvmpipe ends every loop after 65,535 rounds.
    constexpr size_t mostRounds = 65'000;
    if (!m_gl.isSoftware || stats.mostLightsPerCell <= mostRounds)
        return std::nullopt;
    return toProblem({Tr::tr("more than %L1 lights on one pixel, with a software renderer").arg(mostRounds),
                      Failure::Kind::Unsupported});
}

} // namespace tilescope
