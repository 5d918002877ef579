#include "render/RayQuery.h"

namespace tilescope {

RayQuery::RayQuery(Viewer& viewer, const Display& display, const View& view, const QPoint& pixel)
    : m_viewer(viewer, display), m_view(view), m_pixel(pixel)
{
    m_viewer.display.pinnedLevel = INT_MAX;
    m_viewer.display.frozenView.reset();
    m_viewer.display.quality.effects = display.quality.activeEffects();
    m_viewer.display.quality.effects->shadows = false;
    // A basemap cannot be picked, so its server is not waited for.
    m_viewer.display.showsDrapes = false;
}

bool RayQuery::advance()
{
    View ray = m_view;
    ray.piece = QRect(m_pixel, QSize(1, 1));
    m_viewer.advance(ray);
    return m_viewer.query.isFinished() && m_viewer.isAttached();
}

} // namespace tilescope
