#include "core/query/OpenGround.h"

namespace tilescope {
namespace {

/// About half of a building's vertices are at its foot, so so many landmarks hardly ever all lie on roofs.
constexpr size_t nearestLandmarks = 10;
constexpr size_t nearestParts = 8;
constexpr size_t mostLandmarksOfPart = 4096;
/// Metres. Content says nothing about the ground further away than this, or than its own size.
constexpr double leastReach = 2000;

/// Leaves the entries with the smallest first members.
template <typename Entry>
void keepNearest(std::vector<Entry>& entries, size_t count)
{
    if (entries.size() <= count)
        return;
    std::ranges::nth_element(entries, entries.begin() + qsizetype(count), {}, &Entry::first);
    entries.resize(count);
}

} // namespace

OpenGround::OpenGround(const ViewQuery& query, const Layer* only)
    : m_terrain(only ? nullptr : &query), m_ground(query.scene().ground()),
      m_bounds(only ? only->bounds() : query.scene().bounds())
{
    for (const std::unique_ptr<LayerTree>& tree : query.trees()) {
        const Layer& layer = tree->layer();
        const bool shows = layer.settings().isVisible && !layer.facts() && layer.isGeoreferenced() == m_ground.isGlobe;
        if (only ? &layer != only : !shows)
            continue;
        m_hasTilesets = true;
        tree->forEachSeen([&](const Lease& lease, const dmat4& tileTransform) {
            m_leases.push_back(lease);
            for (const Part& part : lease->parts) {
                const dmat4 toWorld = layer.georeference().transformOf(tileTransform, part);
                if (part.hasBounds() && !part.model->landmarks.empty() && part.stance == Part::Stance::Own)
                    m_parts.push_back({&part, toWorld, part.volume().transformed(toWorld)});
            }
        });
    }
}

std::pair<double, double> OpenGround::lowestNear(const dvec3& place, size_t among) const
{
    const dvec3 up = m_ground.upAt(place);
    const auto levelDistance = [&](const dvec3& point) {
        const bool isOnFarSide = m_ground.isGlobe && glm::dot(point, up) < 0;
        return isOnFarSide ? glm::distance(point, place) : glm::length(glm::cross(point - place, up));
    };
    std::vector<std::pair<double, const Placed*>> parts;
    for (const Placed& placed : m_parts)
        parts.emplace_back(levelDistance(placed.volume.center) - placed.volume.radius(), &placed);
    keepNearest(parts, nearestParts);

    std::vector<std::pair<double, dvec3>> landmarks;
    for (const auto& entry : parts)
        entry.second->part->forEachLandmark(entry.second->toWorld, mostLandmarksOfPart, [&](const dvec3& point) {
            landmarks.emplace_back(levelDistance(point), point);
        });
    keepNearest(landmarks, among);

    std::pair lowest(infinity, infinity);
    for (const auto& [distance, point] : landmarks)
        lowest = std::min(lowest, {m_ground.heightOf(point), distance});
    return lowest;
}

double OpenGround::heightNear(const dvec3& place) const
{
    if (const std::optional<double> height = m_terrain ? m_terrain->terrainHeightAt(place) : std::nullopt)
        return *height;
    return contentHeightNear(place);
}

double OpenGround::contentHeightNear(const dvec3& place) const
{
    if (m_parts.empty() || !m_bounds)
        return m_bounds && (!m_ground.isGlobe || (m_hasTilesets && wgs84::isNearSurface(m_bounds->center)))
                   ? m_ground.heightOf(m_bounds->center)
                   : 0;
    const auto [height, distance] = lowestNear(place, nearestLandmarks);
    return m_ground.isGlobe && distance > std::max(leastReach, m_bounds->radius()) ? 0 : height;
}

std::optional<dvec3> OpenGround::along(const Ray& ray) const
{
    // The height depends on where the ray lands, and that on the height. On any but a cliff, a few rounds settle it.
    constexpr int rounds = 3;
    double height = m_parts.empty() ? heightNear(ray.origin) : lowestNear(ray.origin, nearestLandmarks).first;
    std::optional<dvec3> landing = m_ground.intersect(ray, height);
    for (int round = 0; round < rounds && landing; ++round) {
        height = heightNear(*landing);
        if (const std::optional<dvec3> next = m_ground.intersect(ray, height))
            landing = next;
    }
    return landing;
}

double OpenGround::floorAt(const dvec3& place) const
{
    const std::optional<double> terrain = m_terrain ? m_terrain->terrainHeightAt(place) : std::nullopt;
    if (!terrain)
        return std::min(contentHeightNear(place), lowestNear(place, SIZE_MAX).first);
    // Metres. A pit or a tunnel may lie below the terrain, and every house reaches a little into it.
    constexpr double nearby = 50;
    constexpr double deepestCellar = 3;
    const auto [lowest, distance] = lowestNear(place, nearestLandmarks);
    return distance < nearby && lowest < *terrain - deepestCellar ? lowest : *terrain;
}

std::vector<dvec3> OpenGround::feet(double cellSide) const
{
    std::map<std::pair<int64_t, int64_t>, std::pair<double, dvec3>> lowest;
    const dvec3 origin = m_bounds.value_or(Volume()).center;
    const dmat3 frame = m_ground.frameAt(origin);
    for (const Placed& placed : m_parts) {
        placed.part->forEachLandmark(placed.toWorld, mostLandmarksOfPart, [&](const dvec3& point) {
            const dvec3 cell = glm::floor((point - origin) * frame / cellSide);
            const std::pair foot(m_ground.heightOf(point), point);
            auto& known = lowest.try_emplace({int64_t(cell.x), int64_t(cell.y)}, foot).first->second;
            known = foot.first < known.first ? foot : known;
        });
    }
    std::vector<dvec3> points;
    for (const auto& [cell, foot] : lowest)
        points.push_back(foot.second);
    return points;
}

std::optional<std::pair<double, double>> OpenGround::heights() const
{
    std::pair range(infinity, -infinity);
    for (const Placed& placed : m_parts) {
        placed.part->forEachLandmark(placed.toWorld, mostLandmarksOfPart, [&](const dvec3& point) {
            const double height = m_ground.heightOf(point);
            range = {std::min(range.first, height), std::max(range.second, height)};
        });
    }
    return m_parts.empty() ? std::nullopt : std::optional(range);
}

} // namespace tilescope
