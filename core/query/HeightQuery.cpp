#include "core/query/HeightQuery.h"
#include "core/model/Splats.h"

namespace tilescope {
namespace {

/// Metres. A point of a cloud that is further from the vertical says nothing about it.
constexpr double pointReach = 1;
/// The nearest one alone might be a return from under a leaf.
constexpr size_t nearestPoints = 4;

/// The vertical through a place.
struct Plumb {
    dvec3 foot; ///< On the ellipsoid.
    dvec3 up;
    size_t index;
};

/// Finds the verticals that pass through a volume.
class PlumbIndex {
public:
    explicit PlumbIndex(const std::vector<Geodetic>& places)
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

    std::vector<Plumb> through(const Volume& volume, size_t most = SIZE_MAX) const
    {
        const Geodetic middle = wgs84::toGeodetic(volume.center);
        const double along = wgs84::toCartesian({middle.longitude, middle.latitude})[m_axis];
        const dmat3 frame = wgs84::eastNorthUp(middle);
        // Verticals part with height, and a large volume's foot says little.
        const double level = std::hypot(volume.reach(frame[0]), volume.reach(frame[1]));
        const double reach = volume.radius() > 1e5 ? infinity : 1.1 * level + pointReach;
        std::vector<Plumb> found;
        auto plumb = std::ranges::lower_bound(m_plumbs, along - reach, {},
                                              [this](const Plumb& one) { return one.foot[m_axis]; });
        for (; plumb != m_plumbs.end() && plumb->foot[m_axis] <= along + reach && found.size() < most; ++plumb) {
            if (passes(*plumb, volume))
                found.push_back(*plumb);
        }
        return found;
    }

private:
    static bool passes(const Plumb& plumb, const Volume& volume)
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

    std::vector<Plumb> m_plumbs;
    int m_axis = 0;
};

/// What one file has on one vertical.
struct Sounding {
    size_t index;
    double height;                  ///< NaN where a terrain has no data.
    std::optional<double> offPlumb; ///< Of a point of a cloud.
    std::optional<double> opacity;  ///< Of a splat, where it is densest on the vertical.
};

/// Sounds the geometry of one part. It works in metres east, north and up from the part's middle.
class PartSounder {
public:
    PartSounder(const Volume& volume, std::vector<Plumb> plumbs, std::vector<Sounding>& found)
        : m_toLocal(glm::inverse(translation(volume.center) * dmat4(wgs84::eastNorthUp(volume.center)))),
          m_plumbs(std::move(plumbs)), m_found(found)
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

    void sound(const Geometry& geometry, const dmat4& toWorld)
    {
        const dmat4 matrix = m_toLocal * toWorld;
        const Box box = geometry.bounds.transformed(matrix);
        bool isPassed = false;
        const double reach = geometry.splats ? geometry.splats->reach * largestScale(matrix) : pointReach;
        forEachNear(box, reach, [&](const Plumb&) { isPassed = true; });
        if (!isPassed || geometry.topology == Topology::Lines)
            return;
        const Attribute& stored = *geometry.find(Slot::Position);
        if (geometry.splats) {
            for (size_t index = 0; index < geometry.vertexCount; ++index)
                soundSplat(transformPoint(matrix, stored.at(index)),
                           dmat3(matrix) * dmat3(geometry.splats->axesOf(index)),
                           geometry.splats->opacities.data()[index] / 255.0);
            return;
        }
        std::vector<dvec3> vertices;
        for (size_t vertex = 0; vertex < geometry.vertexCount; ++vertex)
            vertices.push_back(transformPoint(matrix, stored.at(vertex)));
        const std::vector<uint32_t> indices = geometry.indexList();
        for (size_t at = 0; geometry.topology == Topology::Points && at < indices.size(); ++at)
            soundPoint(vertices[indices[at]]);
        for (size_t at = 0; geometry.topology == Topology::Triangles && at + 2 < indices.size(); at += 3)
            soundTriangle(vertices[indices[at]], vertices[indices[at + 1]], vertices[indices[at + 2]]);
    }

private:
    static dvec2 levelPlaceOf(const Plumb& plumb) { return plumb.foot - plumb.up * plumb.foot.z / plumb.up.z; }

    template <typename Visit>
    void forEachNear(const Box& box, double margin, Visit&& visit) const
    {
        margin += m_slant * std::max(std::abs(box.low.z), std::abs(box.high.z));
        auto place = std::ranges::lower_bound(m_places, box.low.x - margin, {}, [](const dvec2& one) { return one.x; });
        for (; place != m_places.end() && place->x <= box.high.x + margin; ++place) {
            if (place->y >= box.low.y - margin && place->y <= box.high.y + margin)
                visit(m_plumbs[size_t(place - m_places.begin())]);
        }
    }

    void soundPoint(const dvec3& point)
    {
        forEachNear({point, point}, pointReach, [&](const Plumb& plumb) {
            const double height = glm::dot(point - plumb.foot, plumb.up);
            if (const double away = glm::distance(point, plumb.foot + plumb.up * height); away <= pointReach)
                m_found.push_back({plumb.index, height, away});
        });
    }

    void soundSplat(const dvec3& center, const dmat3& axes, double opacity)
    {
        const dmat3 rows = glm::transpose(axes);
        const dvec3 half =
            dvec3(glm::length(rows[0]), glm::length(rows[1]), glm::length(rows[2])) * double(Splats::cutOff);
        forEachNear({center - half, center + half}, 0, [&](const Plumb& plumb) {
            // In standard deviations, the splat is a ball.
            const dmat3 toBall = glm::inverse(axes);
            const double level = glm::dot(center - plumb.foot, plumb.up);
            const dvec3 start = toBall * (plumb.foot + plumb.up * level - center);
            const dvec3 way = toBall * plumb.up;
            const double rise = -glm::dot(start, way) / glm::dot(way, way);
            if (const double away = glm::length(start + way * rise); away <= Splats::cutOff)
                m_found.push_back({plumb.index, level + rise, std::nullopt, opacity * std::exp(-away * away / 2)});
        });
    }

    void soundTriangle(const dvec3& a, const dvec3& b, const dvec3& c)
    {
        forEachNear({glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}, 1e-6, [&](const Plumb& plumb) {
            const dvec3 through = plumb.foot + plumb.up * glm::dot(a - plumb.foot, plumb.up);
            const auto weightOf = [&](const dvec3& from, const dvec3& to) {
                return glm::dot(glm::cross(from - through, to - through), plumb.up);
            };
            const dvec3 areas(weightOf(b, c), weightOf(c, a), weightOf(a, b));
            const dvec3 weights = areas / (areas.x + areas.y + areas.z);
            if (weights.x >= -1e-7 && weights.y >= -1e-7 && weights.z >= -1e-7 && isFinite(weights))
                m_found.push_back({plumb.index, glm::dot(dmat3(a, b, c) * weights - plumb.foot, plumb.up)});
        });
    }

    const dmat4 m_toLocal;
    std::vector<Plumb> m_plumbs;
    std::vector<dvec2> m_places; ///< Where each passes the level of the part's middle.
    double m_slant = 0;          ///< The most that any leans.
    std::vector<Sounding>& m_found;
};

void soundPart(const Part& part, const dmat4& toWorld, const PlumbIndex& index, std::vector<Sounding>& found)
{
    const Volume volume = part.volume().transformed(toWorld);
    PartSounder sounder(volume, index.through(volume), found);
    for (const Draw& draw : part.model->draws) {
        const Geometry& geometry = part.model->geometries[draw.geometry];
        // A marker is no surface.
        if (part.model->materials[geometry.material].strokePixels > 0)
            continue;
        forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
            if (!placement.instances)
                return sounder.sound(geometry, toWorld * placement.outer);
            for (const Instances::Item& item : placement.instances->items)
                sounder.sound(geometry, toWorld * placement.outer * dmat4(item.matrix()) * placement.inner);
        });
    }
}

void soundTerrain(const Loaded& tile, const std::vector<Geodetic>& places, const Georeference& georeference,
                  const PlumbIndex& index, std::vector<Sounding>& found)
{
    // A tile that is only absent adds nothing to its parent. For a broken one, no coarser height may stand in.
    const bool isBroken = tile.problems.hasErrors();
    if (tile.isDerived && !isBroken)
        return;
    const TerrainSurface& surface = *tile.surface;
    std::vector<Plumb> plumbs;
    std::vector<dvec2> located;
    for (const Plumb& plumb : index.through(surface.bounds)) {
        if (const std::optional<dvec2> at = surface.grid->locate(places[plumb.index]); at && surface.covers(*at)) {
            plumbs.push_back(plumb);
            located.push_back(*at);
        }
    }
    const std::vector<double> heights = surface.heightsAt(std::move(located));
    for (size_t at = 0; at < plumbs.size(); ++at) {
        const Plumb& plumb = plumbs[at];
        const double height = glm::dot(georeference.placed(plumb.foot + plumb.up * heights[at]) - plumb.foot, plumb.up);
        found.push_back({plumb.index, isBroken ? NAN : height});
    }
}

/// The top of one source over one place.
class Top {
public:
    /// Of a terrain, a deeper tile replaces what those above it said.
    void add(const Sounding& sounding, uint32_t terrainDepth)
    {
        if (sounding.opacity) {
            m_splats.emplace(sounding.height, *sounding.opacity);
        } else if (sounding.offPlumb) {
            m_points.emplace(*sounding.offPlumb, sounding.height);
            if (m_points.size() > nearestPoints)
                m_points.erase(std::prev(m_points.end()));
        } else if (terrainDepth >= m_depth) {
            m_height = std::exchange(m_depth, terrainDepth) < terrainDepth ? sounding.height
                                                                           : std::fmax(m_height, sounding.height);
        }
    }

    double height() const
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

private:
    double m_height = NAN;
    uint32_t m_depth = 0;
    std::set<std::pair<double, double>> m_points;
    std::multimap<double, double, std::greater<>> m_splats; ///< Their opacities, from the top down.
};

} // namespace

std::vector<double> HeightQuery::run(Sources& sources, const std::vector<Target>& targets) const
{
    const PlumbIndex index(places);
    std::vector<double> heights(places.size(), NAN);
    for (const Target& target : targets) {
        std::vector<Top> tops(places.size());
        ScanQuery scan{.finestOnly = true, .onProblem = onProblem, .onProgress = onProgress};
        scan.concerns = [&](const Volume& volume) { return !index.through(volume, 1).empty(); };
        scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
            std::vector<Sounding> found;
            const Loaded& loaded = visit.loaded;
            if (loaded.surface)
                soundTerrain(loaded, places, target.georeference, index, found);
            for (const Part& part : loaded.parts) {
                if (visit.isFinest && !loaded.surface && part.stance == Part::Stance::Own && part.hasBounds())
                    soundPart(part, target.georeference.transformOf(visit.transform, part), index, found);
            }
            return [&tops, found = std::move(found), depth = loaded.surface ? visit.depth : 0] {
                for (const Sounding& sounding : found)
                    tops[sounding.index].add(sounding, depth);
            };
        };
        const Result<bool> isDone = scan.run(sources, target);
        if (!isDone || !*isDone)
            fail(displayName(target.source) + ": " + (isDone ? Tr::tr("cancelled") : isDone.failure().message));
        for (size_t place = 0; place < heights.size(); ++place)
            heights[place] = std::fmax(heights[place], tops[place].height());
    }
    return heights;
}

} // namespace tilescope
