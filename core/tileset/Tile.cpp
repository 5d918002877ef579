#include "core/tileset/Tile.h"

#include "core/tileset/Imagery.h"
#include "core/tileset/TileReading.h"

namespace tilescope {
namespace {

/// Whether content lies wholly beyond a side of a volume, so that views of the volume may not show it.
bool liesBeyond(const Volume& content, const Volume& bounds)
{
    const dvec3 gap = glm::abs((content.center - bounds.center) * bounds.axes) - bounds.half;
    const double tolerance = (bounds.radius() + content.radius()) / 100;
    for (int axis = 0; axis < 3; ++axis) {
        if (gap[axis] > content.reach(bounds.axes[axis]) + tolerance)
            return true;
    }
    return false;
}

bool missesBounds(const Part& part, const Tile& tile, const TileContent& content)
{
    if (!part.hasBounds())
        return false;
    const Volume inTileset = part.volume().transformed(*tile.transform);
    const Volume onEarth = part.toEarth ? part.volume().transformed(*part.toEarth) : inTileset;
    if (content.bounds && liesBeyond(content.isGeographic ? onEarth : inTileset, *content.bounds))
        return true;
    for (const Tile* above = &tile; above && !above->isUnbounded; above = above->parent) {
        if (liesBeyond(above->isGeographic ? onEarth : inTileset, above->bounds))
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
    child.region = region;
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
        imagery->expand(*this);
    else if (implicit)
        addImplicitChildren(*this, problems);
    else
        addExplicitChildren(*this, problems);
}

void Tile::attach(TileContent& content, std::shared_ptr<const Loaded> loaded, Problems& problems)
{
    content.state = TileContent::State::Ready;
    content.loaded = std::move(loaded);
    const std::vector<Part>& parts = content.loaded->parts;
    content.missesBounds = !imagery && std::any_of(parts.begin(), parts.end(), [&](const Part& part) {
        return missesBounds(part, *this, content);
    });
    if (content.missesBounds) {
        problems.repaired(Tr::tr("content lies wholly outside its bounding volume, so it may be out of view"),
                          Tr::tr("Correct the volume, the transform or the up axis."));
    }
    if (const auto& external = content.loaded->tileset)
        addTilesetRoot(*this, linkNumber(*this, content), external, problems);
    else if (const auto& subtree = content.loaded->subtree; subtree && subtree->tiles[0])
        addSubtreeRoot(*this, subtree, problems);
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
        const std::string_view uri = contentUri(content.json).text();
        return (!file && !imagery) || uri.substr(0, uri.find('?')).ends_with(".json");
    });
}

QString Tile::uriOf(const TileContent& content) const
{
    if (imagery)
        return imagery->uriOf(*this);
    const QString uri = content.isSubtree ? implicit->tree->subtreeUri : contentUri(content.json).string();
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

Entity Tile::tilesetMetadata() const
{
    Entity entity;
    for (const TilesetFile* above = file.get(); above && entity.properties.isEmpty(); above = above->parent.get())
        entity = above->metadata();
    return entity;
}

Properties Tile::inheritedBy(const TileContent& content) const
{
    if (!file)
        return {};
    const Entity ofSubtree = implicit && implicit->subtree ? implicit->subtree->metadata : Entity();
    Properties inherited;
    for (const Entity& entity :
         {metadataOf(content), metadata(), ofSubtree, file->groupOf(content.json), tilesetMetadata()}) {
        inherited += entity.properties;
        for (auto semantic = entity.bySemantic.begin(); semantic != entity.bySemantic.end(); ++semantic)
            inherited.append({semantic.key(), *semantic});
    }
    return inherited;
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
