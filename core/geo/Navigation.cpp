#include "core/geo/Navigation.h"

namespace tilescope::navigation {
namespace {

/// Below this sine of the viewing angle, the ground would race past under a small move of the mouse.
constexpr double grazing = 0.12;
/// Of the anchor's distance. Dragging it to the horizon takes the camera no further.
constexpr double farthestPan = 3;
constexpr double farthestZoom = 1e9;

dquat rotationBetween(const dvec3& from, const dvec3& to)
{
    const dvec3 axis = glm::cross(from, to);
    return glm::length(axis) > 0
               ? glm::angleAxis(std::atan2(glm::length(axis), glm::dot(from, to)), glm::normalize(axis))
               : dquat(1, 0, 0, 0);
}

/// An orthographic camera stands as far back as a perspective one with the same picture would.
double standOff(const Camera& camera)
{
    return camera.orthoHeight / 2 / camera.tanHalfFov();
}

} // namespace

Camera pan(const View& from, const Ground& ground, const dvec3& anchor, const dvec2& pixel)
{
    Camera camera = from.camera;
    const Ray ray = from.rayThrough(pixel);
    const dvec3 up = ground.isGlobe ? glm::normalize(anchor) : dvec3(0, 0, 1);
    const dvec3 toAnchor = camera.isOrthographic() ? camera.direction : glm::normalize(anchor - camera.position);
    if (-glm::dot(toAnchor, up) < grazing) {
        camera.position += anchor - from.unproject(pixel, glm::dot(anchor - camera.position, camera.direction));
    } else if (ground.isGlobe) {
        // Past the horizon, the ray's closest approach to the earth stands in for a hit.
        const double along = -glm::dot(ray.origin, ray.direction);
        const double discriminant = along * along - glm::dot(ray.origin, ray.origin) + glm::dot(anchor, anchor);
        const double distance =
            std::min(along - std::sqrt(std::max(discriminant, 0.0)), farthestPan * glm::distance(anchor, ray.origin));
        camera.rotateAbout(
            dvec3(0),
            rotationBetween(ray.at(distance > 0 ? distance : farthestPan * glm::distance(anchor, ray.origin)), anchor));
    } else {
        const dvec3 shift = anchor - ray.at((ray.origin.z - anchor.z) / std::max(-ray.direction.z, grazing / 4));
        camera.position += dvec3(shift.x, shift.y, 0);
    }
    return camera;
}

Camera orbit(Camera from, const Ground& ground, const dvec3& anchor, double heading, double pitch)
{
    const dmat3 frame = ground.frameAt(anchor);
    const double now = from.orientation(frame).pitch;
    from.rotateAbout(anchor,
                     glm::angleAxis(glm::radians(-heading), frame[2]) *
                         glm::angleAxis(glm::radians(std::clamp(now + pitch, -90.0, 85.0) - now), from.right()));
    return from;
}

Camera zoom(const View& from, const dvec3& anchor, double factor, double leastStep)
{
    Camera camera = from.camera;
    const double distance = glm::distance(camera.position, anchor);
    if (!camera.isOrthographic() && distance > 0 && distance * std::abs(1 - factor) < leastStep) {
        camera.position += (anchor - camera.position) * std::copysign(leastStep / distance, 1 - factor);
        return camera;
    }
    const double scale = camera.isOrthographic() ? standOff(camera) : distance;
    factor = std::clamp(factor, std::min(4 * from.near / scale, 1.0), std::max(farthestZoom / scale, 1.0));
    const double depth = glm::dot(anchor - camera.position, camera.direction);
    camera.position = anchor + (camera.position - anchor) * factor;
    if (camera.isOrthographic()) {
        // Only the scale changes; coming closer would cut into what stands in front.
        camera.orthoHeight *= factor;
        camera.position -=
            camera.direction *
            (std::clamp(depth, standOff(camera), 1000 * std::max(camera.orthoHeight, 5.0)) - depth * factor);
    }
    return camera;
}

Camera turnTo(Camera from, const Ground& ground, const dvec3& anchor, const Orientation& orientation)
{
    const double distance = glm::distance(from.position, anchor);
    from.orient(ground.frameAt(anchor), orientation);
    from.position = anchor - from.direction * distance;
    return from;
}

Camera withProjection(Camera from, bool isOrthographic, double distance)
{
    if (isOrthographic == from.isOrthographic())
        return from;
    if (from.isOrthographic())
        from.position += from.direction * (distance - standOff(from));
    from.orthoHeight = isOrthographic ? 2 * distance * from.tanHalfFov() : 0;
    return from;
}

Camera between(const Camera& from, const Camera& to, const Ground& ground, double share)
{
    if (share >= 1)
        return to;
    const double t = glm::smoothstep(0.0, 1.0, share);
    Camera camera = to;
    camera.position = glm::mix(from.position, to.position, t);
    if (ground.isGlobe && glm::length(from.position) > 0 && glm::length(to.position) > 0) {
        const double span = glm::distance(from.position, to.position);
        const double rise =
            std::max(span / 3 - std::max(ground.heightOf(from.position), ground.heightOf(to.position)), 0.0);
        camera.position = glm::slerp(dquat(1, 0, 0, 0), rotationBetween(from.position, to.position), t) *
                          glm::normalize(from.position) *
                          (glm::mix(glm::length(from.position), glm::length(to.position), t) + rise * std::sin(pi * t));
    }
    const auto attitude = [&](const Camera& end) {
        return glm::quat_cast(glm::transpose(ground.frameAt(end.position)) *
                              dmat3(end.right(), end.up, -end.direction));
    };
    const dmat3 axes = ground.frameAt(camera.position) * glm::mat3_cast(glm::slerp(attitude(from), attitude(to), t));
    camera.up = axes[1];
    camera.direction = -axes[2];
    camera.fovY = glm::mix(from.fovY, to.fovY, t);
    if (from.isOrthographic() && to.isOrthographic())
        camera.orthoHeight = glm::mix(from.orthoHeight, to.orthoHeight, t);
    return camera;
}

} // namespace tilescope::navigation
