#include "core/geo/GroundField.h"

namespace tilescope {
namespace {

/// Metres. A smaller cell would lie wholly under many a roof.
constexpr double smallestCell = 16;
/// Along a side. Their triangles cost a software renderer about a millisecond.
constexpr double mostCells = 64;
/// About half of a building's vertices are at its foot, so a cell with so many nearly always has one there.
constexpr size_t placesPerCell = 8;
/// Rise over run. Anything steeper is taken for a building.
constexpr double steepest = 0.3;

} // namespace

GroundField::GroundField(const std::vector<dvec3>& places, const Ground& ground, const dvec3& anchor)
    : m_anchor(anchor), m_frame(ground.frameAt(anchor)), m_isGlobe(ground.isGlobe)
{
    std::vector<dvec3> local;
    Box box;
    for (const dvec3& place : places) {
        dvec3& offset = local.emplace_back((place - anchor) * m_frame);
        offset.z += dropAt(offset);
        box.add(offset);
    }

    m_tallest = box.size().z;
    const double widest = std::max(box.size().x, box.size().y);
    m_cellSize = std::exp2(std::ceil(std::log2(std::max(widest / mostCells, smallestCell))));
    while (true) {
        m_corner = glm::floor(dvec2(box.low) / m_cellSize) * m_cellSize;
        m_cells = ivec2((dvec2(box.high) - m_corner) / m_cellSize) + 1;
        gatherLowest(local);
        const auto occupied = size_t(std::ranges::count_if(m_heights, [](double height) { return height < infinity; }));
        if (occupied * placesPerCell <= local.size() || m_cellSize > widest)
            break;
        m_cellSize *= 2;
    }
    // This removes the cells that saw only roofs, and leaves slopes as they are.
    spread(true);
    spread(false);
    fillGaps();
}

double GroundField::dropAt(const dvec2& place) const
{
    return m_isGlobe ? glm::dot(place, place) / (2 * wgs84::equatorialRadius) : 0;
}

void GroundField::gatherLowest(const std::vector<dvec3>& local)
{
    m_heights.assign(size_t(m_cells.x) * size_t(m_cells.y), infinity);
    for (const dvec3& place : local) {
        double& height = heightAt(glm::clamp(ivec2((dvec2(place) - m_corner) / m_cellSize), ivec2(0), m_cells - 1));
        height = std::min(height, place.z);
    }
}

template <typename Visit>
void GroundField::forEachAround(const ivec2& cell, Visit&& visit) const
{
    const ivec2 low = glm::max(cell - 1, 0);
    const ivec2 high = glm::min(cell + 1, m_cells - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            if (const double height = m_heights[size_t(y) * size_t(m_cells.x) + size_t(x)]; height < infinity)
                visit(height);
        }
    }
}

void GroundField::spread(bool takesLeast)
{
    std::vector<double> heights = m_heights;
    for (size_t index = 0; index < heights.size(); ++index) {
        double& own = heights[index];
        if (own == infinity)
            continue;
        const double highest = own + steepest * m_cellSize;
        forEachAround({int(index) % m_cells.x, int(index) / m_cells.x}, [&](double other) {
            own = takesLeast ? std::min(own, other) : std::min(std::max(own, other), highest);
        });
    }
    m_heights = std::move(heights);
}

void GroundField::fillGaps()
{
    for (bool hasFilled = true; hasFilled;) {
        hasFilled = false;
        std::vector<double> heights = m_heights;
        for (size_t index = 0; index < heights.size(); ++index) {
            if (heights[index] < infinity)
                continue;
            double sum = 0;
            int count = 0;
            forEachAround({int(index) % m_cells.x, int(index) / m_cells.x}, [&](double other) {
                sum += other;
                ++count;
            });
            heights[index] = count ? sum / count : infinity;
            hasFilled |= count > 0;
        }
        m_heights = std::move(heights);
    }
}

dvec3 GroundField::vertex(const ivec2& index, double skirt) const
{
    const ivec2 cell = glm::clamp(index - 1, ivec2(0), m_cells - 1);
    const dvec2 place = m_corner + (dvec2(cell) + 0.5) * m_cellSize + dvec2(index - 1 - cell) * (skirt + m_cellSize);
    const double height = m_heights[size_t(cell.y) * size_t(m_cells.x) + size_t(cell.x)];
    return m_anchor + m_frame * dvec3(place, height - dropAt(place));
}

} // namespace tilescope
