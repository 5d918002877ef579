#pragma once

#include "core/geo/Ellipsoid.h"
#include "core/geo/Volume.h"

#include <QPolygonF>

namespace tilescope {

/// An area seen from above: a polygon on the level plane through its first corner. On the globe, it reaches down to
/// the centre only.
class Footprint {
public:
    Footprint(const QList<dvec3>& corners, const Ground& ground);

    bool contains(const dvec3& point) const;
    bool mayTouch(const Volume& volume) const;

private:
    bool isOnFarSide(const Volume& volume) const;
    QPointF flattened(const dvec3& point) const;

    dvec3 m_origin;
    dmat3 m_frame;
    bool m_isGlobe;
    QPolygonF m_polygon;
};

} // namespace tilescope
