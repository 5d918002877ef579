#include "core/geo/Footprint.h"

namespace tilescope {

Footprint::Footprint(const QList<dvec3>& corners, const Ground& ground)
    : m_origin(corners.value(0)), m_frame(ground.frameAt(m_origin)), m_isGlobe(ground.isGlobe)
{
    for (const dvec3& corner : corners)
        m_polygon.append(flattened(corner));
}

bool Footprint::contains(const dvec3& point) const
{
    return isFinite(point) && !isOnFarSide(Volume{.center = point}) &&
           m_polygon.containsPoint(flattened(point), Qt::OddEvenFill);
}

bool Footprint::mayTouch(const Volume& volume) const
{
    // A metre more, since Qt takes a rectangle without width to touch nothing.
    const QPointF reach(volume.reach(m_frame[0]) + 1, volume.reach(m_frame[1]) + 1);
    const QPointF center = flattened(volume.center);
    const QRectF around(center - reach, center + reach);
    return !isOnFarSide(volume) && m_polygon.boundingRect().intersects(around) && m_polygon.intersects(around);
}

bool Footprint::isOnFarSide(const Volume& volume) const
{
    return m_isGlobe && glm::dot(volume.center, m_frame[2]) < -volume.reach(m_frame[2]);
}

QPointF Footprint::flattened(const dvec3& point) const
{
    return {glm::dot(point - m_origin, m_frame[0]), glm::dot(point - m_origin, m_frame[1])};
}

} // namespace tilescope
