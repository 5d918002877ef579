#include "core/query/SurfaceQuery.h"

#include "core/surface/PartDrawer.h"
#include "core/surface/Plumbs.h"
#include "core/surface/TerrainDrawer.h"

#include <ranges>

namespace tilescope {

namespace {

/// The scan of one source.
class SurfaceScan {
public:
    SurfaceScan(const SurfaceQuery& query, const PlumbIndex& plumbs, const Target& target, CoarsestTile& coarsest)
        : m_query(query), m_plumbs(plumbs), m_target(target), m_coarsest(coarsest), m_tops(query.places.size())
    {
    }

    std::vector<double> run(Sources& sources)
    {
        ScanQuery scan{.finestOnly = true, .onProblem = m_query.onProblem, .onProgress = m_query.onProgress};
        for (const SurfaceGrid* grid : m_query.grids) {
            if (grid->cells.hasColors()) {
                scan.need = Need::Pixels;
                scan.pixelSize = grid->lattice.cellMetres / m_target.georeference.scale();
            }
        }
        scan.concerns = [this](const Volume& volume) { return concerns(volume); };
        scan.onFile = [this](const ScanQuery::Visit& visit) { return visitFile(visit); };
        scan.onTerrainLeaf = [this](const Tile& tile) { visitTerrain(tile); };
        scan.finish(sources, m_target);
        return m_tops | std::views::transform(&SoundedTop::height) | std::ranges::to<std::vector>();
    }

private:
    bool concerns(const Volume& volume) const
    {
        const auto touches = [&](const SurfaceGrid* grid) { return grid->mayTouch(volume); };
        return !volume.isOutside(m_target.cuts.planes) &&
               (!m_plumbs.through(volume, 1).empty() || std::ranges::any_of(m_query.grids, touches));
    }

    /// On a worker. Returns whether the part matters.
    bool visitPart(const ScanQuery::Visit& visit, uint32_t index, std::vector<Sounding>& found) const
    {
        const Part& part = visit.loaded.parts[index];
        if (part.stance != Part::Stance::Own || !part.hasBounds())
            return false;
        const dmat4 toWorld = m_target.georeference.transformOf(visit.transform, part);
        const Volume volume = part.volume().transformed(toWorld);
        if (!concerns(volume))
            return false;
        PartSounder sounder(m_plumbs, volume, m_target.cuts, found);
        std::vector<PartDrawer> drawers;
        for (SurfaceGrid* grid : m_query.grids) {
            if (grid->mayTouch(volume))
                drawers.emplace_back(*grid, volume, m_target.cuts);
        }
        forEachPiece(part, visit.colorsOf(index, m_target), toWorld, [&](const SurfacePiece& piece) {
            if (visit.isLeaf && piece.geometry.topology == Topology::Points && part.model->grain > 0) {
                for (SurfaceGrid* grid : m_query.grids)
                    grid->notePoints(piece.indices.size(), part.model->grain * largestScale(toWorld));
            }
            sounder.sound(piece);
            for (PartDrawer& drawer : drawers)
                drawer.draw(piece);
        });
        return true;
    }

    std::function<void()> visitFile(const ScanQuery::Visit& visit)
    {
        std::vector<Sounding> found;
        bool isUsed = false;
        for (uint32_t index = 0; visit.isFinest && !visit.loaded.surface && index < visit.loaded.parts.size(); ++index)
            isUsed |= visitPart(visit, index, found);
        CoarsestTile used;
        if (isUsed && visit.isLeaf)
            used = {visit.name, visit.geometricError * m_target.georeference.scale(), visit.depth};
        return [this, used, found = std::move(found)] {
            add(found);
            m_coarsest.add(used);
        };
    }

    void visitTerrain(const Tile& tile)
    {
        const Loaded& own = *tile.contents.front().loaded;
        // For a broken tile, no coarser height may stand in.
        if (own.problems.hasErrors())
            return;
        const Tile& holder = own.isDerived ? *tile.parent : tile;
        const TileContent& content = holder.contents.front();
        const TerrainLeaf leaf{*own.surface, *content.loaded->surface, m_target.georeference};
        add(soundTerrain(leaf, m_query.places, m_plumbs, m_target.cuts));
        for (SurfaceGrid* grid : m_query.grids)
            drawTerrain(*grid, leaf, m_target.cuts);
        m_coarsest.add({holder.source->uriOf(content), holder.geometricError, holder.depth});
    }

    void add(const std::vector<Sounding>& found)
    {
        for (const Sounding& sounding : found)
            m_tops[sounding.index].add(sounding);
    }

    const SurfaceQuery& m_query;
    const PlumbIndex& m_plumbs;
    const Target& m_target;
    CoarsestTile& m_coarsest;
    std::vector<SoundedTop> m_tops;
};

} // namespace

void CoarsestTile::add(const CoarsestTile& other)
{
    if (other.geometricError > geometricError || (other.geometricError == geometricError && other.depth < depth))
        *this = other;
}

SurfaceQuery::Answer SurfaceQuery::run(Sources& sources, const std::vector<Target>& targets) const
{
    const PlumbIndex plumbs(places);
    Answer answer{.heights = std::vector<double>(places.size(), NAN)};
    for (const Target& target : targets) {
        const std::vector<double>& own =
            answer.heightsBySource.emplace_back(SurfaceScan(*this, plumbs, target, answer.coarsest).run(sources));
        for (size_t place = 0; place < own.size(); ++place)
            answer.heights[place] = std::fmax(answer.heights[place], own[place]);
    }
    for (SurfaceGrid* grid : grids) {
        grid->finish([this] {
            if (onProgress && !onProgress({}))
                fail(Tr::tr("cancelled"));
        });
    }
    return answer;
}

} // namespace tilescope
