#pragma once

#include "core/geo/Ellipsoid.h"
#include "core/geo/Volume.h"

#include <QRect>

namespace tilescope {

/// Degrees. Heading is clockwise from north; pitch is negative when looking down.
struct Orientation {
    double heading = 0;
    double pitch = -90;
    double roll = 0;
};

/// In world coordinates.
struct Camera {
    dvec3 position{0, 0, 100};
    dvec3 direction{0, 0, -1}; ///< Unit length.
    dvec3 up{0, 1, 0};         ///< Unit length, at right angles to direction.
    double fovY = 45;          ///< Degrees.
    double orthoHeight = 0;    ///< Metres that the picture spans vertically; 0 for perspective.

    bool operator==(const Camera&) const = default;
    bool isOrthographic() const { return orthoHeight > 0; }
    dvec3 right() const { return glm::cross(direction, up); }
    double tanHalfFov() const { return std::tan(glm::radians(fovY) / 2); }

    /// frame is east, north and up.
    void orient(const dmat3& frame, const Orientation& orientation);
    Orientation orientation(const dmat3& frame) const;
    void rotateAbout(const dvec3& pivot, const dquat& rotation);
};

/// The camera that shows all of a volume from the given side.
Camera framing(const Volume& volume, const Ground& ground, double aspect, const Orientation& from = {20, -35});
/// The same for places, which span nearly all of the picture's width or height. There must be some.
Camera framing(const std::vector<dvec3>& places, const Ground& ground, double aspect, const Orientation& from);
/// The same from the south, or from a side that shows them much larger, as that of a long island does.
Camera framing(const std::vector<dvec3>& places, const Ground& ground, double aspect);
/// The same orthographically from straight above, with that heading up.
Camera topDownOf(const std::vector<dvec3>& places, const Ground& ground, double aspect, double heading = 0);
/// Around places, along the axes of the ground at their middle.
Volume uprightBoxOf(const std::vector<dvec3>& places, const Ground& ground);

/// A camera and the picture that it makes. Pixel coordinates start at the top left corner.
struct View {
    Camera camera;
    QSize size{1280, 720};
    QRect piece; ///< The part of the picture to draw; null for all of it.
    double near = 0.02;
    double orthographicFar = 0; ///< 0 follows the picture's scale.

    bool operator==(const View&) const = default;
    QRect area() const { return piece.isNull() ? QRect(QPoint(), size) : piece; }

    /// From world to eye axes: x right, y up, z backwards.
    dmat3 rotation() const;
    /// From world to eye space. The camera is subtracted in double, so the result is safe to round to float.
    dmat4 toEye(const dmat4& model) const;
    dvec3 toEye(const dvec3& point) const;
    Plane planeToEye(const Plane& plane) const
    {
        return {rotation() * dvec3(plane), glm::dot(plane, dvec4(camera.position, 1))};
    }
    /// From eye to clip space, for the piece. Depth is reversed: 1 at the near plane and 0 at the far end.
    dmat4 projection() const;
    /// In world space, moved outwards by a margin in pixels.
    std::vector<Plane> frustum(double marginPixels = 0) const;

    /// Metres that one pixel covers at a distance.
    double pixelSize(double distance) const;
    Ray rayThrough(const dvec2& pixel) const;
    /// The world position at a distance along the view direction.
    dvec3 unproject(const dvec2& pixel, double depth) const;
    /// Nothing for a point behind the camera.
    std::optional<dvec2> project(const dvec3& point) const;

private:
    /// Where a pixel lies on the picture plane: one metre ahead, or at the camera when orthographic.
    dvec2 onPicturePlane(const dvec2& pixel) const;
};

/// The size, or a smaller one of the same shape whose sides are at most this long.
inline QSize shrunkTo(const QSize& size, int side)
{
    return size.boundedTo(size.scaled(side, side, Qt::KeepAspectRatio)).expandedTo({1, 1});
}

} // namespace tilescope
