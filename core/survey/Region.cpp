#include "core/survey/Region.h"

#include "core/geo/Projection.h"
#include "core/source/OpenSource.h"

#include <QRegularExpression>

namespace tilescope {

namespace {

struct RingEdge {
    dvec2 from;
    dvec2 to;

    double left() const { return std::min(from.x, to.x); }
    double sideOf(const dvec2& point) const
    {
        return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
    }
    /// An end that touches, within what rounding moves it, is not on the other side.
    bool separatesEndsOf(const RingEdge& other) const
    {
        const double slack = 1e-4 * glm::distance(from, to);
        const auto [less, more] = std::minmax({sideOf(other.from), sideOf(other.to)});
        return less < -slack && more > slack;
    }
};

template <typename Flatten>
std::vector<RingEdge> edgesOf(const std::vector<dvec3>& ring, Flatten&& flatten)
{
    std::vector<RingEdge> edges;
    dvec2 previous = flatten(ring.back());
    for (const dvec3& corner : ring) {
        const dvec2 place = flatten(corner);
        edges.push_back({std::exchange(previous, place), place});
    }
    return edges;
}

std::vector<RingEdge> edgesOn(const std::vector<dvec3>& ring, const MapPlane& plane)
{
    return edgesOf(ring, [&](const dvec3& corner) { return plane.fromWorld(corner); });
}

/// Loops that meet in a corner cross without any two edges doing so. Along a level line, they wind both ways.
bool windsBothWays(const std::vector<RingEdge>& edges)
{
    const auto [lowest, highest] = std::ranges::minmax(edges, {}, [](const RingEdge& edge) { return edge.from.y; });
    constexpr int levels = 64;
    std::pair<int, int> windings;
    for (int level = 0; level < levels; ++level) {
        const double y = glm::mix(lowest.from.y, highest.from.y, (level + 1 / pi) / levels);
        std::vector<std::pair<double, int>> crossings;
        for (const auto& [from, to] : edges) {
            if ((from.y < y) != (to.y < y))
                crossings.emplace_back(glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y)), to.y < y ? 1 : -1);
        }
        std::ranges::sort(crossings);
        int winding = 0;
        for (size_t index = 0; index + 1 < crossings.size(); ++index) {
            winding += crossings[index].second;
            if (crossings[index + 1].first - crossings[index].first > 1e-3)
                windings = {std::min(windings.first, winding), std::max(windings.second, winding)};
        }
    }
    return windings.second - windings.first > 1;
}

QString nameOfFeature(const Shapes& shapes, size_t feature)
{
    const qsizetype column =
        shapes.columns.indexOf(QRegularExpression("name", QRegularExpression::CaseInsensitiveOption));
    return column < 0 ? QString() : shapes.valueOf(feature, uint32_t(column)).toString();
}

/// Drawings often have an outline as a line that ends where it began.
bool isClosedLine(const Shapes& shapes, const Shapes::Path& path)
{
    const std::span<const dvec3> vertices = shapes.verticesOf(path);
    return path.kind == Shapes::Path::Kind::Line && vertices.size() > 3 &&
           dvec2(vertices.front()) == dvec2(vertices.back());
}

std::vector<Region> regionsOf(const Shapes& shapes, bool wantsLines)
{
    using Kind = Shapes::Path::Kind;
    std::vector<Region> regions;
    for (size_t feature = 0; feature < shapes.features.size(); ++feature) {
        for (const Shapes::Path& path : shapes.pathsOf(feature)) {
            const bool begins =
                wantsLines ? path.kind == Kind::Line : path.kind == Kind::Ring || isClosedLine(shapes, path);
            if (begins)
                regions.push_back({nameOfFeature(shapes, feature)});
            else if (wantsLines || path.kind != Kind::Hole)
                continue;
            std::vector<dvec3>& corners = regions.back().paths.emplace_back();
            for (const dvec3& vertex : shapes.verticesOf(path))
                corners.push_back(wgs84::toCartesian({vertex.x, vertex.y}));
        }
    }
    return regions;
}

} // namespace

void Region::requireSimple() const
{
    const MapPlane plane = planeWith(nullptr);
    std::vector<RingEdge> edges = edgesOn(paths.front(), plane);
    bool crosses = windsBothWays(edges);
    for (size_t hole = 1; hole < paths.size(); ++hole)
        edges.append_range(edgesOn(paths[hole], plane));
    std::ranges::sort(edges, {}, &RingEdge::left);
    for (auto edge = edges.begin(); edge != edges.end() && !crosses; ++edge) {
        const double right = std::max(edge->from.x, edge->to.x);
        for (auto other = edge + 1; other != edges.end() && other->left() <= right; ++other)
            crosses |= edge->separatesEndsOf(*other) && other->separatesEndsOf(*edge);
    }
    const QString prefix = name.isEmpty() ? QString() : name + ": ";
    if (crosses)
        fail(prefix + Tr::tr("the outline crosses itself"));
    constexpr double leastArea = 1e-4;
    if (!(area() > leastArea))
        fail(prefix + Tr::tr("the outline encloses nothing"));
}

double Region::area() const
{
    const MapPlane plane = planeWith(nullptr);
    double total = 0;
    for (const std::vector<dvec3>& ring : paths) {
        double twice = 0;
        for (const RingEdge& edge : edgesOn(ring, plane))
            twice += edge.sideOf(dvec2(0));
        total += std::abs(twice) / (&ring == &paths.front() ? 2 : -2);
    }
    return total;
}

Region Region::rectangleAround(std::span<const dvec3> positions, const MapPlane& plane)
{
    Box box;
    for (const dvec3& position : positions)
        box.add(plane.fromWorld(position));
    std::vector<dvec3> ring;
    for (const dvec3& share : {dvec3(0, 0, 0), dvec3(1, 0, 0), dvec3(1, 1, 0), dvec3(0, 1, 0)})
        ring.push_back(plane.toWorld(glm::mix(box.low, box.high, share)));
    return {.paths = {ring}};
}

std::vector<Region> readRegions(const QString& path, bool wantsLines, const std::shared_ptr<const Crs>& crs)
{
    const auto regions = attempt([&] {
        Shapes shapes = shapesAt(path);
        if (shapes.crs.isEmpty() && !(crs && crs->isProjected()))
            fail(Tr::tr("the file does not say which coordinate system it is in; give that with --crs"));
        for (Shapes::Feature& feature : shapes.features)
            feature.hasHeights = false;
        shapes.project(shapes.crs.isEmpty() ? Projection(crs) : Projection::named(shapes.crs));
        for (const Problem& problem : shapes.problems.list()) {
            if (problem.isError())
                fail(problem.text());
        }
        std::vector<Region> found = regionsOf(shapes, wantsLines);
        if (found.empty())
            fail(wantsLines ? Tr::tr("it holds no line") : Tr::tr("it holds no polygon"));
        if (!wantsLines)
            std::ranges::for_each(found, &Region::requireSimple);
        return found;
    });
    if (!regions)
        fail(path + ": " + regions.failure().message);
    return *regions;
}

std::vector<dvec3> cornersOf(std::span<const Region> regions)
{
    std::vector<dvec3> corners;
    for (const Region& region : regions)
        corners.append_range(region.paths.front());
    return corners;
}

double defaultCellFor(std::span<const Region> regions, double cellCount)
{
    double area = 0;
    for (const Region& region : regions)
        area += region.area();
    // A thin or scattered area must not make its rectangle endless.
    constexpr double emptiestRectangle = 8;
    const double rectangle = Region::rectangleAround(cornersOf(regions), regions.front().planeWith(nullptr)).area();
    constexpr double finestCell = 0.001;
    return std::max(roundNumberBelow(std::sqrt(std::max(area, rectangle / emptiestRectangle) / cellCount)), finestCell);
}

CellMask::CellMask(const Lattice& lattice, std::span<const Region> regions) : m_spans(size_t(lattice.size.y))
{
    const auto firstCenterFrom = [](double place, int count) {
        return int(std::clamp<double>(std::ceil(place - 0.5), 0, count));
    };
    for (const Region& region : regions) {
        std::vector<std::pair<int, int>> crossings;
        for (const std::vector<dvec3>& ring : region.paths) {
            for (const auto& [from, to] :
                 edgesOf(ring, [&](const dvec3& corner) { return lattice.fromWorld(corner); })) {
                const int end = firstCenterFrom(std::max(from.y, to.y), lattice.size.y);
                for (int row = firstCenterFrom(std::min(from.y, to.y), lattice.size.y); row < end; ++row) {
                    const double x = glm::mix(from.x, to.x, (row + 0.5 - from.y) / (to.y - from.y));
                    crossings.emplace_back(row, firstCenterFrom(x, lattice.size.x));
                }
            }
        }
        std::ranges::sort(crossings);
        for (size_t index = 0; index + 1 < crossings.size(); index += 2)
            m_spans[size_t(crossings[index].first)].emplace_back(crossings[index].second, crossings[index + 1].second);
    }
    for (std::vector<std::pair<int, int>>& spans : m_spans) {
        std::ranges::sort(spans);
        int reached = 0;
        for (auto& [first, end] : spans) {
            first = std::max(first, reached);
            reached = end = std::max(end, first);
            m_count += size_t(end - first);
        }
    }
    if (m_count == 0)
        fail(Tr::tr("the area is smaller than a cell of %L1 m").arg(lattice.cellMetres));
}

} // namespace tilescope
