#include "core/surface/PartDrawer.h"

#include "core/base/Parallel.h"
#include "core/model/Splats.h"
#include "core/surface/PieceColors.h"

#include <map>

namespace tilescope {

namespace {

/// Metres. Tiles that were compressed one by one part by up to twice this along their borders.
constexpr double seamReach = 0.005;

/// Sorts triangles or points by the pages that they touch, so that each page is locked once.
class PageBins {
public:
    void add(const ivec2& firstCell, const ivec2& lastCell, uint32_t element)
    {
        const ivec2 first = firstCell / CellStore::pageSide;
        const ivec2 last = lastCell / CellStore::pageSide;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                if (m_latest == m_bins.end() || m_latest->first != std::pair(y, x))
                    m_latest = m_bins.try_emplace({y, x}).first;
                m_latest->second.push_back(element);
            }
        }
    }

    template <typename Draw>
    void drawInto(CellStore& store, Draw&& draw) const
    {
        std::vector<const Bins::value_type*> bins;
        for (const auto& bin : m_bins)
            bins.push_back(&bin);
        const auto drawBin = [&](size_t index) {
            const auto& [page, elements] = *bins[index];
            store.change({page.second, page.first}, [&](Cells& cells) {
                for (const uint32_t element : elements)
                    draw(cells, element);
            });
        };
        // Other workers have files of their own, unless this one is much of the whole.
        constexpr size_t mostPagesAlone = 64;
        if (bins.size() > mostPagesAlone)
            return parallelFor(bins.size(), drawBin);
        for (size_t index = 0; index < bins.size(); ++index)
            drawBin(index);
    }

private:
    using Bins = std::map<std::pair<int, int>, std::vector<uint32_t>>;
    Bins m_bins;
    Bins::iterator m_latest = m_bins.end();
};

/// The first and last of some cells whose centres lie within a margin of the box around three places. Nothing if there
/// are none.
inline std::optional<std::pair<ivec2, ivec2>> cellsAround(const dmat3& corners, double margin, const QRect& within)
{
    const dvec2 low = glm::min(dvec2(corners[0]), glm::min(dvec2(corners[1]), dvec2(corners[2]))) - margin;
    const dvec2 high = glm::max(dvec2(corners[0]), glm::max(dvec2(corners[1]), dvec2(corners[2]))) + margin;
    const dvec2 first = glm::max(glm::ceil(low - 0.5), dvec2(within.left(), within.top()));
    const dvec2 last = glm::min(glm::floor(high - 0.5), dvec2(within.right(), within.bottom()));
    return first.x <= last.x && first.y <= last.y ? std::optional(std::pair<ivec2, ivec2>(first, last)) : std::nullopt;
}

/// Calls visit with each cell whose centre lies within about a margin of the triangle, and the weights of its corners
/// there.
template <typename Visit>
void forEachCovered(const dmat3& corners, double doubleArea, double margin, const QRect& within, Visit&& visit)
{
    const auto [first, last] = *cellsAround(corners, margin, within);
    const dvec3 xs = dvec3(corners[0].x, corners[1].x, corners[2].x) - (first.x + 0.5);
    const dvec3 ys = dvec3(corners[0].y, corners[1].y, corners[2].y) - (first.y + 0.5);
    const dvec3 atFirst = glm::cross(xs, ys) / doubleArea;
    const dvec3 perColumn = glm::cross(ys, dvec3(1)) / doubleArea;
    const dvec3 perRow = glm::cross(dvec3(1), xs) / doubleArea;
    const dvec3 columnsPerWeight = 1.0 / perColumn;
    const dvec3 slack = margin * glm::max(glm::abs(perColumn), glm::abs(perRow));
    for (int row = first.y; row <= last.y; ++row) {
        const dvec3 atStart = atFirst + perRow * double(row - first.y);
        double from = 0;
        double to = last.x - first.x;
        for (int corner = 0; corner < 3; ++corner) {
            const double edge = -(atStart[corner] + slack[corner]) * columnsPerWeight[corner];
            if (perColumn[corner] > 0)
                from = std::max(from, edge);
            else if (perColumn[corner] < 0)
                to = std::min(to, edge);
            else if (atStart[corner] < -slack[corner])
                to = -1;
        }
        if (!(from <= to))
            continue;
        for (auto column = int(std::ceil(from)), end = int(to); column <= end; ++column)
            visit(first.x + column, row, atStart + perColumn * double(column));
    }
}

} // namespace

PartDrawer::PartDrawer(SurfaceGrid& grid, const Volume& volume, const Cuts& cuts)
    : m_grid(grid), m_cuts(cuts), m_fit(LatticeFit::within(grid.lattice, volume.center, volume.radius()))
{
}

void PartDrawer::draw(const SurfacePiece& piece)
{
    if (piece.indices.empty() || !m_grid.mayTouch(piece.volume()))
        return;
    place(piece);
    if (piece.geometry.topology == Topology::Triangles)
        drawTriangles(piece);
    else
        drawPoints(piece);
}

void PartDrawer::place(const SurfacePiece& piece)
{
    const Volume volume = piece.volume();
    const auto fit = m_fit.or_else([&] { return LatticeFit::within(m_grid.lattice, volume.center, volume.radius()); });
    const Attribute& stored = *piece.geometry.find(Slot::Position);
    const std::vector<float> floats = stored.floats();
    m_places.resize(piece.geometry.vertexCount);
    for (size_t vertex = 0; vertex < m_places.size(); ++vertex) {
        const vec3 own = stored.components == 3 ? glm::make_vec3(&floats[3 * vertex]) : vec3(stored.at(vertex));
        const dvec3 position = transformPoint(piece.toWorld, own);
        m_places[vertex] = fit ? fit->fromWorld(position) : m_grid.lattice.fromWorld(position);
    }
}

void PartDrawer::drawTriangles(const SurfacePiece& piece)
{
    const auto cornersOf = [&](size_t first) {
        return dmat3(m_places[piece.indices[first]], m_places[piece.indices[first + 1]],
                     m_places[piece.indices[first + 2]]);
    };
    PageBins bins;
    const QRect whole = m_grid.lattice.whole();
    const double margin = seamReach / m_grid.lattice.cellMetres;
    for (size_t first = 0; first + 2 < piece.indices.size(); first += 3) {
        const dmat3 corners = cornersOf(first);
        if (const auto cells = cellsAround(corners, margin, whole);
            cells && isFinite(corners[0] + corners[1] + corners[2]))
            bins.add(cells->first, cells->second, uint32_t(first));
    }

    const PieceColors colors(piece);
    const Attribute& stored = *piece.geometry.find(Slot::Position);
    const bool hasColors = m_grid.cells.hasColors();
    const bool isCut = !m_cuts.isEmpty();
    // A flat triangle cuts below the curve of the earth, by this much for each square cell of an edge's length.
    const dvec2 sagPerSquare = m_grid.cellOnGround * m_grid.cellOnGround /
                               (2 * wgs84::meanRadius * m_grid.lattice.plane.metresPerHeightUnit());
    const auto sagOf = [&](const dvec2& edge) { return glm::dot(edge * edge, sagPerSquare); };
    bins.drawInto(m_grid.cells, [&](Cells& cells, uint32_t first) {
        const dmat3 corners = cornersOf(first);
        const std::array<dvec2, 3> edges{corners[1] - corners[0], corners[2] - corners[1], corners[0] - corners[2]};
        const double doubleArea = edges[0].x * edges[1].y - edges[0].y * edges[1].x;
        if (doubleArea == 0)
            return;
        const dvec3 heights(corners[0].z, corners[1].z, corners[2].z);
        const dvec3 sags(sagOf(edges[0]), sagOf(edges[1]), sagOf(edges[2]));
        const PieceColors::Facet facet =
            hasColors ? colors.facetOf(&piece.indices[first], doubleArea) : PieceColors::Facet();
        dmat3 own(0);
        for (int corner = 0; isCut && corner < 3; ++corner)
            own[corner] = stored.at(piece.indices[first + size_t(corner)]);
        forEachCovered(corners, doubleArea, margin, cells.area & whole, [&](int column, int row, dvec3 weights) {
            // So that rounding alone makes no seam.
            constexpr double leastWeight = -1e-7;
            const bool isSeam = std::min({weights.x, weights.y, weights.z}) < leastWeight;
            if (isSeam) {
                weights = glm::max(weights, 0.0);
                weights /= weights.x + weights.y + weights.z;
            }
            const dvec3 nextWeights(weights.y, weights.z, weights.x);
            const auto exact = float(glm::dot(weights, heights - sags * nextWeights));
            const float height = isSeam ? Cells::ofSeam(exact) : Cells::ofSurface(exact);
            const size_t index = cells.indexOf(column, row);
            if (!cells.wouldTake(index, height) ||
                (isCut && !m_cuts.keeps(transformPoint(piece.toWorld, own * weights))))
                return;
            cells.raise(index, height, hasColors ? colors.at(facet, weights) : 0);
        });
    });
}

void PartDrawer::drawPoints(const SurfacePiece& piece)
{
    const Attribute& stored = *piece.geometry.find(Slot::Position);
    const Splats* splats = piece.geometry.splats.get();
    constexpr uint8_t halfOpaque = 128;
    const dvec2 size = m_grid.lattice.size;
    PageBins bins;
    for (const uint32_t vertex : piece.indices) {
        const dvec3& at = m_places[vertex];
        const bool isInside = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
        const bool isSolid = !splats || splats->opacities.data()[vertex] >= halfOpaque;
        if (isInside && isSolid && (m_cuts.isEmpty() || m_cuts.keeps(transformPoint(piece.toWorld, stored.at(vertex)))))
            bins.add(at, at, vertex);
    }
    const PieceColors colors(piece);
    bins.drawInto(m_grid.points, [&](Cells& cells, uint32_t vertex) {
        const dvec3& at = m_places[vertex];
        cells.raise(cells.indexOf(int(at.x), int(at.y)), Cells::ofSurface(float(at.z)),
                    cells.colors.empty() ? 0 : colors.ofVertex(vertex));
    });
}

} // namespace tilescope
