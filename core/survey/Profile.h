#pragma once

#include "core/survey/Region.h"
#include "core/survey/Survey.h"

#include <QPolygonF>

namespace tilescope {

/// Its rows have _distance, _longitude, _latitude, _surface and a column for each source. In a projected system they
/// also have _x and _y, and with several lines, _line. A step of 0 is chosen to suit them.
Finding measureProfile(Survey& survey, std::span<const Region> lines, double step = 0);
/// The curves of a profile, by name: the stretches with data, as distance and height. Several lines follow each other.
QList<QPair<QString, QList<QPolygonF>>> curvesOf(const Finding& profile);

/// One end of a line of sight.
struct Lookout {
    dvec3 position; ///< In the world.
    double above;   ///< Metres.
    bool isOnTop;   ///< It stands on the top surface there, whatever height the position has.
};

/// Whether the straight line between the two stays above the top surface.
Finding measureSight(Survey& survey, const Lookout& eye, const Lookout& target);

} // namespace tilescope
