#include "core/tileset/TileReading.h"

#include "core/base/Limits.h"
#include "core/metadata/Values.h"

namespace tilescope {
namespace {

Volume placed(const StatedVolume& stated, const Tile& tile)
{
    const Volume volume = stated.placed(*tile.transform);
    if (!isFinite(vec4(volume.center, volume.radius())))
        fail(Tr::tr("its numbers are too large"));
    return volume;
}

std::shared_ptr<const StatedVolume> regionIn(const StatedVolume& volume)
{
    return volume.kind == StatedVolume::Kind::Region ? std::make_shared<const StatedVolume>(volume) : nullptr;
}

/// Names the tile, so that no faulty volume hides behind another.
void reportVolume(const Tile& tile, const QString& cause, const QString& detail, Problems& problems)
{
    problems.add({.cause = cause, .detail = detail, .fix = Tr::tr("Correct the volume."), .tile = tile.path()});
}

/// key is where the file states it, and json what stands there.
void checkVolume(const Tile& tile, const char* key, const StatedVolume& volume, const Json& json, Problems& problems)
{
    const QString own = volume.fault();
    if (const QString fault = own.isEmpty() ? StatedVolume::faultIn(json) : own; !fault.isEmpty())
        reportVolume(tile, Tr::tr("a bounding volume breaks the specification"), key + (": " + fault), problems);
}

void setBounds(Tile& tile, const StatedVolume& volume, Problems& problems)
{
    tile.bounds = placed(volume, tile);
    tile.region = regionIn(volume);
    checkVolume(tile, "boundingVolume", volume, tile.json["boundingVolume"], problems);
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
    std::erase_if(contents, [](const Json& content) { return contentUri(content).text().empty(); });
    return contents;
}

void addContent(Tile& tile, const Json& json, uint32_t index, const std::optional<StatedVolume>& tileVolume,
                Problems& problems)
{
    TileContent& content = tile.contents.emplace_back();
    content.json = json;
    content.index = index;
    const auto bounded = attempt([&] {
        const Entity metadata = tile.metadataOf(content);
        const bool isStated = json["boundingVolume"] && !tile.implicit;
        if (isStated || (tileVolume && StatedVolume::isOverriddenBy(metadata, "CONTENT_"))) {
            const Json stated = isStated ? json["boundingVolume"] : Json();
            const StatedVolume volume =
                (isStated ? StatedVolume::read(stated) : *tileVolume).overriddenBy(metadata, "CONTENT_");
            content.bounds = std::make_unique<Volume>(placed(volume, tile));
            content.region = regionIn(volume);
            content.isGeographic = volume.isGeographic();
            checkVolume(tile, "content.boundingVolume", volume, stated, problems);
        }
    });
    if (!bounded)
        reportVolume(tile, Tr::tr("a content's bounding volume is malformed, so the tile's is used"),
                     bounded.failure().message, problems);
}

void readRequestVolume(Tile& tile, Problems& problems)
{
    const Json stated = tile.json["viewerRequestVolume"];
    if (!stated)
        return;
    const auto read = attempt([&] {
        const StatedVolume volume = StatedVolume::read(stated);
        tile.requestVolume = std::make_unique<Volume>(placed(volume, tile));
        tile.hasGeographicRequestVolume = volume.isGeographic();
        checkVolume(tile, "viewerRequestVolume", volume, stated, problems);
    });
    if (!read)
        reportVolume(tile, Tr::tr("a viewer request volume is malformed, so it is ignored"), read.failure().message,
                     problems);
}

void checkImplicitVolumes(const Tile& tile, const ImplicitTree& tree, Problems& problems)
{
    const QString cause = Tr::tr("a bounding volume breaks the specification");
    if (tree.volume.kind == StatedVolume::Kind::Sphere)
        reportVolume(tile, cause, Tr::tr("implicit tiling needs a box, a region or an S2 cell"), problems);
    if (std::ranges::any_of(tree.contents, [](const Json& content) { return bool(content["boundingVolume"]); }))
        reportVolume(tile, cause, Tr::tr("the content of an implicit root may not have a volume"), problems);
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
        setBounds(tile, *volume, problems);
    });
    if (!bounded)
        reportVolume(tile, Tr::tr("a bounding volume is malformed, so the parent's is used"), bounded.failure().message,
                     problems);
    readRequestVolume(tile, problems);

    const std::vector<Json> contents = contentsOf(json);
    if (isFileRoot && contents.empty() && !json["children"].hasItems())
        problems.repaired(Tr::tr("the tileset has no content"), Tr::tr("Give its tiles a content URI."));
    if (const Json tiling = json["implicitTiling"].orElse(json.extension("3DTILES_implicit_tiling"))) {
        if (!volume)
            fail(Tr::tr("implicit tiling needs a box, a region or an S2 cell"));
        auto tree = std::make_shared<ImplicitTree>(ImplicitTree{
            .contents = contents, .volume = *volume, .geometricError = tile.geometricError, .file = tile.file});
        tree->readRules(tiling, problems);
        checkImplicitVolumes(tile, *tree, problems);
        tile.implicit = std::make_unique<Tile::Implicit>(Tile::Implicit{.tree = tree});
        return makeSubtreeLink(tile);
    }
    for (const Json& content : contents)
        addContent(tile, content, uint32_t(tile.contents.size()), volume, problems);
}

void readImplicit(Tile& tile, const Tile::Implicit& place, Problems& problems)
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
    // The root's own faults are not repeated for every cell of it.
    Problems repeated;
    setBounds(tile, volume, StatedVolume::isOverriddenBy(metadata, "TILE_") ? problems : repeated);
    if (!place.subtree)
        return makeSubtreeLink(tile);
    for (uint32_t index = 0; index < std::min(tree.contents.size(), place.subtree->contents.size()); ++index) {
        if (place.subtree->contents[index][indexInSubtree(place)])
            addContent(tile, tree.contents[index], index, volume, problems);
    }
}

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

} // namespace

void addExplicitChildren(Tile& tile, Problems& problems)
{
    uint32_t next = 0;
    for (const Json& json : tile.json["children"].items()) {
        tryToAdd(tile, next++, problems, [&](Tile& child) {
            child.json = json;
            readExplicit(child, false, problems);
        });
    }
}

void addImplicitChildren(Tile& tile, Problems& problems)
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
        tryToAdd(tile, corner, problems, [&](Tile& added) { readImplicit(added, child, problems); });
    }
}

void addTilesetRoot(Tile& link, uint32_t number, const std::shared_ptr<const TilesetFile>& file, Problems& problems)
{
    tryToAdd(link, number, problems, [&](Tile& child) {
        child.file = file;
        child.json = file->document.root()["root"];
        readExplicit(child, true, problems);
    });
}

void addSubtreeRoot(Tile& link, const std::shared_ptr<const Subtree>& subtree, Problems& problems)
{
    tryToAdd(link, 0, problems, [&](Tile& child) {
        readImplicit(child, {link.implicit->tree, subtree, link.implicit->coordinates}, problems);
    });
}

uint64_t indexInSubtree(const Tile::Implicit& place)
{
    return place.tree->tilesAbove(place.coordinates.level % place.tree->subtreeLevels) + place.morton;
}

Json contentUri(const Json& content)
{
    return content["uri"].orElse(content["url"]);
}

} // namespace tilescope
