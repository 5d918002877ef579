#include "core/geo/Camera.h"

namespace tilescope {

namespace {

/// Of the picture, that framed places span. They are only a sample, so the rest is for what sticks out further.
constexpr double framedShare = 0.9;
/// Metres. Anything larger is seen from straight above, since the earth curves away under it.
constexpr double continentalRadius = 1e6;

/// Along the columns of axes, relative to origin.
Box boxAlong(const std::vector<dvec3>& places, const dvec3& origin, const dmat3& axes)
{
    Box box;
    for (const dvec3& place : places)
        box.add((place - origin) * axes);
    return box;
}

} // namespace

void Camera::orient(const dmat3& frame, const Orientation& orientation)
{
    const dquat turn = glm::angleAxis(glm::radians(-orientation.heading), dvec3(0, 0, 1)) *
                       glm::angleAxis(glm::radians(orientation.pitch), dvec3(1, 0, 0)) *
                       glm::angleAxis(glm::radians(orientation.roll), dvec3(0, 1, 0));
    direction = frame * (turn * dvec3(0, 1, 0));
    up = frame * (turn * dvec3(0, 0, 1));
}

Orientation Camera::orientation(const dmat3& frame) const
{
    const dvec3 ahead = direction * frame;
    const dvec3 above = up * frame;
    const bool vertical = std::abs(ahead.z) > 0.99999;
    const dvec3 bearing = vertical ? above * -ahead.z : ahead;
    return {glm::degrees(std::atan2(bearing.x, bearing.y)), glm::degrees(std::asin(std::clamp(ahead.z, -1.0, 1.0))),
            vertical ? 0 : glm::degrees(std::atan2(-glm::cross(ahead, above).z, above.z))};
}

void Camera::rotateAbout(const dvec3& pivot, const dquat& rotation)
{
    position = pivot + rotation * (position - pivot);
    direction = glm::normalize(rotation * direction);
    up = glm::normalize(glm::cross(glm::cross(direction, rotation * up), direction));
}

Camera framing(const Volume& volume, const Ground& ground, double aspect, const Orientation& from)
{
    Camera camera;
    const bool continental = ground.isGlobe && volume.radius() > continentalRadius;
    const bool wholeGlobe = continental && glm::length(volume.center) < 1e6;
    camera.orient(ground.frameAt(wholeGlobe ? wgs84::toCartesian({10, 25}) : volume.center),
                  continental ? Orientation{} : from);
    const dvec2 tanHalf = dvec2(aspect, 1) * camera.tanHalfFov() / 1.05;
    const double narrowest = std::min(tanHalf.x, tanHalf.y);
    double distance = volume.radius() * std::hypot(1, narrowest) / narrowest;
    if (!volume.isSphere) {
        distance = 0;
        for (int index = 0; index < 8; ++index) {
            const dvec3 offset = volume.corner(index) - volume.center;
            const dvec2 needed =
                glm::abs(dvec2(glm::dot(offset, camera.right()), glm::dot(offset, camera.up))) / tanHalf;
            distance = std::max(distance, std::max(needed.x, needed.y) - glm::dot(offset, camera.direction));
        }
    }
    camera.position = volume.center - camera.direction * (distance > 0 ? distance : 10);
    return camera;
}

Volume uprightBoxOf(const std::vector<dvec3>& places, const Ground& ground)
{
    const dvec3 middle = boxAlong(places, dvec3(0), dmat3(1)).center();
    const dmat3 frame = ground.frameAt(middle);
    return Volume::fromBox(boxAlong(places, middle, frame), translation(middle) * dmat4(frame));
}

Camera framing(const std::vector<dvec3>& places, const Ground& ground, double aspect, const Orientation& from)
{
    const Volume around = uprightBoxOf(places, ground);
    if (around.radius() == 0 || (ground.isGlobe && around.radius() > continentalRadius))
        return framing(Volume::sphere(around.center, std::min(around.radius(), wgs84::equatorialRadius)), ground,
                       aspect, from);

    Camera camera;
    camera.orient(ground.frameAt(around.center), from);
    const dmat3 axes(camera.right(), camera.up, camera.direction);
    const dvec2 tanHalf = dvec2(aspect, 1) * camera.tanHalfFov() * framedShare;
    // Each of the four sides of the view is moved inwards until it touches a place.
    dvec2 high(-infinity);
    dvec2 low(infinity);
    double nearest = infinity;
    for (const dvec3& place : places) {
        const dvec3 offset = (place - around.center) * axes;
        high = glm::max(high, dvec2(offset) - tanHalf * offset.z);
        low = glm::min(low, dvec2(offset) + tanHalf * offset.z);
        nearest = std::min(nearest, offset.z);
    }
    // Two opposite sides meet at the camera. The pair that meets further back decides.
    const dvec2 distances = (high - low) / (2.0 * tanHalf);
    const double distance = std::max({distances.x, distances.y, around.radius() / 10 - nearest});
    dvec2 middle = (high + low) / 2.0;

    // Between the other pair there is room to slide. Halving finds where both margins are equal.
    const int loose = distances.x < distances.y ? 0 : 1;
    const double room = (distance - distances[loose]) * tanHalf[loose];
    for (int round = 1; round <= 7; ++round) {
        Box seen;
        for (const dvec3& place : places) {
            const dvec3 offset = (place - around.center) * axes;
            seen.add(dvec3((offset[loose] - middle[loose]) / (offset.z + distance)));
        }
        middle[loose] += std::copysign(std::ldexp(room, -round), seen.center().x);
    }
    camera.position = around.center + axes * dvec3(middle, -distance);
    return camera;
}

Camera framing(const std::vector<dvec3>& places, const Ground& ground, double aspect)
{
    // North matters to people, so another heading must cover this many times as much of the picture.
    constexpr double worthTurning = 1.6;
    constexpr double pitch = -35;
    const auto coverOf = [&](const Camera& camera) {
        const View view{camera};
        Box box;
        for (size_t index = 0; index < places.size(); index += places.size() / 2000 + 1)
            box.add(dvec3(view.project(places[index]).value_or(dvec2(0)), 0));
        return box.size().x * box.size().y;
    };
    Camera best = framing(places, ground, aspect, {20, pitch});
    double largest = worthTurning * coverOf(best);
    for (const double heading : {-10, -45, 45}) {
        const Camera other = framing(places, ground, aspect, {heading, pitch});
        if (const double cover = coverOf(other); cover > largest) {
            largest = cover;
            best = other;
        }
    }
    return best;
}

Camera topDownOf(const std::vector<dvec3>& places, const Ground& ground, double aspect, double heading)
{
    const Volume around = uprightBoxOf(places, ground);
    Camera camera;
    camera.orient(ground.frameAt(around.center), {.heading = heading});
    const dmat3 axes(camera.right(), camera.up, -camera.direction);
    const Box box = boxAlong(places, around.center, axes);
    const dvec3 middle = around.center + axes * box.center();

    const dmat3 frame = ground.frameAt(middle);
    camera.position = middle + frame[2] * (2 * around.radius() + 1);
    camera.orient(frame, {.heading = heading});
    camera.orthoHeight = std::max({box.size().y, box.size().x / aspect, 1e-3}) / framedShare;
    return camera;
}

dmat3 View::rotation() const
{
    return glm::transpose(dmat3(camera.right(), camera.up, -camera.direction));
}

dmat4 View::toEye(const dmat4& model) const
{
    dmat4 relative = model;
    relative[3] -= dvec4(camera.position, 0);
    return dmat4(rotation()) * relative;
}

dvec3 View::toEye(const dvec3& point) const
{
    return rotation() * (point - camera.position);
}

dvec2 View::onPicturePlane(const dvec2& pixel) const
{
    return dvec2(pixel.x - size.width() / 2.0, size.height() / 2.0 - pixel.y) * pixelSize(1);
}

dmat4 View::projection() const
{
    const QRect rect = area();
    const dvec2 low = onPicturePlane(dvec2(rect.x(), rect.y() + rect.height()));
    const dvec2 high = onPicturePlane(dvec2(rect.x() + rect.width(), rect.y()));
    const dvec2 scale = 2.0 / (high - low);
    const dvec2 shift = (high + low) / (high - low);
    dmat4 matrix(0);
    matrix[0][0] = scale.x;
    matrix[1][1] = scale.y;
    if (camera.isOrthographic()) {
        // Depth is linear here, so its range follows the picture's scale: float steps stay far below a pixel.
        const double far = orthographicFar > 0 ? orthographicFar : 2000 * std::max(camera.orthoHeight, 5.0);
        matrix[2][2] = 1 / far;
        matrix[3] = dvec4(-shift, 1, 1);
    } else {
        matrix[2] = dvec4(shift, 0, -1);
        matrix[3][2] = near;
    }
    return matrix;
}

std::vector<Plane> View::frustum(double marginPixels) const
{
    const QRectF rect = QRectF(area()).adjusted(-marginPixels, -marginPixels, marginPixels, marginPixels);
    const dvec2 low = onPicturePlane({rect.left(), rect.bottom()});
    const dvec2 high = onPicturePlane({rect.right(), rect.top()});
    std::vector<Plane> planes;
    const auto addSide = [&](const dvec3& inwards, double edge) {
        const dvec3 normal = camera.isOrthographic() ? inwards : glm::normalize(inwards - camera.direction * edge);
        planes.emplace_back(normal, -glm::dot(normal, camera.position) - (camera.isOrthographic() ? edge : 0));
    };
    addSide(camera.right(), low.x);
    addSide(-camera.right(), -high.x);
    addSide(camera.up, low.y);
    addSide(-camera.up, -high.y);
    planes.emplace_back(camera.direction, -glm::dot(camera.direction, camera.position));
    return planes;
}

double View::pixelSize(double distance) const
{
    return (camera.isOrthographic() ? camera.orthoHeight : 2 * distance * camera.tanHalfFov()) / size.height();
}

Ray View::rayThrough(const dvec2& pixel) const
{
    const dvec2 at = onPicturePlane(pixel);
    const dvec3 offset = camera.right() * at.x + camera.up * at.y;
    if (camera.isOrthographic())
        return {camera.position + offset, camera.direction};
    return {camera.position, glm::normalize(camera.direction + offset)};
}

dvec3 View::unproject(const dvec2& pixel, double depth) const
{
    const Ray ray = rayThrough(pixel);
    return ray.at(depth / glm::dot(ray.direction, camera.direction));
}

std::optional<dvec2> View::project(const dvec3& point) const
{
    const dvec3 eye = toEye(point);
    if (eye.z >= 0)
        return std::nullopt;
    return dvec2(size.width(), size.height()) / 2.0 + dvec2(eye.x, -eye.y) / pixelSize(-eye.z);
}

} // namespace tilescope
