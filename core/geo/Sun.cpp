#include "core/geo/Sun.h"

namespace tilescope {

dvec3 sunDirection(const QDateTime& time)
{
    // The Astronomical Almanac's low-precision series, in days since noon on 1 January 2000.
    const double days = double(time.toMSecsSinceEpoch()) / 86'400'000 - 10957.5;
    const double anomaly = glm::radians(357.529 + 0.98560028 * days);
    const double longitude =
        glm::radians(280.459 + 0.98564736 * days + 1.915 * std::sin(anomaly) + 0.020 * std::sin(2 * anomaly));
    const double obliquity = glm::radians(23.439 - 3.6e-7 * days);
    const double siderealAngle = glm::radians(280.46061837 + 360.98564736629 * days);
    const dvec3 equatorial(std::cos(longitude), std::cos(obliquity) * std::sin(longitude),
                           std::sin(obliquity) * std::sin(longitude));
    return glm::angleAxis(-siderealAngle, dvec3(0, 0, 1)) * equatorial;
}

} // namespace tilescope
