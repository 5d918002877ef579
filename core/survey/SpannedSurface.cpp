#include "core/survey/SpannedSurface.h"

#include "core/base/Parallel.h"

namespace tilescope {

namespace {

double meanValueAt(const dvec2& place, const std::vector<dvec3>& outline)
{
    // In cells. It keeps a place that lies on the outline from dividing by zero.
    constexpr double least = 1e-9;
    double weights = 0;
    double sum = 0;
    dvec3 previous = outline.back() - dvec3(place, 0);
    double previousDistance = std::max(glm::length(dvec2(previous)), least);
    for (const dvec3& corner : outline) {
        const dvec3 next = corner - dvec3(place, 0);
        const double distance = std::max(glm::length(dvec2(next)), least);
        const double sine = previous.x * next.y - previous.y * next.x;
        const double cosine = previous.x * next.x + previous.y * next.y;
        const double lengths = distance * previousDistance;
        const double tangentOfHalf =
            cosine > 0 ? sine / (lengths + cosine)
                       : (lengths - cosine) / std::copysign(std::max(std::abs(sine), least * least), sine);
        weights += tangentOfHalf * (1 / previousDistance + 1 / distance);
        sum += tangentOfHalf * (previous.z / previousDistance + next.z / distance);
        previous = next;
        previousDistance = distance;
    }
    return sum / weights;
}

} // namespace

SpannedSurface::SpannedSurface(const std::vector<dvec3>& outline, const ivec2& size)
    : m_stepsPerCell(double(steps) / dvec2(size)), m_heights(size_t(steps + 1) * (steps + 1))
{
    parallelFor(steps + 1, [&](size_t row) {
        for (size_t column = 0; column <= steps; ++column)
            m_heights[row * (steps + 1) + column] = meanValueAt(dvec2(column, row) / m_stepsPerCell, outline);
    });
}

double SpannedSurface::heightAt(int column, int row) const
{
    const dvec2 place = (dvec2(column, row) + 0.5) * m_stepsPerCell;
    const ivec2 first = place;
    const dvec2 share = place - dvec2(first);
    const double* upper = &m_heights[size_t(first.y) * (steps + 1) + size_t(first.x)];
    const double* lower = upper + steps + 1;
    return glm::mix(glm::mix(upper[0], upper[1], share.x), glm::mix(lower[0], lower[1], share.x), share.y);
}

} // namespace tilescope
