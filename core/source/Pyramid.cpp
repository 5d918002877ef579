#include "core/source/Pyramid.h"

#include "core/io/Url.h"

namespace tilescope {
namespace {

/// Metres: from the deepest sea to the highest peak.
constexpr dvec2 anyHeight(-11'000, 9000);
/// Of a tile without content, which is always passed through.
constexpr double endlessError = 1e12;

Volume wholeEarth()
{
    return Volume::sphere(dvec3(0), wgs84::equatorialRadius + anyHeight.y);
}

class CellSource : public TileSource {
public:
    CellSource(std::shared_ptr<const Pyramid> pyramid, const GridCell& cell, const Pyramid::Hints& hints)
        : m_pyramid(std::move(pyramid)), m_cell(cell), m_hints(hints)
    {
    }

    static void add(Tile& parent, uint32_t number, const std::shared_ptr<const CellSource>& source,
                    const dvec2& heights, Problems& problems)
    {
        const Pyramid& pyramid = *source->m_pyramid;
        const bool hasContent = source->m_cell.level >= pyramid.firstLevel;
        parent.addChild(number, problems, [&](Tile& tile) {
            tile.source = source;
            tile.bounds = pyramid.grid->volumeOf(source->m_cell, heights.x, heights.y);
            tile.geometricError = hasContent ? pyramid.errorOf(source->m_cell) : endlessError;
            tile.isTentative = hasContent && pyramid.isTentative;
            tile.contents.resize(hasContent);
        });
    }

    bool hasChildren() const override { return m_cell.level < m_pyramid->grid->deepest; }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        const Loaded* loaded = tile.contents.empty() ? nullptr : tile.contents.front().loaded.get();
        if (loaded && loaded->isDerived)
            return;
        Pyramid::Hints hints{m_hints.listing};
        dvec2 heights = m_pyramid->isDraped ? dvec2(0) : anyHeight;
        if (const TerrainSurface* surface = loaded ? loaded->surface.get() : nullptr) {
            hints = {surface->listing ? surface->listing : m_hints.listing, surface->children};
            heights = surface->possibleHeights;
        }
        // Children without a file only fill in around their siblings.
        const std::vector<GridCell> cells = m_pyramid->grid->childrenOf(m_cell);
        if (std::ranges::none_of(cells,
                                 [&](const GridCell& cell) { return m_pyramid->urlOf(cell, hints).has_value(); }))
            return;
        for (const GridCell& cell : cells)
            add(tile, uint32_t(cell.quarter().x + 2 * cell.quarter().y),
                std::make_shared<CellSource>(m_pyramid, cell, hints), heights, problems);
    }

    QString uriOf(const TileContent& content) const override
    {
        const QUrl url = urlOf(content, nullptr);
        return url.isEmpty() ? QString("%1/%2/%3").arg(m_cell.level).arg(m_cell.position.x).arg(m_cell.position.y)
                             : displayName(url);
    }

    QUrl urlOf(const TileContent&, Problems*) const override
    {
        return m_pyramid->urlOf(m_cell, m_hints).value_or(QUrl());
    }

    Decoder decoderOf(const TileContent&) const override
    {
        return [pyramid = m_pyramid, cell = m_cell, hints = m_hints](const Resource& file, const DecodeContext& context,
                                                                     Loaded& loaded) {
            // A server answers 204 where it has nothing.
            if (!pyramid->urlOf(cell, hints) || (isRemote(file.url) && file.bytes.empty()))
                fail(Tr::tr("the file is empty"), Failure::Kind::Missing);
            pyramid->decode(cell, file.bytes, context, loaded);
        };
    }

    Substitute substituteFor(const Tile& tile) const override
    {
        const bool isCoarsest = m_cell.level == m_pyramid->firstLevel;
        const Lease parent = isCoarsest ? nullptr : tile.parent->contents.front().loaded;
        if (!tile.isTentative || (!isCoarsest && !parent))
            return {};
        const bool isPromised = m_pyramid->promisesFiles() && m_pyramid->urlOf(m_cell, m_hints);
        return [pyramid = m_pyramid, cell = m_cell, parent, isPromised](const Failure& failure,
                                                                        const DecodeContext& context, Loaded& loaded) {
            const bool isAbsent = failure.kind == Failure::Kind::Missing;
            // An empty answer, with no picture above it, comes from a server whose map begins further down.
            if (isAbsent && !context.url.isEmpty() && pyramid->isDraped && (!parent || parent->parts.empty()))
                return;
            if (!parent && !(isAbsent && pyramid->mayLack(cell)))
                fail(failure.message, failure.kind);
            if (!isAbsent)
                loaded.problems.lost(failure);
            else if (isPromised)
                loaded.problems.repaired(Tr::tr("a listed tile is absent, so the coarser one is used"),
                                         Tr::tr("List only the tiles that exist."));
            loaded.isDerived = true;
            if (parent)
                pyramid->derive(cell, *parent, context, loaded);
        };
    }

private:
    const std::shared_ptr<const Pyramid> m_pyramid;
    const GridCell m_cell;
    const Pyramid::Hints m_hints;
};

/// Both the branch, and the source of its root, which holds the coarsest tiles.
class PyramidRoot : public Branch, public TileSource, public std::enable_shared_from_this<PyramidRoot> {
public:
    explicit PyramidRoot(std::shared_ptr<const Pyramid> pyramid)
        : m_pyramid(std::move(pyramid)), m_cells(m_pyramid->grid->roots())
    {
    }

    void graft(Tile& link, uint32_t number, Problems& problems) const override
    {
        link.addChild(number, problems, [this](Tile& root) {
            root.source = shared_from_this();
            root.bounds = wholeEarth();
            root.geometricError = endlessError;
            root.isUnbounded = false;
            root.isGeographic = root.isOnEarth = true;
            root.stance = m_pyramid->isDraped ? Part::Stance::Draped : Part::Stance::Own;
        });
    }

    size_t bytes() const override { return 0; }
    bool hasChildren() const override { return true; }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        for (uint32_t number = 0; number < m_cells.size(); ++number) {
            const auto source = std::make_shared<CellSource>(m_pyramid, m_cells[number], Pyramid::Hints());
            CellSource::add(tile, number, source, m_pyramid->isDraped ? dvec2(0) : anyHeight, problems);
        }
    }

private:
    const std::shared_ptr<const Pyramid> m_pyramid;
    const std::vector<GridCell> m_cells;
};

} // namespace

std::shared_ptr<const Branch> branchOfPyramid(std::shared_ptr<const Pyramid> pyramid)
{
    return std::make_shared<PyramidRoot>(std::move(pyramid));
}

SourceFacts factsOfGrid(SourceKind kind, const TileGrid& grid, const Span& part)
{
    // Metres. Anything larger is best seen with the whole globe.
    constexpr double widestFramed = 6e6;
    SourceFacts facts{kind, grid.placesOver(part)};
    if (std::ranges::any_of(facts.placesOnGround, [&](const dvec3& place) {
            return glm::distance(place, facts.placesOnGround.front()) > widestFramed;
        }))
        facts.placesOnGround.clear();
    facts.summary = {{"crs", grid.projection.name()}};
    return facts;
}

} // namespace tilescope
