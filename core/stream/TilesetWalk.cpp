#include "core/stream/TilesetWalk.h"

#include "core/stream/ContentRequest.h"

namespace tilescope {
namespace {

constexpr size_t filesInFlight = 96;

/// A tile cut out of the tree, which keeps only its ancestors alive.
struct Node {
    std::shared_ptr<Node> parent;
    std::unique_ptr<Tile> tile;
};

/// A walk draws nothing, so large textures are read through but kept reduced.
constexpr size_t textureBytesOfAFile = 128 << 20;

struct Pending {
    Loader::JobId job;
    std::shared_ptr<Node> node;
    TileContent* content;
    QUrl url;
    std::shared_ptr<std::function<void()>> followUp = std::make_shared<std::function<void()>>();
    std::optional<Result<std::shared_ptr<Loaded>>> result;
};

std::vector<TilesetWalk::Enclosure> enclosuresOf(const Tile& tile, const TileContent& content)
{
    using Owner = TilesetWalk::Enclosure::Owner;
    std::vector<TilesetWalk::Enclosure> enclosures;
    if (content.bounds)
        enclosures.push_back({Owner::Content, *content.bounds, content.region, tile.depth});
    for (const Tile* above = &tile; above && !above->isUnbounded; above = above->parent) {
        const bool standsForSubtree = above->implicit && !above->implicit->subtree;
        if (!standsForSubtree)
            enclosures.push_back(
                {above == &tile ? Owner::Tile : Owner::Ancestor, above->bounds, above->region, above->depth});
    }
    return enclosures;
}

class Walker {
public:
    Walker(const TilesetWalk& walk, Sources& sources, const QUrl& source, const Credentials& credentials)
        : m_walk(walk), m_root(source), m_access(std::make_shared<Access>(source, credentials)),
          m_loader(sources, std::make_shared<MemoryLedger>())
    {
        m_stack.push_back(std::make_shared<Node>(Node{nullptr, Tile::top()}));
    }

    bool run()
    {
        while (!m_stack.empty() || !m_pending.empty()) {
            for (size_t step = 0; step < 4096 && mayEnter(); ++step) {
                const std::shared_ptr<Node> node = std::move(m_stack.back());
                m_stack.pop_back();
                enter(node);
            }
            if (!m_pending.empty() && !mayEnter())
                collect();
            if (m_walk.onProgress &&
                !m_walk.onProgress({m_done, m_done + m_pending.size() + m_stack.size(), m_access->allowsScanning()}))
                return false;
        }
        reportAbandoned();
        return true;
    }

private:
    bool mayEnter() const
    {
        const bool isHeld = !m_pending.empty() && m_walk.isReady && !m_walk.isReady();
        return !m_stack.empty() && m_pending.size() < filesInFlight && !isHeld;
    }

    void report(const Problems& problems, const Tile& tile, const QUrl& file) const
    {
        for (Problem problem : problems.list()) {
            problem.file = displayName(file, m_root);
            problem.tile = problem.tile.isEmpty() ? tile.path() : problem.tile;
            if (m_walk.onProblem)
                m_walk.onProblem(problem);
        }
    }

    /// One problem for each server that went down, instead of one for each of its files.
    void reportAbandoned() const
    {
        for (const auto& [origin, entry] : m_abandoned) {
            const auto& [count, failure] = entry;
            Problem problem = toProblem(failure, Tr::tr("%Ln file(s) not read", nullptr, count));
            problem.file = origin;
            if (m_walk.onProblem)
                m_walk.onProblem(problem);
        }
    }

    void pushChildren(const std::shared_ptr<Node>& node)
    {
        std::vector<std::unique_ptr<Tile>> children = std::exchange(node->tile->children, {});
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            m_stack.push_back(std::make_shared<Node>(Node{node, std::move(*child)}));
    }

    void enter(const std::shared_ptr<Node>& node)
    {
        Tile& tile = *node->tile;
        if (tile.parent && m_walk.enters && !m_walk.enters(tile))
            return;
        Problems problems;
        tile.expand(problems);
        if (m_walk.onTile && tile.parent)
            m_walk.onTile(tile);
        const bool isFinest = tile.isAdditive || tile.children.empty();
        const bool isSkipped =
            !tile.isLink() && ((m_walk.finestOnly && !isFinest) || (m_walk.opens && !m_walk.opens(tile)));
        for (size_t index = 0; index < tile.contents.size() && !isSkipped; ++index) {
            TileContent& content = tile.contents[index];
            if (const auto url = attempt([&] { return tile.file ? tile.urlOf(content, &problems) : m_root; }))
                request(node, content, *url, isFinest);
            else
                problems.lost(url.failure());
        }
        if (tile.file)
            report(problems, tile, tile.file->url);
        pushChildren(node);
    }

    void request(const std::shared_ptr<Node>& node, TileContent& content, const QUrl& url, bool isFinest)
    {
        const Tile& tile = *node->tile;
        ContentRequest request(tile, content, 0);
        request.scope = m_walk.scope;
        request.crs = m_walk.crs;
        Pending pending{0, node, &content, url};
        const auto decode = [request, enclosures = enclosuresOf(tile, content), inherited = tile.inheritedBy(content),
                             isFinest, onFile = m_walk.onFile, followUp = pending.followUp, path = tile.path(),
                             name = displayName(url, m_root), index = content.index,
                             transform = *tile.transform](const Resource& resource, Resources& resources) {
            Assets assets;
            assets.ledger->budget = textureBytesOfAFile;
            const std::shared_ptr<Loaded> loaded = request.decode(resource, resources, assets);
            if (onFile)
                *followUp = onFile({*loaded, resource, path, name, index, transform, enclosures, inherited, isFinest,
                                    loaded->problems});
            loaded->parts.clear();
            return loaded;
        };
        pending.job = m_loader.submit(url, m_access, decode);
        m_pending.push_back(std::move(pending));
    }

    void collect()
    {
        std::vector<Loader::JobId> order;
        for (const Pending& pending : m_pending)
            order.push_back(pending.job);
        m_loader.prioritize(order);
        if (!m_pending.front().result)
            m_loader.waitForResults(std::chrono::milliseconds(50));
        for (Loader::Finished& finished : m_loader.takeFinished()) {
            for (Pending& pending : m_pending) {
                if (pending.job == finished.id)
                    pending.result = finished.result;
            }
        }
        // One at a time, each followed by a refill, so that the order does not depend on the workers' timing.
        if (m_pending.front().result) {
            deliver(m_pending.front());
            m_pending.pop_front();
            ++m_done;
        }
    }

    void deliver(Pending& pending)
    {
        Tile& tile = *pending.node->tile;
        const Result<std::shared_ptr<Loaded>>& result = *pending.result;
        if (!tile.parent) {
            m_root = (*result)->url;
            if (!m_access->allowsScanning() && !m_walk.isSpotCheck)
                fail(Tr::tr("the provider's terms do not allow reading the whole tileset"), Failure::Kind::Unsupported);
        }
        Problems problems = result ? (*result)->problems : Problems();
        if (result)
            tile.attach(*pending.content, *result, problems);
        else if (result.failure().kind == Failure::Kind::Unreachable && m_access->hosts.verdictOn(pending.url))
            ++m_abandoned.try_emplace(originOf(pending.url), 0, result.failure()).first->second.first;
        else
            problems.lost(result.failure());
        report(problems, tile, tile.parent ? pending.url : m_root);
        if (*pending.followUp)
            (*pending.followUp)();
        pushChildren(pending.node);
    }

    const TilesetWalk& m_walk;
    QUrl m_root;
    std::shared_ptr<Access> m_access;
    std::vector<std::shared_ptr<Node>> m_stack;
    std::deque<Pending> m_pending;
    size_t m_done = 0;
    std::map<QString, std::pair<int, Failure>> m_abandoned; ///< Files and the first one's cause, by origin.
    Loader m_loader;
};

} // namespace

Result<bool> TilesetWalk::run(Sources& sources, const QUrl& source, const Credentials& credentials) const
{
    return attempt([&] { return Walker(*this, sources, source, credentials).run(); });
}

} // namespace tilescope
