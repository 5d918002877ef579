#include "core/surface/Plumbs.h"

#include "core/model/Splats.h"

namespace tilescope {

namespace {

/// The nearest one alone might be a return from under a leaf.
constexpr size_t nearestPoints = 4;

bool passesThrough(const Plumb& plumb, const Volume& volume)
{
    const dvec3 start = (plumb.foot - volume.center) * volume.axes;
    const dvec3 way = plumb.up * volume.axes;
    // No surface lies deeper, and the far side of the earth does not count.
    dvec2 inside(-1e6, infinity);
    for (int axis = 0; axis < 3; ++axis) {
        const dvec2 sides = (dvec2(-1, 1) * (volume.half[axis] + pointReach) - start[axis]) / way[axis];
        inside = {std::max(inside.x, std::min(sides.x, sides.y)), std::min(inside.y, std::max(sides.x, sides.y))};
    }
    return inside.x <= inside.y;
}

dvec2 levelPlaceOf(const Plumb& plumb)
{
    return plumb.foot - plumb.up * plumb.foot.z / plumb.up.z;
}

} // namespace

PlumbIndex::PlumbIndex(const std::vector<Geodetic>& places)
{
    Box box;
    for (const Geodetic& place : places) {
        m_plumbs.push_back(
            {wgs84::toCartesian({place.longitude, place.latitude}), wgs84::eastNorthUp(place)[2], m_plumbs.size()});
        box.add(m_plumbs.back().foot);
    }
    const dvec3 size = box.size();
    m_axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    std::ranges::sort(m_plumbs, {}, [this](const Plumb& plumb) { return plumb.foot[m_axis]; });
}

std::vector<Plumb> PlumbIndex::through(const Volume& volume, size_t most) const
{
    if (m_plumbs.empty())
        return {};
    const Geodetic middle = wgs84::toGeodetic(volume.center);
    const double along = wgs84::toCartesian({middle.longitude, middle.latitude})[m_axis];
    const dmat3 frame = wgs84::eastNorthUp(middle);
    // Verticals part with height, and a large volume's foot says little.
    const double level = std::hypot(volume.reach(frame[0]), volume.reach(frame[1]));
    const double reach = volume.radius() > 1e5 ? infinity : 1.1 * level + pointReach;
    std::vector<Plumb> found;
    auto plumb =
        std::ranges::lower_bound(m_plumbs, along - reach, {}, [this](const Plumb& one) { return one.foot[m_axis]; });
    for (; plumb != m_plumbs.end() && plumb->foot[m_axis] <= along + reach && found.size() < most; ++plumb) {
        if (passesThrough(*plumb, volume))
            found.push_back(*plumb);
    }
    return found;
}

PartSounder::PartSounder(const PlumbIndex& index, const Volume& volume, const Cuts& cuts, std::vector<Sounding>& found)
    : m_toWorld(translation(volume.center) * dmat4(wgs84::eastNorthUp(volume.center))), m_cuts(cuts),
      m_plumbs(index.through(volume)), m_found(found)
{
    for (Plumb& plumb : m_plumbs) {
        plumb.foot = transformPoint(m_toLocal, plumb.foot);
        plumb.up = dmat3(m_toLocal) * plumb.up;
        m_slant = std::max(m_slant, glm::length(dvec2(plumb.up)) / std::abs(plumb.up.z));
    }
    std::ranges::sort(m_plumbs, {}, [](const Plumb& plumb) { return levelPlaceOf(plumb).x; });
    for (const Plumb& plumb : m_plumbs)
        m_places.push_back(levelPlaceOf(plumb));
}

template <typename Visit>
void PartSounder::forEachNear(const Box& box, double margin, Visit&& visit) const
{
    margin += m_slant * std::max(std::abs(box.low.z), std::abs(box.high.z));
    auto place = std::ranges::lower_bound(m_places, box.low.x - margin, {}, [](const dvec2& one) { return one.x; });
    for (; place != m_places.end() && place->x <= box.high.x + margin; ++place) {
        if (place->y >= box.low.y - margin && place->y <= box.high.y + margin)
            visit(m_plumbs[size_t(place - m_places.begin())]);
    }
}

void PartSounder::sound(const SurfacePiece& piece)
{
    const Geometry& geometry = piece.geometry;
    const dmat4 matrix = m_toLocal * piece.toWorld;
    bool isPassed = false;
    const double reach = geometry.splats ? geometry.splats->reach * largestScale(matrix) : pointReach;
    forEachNear(geometry.bounds.transformed(matrix), reach, [&](const Plumb&) { isPassed = true; });
    if (!isPassed)
        return;
    const Attribute& stored = *geometry.find(Slot::Position);
    std::vector<dvec3> vertices;
    for (size_t vertex = 0; vertex < geometry.vertexCount; ++vertex)
        vertices.push_back(transformPoint(matrix, stored.at(vertex)));
    const std::vector<uint32_t>& indices = piece.indices;
    if (geometry.splats) {
        for (const uint32_t index : indices)
            soundSplat(vertices[index], dmat3(matrix) * dmat3(geometry.splats->axesOf(index)),
                       geometry.splats->opacities.data()[index] / 255.0);
    } else if (geometry.topology == Topology::Points) {
        for (const uint32_t index : indices)
            soundPoint(vertices[index]);
    } else {
        for (size_t at = 0; at + 2 < indices.size(); at += 3)
            soundTriangle(vertices[indices[at]], vertices[indices[at + 1]], vertices[indices[at + 2]]);
    }
}

void PartSounder::note(const Sounding& sounding, const dvec3& where)
{
    if (m_cuts.isEmpty() || m_cuts.keeps(transformPoint(m_toWorld, where)))
        m_found.push_back(sounding);
}

void PartSounder::soundPoint(const dvec3& point)
{
    if (!m_cuts.isEmpty() && !m_cuts.keeps(transformPoint(m_toWorld, point)))
        return;
    forEachNear({point, point}, pointReach, [&](const Plumb& plumb) {
        const double height = glm::dot(point - plumb.foot, plumb.up);
        const double away = glm::distance(point, plumb.foot + plumb.up * height);
        // A dense cloud has thousands of points within reach of each vertical.
        std::set<double>& nearest = m_nearest[size_t(&plumb - m_plumbs.data())];
        if (away > (nearest.size() < nearestPoints ? pointReach : *nearest.rbegin()))
            return;
        nearest.insert(away);
        if (nearest.size() > nearestPoints)
            nearest.erase(std::prev(nearest.end()));
        m_found.push_back({plumb.index, height, away});
    });
}

void PartSounder::soundSplat(const dvec3& center, const dmat3& axes, double opacity)
{
    const dmat3 rows = glm::transpose(axes);
    const dvec3 half = dvec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])) * double(Splats::cutOff);
    forEachNear({center - half, center + half}, 0, [&](const Plumb& plumb) {
        // In standard deviations, the splat is a ball.
        const dmat3 toBall = glm::inverse(axes);
        const double level = glm::dot(center - plumb.foot, plumb.up);
        const dvec3 start = toBall * (plumb.foot + plumb.up * level - center);
        const dvec3 way = toBall * plumb.up;
        const double rise = -glm::dot(start, way) / glm::dot(way, way);
        if (const double away = glm::length(start + way * rise); away <= Splats::cutOff)
            note({plumb.index, level + rise, std::nullopt, opacity * std::exp(-away * away / 2)}, center);
    });
}

void PartSounder::soundTriangle(const dvec3& a, const dvec3& b, const dvec3& c)
{
    forEachNear({glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}, 1e-6, [&](const Plumb& plumb) {
        const dvec3 through = plumb.foot + plumb.up * glm::dot(a - plumb.foot, plumb.up);
        const auto weightOf = [&](const dvec3& from, const dvec3& to) {
            return glm::dot(glm::cross(from - through, to - through), plumb.up);
        };
        const dvec3 areas(weightOf(b, c), weightOf(c, a), weightOf(a, b));
        const dvec3 weights = areas / (areas.x + areas.y + areas.z);
        const dvec3 hit = dmat3(a, b, c) * weights;
        if (weights.x >= -1e-7 && weights.y >= -1e-7 && weights.z >= -1e-7 && isFinite(weights))
            note({plumb.index, glm::dot(hit - plumb.foot, plumb.up)}, hit);
    });
}

std::vector<Sounding> soundTerrain(const TerrainLeaf& leaf, const std::vector<Geodetic>& places,
                                   const PlumbIndex& index, const Cuts& cuts)
{
    std::vector<Plumb> plumbs;
    std::vector<dvec2> located;
    for (const Plumb& plumb : index.through(leaf.tile.bounds)) {
        if (const std::optional<dvec2> at = leaf.tile.grid->locate(places[plumb.index]); at && leaf.tile.covers(*at)) {
            plumbs.push_back(plumb);
            located.push_back(*at);
        }
    }
    if (plumbs.empty())
        return {};
    std::vector<Sounding> found;
    const std::vector<double> heights = leaf.heights.heightsAt(std::move(located));
    for (size_t at = 0; at < plumbs.size(); ++at) {
        const Plumb& plumb = plumbs[at];
        const double height = heights[at] + leaf.riseAt(plumb.foot, plumb.up);
        if (cuts.keeps(plumb.foot + plumb.up * height))
            found.push_back({plumb.index, height});
    }
    return found;
}

void SoundedTop::add(const Sounding& sounding)
{
    if (sounding.opacity) {
        m_splats.emplace(sounding.height, *sounding.opacity);
    } else if (sounding.offPlumb) {
        m_points.emplace(*sounding.offPlumb, sounding.height);
        if (m_points.size() > nearestPoints)
            m_points.erase(std::prev(m_points.end()));
    } else {
        m_height = std::fmax(m_height, sounding.height);
    }
}

double SoundedTop::height() const
{
    double top = m_height;
    for (const auto& [away, height] : m_points)
        top = std::fmax(top, height);
    double passing = 1;
    for (const auto& [height, opacity] : m_splats) {
        passing *= 1 - opacity;
        if (passing <= 0.5)
            return std::fmax(top, height);
    }
    return top;
}

} // namespace tilescope
