#include "core/gis/Tessellator.h"

#include <GL/glu.h>

namespace tilescope {
namespace {

/// GLU takes a null pointer for a vertex that is missing.
void* tagOf(size_t index)
{
    return reinterpret_cast<void*>(index + 1);
}

/// Most parcels and houses are, and a fan takes a fraction of the time.
bool isConvex(const std::vector<dvec3>& ring)
{
    constexpr size_t mostCorners = 16;
    if (ring.size() > mostCorners)
        return false;
    const dvec3 normal = glm::cross(ring[1] - ring[0], ring.back() - ring[0]);
    for (size_t at = 0; at < ring.size(); ++at) {
        const dvec3 edge = ring[(at + 1) % ring.size()] - ring[at];
        const auto isOutside = [&](const dvec3& point) {
            return glm::dot(glm::cross(edge, point - ring[at]), normal) < -1e-9 * glm::dot(normal, normal);
        };
        if (std::ranges::any_of(ring, isOutside))
            return false;
    }
    return normal != dvec3(0);
}

} // namespace

Tessellator::Tessellator() : m_library(gluNewTess())
{
    const auto on = [this](GLenum event, auto* callback) {
        gluTessCallback(m_library, event, reinterpret_cast<_GLUfuncptr>(callback));
    };
    on(
        GLU_TESS_VERTEX_DATA,
        +[](void* tag, Tessellator* self) { self->m_indices.push_back(uint32_t(reinterpret_cast<size_t>(tag) - 1)); });
    on(
        GLU_TESS_COMBINE_DATA, +[](const double* crossing, void**, const float*, void** tag, Tessellator* self) {
            *tag = tagOf(self->m_points->size());
            self->m_points->push_back(glm::make_vec3(crossing));
        });
    // Asking for edges makes it give single triangles, instead of strips and fans.
    on(GLU_TESS_EDGE_FLAG, +[](GLboolean) {});
}

Tessellator::~Tessellator()
{
    gluDeleteTess(m_library);
}

const std::vector<uint32_t>& Tessellator::triangulate(std::vector<dvec3>& points, std::span<const uint32_t> ends)
{
    m_indices.clear();
    if (ends.size() == 1 && isConvex(points)) {
        for (uint32_t last = 2; last < points.size(); ++last)
            m_indices.insert(m_indices.end(), {0, last - 1, last});
        return m_indices;
    }
    m_points = &points;
    gluTessBeginPolygon(m_library, this);
    uint32_t index = 0;
    for (const uint32_t end : ends) {
        gluTessBeginContour(m_library);
        for (; index < end; ++index)
            gluTessVertex(m_library, &points[index].x, tagOf(index));
        gluTessEndContour(m_library);
    }
    gluTessEndPolygon(m_library);
    return m_indices;
}

} // namespace tilescope
