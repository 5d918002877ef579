#pragma once

#include "core/geo/Math.h"

#include <array>
#include <functional>

namespace tilescope {

/// The points p with dot(xyz, p) + w >= 0; xyz has unit length.
using Plane = dvec4;

/// An oriented box or a sphere. Every kind of 3D Tiles bounding volume becomes one of these.
struct Volume {
    dvec3 center{0};
    dmat3 axes{1}; ///< Orthonormal.
    dvec3 half{0}; ///< Along the axes. A sphere has its radius in all three.
    bool isSphere = false;

    /// The half axes may be zero, or skewed.
    static Volume fromHalfAxes(const dvec3& center, const dmat3& halfAxes);
    static Volume fromBox(const Box& box, const dmat4& transform = dmat4(1));
    static Volume sphere(const dvec3& center, double radius);
    /// West, south, east and north in radians, then the lowest and highest height.
    static Volume fromRegion(const std::array<double, 6>& region);
    /// Encloses a patch of the ellipsoid between two heights. place maps the unit square to longitude and latitude,
    /// in degrees.
    static Volume fromPatch(const std::function<dvec2(const dvec2&)>& place, double lowest, double highest);

    Volume transformed(const dmat4& matrix) const;
    double radius() const { return isSphere ? half.x : glm::length(half); }
    /// Zero inside.
    double distanceTo(const dvec3& point) const;
    /// How far its sides would have to move outwards to hold the point.
    double shortfallOf(const dvec3& point) const;
    /// Half of its width along a unit direction.
    double reach(const dvec3& direction) const;
    bool isOutside(const std::vector<Plane>& planes) const;
    /// The same for all that it passes through when it moves that far.
    bool isOutside(const std::vector<Plane>& planes, const dvec3& sweep) const;
    /// Bits 0, 1 and 2 of index choose the side along each axis.
    dvec3 corner(int index) const;
    std::vector<dvec3> corners() const;
};

/// A rectangle on one face of the S2 cube, in cell coordinates from 0 to 1.
struct S2Patch {
    int face = 0;
    dvec2 low{0};
    dvec2 high{1};

    /// Throws a Failure when the id is not that of a cell.
    static S2Patch fromCellId(uint64_t id);
    Volume volume(double lowest, double highest) const;
};

} // namespace tilescope
