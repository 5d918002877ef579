#include "core/output/AreaCutter.h"

#include "core/gis/Tessellator.h"

#include <QVarLengthArray>

namespace tilescope {

namespace {

/// Positive on the left.
double offLine(const dvec2& from, const dvec2& to, const dvec2& place)
{
    return (to.x - from.x) * (place.y - from.y) - (to.y - from.y) * (place.x - from.x);
}

} // namespace

/// The work on one mesh.
class AreaCutter::Cutting {
public:
    Cutting(const AreaCutter& area, MeshData& mesh, const SurfacePiece& piece, const Cuts& cuts)
        : m_area(area), m_mesh(mesh), m_toWorld(piece.toWorld), m_cuts(cuts), m_holes{.holes = cuts.holes}
    {
        if (!area.m_lattice)
            return;
        const std::optional<LatticeFit> fit =
            LatticeFit::within(*area.m_lattice, piece.volume().center, piece.volume().radius());
        for (uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            m_places.emplace_back(fit ? fit->fromWorld(inWorld(vertex)) : area.m_lattice->fromWorld(inWorld(vertex)));
    }

    void run()
    {
        const std::vector<uint32_t> indices = std::exchange(m_mesh.indices, {});
        if (m_mesh.topology == Topology::Points)
            std::ranges::copy_if(indices, std::back_inserter(m_mesh.indices),
                                 [this](uint32_t vertex) { return keepsPoint(vertex); });
        for (size_t first = 0; m_mesh.topology == Topology::Triangles && first < indices.size(); first += 3)
            cutTriangle({indices[first], indices[first + 1], indices[first + 2]});
    }

private:
    using Polygon = QVarLengthArray<uint32_t, 8>;

    dvec3 inWorld(uint32_t vertex) const { return transformPoint(m_toWorld, m_mesh.positions[vertex]); }

    bool keepsPoint(uint32_t vertex) const
    {
        const Side side = m_places.empty() ? Side::Inside : m_area.sideOf(m_places[vertex], m_places[vertex]);
        const auto holds = [&](const Patch& patch) {
            const dvec2& at = m_places[vertex];
            return offLine(patch[0], patch[1], at) >= 0 && offLine(patch[1], patch[2], at) >= 0 &&
                   offLine(patch[2], patch[0], at) >= 0;
        };
        return (side == Side::Inside || (side == Side::Edge && std::ranges::any_of(m_area.m_patches, holds))) &&
               m_cuts.keeps(inWorld(vertex));
    }

    /// The part of a convex polygon where the distance is not negative.
    template <typename Distance>
    Polygon clipped(const Polygon& polygon, Distance&& distanceOf)
    {
        Polygon kept;
        for (qsizetype index = 0; index < polygon.size(); ++index) {
            const uint32_t from = polygon[index];
            const uint32_t to = polygon[(index + 1) % polygon.size()];
            const double start = distanceOf(from);
            const double end = distanceOf(to);
            if (start >= 0)
                kept.append(from);
            if (start * end >= 0)
                continue;
            const double share = start / (start - end);
            kept.append(m_mesh.addBetween(from, to, float(share)));
            if (!m_places.empty())
                m_places.push_back(glm::mix(m_places[from], m_places[to], share));
        }
        return kept;
    }

    void keep(Polygon polygon)
    {
        for (const Plane& plane : m_cuts.planes)
            polygon = clipped(polygon, [&](uint32_t vertex) { return glm::dot(plane, dvec4(inWorld(vertex), 1)); });
        for (qsizetype corner = 2; corner < polygon.size(); ++corner)
            m_mesh.indices.append_range(std::array{polygon[0], polygon[corner - 1], polygon[corner]});
    }

    void cutTriangle(const Polygon& triangle)
    {
        if (!m_holes.isEmpty() &&
            !m_holes.keeps((inWorld(triangle[0]) + inWorld(triangle[1]) + inWorld(triangle[2])) / 3.0))
            return;
        if (m_places.empty())
            return keep(triangle);
        const dvec2 low = glm::min(m_places[triangle[0]], glm::min(m_places[triangle[1]], m_places[triangle[2]]));
        const dvec2 high = glm::max(m_places[triangle[0]], glm::max(m_places[triangle[1]], m_places[triangle[2]]));
        const Side side = m_area.sideOf(low, high);
        if (side == Side::Inside)
            keep(triangle);
        if (side != Side::Edge)
            return;
        for (const Patch& patch : m_area.m_patches) {
            Polygon polygon = triangle;
            const bool isApart = glm::any(glm::lessThan(high, glm::min(patch[0], glm::min(patch[1], patch[2])))) ||
                                 glm::any(glm::greaterThan(low, glm::max(patch[0], glm::max(patch[1], patch[2]))));
            for (size_t edge = 0; edge < 3 && !isApart; ++edge)
                polygon = clipped(polygon, [&](uint32_t vertex) {
                    return offLine(patch[edge], patch[(edge + 1) % 3], m_places[vertex]);
                });
            if (!isApart)
                keep(polygon);
        }
    }

    const AreaCutter& m_area;
    MeshData& m_mesh;
    const dmat4 m_toWorld;
    const Cuts& m_cuts;
    const Cuts m_holes;
    std::vector<dvec2> m_places; ///< Of the vertices, in the lattice. Empty without an area.
};

AreaCutter::AreaCutter(const std::vector<Region>& area)
{
    if (area.empty())
        return;
    constexpr double cellCount = 20'000;
    m_lattice =
        Lattice::around(area.front().planeWith(nullptr), cornersOf(area), defaultCellFor(area, cellCount)).grown(3);
    m_sides.resize(m_lattice->cellCount());
    // An area that is thinner than a cell is all edge.
    if (const Result<CellMask> mask = attempt([&] { return CellMask(*m_lattice, area); }))
        mask->forEachIn(m_lattice->whole(),
                        [this](int column, int row) { m_sides[indexOf({column, row})] = Side::Inside; });
    for (const Region& region : area) {
        m_footprints.push_back(region.footprint());
        addPatches(region);
    }
}

void AreaCutter::addPatches(const Region& region)
{
    std::vector<dvec3> corners;
    std::vector<uint32_t> ends;
    for (const std::vector<dvec3>& ring : region.paths) {
        dvec2 previous = m_lattice->fromWorld(ring.back());
        for (const dvec3& corner : ring) {
            const dvec2 place = corners.emplace_back(dvec2(m_lattice->fromWorld(corner)), 0);
            markEdge(std::exchange(previous, place), place);
        }
        ends.push_back(uint32_t(corners.size()));
    }
    Tessellator tessellator;
    const std::vector<uint32_t>& indices = tessellator.triangulate(corners, ends);
    for (size_t first = 0; first < indices.size(); first += 3) {
        Patch patch{corners[indices[first]], corners[indices[first + 1]], corners[indices[first + 2]]};
        const double turn = offLine(patch[0], patch[1], patch[2]);
        if (turn < 0)
            std::swap(patch[0], patch[1]);
        if (turn != 0)
            m_patches.push_back(patch);
    }
}

void AreaCutter::markEdge(const dvec2& from, const dvec2& to)
{
    const int steps = int(glm::distance(from, to)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const ivec2 cell = glm::mix(from, to, double(step) / steps);
        for (int neighbour = 0; neighbour < 9; ++neighbour)
            m_sides[indexOf(glm::clamp(cell + ivec2(neighbour % 3, neighbour / 3) - 1, ivec2(0),
                                       m_lattice->size - 1))] = Side::Edge;
    }
}

AreaCutter::Side AreaCutter::sideOf(const dvec2& low, const dvec2& high) const
{
    if (!isFinite(high - low))
        return Side::Outside;
    // The cells of the border are all outside, and stand for what is beyond.
    const ivec2 first = glm::clamp(low, dvec2(0), dvec2(m_lattice->size - 1));
    const ivec2 last = glm::clamp(high, dvec2(0), dvec2(m_lattice->size - 1));
    for (int row = first.y; row <= last.y; ++row) {
        if (std::ranges::contains(std::span(&m_sides[indexOf({first.x, row})], size_t(last.x - first.x) + 1),
                                  Side::Edge))
            return Side::Edge;
    }
    return m_sides[indexOf(first)];
}

bool AreaCutter::mayTouch(const Volume& volume) const
{
    return !m_lattice ||
           std::ranges::any_of(m_footprints, [&](const Footprint& footprint) { return footprint.mayTouch(volume); });
}

void AreaCutter::cut(MeshData& mesh, const SurfacePiece& piece, const Cuts& cuts) const
{
    if (m_lattice || !cuts.isEmpty())
        Cutting(*this, mesh, piece, cuts).run();
    mesh.compact();
}

} // namespace tilescope
