#pragma once

#include "core/geo/Math.h"

#include <span>

struct GLUtesselator;

namespace tilescope {

/// Cuts polygons into triangles, those that cross themselves too. It belongs to one thread.
class Tessellator {
public:
    Tessellator();
    ~Tessellator();
    Tessellator(const Tessellator&) = delete;
    Tessellator& operator=(const Tessellator&) = delete;

    /// The rings follow each other in points, each ending at its entry in ends. They must lie about in one plane, and
    /// the even-odd rule says what is inside. Where they cross, points are added. Returns three indices for each
    /// triangle.
    const std::vector<uint32_t>& triangulate(std::vector<dvec3>& points, std::span<const uint32_t> ends);

private:
    GLUtesselator* m_library;
    std::vector<dvec3>* m_points = nullptr;
    std::vector<uint32_t> m_indices;
};

} // namespace tilescope
