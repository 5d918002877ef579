#pragma once

#include "core/geo/Math.h"

#include <optional>

namespace tilescope {

/// WGS84: degrees, and metres above the ellipsoid.
struct Geodetic {
    double longitude = 0;
    double latitude = 0;
    double height = 0;
};

namespace wgs84 {

constexpr double equatorialRadius = 6378137.0;
constexpr double polarRadius = 6356752.314245179;
constexpr double meanRadius = (2 * equatorialRadius + polarRadius) / 3;

dvec3 toCartesian(const Geodetic& place);
Geodetic toGeodetic(const dvec3& position);
dvec3 upAt(const dvec3& position);
/// On the ellipsoid, straight below or above it.
dvec3 footOf(const dvec3& position);
/// Columns are east, north and up.
dmat3 eastNorthUp(const Geodetic& place);
dmat3 eastNorthUp(const dvec3& position);
/// Where the ray first meets the ellipsoid raised by height.
std::optional<dvec3> intersect(const Ray& ray, double height = 0);
/// Whether a position is plausibly earth-centred, as opposed to local or projected.
bool isNearSurface(const dvec3& position);

} // namespace wgs84

/// What "up" means in a scene: away from the ellipsoid, or +z for data that is not georeferenced.
struct Ground {
    bool isGlobe = false;

    dmat3 frameAt(const dvec3& position) const { return isGlobe ? wgs84::eastNorthUp(position) : dmat3(1); }
    dvec3 upAt(const dvec3& position) const { return frameAt(position)[2]; }
    double heightOf(const dvec3& position) const { return isGlobe ? wgs84::toGeodetic(position).height : position.z; }
    /// Where the ray meets the level surface at this height.
    std::optional<dvec3> intersect(const Ray& ray, double height) const;
};

} // namespace tilescope
