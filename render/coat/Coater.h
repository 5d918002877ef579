#pragma once

#include "render/coat/Sheets.h"
#include "render/gpu/Canvas.h"
#include "render/gpu/GpuContext.h"

#include <QDeadlineTimer>

namespace tilescope {

/// Draws the sheets of a frame's coats, and keeps them for as long as they serve.
class Coater {
public:
    explicit Coater(GpuContext& gpu) : m_gpu(gpu) {}

    /// For each of the frame's coats. Only colours need those that do not cut. It leaves some other target bound.
    std::span<const Sheets> update(const Frame& frame, Output output);

private:
    /// What one coat was drawn from.
    struct Drawn {
        std::optional<RenderTarget> atlas;
        Digest signature{};
        View view;
        double nearest = 0;       ///< Depth of the first sheet.
        QDeadlineTimer restUntil; ///< A moving camera does not wait for it again before this.
    };

    void updateCut(const Frame& frame, size_t coat);
    void updateColors(const Frame& frame, size_t coat);
    DepthMap scout(const Frame& frame, size_t coat);
    void draw(const Frame& frame, size_t coat, Sheets plan);

    GpuContext& m_gpu;
    std::vector<Sheets> m_sheets;
    std::deque<Drawn> m_drawn;
    std::optional<Canvas> m_scouted;
};

} // namespace tilescope
