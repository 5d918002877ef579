#pragma once

#include "core/geo/Camera.h"

/// Camera moves, as functions of where a gesture began. An anchor is the point of the scene that the user took hold of.
namespace tilescope::navigation {

/// Slides the camera over the ground so that the anchor lies under the pixel.
Camera pan(const View& from, const Ground& ground, const dvec3& anchor, const dvec2& pixel);
/// Degrees. It stops at straight down and just short of straight up.
Camera orbit(Camera from, const Ground& ground, const dvec3& anchor, double heading, double pitch);
/// Multiplies the distance to the anchor, which keeps its place in the picture.
/// In perspective the camera moves by at least so many metres, and so may pass the anchor.
Camera zoom(const View& from, const dvec3& anchor, double factor, double leastStep = 0);
/// Looks at the anchor from the same distance, in the given direction.
Camera turnTo(Camera from, const Ground& ground, const dvec3& anchor, const Orientation& orientation);
/// Switches projection so that what lies at the distance keeps its size.
Camera withProjection(Camera from, bool isOrthographic, double distance);
/// A place on a flight; share runs from 0 to 1. A long flight rises on the way.
Camera between(const Camera& from, const Camera& to, const Ground& ground, double share);

} // namespace tilescope::navigation
