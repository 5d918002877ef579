#pragma once

#include "core/geo/MapPlane.h"

#include <QRect>

#include <span>

namespace tilescope {

/// North-up cells on a map. Its coordinates are column, row and height: the first cell's centre is at 0.5 and 0.5, and
/// heights are in the map's datum and unit.
struct Lattice {
    MapPlane plane;
    dvec2 corner; ///< The top left one, on the map.
    dvec2 step;   ///< On the map, to the next column and row.
    ivec2 size;
    double cellMetres;

    /// Around positions in the world, with its edges at multiples of the cell. Throws a Failure.
    static Lattice around(const MapPlane& plane, std::span<const dvec3> positions, double cellMetres);

    /// With so many more cells on each side.
    Lattice grown(int cells) const;
    /// Over at least the same ground, with cells so many times as wide.
    Lattice coarser(int factor) const;

    dvec3 fromWorld(const dvec3& position) const;
    dvec3 toWorld(const dvec3& place) const { return plane.toWorld(onMap(place)); }
    dvec3 onMap(const dvec3& place) const { return {corner + step * dvec2(place), place.z}; }
    dvec3 middle() const { return toWorld({dvec2(size) / 2.0, 0}); }
    /// Metres along a row and a column in the middle. A map may be far from true to scale.
    dvec2 cellOnGround() const;
    /// Where its first cell lies in another of the same cells.
    QPoint offsetIn(const Lattice& other) const;

    QRect whole() const { return {0, 0, size.x, size.y}; }
    size_t cellCount() const { return size_t(size.x) * size_t(size.y); }
};

/// Lattice::fromWorld() inside a sphere, as a polynomial that needs no projection.
class LatticeFit {
public:
    /// Nothing where it would be a third of a millimetre off, as it is some kilometres from the centre.
    static std::optional<LatticeFit> within(const Lattice& lattice, const dvec3& center, double radius);

    dvec3 fromWorld(const dvec3& position) const
    {
        const dvec3 at = (position - m_center) * m_inverseRadius;
        return m_middle + m_linear * at + m_squares * (at * at) + m_products * (at * dvec3(at.y, at.z, at.x));
    }

private:
    dvec3 m_center{0};
    double m_inverseRadius = 1;
    dvec3 m_middle{0};
    dmat3 m_linear{0};
    dmat3 m_squares{0};
    dmat3 m_products{0}; ///< Of each axis with the next.
};

} // namespace tilescope
