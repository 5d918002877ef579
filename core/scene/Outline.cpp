#include "core/scene/Outline.h"

namespace tilescope {
namespace {

/// Enough to find the edge of a city to a fraction of a percent, and framed in a millisecond.
constexpr size_t mostPlaces = 20'000;
constexpr size_t fewestOfPart = 16;
constexpr int mostRounds = 3;
/// Of its size. A smaller change fits into the margin of the picture.
constexpr double leastChange = 0.04;
/// No more than a fifth can be strays.
constexpr double majority = 0.8;
/// A gap is as wide as the distance from the middle at which it starts.
constexpr double gapRatio = 2;
/// Scatter is the last hundredth, where that lies this many times as far out as all the rest.
constexpr double denseShare = 0.99;
constexpr double scatterRatio = 2;
/// Fewer places are the corners of a simple shape, not a sample.
constexpr size_t fewestWithStrays = 64;

Box boxOf(const std::vector<dvec3>& places)
{
    Box box;
    for (const dvec3& place : places)
        box.add(place);
    return box;
}

dvec3 medianOf(std::vector<dvec3> places)
{
    const auto middle = places.begin() + qsizetype(places.size() / 2);
    dvec3 median(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::nth_element(places, middle, {}, [axis](const dvec3& place) { return place[axis]; });
        median[axis] = (*middle)[axis];
    }
    return median;
}

} // namespace

void dropStrays(std::vector<dvec3>& places)
{
    if (places.size() < fewestWithStrays)
        return;
    const dvec3 middle = medianOf(places);
    std::vector<double> distances;
    for (const dvec3& place : places)
        distances.push_back(glm::distance(place, middle));
    std::ranges::sort(distances);

    auto last = size_t(majority * double(distances.size()));
    while (last + 1 < distances.size() && (distances[last] == 0 || distances[last + 1] <= gapRatio * distances[last]))
        ++last;
    const double reach = std::min(distances[last], scatterRatio * distances[size_t(denseShare * double(last))]);
    std::erase_if(places, [&](const dvec3& place) { return glm::distance(place, middle) > reach; });
}

bool Outline::learn(const std::vector<Placed>& parts)
{
    if (m_rounds == mostRounds || parts.empty())
        return false;
    std::vector<dvec3> places;
    const size_t ofEach = std::max(mostPlaces / parts.size(), fewestOfPart);
    for (const Placed& placed : parts)
        placed.part->forEachLandmark(placed.transform, ofEach, [&](const dvec3& place) { places.push_back(place); });
    dropStrays(places);
    return adopt(std::move(places));
}

bool Outline::adopt(std::vector<dvec3> places)
{
    if (m_rounds == mostRounds)
        return false;
    const Box now = boxOf(places);
    const Box before = boxOf(m_places);
    const double size = now.isEmpty() ? 0 : glm::length(now.size());
    const double change =
        before.isEmpty() ? infinity : glm::distance(now.low, before.low) + glm::distance(now.high, before.high);
    const bool isNews = size > 0 && std::isfinite(size) && change > leastChange * size;
    m_rounds = isNews ? m_rounds + 1 : mostRounds;
    if (isNews)
        m_places = std::move(places);
    return isNews;
}

std::vector<dvec3> Outline::inWorld(const Georeference& georeference) const
{
    std::vector<dvec3> places;
    for (const dvec3& place : m_places)
        places.push_back(georeference.placed(place));
    return places;
}

} // namespace tilescope
