#include "core/source/Tile.h"

#include "core/base/Limits.h"
#include "core/tileset/TilesetFile.h"

namespace tilescope {
namespace {

bool isLevelWithEllipsoid(const StatedVolume* volume)
{
    // Its numbers end with its lowest and highest height.
    return volume && volume->isGeographic() &&
           std::all_of(volume->numbers.end() - 2, volume->numbers.end(),
                       [](double height) { return std::abs(height) <= flatMapHeight; });
}

/// With its source, one content, its place among its siblings and in a selection, and the allocator's share.
constexpr size_t bytesPerTile = sizeof(Tile) + sizeof(TileContent) + 256;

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

Digest keyBelow(const Digest& parent, uint64_t number)
{
    return digestOf({reinterpret_cast<const char*>(&number), sizeof(number)}, parent);
}

} // namespace

Tile::Tile(const Dataset& owner) : dataset(owner)
{
    dataset.assets->ledger->used += bytesPerTile;
}

Tile::~Tile()
{
    dataset.assets->ledger->used -= bytesPerTile;
}

std::unique_ptr<Tile> Tile::top(const Dataset& dataset)
{
    auto tile = std::make_unique<Tile>(dataset);
    tile->key = keyBelow({}, dataset.id);
    tile->transform = std::make_shared<const dmat4>(1);
    tile->isUnbounded = true;
    dataset.describeTop(*tile);
    return tile;
}

void Tile::addChild(uint32_t childNumber, Problems& problems, const std::function<void(Tile&)>& read)
{
    auto child = std::make_unique<Tile>(dataset);
    child->parent = this;
    child->number = childNumber;
    child->depth = depth + 1;
    child->key = keyBelow(key, childNumber);
    child->transform = transform;
    child->bounds = bounds;
    child->region = region;
    child->geometricError = geometricError;
    child->isAdditive = isAdditive;
    child->isUnbounded = isUnbounded;
    child->isGeographic = isGeographic;
    child->isOnEarth = isOnEarth;
    child->stance = stance;

    const auto described = attempt([&] {
        limits::enforce(child->depth, limits::tileDepth, Tr::tr("the depth of the tile tree"));
        read(*child);
        if (const TilesetFile* file = child->source->file(); file && file->holdsVectors)
            child->stance = isLevelWithEllipsoid(child->region.get()) ? Part::Stance::Draped : Part::Stance::Own;
    });
    if (described)
        return children.push_back(std::move(child));
    hasLostChildren = true;
    problems.lost(described.failure());
}

void Tile::expand(Problems& problems)
{
    if (!std::exchange(isExpanded, true))
        source->addChildren(*this, problems);
}

void Tile::attach(TileContent& content, Lease loaded, Problems& problems)
{
    content.state = TileContent::State::Ready;
    content.loaded = std::move(loaded);
    grain = std::max(grain.value_or(0), content.loaded->grain() * largestScale(*transform));
    if (content.loaded->surface) {
        bounds = content.loaded->surface->bounds;
        placedBounds.reset();
    }
    // Someone may have asked for its children before that could be told.
    isExpanded &= !isTentative || !children.empty();
    content.missesBounds = !isOnEarth && std::ranges::any_of(content.loaded->parts, [&](const Part& part) {
        return part.stance == Part::Stance::Own && missesBounds(part, *this, content);
    });
    if (content.missesBounds) {
        problems.repaired(Tr::tr("content lies wholly outside its bounding volume, so it may be out of view"),
                          Tr::tr("Correct the volume, the transform or the up axis."));
    }
    if (content.loaded->branch)
        content.loaded->branch->graft(*this, source->firstBranchNumber() + content.index, problems);
}

void Tile::collapse()
{
    children = decltype(children)();
    isExpanded = hasLostChildren = false;
    for (TileContent& content : contents) {
        if (content.loaded && content.loaded->branch) {
            content.loaded = nullptr;
            content.state = TileContent::State::Unloaded;
        }
    }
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
    const auto found = std::ranges::find(children, childNumber, &Tile::number);
    return found == children.end() ? nullptr : found->get();
}

bool Tile::isLink() const
{
    return std::ranges::any_of(contents, [this](const TileContent& content) {
        return content.loaded ? bool(content.loaded->branch) : source->leadsOn(content);
    });
}

QString Tile::path() const
{
    if (!parent)
        return {};
    return parent->parent ? parent->path() + '/' + QString::number(number) : QString::number(number);
}

} // namespace tilescope
