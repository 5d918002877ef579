#include "core/geo/Lattice.h"

#include "core/base/Limits.h"

namespace tilescope {

Lattice Lattice::around(const MapPlane& plane, std::span<const dvec3> positions, double cellMetres)
{
    Box box;
    for (const dvec3& position : positions) {
        const dvec3 onMap = plane.fromWorld(position);
        if (!isFinite(onMap))
            fail(Tr::tr("the area lies outside the reach of the coordinate system"));
        box.add(onMap);
    }
    const dvec2 cell = cellMetres / plane.metresPerUnitAt(box.center());
    // In cells. An edge that was given on a multiple comes back from the world a little beside it.
    constexpr double slack = 0.01;
    const dvec2 low = glm::floor(dvec2(box.low) / cell + slack);
    const dvec2 size = glm::max(glm::ceil(dvec2(box.high) / cell - slack) - low, 1.0);
    if (!(std::max(size.x, size.y) <= limits::rasterSide)) {
        fail(
            Tr::tr(
                "cells of %L1 m would make the area %L2 × %L3 of them, and %L4 each way are the most; choose larger cells")
                .arg(cellMetres)
                .arg(size.x, 0, 'f', 0)
                .arg(size.y, 0, 'f', 0)
                .arg(limits::rasterSide));
    }
    const dvec2 topLeft = dvec2(low.x, low.y + size.y) * cell;
    return {.plane = plane, .corner = topLeft, .step = {cell.x, -cell.y}, .size = size, .cellMetres = cellMetres};
}

Lattice Lattice::grown(int cells) const
{
    return {plane, corner - step * double(cells), step, size + 2 * cells, cellMetres};
}

Lattice Lattice::coarser(int factor) const
{
    return {plane, corner, step * double(factor), (size + factor - 1) / factor, cellMetres * factor};
}

dvec3 Lattice::fromWorld(const dvec3& position) const
{
    const dvec3 onPlane = plane.fromWorld(position);
    return {(dvec2(onPlane) - corner) / step, onPlane.z};
}

dvec2 Lattice::cellOnGround() const
{
    const dvec3 place(dvec2(size) / 2.0, 0);
    const dvec3 center = toWorld(place);
    return {glm::distance(center, toWorld(place + dvec3(1, 0, 0))),
            glm::distance(center, toWorld(place + dvec3(0, 1, 0)))};
}

QPoint Lattice::offsetIn(const Lattice& other) const
{
    const ivec2 offset = glm::round((corner - other.corner) / step);
    return {offset.x, offset.y};
}

std::optional<LatticeFit> LatticeFit::within(const Lattice& lattice, const dvec3& center, double radius)
{
    constexpr double toleranceMetres = 3e-4;
    radius = std::max(radius, 1.0);
    const auto exactly = [&](const dvec3& at) { return lattice.fromWorld(center + at * radius); };
    const dmat3 axes(1);

    LatticeFit fit;
    fit.m_center = center;
    fit.m_inverseRadius = 1 / radius;
    fit.m_middle = exactly(dvec3(0));
    dmat3 ahead;
    for (int axis = 0; axis < 3; ++axis) {
        ahead[axis] = exactly(axes[axis]) - fit.m_middle;
        const dvec3 behind = exactly(-axes[axis]) - fit.m_middle;
        fit.m_linear[axis] = (ahead[axis] - behind) / 2.0;
        fit.m_squares[axis] = (ahead[axis] + behind) / 2.0;
    }
    for (int axis = 0; axis < 3; ++axis) {
        const int next = (axis + 1) % 3;
        fit.m_products[axis] = exactly(axes[axis] + axes[next]) - fit.m_middle - ahead[axis] - ahead[next];
    }

    const dvec3 toMetres(lattice.cellMetres, lattice.cellMetres, lattice.plane.metresPerHeightUnit());
    for (const dvec3& corner : {dvec3(-1, -1, -1), dvec3(1, -1, 1), dvec3(-1, 1, 1), dvec3(1, 1, -1)}) {
        const dvec3 at = glm::normalize(corner);
        const dvec3 error = (fit.fromWorld(center + at * radius) - exactly(at)) * toMetres;
        if (!(glm::length(error) < toleranceMetres))
            return std::nullopt;
    }
    return fit;
}

} // namespace tilescope
