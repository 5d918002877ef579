#include "core/query/LayerTree.h"

namespace tilescope {
namespace {

void pruneBelow(Tile& tile, uint64_t frame)
{
    for (const std::unique_ptr<Tile>& child : tile.children) {
        if (child->lastUsed == frame || child->isPinned)
            pruneBelow(*child, frame);
        else
            child->collapse();
    }
}

bool resetFailures(Tile& tile, const std::function<bool(const TileContent&)>& mayPass)
{
    bool hasAny = false;
    for (TileContent& content : tile.contents) {
        if (mayPass(content)) {
            content.loaded = nullptr;
            content.state = TileContent::State::Unloaded;
            hasAny = true;
        }
    }
    for (const std::unique_ptr<Tile>& child : tile.children)
        hasAny |= resetFailures(*child, mayPass);
    return hasAny;
}

} // namespace

LayerTree::LayerTree(std::shared_ptr<Layer> layer, TileStore& store)
    : m_layer(std::move(layer)), m_dataset(m_layer->dataset()), m_store(store), m_top(Tile::top(*m_dataset))
{
    if (m_layer->isUsable())
        claim(*m_top);
    else
        m_top->contents.front().state = TileContent::State::Failed;
}

void LayerTree::expand(Tile& tile)
{
    Problems problems;
    tile.expand(problems);
    for (const Problem& problem : problems.list())
        m_layer->report(problem, tile);
}

Tile& LayerTree::tileNearest(const QString& path)
{
    Tile* tile = m_top.get();
    for (const QString& number : path.split('/', Qt::SkipEmptyParts)) {
        expand(*tile);
        Tile* child = tile->child(number.toUInt());
        if (!child)
            break;
        tile = child;
    }
    return *tile;
}

Tile* LayerTree::find(const QString& path) const
{
    Tile* tile = m_top.get();
    for (const QString& number : path.split('/', Qt::SkipEmptyParts))
        tile = tile ? tile->child(number.toUInt()) : nullptr;
    return tile;
}

Lease LayerTree::peek(const Tile& tile, const TileContent& content) const
{
    return content.loaded ? content.loaded : m_store.find(tile.keyOf(content));
}

bool LayerTree::showsStaleTiles() const
{
    return std::ranges::any_of(selection.drawn,
                               [](const Selection::Drawn& drawn) { return drawn.content->loaded->isStale; });
}

void LayerTree::forEachSeen(const std::function<void(const Lease&, const dmat4&)>& visit) const
{
    for (const auto& [key, seen] : m_seen) {
        if (const Lease lease = seen.loaded.lock())
            visit(lease, *seen.transform);
    }
}

void LayerTree::claim(Tile& tile)
{
    for (TileContent& content : tile.contents) {
        if (Lease lease = content.state == TileContent::State::Unloaded ? m_store.find(tile.keyOf(content)) : nullptr)
            attach(tile, content, std::move(lease));
    }
}

void LayerTree::receive(Tile& tile, TileContent& content, const Result<Lease>& result)
{
    if (result)
        return attach(tile, content, m_store.keep(tile.keyOf(content), m_dataset->id, *result));
    content.state = TileContent::State::Failed;
    content.failure = result.failure().kind;
    m_layer->noteFailed(tile, content, result.failure());
}

void LayerTree::attach(Tile& tile, TileContent& content, Lease lease)
{
    Problems problems;
    tile.attach(content, std::move(lease), problems);
    m_layer->noteLoaded(tile, content);
    for (const Problem& problem : problems.list())
        m_layer->report(problem, tile, m_layer->nameOf(tile, content));
    if (content.loaded->branch)
        return;

    m_held.push_back({&tile, &content});
    m_seen[tile.keyOf(content)] = {content.loaded, tile.transform};
    if (m_seen.size() > m_sweepAt) {
        std::erase_if(m_seen, [](const auto& entry) { return entry.second.loaded.expired(); });
        m_sweepAt = 2 * m_seen.size();
    }
}

void LayerTree::releaseUnused(uint64_t frame)
{
    std::erase_if(m_held, [&](const Held& held) {
        // A lone file is the source itself, and stays open.
        if (held.tile->lastUsed == frame || !held.tile->parent)
            return false;
        held.content->state = TileContent::State::Unloaded;
        m_store.giveBack(held.tile->keyOf(*held.content), std::move(held.content->loaded));
        return true;
    });
}

void LayerTree::prune(uint64_t frame)
{
    pruneBelow(*m_top, frame);
}

bool LayerTree::retry(bool onlyUnreachable)
{
    const bool hasProblems = onlyUnreachable ? m_layer->problems().has(Failure::Kind::Unreachable) : true;
    if (!m_layer->isUsable() || !hasProblems)
        return false;
    m_layer->forgetFailures(onlyUnreachable);
    const auto isRetried = [onlyUnreachable](std::optional<Failure::Kind> kind) {
        return kind && (!onlyUnreachable || kind == Failure::Kind::Unreachable);
    };
    const bool hasAny = resetFailures(*m_top, [&](const TileContent& content) {
        if (content.loaded && !content.loaded->branch)
            return std::ranges::any_of(content.loaded->problems.list(), isRetried, &Problem::kind);
        return content.state == TileContent::State::Failed && isRetried(content.failure);
    });
    std::erase_if(m_held, [](const Held& held) { return !held.content->loaded; });
    std::erase_if(selection.drawn, [](const Selection::Drawn& drawn) { return !drawn.content->loaded; });
    return hasAny;
}

} // namespace tilescope
