#include "core/source/ExplicitSource.h"

#include "core/metadata/Values.h"
#include "core/source/ImplicitSource.h"

#include <QVarLengthArray>

namespace tilescope {
namespace {

void readExplicit(Tile& tile, const std::shared_ptr<const TilesetFile>& file, const Json& json, bool isRoot,
                  Problems& problems);

class ExplicitSource : public ListedSource {
public:
    ExplicitSource(std::shared_ptr<const TilesetFile> file, const Json& json, std::vector<Json> contents)
        : m_file(std::move(file)), m_json(json), m_contents(std::move(contents)), m_children(json["children"])
    {
        for (const Json& content : m_contents)
            m_leadsOn.push_back(ListedSource::leadsOn({.index = uint32_t(&content - m_contents.data())}));
    }

    bool hasChildren() const override { return m_children.hasItems(); }
    uint32_t firstBranchNumber() const override { return uint32_t(m_children.items().size()); }
    bool leadsOn(const TileContent& content) const override { return m_leadsOn[content.index]; }

    void addChildren(Tile& tile, Problems& problems) const override
    {
        uint32_t number = 0;
        for (const Json& json : m_children.items())
            tile.addChild(number++, problems, [&](Tile& child) { readExplicit(child, m_file, json, false, problems); });
    }

    TileMetadata metadataOf(const TileContent* content) const override
    {
        TileMetadata metadata = ListedSource::metadataOf(content);
        metadata.tile = m_file->metadataOf(m_json);
        if (content)
            metadata.content = m_file->metadataOf(jsonOf(*content));
        return metadata;
    }

private:
    const std::shared_ptr<const TilesetFile>& listing() const final { return m_file; }
    const Json& jsonOf(const TileContent& content) const final { return m_contents[content.index]; }

    std::shared_ptr<const TilesetFile> m_file;
    Json m_json;
    std::vector<Json> m_contents;
    // Selection asks for these in every frame, and finding a member takes longer the more there are.
    Json m_children;
    QVarLengthArray<bool, 8> m_leadsOn;
};

class TilesetBranch : public Branch {
public:
    explicit TilesetBranch(std::shared_ptr<const TilesetFile> file) : m_file(std::move(file)) {}

    void graft(Tile& link, uint32_t number, Problems& problems) const override
    {
        link.addChild(number, problems,
                      [&](Tile& root) { readExplicit(root, m_file, m_file->document.root()["root"], true, problems); });
    }
    size_t bytes() const override { return m_file->charge.bytes(); }

private:
    std::shared_ptr<const TilesetFile> m_file;
};

void readTileTransform(Tile& tile, const Json& json, const Entity& metadata, Problems& problems)
{
    std::vector<double> numbers = numbersIn(metadata.bySemantic.value("TILE_TRANSFORM"));
    if (numbers.empty())
        numbers = json["transform"].numbers();
    if (numbers.size() != 16 && !numbers.empty())
        problems.repaired(Tr::tr("a transform does not have 16 numbers, so it is ignored"),
                          Tr::tr("Write a 4 × 4 matrix."));
    if (numbers.size() != 16)
        return;
    tile.transform = std::make_shared<const dmat4>(*tile.transform * toMatrix(numbers));
    if (!isFinite(mat4(*tile.transform) * vec4(1)))
        fail(Tr::tr("a tile's transform is too large"));
}

void readRefinement(Tile& tile, const Json& json, bool isRoot, Problems& problems)
{
    const QString refine = json["refine"].string();
    const bool isKnown = refine.toUpper() == "ADD" || refine.toUpper() == "REPLACE";
    if (isKnown)
        tile.isAdditive = refine.toUpper() == "ADD";
    if (!isKnown && !refine.isEmpty())
        problems.repaired(Tr::tr("refine is neither ADD nor REPLACE"), Tr::tr("Write ADD or REPLACE."));
    else if (refine != refine.toUpper())
        problems.repaired(Tr::tr("refine is not in capitals"), Tr::tr("Write ADD or REPLACE."));
    if (isKnown || !isRoot)
        return;

    tile.guessesRefinement = true;
    problems.repaired(
        tile.isAdditive ? Tr::tr("an external root has no refine and inherits ADD, so coarse tiles may cover fine ones")
                        : Tr::tr("the root has no refine"),
        Tr::tr("State ADD or REPLACE on the root."));
    if (tile.dataset.overrides.externalRootsReplace)
        tile.isAdditive = false;
}

/// rootOf is the tileset whose root the tile is, if it is one.
void readError(Tile& tile, const Json& json, const TilesetFile* rootOf, Problems& problems)
{
    if (const Json stated = json["geometricError"]; stated.isNumber())
        return setError(tile, stated.number());
    if (!rootOf)
        tile.geometricError /= 2;
    else if (const Json ofTileset = rootOf->document.root()["geometricError"]; ofTileset.isNumber())
        setError(tile, ofTileset.number());
    problems.repaired(Tr::tr("a tile has no geometricError"), Tr::tr("State it; 0 for a leaf."));
}

std::optional<StatedVolume> readVolume(Tile& tile, const Json& json, const Entity& metadata, Problems& problems)
{
    std::optional<StatedVolume> volume;
    const auto bounded = attempt([&] {
        volume = StatedVolume::read(json["boundingVolume"]).overriddenBy(metadata, "TILE_");
        setBounds(tile, *volume, json["boundingVolume"], problems);
    });
    if (!bounded)
        reportVolume(tile, Tr::tr("a bounding volume is malformed, so the parent's is used"), bounded.failure().message,
                     problems);
    return volume;
}

void readRequestVolume(Tile& tile, const Json& stated, Problems& problems)
{
    if (!stated)
        return;
    const auto read = attempt([&] {
        const StatedVolume volume = StatedVolume::read(stated);
        tile.requestVolume = std::make_unique<Volume>(placedIn(tile, volume));
        tile.hasGeographicRequestVolume = volume.isGeographic();
        checkVolume(tile, "viewerRequestVolume", volume, stated, problems);
    });
    if (!read)
        reportVolume(tile, Tr::tr("a viewer request volume is malformed, so it is ignored"), read.failure().message,
                     problems);
}

void readExplicit(Tile& tile, const std::shared_ptr<const TilesetFile>& file, const Json& json, bool isRoot,
                  Problems& problems)
{
    const Entity metadata = file->metadataOf(json);
    readTileTransform(tile, json, metadata, problems);
    readRefinement(tile, json, isRoot, problems);
    readError(tile, json, isRoot ? file.get() : nullptr, problems);
    applySemantics(tile, metadata);
    const std::optional<StatedVolume> volume = readVolume(tile, json, metadata, problems);
    readRequestVolume(tile, json["viewerRequestVolume"], problems);

    const std::vector<Json> contents = contentsOfTile(json);
    if (isRoot && contents.empty() && !json["children"].hasItems())
        problems.repaired(Tr::tr("the tileset has no content"), Tr::tr("Give its tiles a content URI."));
    if (const Json tiling = json["implicitTiling"].orElse(json.extension("3DTILES_implicit_tiling"))) {
        if (!volume)
            fail(Tr::tr("implicit tiling needs a box, a region or an S2 cell"));
        ImplicitTree tree{.contents = contents, .volume = *volume, .geometricError = tile.geometricError, .file = file};
        tree.readRules(tiling, problems);
        return beginImplicitTree(tile, std::move(tree), problems);
    }

    tile.source = std::make_shared<ExplicitSource>(file, json, contents);
    for (const Json& content : contents) {
        tile.contents.push_back({.index = uint32_t(tile.contents.size())});
        boundContent(tile, content["boundingVolume"], file->metadataOf(content), volume, problems);
    }
}

} // namespace

std::shared_ptr<const Branch> branchOf(std::shared_ptr<const TilesetFile> file)
{
    return std::make_shared<TilesetBranch>(std::move(file));
}

} // namespace tilescope
