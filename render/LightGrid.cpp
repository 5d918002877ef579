#include "render/LightGrid.h"

#include <numeric>

namespace tilescope {
namespace {

/// The illuminance that makes a white surface white, in lux: a well-lit street.
constexpr float whiteLux = 30;
constexpr size_t rangeBudget = 120'000; // cells × slices
/// Covers the rounding of positions and depths to float.
constexpr double reachMargin = 1.002;

struct LampInView {
    const Light* light;
    dvec3 eye;
    double radius;
    double nearest; ///< Depth.
    ivec2 low;      ///< Cells.
    ivec2 high;
    int shadowSlot;
};

/// Where a circle's shadow on the picture plane begins and ends, along one axis.
dvec2 projectedExtent(double across, double depth, double radius, bool isOrthographic)
{
    if (isOrthographic)
        return {across - radius, across + radius};
    const double tangentSquared = across * across + depth * depth - radius * radius;
    if (tangentSquared <= 0)
        return {-infinity, infinity};
    // The two tangents from the eye. One that points backwards leaves that side open.
    const double tangent = std::sqrt(tangentSquared);
    const dvec2 left(across * tangent - depth * radius, depth * tangent + across * radius);
    const dvec2 right(across * tangent + depth * radius, depth * tangent - across * radius);
    return {left.y > 0 ? left.x / left.y : -infinity, right.y > 0 ? right.x / right.y : infinity};
}

} // namespace

void LightGrid::append(const Light& light, const dvec3& eye, const dmat3& rotation, int shadowSlot)
{
    float coneScale = 0;
    float coneOffset = 1;
    if (light.isSpot()) {
        const float outer = std::cos(glm::radians(light.outerCone));
        coneScale = 1 / std::max(std::cos(glm::radians(light.innerCone)) - outer, 0.001F);
        coneOffset = -outer * coneScale;
        hasSpots = true;
    }
    lamps.emplace_back(eye, 1 / (light.range * light.range));
    lamps.emplace_back(light.color * light.intensity / whiteLux, coneOffset);
    lamps.emplace_back(vec3(rotation * dvec3(light.direction)) * -coneScale, light.castsShadows ? shadowSlot : -1);
}

void LightGrid::listAll(const std::vector<Light>& lights, const View& view)
{
    *this = {};
    const dmat3 rotation = view.rotation();
    int shadowSlot = -1;
    for (const Light& light : lights) {
        shadowSlot += light.castsShadows;
        append(light, rotation * (light.position - view.camera.position), rotation, shadowSlot);
    }
}

void LightGrid::bin(const std::vector<Light>& lights, const View& view)
{
    const QRect area = view.area();
    const bool isOrthographic = view.camera.isOrthographic();
    const dmat3 rotation = view.rotation();
    cells = (ivec2(area.width(), area.height()) + cellSize - 1) / cellSize;
    // The picture plane, one metre ahead: where the grid starts on it, and the size of a cell.
    const dvec2 origin =
        dvec2(area.x() - view.size.width() / 2.0, view.size.height() / 2.0 - area.y() - area.height()) *
        view.pixelSize(1);
    const double step = cellSize * view.pixelSize(1);

    std::vector<LampInView> candidates;
    double farthest = 0;
    int shadowSlot = -1;
    for (const Light& light : lights) {
        shadowSlot += light.castsShadows;
        const dvec3 eye = rotation * (light.position - view.camera.position);
        const double radius = light.range * reachMargin - eye.z * 1e-6;
        if (radius - eye.z <= view.near)
            continue;
        const dvec2 x = (projectedExtent(eye.x, -eye.z, radius, isOrthographic) - origin.x) / step;
        const dvec2 y = (projectedExtent(eye.y, -eye.z, radius, isOrthographic) - origin.y) / step;
        if (!(x[1] >= 0 && y[1] >= 0 && x[0] < cells.x && y[0] < cells.y))
            continue;
        candidates.push_back({&light, eye, radius, -eye.z - radius, glm::max(dvec2(x[0], y[0]), 0.0),
                              glm::min(dvec2(x[1], y[1]), dvec2(cells - 1)), shadowSlot});
        farthest = std::max(farthest, radius - eye.z);
    }
    std::vector<std::pair<float, uint32_t>> order;
    for (const LampInView& candidate : candidates)
        order.emplace_back(candidate.nearest, uint32_t(order.size()));
    std::sort(order.begin(), order.end());

    const auto cellCount = size_t(cells.x) * size_t(cells.y);
    lamps.clear();
    hasSpots = false;
    lightsPerCell.assign(cellCount, 0);
    if (candidates.empty())
        return;
    slices = int(std::clamp<size_t>(rangeBudget / cellCount, 16, 128));
    const double nearest = std::max<double>(order.front().first, farthest / 300);
    const double scale = slices / std::log2(farthest * 1.01 / nearest);
    sliceScale = {scale, -std::log2(nearest) * scale};
    const auto sliceOf = [&](double depth, float slack) {
        return std::clamp(int(std::log2(float(std::max(depth, nearest / 2))) * sliceScale.x + sliceScale.y + slack), 0,
                          slices - 1);
    };

    struct Entry {
        uint32_t cell;
        uint32_t lamp;
        uint8_t firstSlice;
        uint8_t lastSlice;
    };
    std::vector<Entry> entries;
    for (const auto& [depth, index] : order) {
        const LampInView& candidate = candidates[index];
        Entry entry{0, uint32_t(lamps.size()), uint8_t(sliceOf(depth, -0.02F)),
                    uint8_t(sliceOf(candidate.radius - candidate.eye.z, 0.02F))};
        append(*candidate.light, candidate.eye, rotation, candidate.shadowSlot);
        // The corners of the rectangle are dropped where the cell's central ray passes too far from the light.
        const double reach =
            candidate.radius + step * 0.7072 * (isOrthographic ? 1 : candidate.radius - candidate.eye.z);
        for (int y = candidate.low.y; y <= candidate.high.y; ++y) {
            for (int x = candidate.low.x; x <= candidate.high.x; ++x) {
                const dvec3 ray(origin + dvec2(x + 0.5, y + 0.5) * step, -1);
                const dvec3 off =
                    isOrthographic ? dvec3(dvec2(candidate.eye - ray), 0) : glm::cross(ray, candidate.eye);
                if (glm::dot(off, off) > reach * reach * (isOrthographic ? 1 : glm::dot(ray, ray)))
                    continue;
                ++lightsPerCell[entry.cell = uint32_t(y * cells.x + x)];
                entries.push_back(entry);
            }
        }
    }

    std::vector<uint32_t> next(cellCount);
    std::exclusive_scan(lightsPerCell.begin(), lightsPerCell.end(), next.begin(), 0U);
    cellLamps.resize(std::max<size_t>(entries.size(), 1));
    cellRanges.assign(cellCount * size_t(slices), glm::uvec2(0));
    for (const Entry& entry : entries) {
        const uint32_t at = next[entry.cell]++;
        cellLamps[at] = entry.lamp;
        glm::uvec2* ranges = &cellRanges[entry.cell * size_t(slices)];
        for (int slice = entry.firstSlice; slice <= entry.lastSlice; ++slice)
            ranges[slice] = {ranges[slice].y ? ranges[slice].x : at, at + 1};
    }
}

} // namespace tilescope
