#include "core/tileset/Tile.h"

#include "core/base/Limits.h"
#include "core/metadata/Values.h"
#include "core/tileset/Imagery.h"

namespace tilescope {
namespace {

Volume placed(const StatedVolume& stated, const Tile& tile)
{
    const Volume volume = stated.placed(*tile.transform);
    if (!isFinite(vec4(volume.center, volume.radius())))
        fail(Tr::tr("its numbers are too large"));
    return volume;
}

void setBounds(Tile& tile, const StatedVolume& volume)
{
    tile.bounds = placed(volume, tile);
    tile.isGeographic = volume.isGeographic();
    tile.isUnbounded = false;
}

void setError(Tile& tile, double stated)
{
    tile.geometricError = std::min(std::max(stated, 0.0) * largestScale(*tile.transform), 1e100);
}

void applyTransform(Tile& tile, const Entity& metadata, Problems& problems)
{
    std::vector<double> numbers = numbersIn(metadata.bySemantic.value("TILE_TRANSFORM"));
    if (numbers.empty())
        numbers = tile.json["transform"].numbers();
    if (numbers.size() != 16 && !numbers.empty())
        problems.repaired(Tr::tr("a transform does not have 16 numbers, so it is ignored"),
                          Tr::tr("Write a 4 × 4 matrix."));
    if (numbers.size() != 16)
        return;
    tile.transform = std::make_shared<const dmat4>(*tile.transform * toMatrix(numbers));
    if (!isFinite(mat4(*tile.transform) * vec4(1)))
        fail(Tr::tr("a tile's transform is too large"));
}

void applySemantics(Tile& tile, const Entity& metadata)
{
    if (const QVariant error = metadata.bySemantic.value("TILE_GEOMETRIC_ERROR");
        error.isValid() && std::isfinite(error.toDouble()))
        setError(tile, error.toDouble());
    if (const QVariant refine = metadata.bySemantic.value("TILE_REFINE"); refine.isValid())
        tile.isAdditive = refine.toInt() == 0;
}

std::vector<Json> contentsOf(const Json& tile)
{
    const Json draft = tile.extension("3DTILES_multiple_contents");
    std::vector<Json> contents = tile["contents"].orElse(draft["contents"]).orElse(draft["content"]).items();
    if (contents.empty())
        contents.push_back(tile["content"]);
    std::erase_if(contents, [](const Json& content) { return content["uri"].orElse(content["url"]).text().empty(); });
    return contents;
}

void addContent(Tile& tile, const Json& json, uint32_t index, const std::optional<StatedVolume>& tileVolume)
{
    TileContent& content = tile.contents.emplace_back();
    content.json = json;
    content.index = index;
    // Without a usable volume of its own, the content simply has its tile's.
    (void)attempt([&] {
        const Entity metadata = tile.metadataOf(content);
        const bool isStated = json["boundingVolume"] && !tile.implicit;
        if (isStated || (tileVolume && StatedVolume::isOverriddenBy(metadata, "CONTENT_"))) {
            const StatedVolume volume = isStated ? StatedVolume::read(json["boundingVolume"]) : *tileVolume;
            if (volume.isGeographic() == tile.isGeographic)
                content.bounds = std::make_unique<Volume>(placed(volume.overriddenBy(metadata, "CONTENT_"), tile));
        }
    });
}

void readRefinement(Tile& tile, bool isFileRoot, Problems& problems)
{
    const QString refine = tile.json["refine"].string();
    const bool isKnown = refine.toUpper() == "ADD" || refine.toUpper() == "REPLACE";
    tile.inheritsRefinement = !isKnown && isFileRoot;
    if (isKnown)
        tile.isAdditive = refine.toUpper() == "ADD";
    if (!isKnown && !refine.isEmpty())
        problems.repaired(Tr::tr("refine is neither ADD nor REPLACE"), Tr::tr("Write ADD or REPLACE."));
    else if (refine != refine.toUpper())
        problems.repaired(Tr::tr("refine is not in capitals"), Tr::tr("Write ADD or REPLACE."));
    if (tile.inheritsRefinement) {
        problems.repaired(
            tile.isAdditive
                ? Tr::tr("an external root has no refine and inherits ADD, so coarse tiles may cover fine ones")
                : Tr::tr("the root has no refine"),
            Tr::tr("State ADD or REPLACE on the root."));
    }
}

void makeSubtreeLink(Tile& tile)
{
    tile.contents.emplace_back().isSubtree = true;
    tile.isExpanded = true;
}

void readExplicit(Tile& tile, bool isFileRoot, Problems& problems)
{
    const Json& json = tile.json;
    const Entity metadata = tile.metadata();
    applyTransform(tile, metadata, problems);
    readRefinement(tile, isFileRoot, problems);
    if (json["geometricError"].isNumber()) {
        setError(tile, json["geometricError"].number());
    } else {
        if (const Json top = isFileRoot ? tile.file->document.root()["geometricError"] : Json(); top.isNumber())
            setError(tile, top.number());
        else if (!isFileRoot)
            tile.geometricError /= 2;
        problems.repaired(Tr::tr("a tile has no geometricError"), Tr::tr("State it; 0 for a leaf."));
    }
    applySemantics(tile, metadata);
    std::optional<StatedVolume> volume;
    const auto bounded = attempt([&] {
        volume = StatedVolume::read(json["boundingVolume"]).overriddenBy(metadata, "TILE_");
        setBounds(tile, *volume);
    });
    if (const Json stated = json["viewerRequestVolume"]) {
        if (const auto request = attempt([&] { return placed(StatedVolume::read(stated), tile); }))
            tile.requestVolume = std::make_unique<Volume>(*request);
        else
            problems.repaired(Tr::tr("a viewer request volume is malformed, so it is ignored"),
                              Tr::tr("Correct the volume."), request.failure().message);
    }
    if (!bounded)
        problems.repaired(Tr::tr("a bounding volume is malformed, so the parent's is used"),
                          Tr::tr("Correct the volume."), bounded.failure().message);

    const std::vector<Json> contents = contentsOf(json);
    if (isFileRoot && contents.empty() && !json["children"].hasItems())
        problems.repaired(Tr::tr("the tileset has no content"), Tr::tr("Give its tiles a content URI."));
    if (const Json tiling = json["implicitTiling"].orElse(json.extension("3DTILES_implicit_tiling"))) {
        if (!volume)
            fail(Tr::tr("implicit tiling needs a box, a region or an S2 cell"));
        auto tree = std::make_shared<ImplicitTree>(ImplicitTree{
            .contents = contents, .volume = *volume, .geometricError = tile.geometricError, .file = tile.file});
        tree->readRules(tiling);
        tile.implicit = std::make_unique<Tile::Implicit>(Tile::Implicit{.tree = tree});
        return makeSubtreeLink(tile);
    }
    for (const Json& content : contents)
        addContent(tile, content, uint32_t(tile.contents.size()), volume);
}

uint64_t indexInSubtree(const Tile::Implicit& place)
{
    return place.tree->tilesAbove(place.coordinates.level % place.tree->subtreeLevels) + place.morton;
}

void readImplicit(Tile& tile, const Tile::Implicit& place)
{
    const ImplicitTree& tree = *place.tree;
    const double cells = std::exp2(place.coordinates.level);
    tile.implicit = std::make_unique<Tile::Implicit>(place);
    tile.geometricError = tree.geometricError / cells;
    const Entity metadata = tile.metadata();
    applySemantics(tile, metadata);
    const StatedVolume volume =
        tree.volume.cell(place.coordinates.position, dvec3(cells, cells, tree.isOctree ? cells : 1))
            .overriddenBy(metadata, "TILE_");
    setBounds(tile, volume);
    if (!place.subtree)
        return makeSubtreeLink(tile);
    for (uint32_t index = 0; index < std::min(tree.contents.size(), place.subtree->contents.size()); ++index) {
        if (place.subtree->contents[index][indexInSubtree(place)])
            addContent(tile, tree.contents[index], index, volume);
    }
}

/// A child that cannot be read is left out, with a problem; its siblings stay.
void tryToAdd(Tile& parent, uint32_t number, Problems& problems, const std::function<void(Tile&)>& read)
{
    Tile& child = parent.addChild(number);
    const auto added = attempt([&] {
        limits::enforce(child.depth, limits::tileDepth, Tr::tr("the depth of the tile tree"));
        read(child);
    });
    if (!added) {
        parent.children.pop_back();
        problems.lost(added.failure());
    }
}

void expandImplicit(Tile& tile, Problems& problems)
{
    const Tile::Implicit& place = *tile.implicit;
    const ImplicitTree& tree = *place.tree;
    for (uint32_t corner = 0; corner < tree.branching() && place.coordinates.level + 1 < tree.availableLevels;
         ++corner) {
        Tile::Implicit child{place.tree,
                             place.subtree,
                             {place.coordinates.level + 1,
                              place.coordinates.position * 2U + glm::uvec3(corner & 1, corner >> 1 & 1, corner >> 2)},
                             place.morton * tree.branching() + corner};
        const bool startsSubtree = child.coordinates.level % tree.subtreeLevels == 0;
        if (startsSubtree ? !place.subtree->childSubtrees[child.morton] : !place.subtree->tiles[indexInSubtree(child)])
            continue;
        if (startsSubtree)
            child = {child.tree, nullptr, child.coordinates};
        tryToAdd(tile, corner, problems, [&](Tile& added) { readImplicit(added, child); });
    }
}

/// Whether the part lies wholly beyond a side of the tile's volume, so that views of the tile may not show it.
bool missesBounds(const Part& part, const Tile& tile)
{
    // A region may stand over projected coordinates, which are only later put on the globe.
    if (tile.isUnbounded || tile.isGeographic || !part.model || part.model->bounds.isEmpty())
        return false;
    const Volume content = part.volume().transformed(*tile.transform);
    const dvec3 gap = glm::abs((content.center - tile.bounds.center) * tile.bounds.axes) - tile.bounds.half;
    const double tolerance = (tile.bounds.radius() + content.radius()) / 100;
    for (int axis = 0; axis < 3; ++axis) {
        if (gap[axis] > content.reach(tile.bounds.axes[axis]) + tolerance)
            return true;
    }
    return false;
}

/// Children from files are numbered after those that the tile lists itself.
uint32_t linkNumber(const Tile& tile, const TileContent& content)
{
    const bool isPlainImplicit = tile.implicit && tile.implicit->subtree;
    return content.index + uint32_t(isPlainImplicit ? 8 : tile.implicit ? 0 : tile.json["children"].items().size());
}

} // namespace

size_t Loaded::bytes() const
{
    size_t total = charge.bytes() + (tileset ? tileset->charge.bytes() : 0) + (subtree ? subtree->charge.bytes() : 0);
    for (const Part& part : parts) {
        total += part.model->charge.bytes() + (part.instances ? part.instances->charge.bytes() : 0);
        for (const std::shared_ptr<Image>& used : part.model->images())
            total += used->charge.bytes();
    }
    return total;
}

std::unique_ptr<Tile> Tile::top()
{
    auto tile = std::make_unique<Tile>();
    tile->transform = std::make_shared<const dmat4>(1);
    tile->isUnbounded = tile->isExpanded = true;
    tile->contents.emplace_back();
    return tile;
}

Tile& Tile::addChild(uint32_t childNumber)
{
    Tile& child = *children.emplace_back(std::make_unique<Tile>());
    child.parent = this;
    child.number = childNumber;
    child.depth = depth + 1;
    child.file = file;
    child.imagery = imagery;
    child.transform = transform;
    child.bounds = bounds;
    child.geometricError = geometricError;
    child.isAdditive = isAdditive;
    child.isUnbounded = isUnbounded;
    child.isGeographic = isGeographic;
    return child;
}

void Tile::expand(Problems& problems)
{
    if (std::exchange(isExpanded, true))
        return;
    if (imagery)
        return imagery->expand(*this);
    if (implicit)
        return expandImplicit(*this, problems);
    uint32_t next = 0;
    for (const Json& childJson : json["children"].items()) {
        tryToAdd(*this, next++, problems, [&](Tile& child) {
            child.json = childJson;
            readExplicit(child, false, problems);
        });
    }
}

void Tile::attach(TileContent& content, std::shared_ptr<const Loaded> loaded, Problems& problems)
{
    content.state = TileContent::State::Ready;
    content.loaded = std::move(loaded);
    const std::vector<Part>& parts = content.loaded->parts;
    content.missesBounds = !imagery && std::any_of(parts.begin(), parts.end(),
                                                   [this](const Part& part) { return missesBounds(part, *this); });
    if (content.missesBounds) {
        problems.repaired(Tr::tr("content lies wholly outside its bounding volume, so it may be out of view"),
                          Tr::tr("Correct the volume, the transform or the up axis."));
    }
    if (const auto& external = content.loaded->tileset) {
        tryToAdd(*this, linkNumber(*this, content), problems, [&](Tile& child) {
            child.file = external;
            child.json = external->document.root()["root"];
            readExplicit(child, true, problems);
        });
    } else if (const auto& subtree = content.loaded->subtree; subtree && subtree->tiles[0]) {
        tryToAdd(*this, 0, problems, [&](Tile& child) {
            readImplicit(child, {implicit->tree, subtree, implicit->coordinates});
        });
    }
}

void Tile::detach(TileContent& content)
{
    if (content.loaded && (content.loaded->tileset || content.loaded->subtree))
        std::erase_if(children,
                      [number = linkNumber(*this, content)](const auto& child) { return child->number == number; });
    content.state = TileContent::State::Unloaded;
    content.loaded = nullptr;
    content.colors = nullptr;
    content.colorsRevision = 0;
}

void Tile::pin()
{
    for (Tile* tile = this; tile && !tile->isPinned; tile = tile->parent)
        tile->isPinned = true;
}

Tile* Tile::child(uint32_t childNumber) const
{
    if (childNumber < children.size() && children[childNumber]->number == childNumber)
        return children[childNumber].get();
    const auto found =
        std::find_if(children.begin(), children.end(), [&](const auto& other) { return other->number == childNumber; });
    return found == children.end() ? nullptr : found->get();
}

bool Tile::mayHaveChildren() const
{
    if (!children.empty() || isExpanded)
        return !children.empty();
    return imagery ||
           (implicit ? implicit->coordinates.level + 1 < implicit->tree->availableLevels : json["children"].hasItems());
}

bool Tile::isLink() const
{
    return std::any_of(contents.begin(), contents.end(), [this](const TileContent& content) {
        if (content.loaded || content.isSubtree)
            return content.isSubtree || content.loaded->tileset;
        const std::string_view uri = content.json["uri"].orElse(content.json["url"]).text();
        return (!file && !imagery) || uri.substr(0, uri.find('?')).ends_with(".json");
    });
}

QString Tile::uriOf(const TileContent& content) const
{
    if (imagery)
        return imagery->uriOf(*this);
    const QString uri =
        content.isSubtree ? implicit->tree->subtreeUri : content.json["uri"].orElse(content.json["url"]).string();
    return implicit ? implicit->coordinates.substitutedInto(uri) : uri;
}

QUrl Tile::urlOf(const TileContent& content, Problems* repairs) const
{
    if (repairs && content.json["url"] && !content.json["uri"])
        repairs->repaired(Tr::tr("content has \"url\" instead of \"uri\""),
                          Tr::tr("Rename it, as 3D Tiles 1.0 requires."));
    return imagery ? sourceUrl(uriOf(content)) : resolveUri(file->url, uriOf(content), repairs);
}

QString Tile::path() const
{
    if (!parent)
        return {};
    return parent->parent ? parent->path() + '/' + QString::number(number) : QString::number(number);
}

Entity Tile::metadata() const
{
    if (implicit && implicit->subtree)
        return implicit->subtree->tileMetadata.table
                   ? implicit->subtree->tileMetadata.row(implicit->subtree->tiles.rank(indexInSubtree(*implicit)))
                   : Entity();
    return file ? file->metadataOf(json) : Entity();
}

Entity Tile::metadataOf(const TileContent& content) const
{
    if (!implicit || !implicit->subtree)
        return file ? file->metadataOf(content.json) : Entity();
    const Subtree& subtree = *implicit->subtree;
    if (content.index >= subtree.contentMetadata.size())
        return {};
    return subtree.contentMetadata[content.index].row(subtree.contents[content.index].rank(indexInSubtree(*implicit)));
}

} // namespace tilescope
