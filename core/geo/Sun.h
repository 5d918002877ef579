#pragma once

#include "core/geo/Math.h"

#include <QDateTime>

namespace tilescope {

/// The earth-centred unit vector towards the sun, good to about a hundredth of a degree in this century.
dvec3 sunDirection(const QDateTime& time);

} // namespace tilescope
