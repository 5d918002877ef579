#include "core/source/ImplicitSource.h"

#include "core/content/Content.h"

namespace tilescope {
namespace {

/// A tile's place in an implicit tree.
struct Cell {
    std::shared_ptr<const ImplicitTree> tree;
    TileCoordinates coordinates;
    std::shared_ptr<const Subtree> subtree; ///< Null for the placeholder of one.
    uint64_t morton = 0;                    ///< Within its level of the subtree.

    /// In the subtree's availability.
    uint64_t index() const { return tree->tilesAbove(coordinates.level % tree->subtreeLevels) + morton; }

    Entity metadata() const
    {
        return subtree && subtree->tileMetadata.table ? subtree->tileMetadata.row(subtree->tiles.rank(index()))
                                                      : Entity();
    }

    Entity metadataOfContent(uint32_t content) const
    {
        return content < subtree->contentMetadata.size()
                   ? subtree->contentMetadata[content].row(subtree->contents[content].rank(index()))
                   : Entity();
    }

    /// Nothing where the subtree has no such tile.
    std::optional<Cell> child(uint32_t corner) const
    {
        const glm::uvec3 offset(corner & 1, corner >> 1 & 1, corner >> 2);
        const TileCoordinates below{coordinates.level + 1, coordinates.position * 2U + offset};
        const Cell cell{tree, below, subtree, morton * tree->branching() + corner};
        if (below.level % tree->subtreeLevels != 0)
            return subtree->tiles[cell.index()] ? std::optional(cell) : std::nullopt;
        return subtree->childSubtrees[cell.morton] ? std::optional(Cell{tree, below}) : std::nullopt;
    }
};

void readCell(Tile& tile, const Cell& cell, Problems& problems);

class ImplicitSource : public ListedSource {
public:
    explicit ImplicitSource(Cell cell) : m_cell(std::move(cell)) {}

    bool hasChildren() const override { return m_cell.coordinates.level + 1 < m_cell.tree->availableLevels; }
    uint32_t firstBranchNumber() const override { return 8; }
    QString uriOf(const TileContent& content) const override
    {
        return m_cell.coordinates.substitutedInto(ListedSource::uriOf(content));
    }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        for (uint32_t corner = 0; hasChildren() && corner < m_cell.tree->branching(); ++corner) {
            if (const std::optional<Cell> below = m_cell.child(corner))
                tile.addChild(corner, problems, [&](Tile& child) { readCell(child, *below, problems); });
        }
    }

    TileMetadata metadataOf(const TileContent* content) const override
    {
        TileMetadata metadata = ListedSource::metadataOf(content);
        metadata.tile = m_cell.metadata();
        metadata.subtree = m_cell.subtree->metadata;
        if (content)
            metadata.content = m_cell.metadataOfContent(content->index);
        return metadata;
    }

private:
    const std::shared_ptr<const TilesetFile>& listing() const override { return m_cell.tree->file; }
    const Json& jsonOf(const TileContent& content) const override { return m_cell.tree->contents[content.index]; }

    Cell m_cell;
};

class SubtreeBranch : public Branch {
public:
    explicit SubtreeBranch(Cell root) : m_root(std::move(root)) {}

    void graft(Tile& link, uint32_t number, Problems& problems) const override
    {
        if (m_root.subtree->tiles[0])
            link.addChild(number, problems, [&](Tile& root) { readCell(root, m_root, problems); });
    }
    size_t bytes() const override { return m_root.subtree->charge.bytes(); }

private:
    Cell m_root;
};

/// Of the placeholder whose one file is a subtree.
class SubtreeSource : public TileSource {
public:
    explicit SubtreeSource(Cell cell) : m_cell(std::move(cell)) {}

    const ImplicitTree& tree() const { return *m_cell.tree; }
    const TilesetFile* file() const override { return tree().file.get(); }
    bool leadsOn(const TileContent&) const override { return true; }
    QString uriOf(const TileContent&) const override { return m_cell.coordinates.substitutedInto(tree().subtreeUri); }
    QUrl urlOf(const TileContent& content, Problems* repairs) const override
    {
        return resolveUri(file()->url, uriOf(content), repairs);
    }

    Decoder decoderOf(const TileContent&) const override
    {
        return [cell = m_cell](const Resource& resource, DecodeContext context, Loaded& loaded) {
            if (const ContentFormat format = sniff(resource.bytes);
                format != ContentFormat::Subtree && format != ContentFormat::Json)
                fail(Tr::tr("it is not a subtree file"));
            if (resource.url.scheme() == "data")
                context.url = cell.tree->file->url;
            loaded.format = "subtree";
            loaded.branch = std::make_shared<SubtreeBranch>(
                Cell{cell.tree, cell.coordinates, Subtree::read(resource.bytes, *cell.tree, context)});
        };
    }

private:
    Cell m_cell;
};

void makePlaceholder(Tile& tile, const Cell& cell)
{
    tile.source = std::make_shared<SubtreeSource>(cell);
    tile.isPlaceholder = true;
    tile.contents.emplace_back();
}

void readCell(Tile& tile, const Cell& cell, Problems& problems)
{
    const ImplicitTree& tree = *cell.tree;
    const double cells = std::exp2(cell.coordinates.level);
    const Entity metadata = cell.metadata();
    tile.geometricError = tree.geometricError / cells;
    applySemantics(tile, metadata);

    const dvec3 grid(cells, cells, tree.isOctree ? cells : 1);
    const StatedVolume volume = tree.volume.cell(cell.coordinates.position, grid).overriddenBy(metadata, "TILE_");
    // The root's own faults are not repeated for every cell of it.
    Problems repeated;
    setBounds(tile, volume, {}, StatedVolume::isOverriddenBy(metadata, "TILE_") ? problems : repeated);
    if (!cell.subtree)
        return makePlaceholder(tile, cell);

    tile.source = std::make_shared<ImplicitSource>(cell);
    for (uint32_t index = 0; index < std::min(tree.contents.size(), cell.subtree->contents.size()); ++index) {
        if (!cell.subtree->contents[index][cell.index()])
            continue;
        tile.contents.push_back({.index = index});
        boundContent(tile, {}, cell.metadataOfContent(index), volume, problems);
    }
}

} // namespace

void beginImplicitTree(Tile& tile, ImplicitTree tree, Problems& problems)
{
    const QString cause = Tr::tr("a bounding volume breaks the specification");
    if (tree.volume.kind == StatedVolume::Kind::Sphere)
        reportVolume(tile, cause, Tr::tr("implicit tiling needs a box, a region or an S2 cell"), problems);
    if (std::ranges::any_of(tree.contents, [](const Json& content) { return bool(content["boundingVolume"]); }))
        reportVolume(tile, cause, Tr::tr("the content of an implicit root may not have a volume"), problems);
    makePlaceholder(tile, {std::make_shared<const ImplicitTree>(std::move(tree))});
}

const ImplicitTree* implicitTreeOf(const Tile& tile)
{
    const auto* source = dynamic_cast<const SubtreeSource*>(tile.source.get());
    return source ? &source->tree() : nullptr;
}

} // namespace tilescope
