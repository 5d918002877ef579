#pragma once

#include "render/Viewer.h"

namespace tilescope {

/// Loads the finest tiles along the ray through one pixel, and picks in them. It runs beside the viewer's own view,
/// never blocks, and is cancelled by going.
class RayQuery {
public:
    /// The display's pixelRatio must be that of the view.
    RayQuery(Viewer& viewer, const Display& display, const View& view, const QPoint& pixel);

    /// Returns whether all has arrived that will. The viewer's onProgress tells when to call it again.
    bool advance();
    /// Whether none of those tiles has failed, or was left out for lack of memory.
    bool isExact() const { return m_viewer.isComplete(); }
    /// Right after advance() has said yes. Throws a Failure.
    std::optional<Pick> pick() { return m_viewer.pick(m_view, m_pixel); }

private:
    Viewer m_viewer;
    const View m_view;
    const QPoint m_pixel;
};

} // namespace tilescope
