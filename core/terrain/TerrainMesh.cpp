#include "core/terrain/TerrainMesh.h"

namespace tilescope {
namespace {

struct MeshCorner {
    vec3 vertex;
    vec3 normal;
    uint32_t index; ///< In the uncut mesh, or noIndex where it was made by a cut.
};

constexpr uint32_t noIndex = UINT32_MAX;

/// Keeps the part of a convex polygon on one side of the tile's middle line.
void cutAtMiddle(std::vector<MeshCorner>& polygon, int axis, bool keepsHigh)
{
    const auto insideBy = [&](const MeshCorner& corner) {
        return (corner.vertex[axis] - 0.5F) * (keepsHigh ? 1.0F : -1.0F);
    };
    if (std::ranges::all_of(polygon, [&](const MeshCorner& corner) { return insideBy(corner) >= 0; }))
        return;
    std::vector<MeshCorner> kept;
    for (size_t at = 0; at < polygon.size(); ++at) {
        const MeshCorner& from = polygon[at];
        const MeshCorner& to = polygon[(at + 1) % polygon.size()];
        if (insideBy(from) >= 0)
            kept.push_back(from);
        if (insideBy(from) * insideBy(to) >= 0)
            continue;
        // Always from the inner end, so that both triangles of an edge get the same point.
        const MeshCorner& inner = insideBy(from) > 0 ? from : to;
        const MeshCorner& outer = insideBy(from) > 0 ? to : from;
        const float share = insideBy(inner) / (insideBy(inner) - insideBy(outer));
        kept.push_back(
            {glm::mix(inner.vertex, outer.vertex, share), glm::mix(inner.normal, outer.normal, share), noIndex});
        kept.back().vertex[axis] = 0.5F;
    }
    polygon = std::move(kept);
}

std::optional<double> heightInTriangle(const dmat3& corners, const dvec2& at)
{
    // Of a triangle's size. A point on an edge belongs to both sides.
    constexpr double slack = 1e-6;
    const auto areaWith = [&](int from, int to) {
        return glm::determinant(glm::dmat2(dvec2(corners[from]) - at, dvec2(corners[to]) - at));
    };
    const dvec3 weights(areaWith(1, 2), areaWith(2, 0), areaWith(0, 1));
    const double area = weights.x + weights.y + weights.z;
    const bool isInside = std::min({weights.x * area, weights.y * area, weights.z * area}) >= -slack * area * area;
    return isInside && std::abs(area) > 1e-14 ? std::optional((corners * weights).z / area) : std::nullopt;
}

/// Halves right triangles at their longest side. Neighbours share that side's middle, so no crack opens.
class Bisector {
public:
    Bisector(const HeightGrid& grid, float tolerance, int longestSide)
        : m_grid(grid), m_tolerance(tolerance), m_longestSide(longestSide), m_splits(grid.heights.size()),
          m_indices(grid.heights.size(), noIndex)
    {
    }

    TerrainMesh run()
    {
        const int side = m_grid.steps;
        for (int half = 1; half < side; half *= 2) {
            judgeSides(half);
            judgeDiagonals(half);
        }
        addTriangle({0, 0}, {side, side}, {side, 0});
        addTriangle({side, side}, {0, 0}, {0, side});
        return std::move(m_mesh);
    }

private:
    bool splitsAt(const ivec2& corner) const
    {
        const bool isInside = std::min(corner.x, corner.y) >= 0 && std::max(corner.x, corner.y) <= m_grid.steps;
        return isInside && m_splits[m_grid.indexOf(corner)];
    }

    /// A side is halved if its middle strays, or if any of the four shorter ones around it is.
    void judge(const ivec2& middle, const ivec2& toEnd, const ivec2& toShorter, int half)
    {
        const float own = m_grid[middle];
        const float first = m_grid[middle - toEnd];
        const float second = m_grid[middle + toEnd];
        const bool isVoid = std::isnan(own) && std::isnan(first) && std::isnan(second);
        const bool strays =
            !isVoid && (!(std::abs((first + second) / 2 - own) <= m_tolerance) || half >= m_longestSide);
        const ivec2 across(-toShorter.y, toShorter.x);
        m_splits[m_grid.indexOf(middle)] = strays || splitsAt(middle + toShorter) || splitsAt(middle - toShorter) ||
                                           splitsAt(middle + across) || splitsAt(middle - across);
    }

    void judgeSides(int half)
    {
        for (int line = 0; line <= m_grid.steps; line += 2 * half) {
            for (int along = half; along < m_grid.steps; along += 2 * half) {
                judge({along, line}, {half, 0}, ivec2(half / 2), half);
                judge({line, along}, {0, half}, ivec2(half / 2), half);
            }
        }
    }

    void judgeDiagonals(int half)
    {
        for (int y = half; y < m_grid.steps; y += 2 * half) {
            for (int x = half; x < m_grid.steps; x += 2 * half) {
                const bool falls = (x / (2 * half) + y / (2 * half)) % 2 == 0;
                judge({x, y}, {half, falls ? half : -half}, {half, 0}, half);
            }
        }
    }

    void addTriangle(const ivec2& first, const ivec2& second, const ivec2& apex)
    {
        const ivec2 middle = (first + second) / 2;
        if (middle * 2 == first + second && splitsAt(middle)) {
            addTriangle(apex, first, middle);
            addTriangle(second, apex, middle);
            return;
        }
        if (std::isnan(m_grid[first] + m_grid[second] + m_grid[apex]))
            return;
        for (const ivec2& corner : {first, second, apex}) {
            uint32_t& index = m_indices[m_grid.indexOf(corner)];
            if (index == noIndex) {
                index = uint32_t(m_mesh.vertices.size());
                m_mesh.vertices.emplace_back(vec2(corner) / float(m_grid.steps), m_grid[corner]);
            }
            m_mesh.indices.push_back(index);
        }
    }

    const HeightGrid& m_grid;
    const float m_tolerance;
    const int m_longestSide;
    std::vector<uint8_t> m_splits;
    std::vector<uint32_t> m_indices;
    TerrainMesh m_mesh;
};

} // namespace

std::vector<double> TerrainMesh::heightsAt(const std::vector<dvec2>& places) const
{
    const int across = int(std::clamp(std::sqrt(double(places.size())), 1.0, 128.0));
    const auto squareOf = [across](const dvec2& at) {
        return ivec2(glm::clamp(at * double(across), 0.0, across - 1.0));
    };
    std::vector<std::vector<uint32_t>> squares(size_t(across) * size_t(across));
    for (uint32_t index = 0; index < places.size(); ++index)
        squares[size_t(squareOf(places[index]).y) * size_t(across) + size_t(squareOf(places[index]).x)].push_back(
            index);

    std::vector<double> heights(places.size(), NAN);
    for (size_t first = 0; first < indices.size(); first += 3) {
        const dmat3 corners(vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]);
        const ivec2 low = squareOf(glm::min(corners[0], glm::min(corners[1], corners[2])));
        const ivec2 high = squareOf(glm::max(corners[0], glm::max(corners[1], corners[2])));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                for (const uint32_t index : squares[size_t(y) * size_t(across) + size_t(x)])
                    heights[index] = heightInTriangle(corners, places[index]).value_or(heights[index]);
            }
        }
    }
    return heights;
}

TerrainMesh TerrainMesh::quarter(const ivec2& which) const
{
    TerrainMesh part;
    std::vector<uint32_t> keptAs(vertices.size(), noIndex);
    std::map<std::pair<float, float>, uint32_t> cuts;
    const auto indexOf = [&](const MeshCorner& corner) {
        uint32_t& index = corner.index == noIndex
                              ? cuts.try_emplace({corner.vertex.x, corner.vertex.y}, noIndex).first->second
                              : keptAs[corner.index];
        if (index != noIndex)
            return index;
        part.vertices.emplace_back(vec2(corner.vertex) * 2.0F - vec2(which), corner.vertex.z);
        if (!normals.empty())
            part.normals.push_back(corner.normal);
        return index = uint32_t(part.vertices.size() - 1);
    };

    std::vector<MeshCorner> polygon;
    for (size_t first = 0; first < indices.size(); first += 3) {
        polygon.clear();
        for (const uint32_t index : {indices[first], indices[first + 1], indices[first + 2]})
            polygon.push_back({vertices[index], normals.empty() ? vec3(0) : normals[index], index});
        cutAtMiddle(polygon, 0, which.x);
        cutAtMiddle(polygon, 1, which.y);
        for (size_t last = 2; last < polygon.size(); ++last)
            part.indices.insert(part.indices.end(),
                                {indexOf(polygon[0]), indexOf(polygon[last - 1]), indexOf(polygon[last])});
    }
    return part;
}

size_t TerrainMesh::bytes() const
{
    return (vertices.capacity() + normals.capacity()) * sizeof(vec3) + indices.capacity() * sizeof(uint32_t);
}

double HeightGrid::heightAt(const dvec2& at) const
{
    const dvec2 inSteps = glm::clamp(at, 0.0, 1.0) * double(steps);
    const ivec2 first = glm::min(ivec2(inSteps), steps - 1);
    const dvec2 share = inSteps - dvec2(first);
    double height = 0;
    for (const ivec2& offset : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        const double weight = (offset.x ? share.x : 1 - share.x) * (offset.y ? share.y : 1 - share.y);
        // The last known height is known right where it was taken.
        height += weight > 1e-6 ? weight * (*this)[first + offset] : 0;
    }
    return height;
}

TerrainMesh HeightGrid::triangulated(float tolerance, int longestSide) const
{
    return Bisector(*this, tolerance, longestSide).run();
}

} // namespace tilescope
