#include "core/query/ScanQuery.h"

#include "core/content/Content.h"
#include "core/source/ContentRequest.h"
#include "core/source/OpenSource.h"
#include "core/tileset/TilesetFile.h"

#include <shared_mutex>

namespace tilescope {
namespace {

/// Half as many again as the loader downloads at once, so that one slow file does not leave the others idle.
constexpr size_t filesInFlight = 96;
/// Between two chances to cancel, in a tree without files.
constexpr size_t tilesAtOnce = 4096;

/// A tile cut out of the tree, which keeps only its ancestors alive.
struct Node {
    std::shared_ptr<Node> parent;
    std::unique_ptr<Tile> tile;
    size_t awaited = 0; ///< Its files and children that are not done yet.
    bool isEntered = false;
};

/// Only JSON may turn out to be a tileset.
bool isBinary(const Resource& file)
{
    const auto format = attempt([&] { return sniff(file.bytes, file.url); });
    return format ? *format != ContentFormat::Json && *format != ContentFormat::Subtree
                  : format.failure().kind == Failure::Kind::Unsupported;
}

/// What a worker leaves of a file.
struct Visited {
    std::shared_ptr<Loaded> loaded; ///< Without its parts.
    std::function<void()> followUp;
    size_t bytes = 0; ///< That it weighed with them.
};

/// Workers outlive a scan, and its visitor may point to the caller's variables. So they are shut out when it ends.
struct Gate {
    std::shared_mutex mutex;
    bool isOpen = true;
};

struct Pending {
    Loader::JobId job;
    std::shared_ptr<Node> node;
    TileContent* content;
    QUrl url;
    std::optional<Result<std::any>> result;
};

/// The files that a server's failures have cost, held back until it is known whether the server died.
struct Outage {
    QUrl url;
    std::vector<Problem> problems; ///< Those from before it was given up.
    int files = 0;
};

std::vector<ScanQuery::Enclosure> enclosuresOf(const Tile& tile, const TileContent& content)
{
    using Owner = ScanQuery::Enclosure::Owner;
    std::vector<ScanQuery::Enclosure> enclosures;
    if (content.bounds)
        enclosures.push_back({Owner::Content, *content.bounds, content.region, tile.depth});
    for (const Tile* above = &tile; above && !above->isUnbounded; above = above->parent) {
        if (!above->isPlaceholder)
            enclosures.push_back(
                {above == &tile ? Owner::Tile : Owner::Ancestor, above->bounds, above->region, above->depth});
    }
    return enclosures;
}

/// What a visitor's follow-up may hold on to until its turn.
size_t tableBytesOf(const Loaded& loaded)
{
    size_t bytes = 0;
    for (const Part& part : loaded.parts) {
        const std::vector<uint32_t> sets = part.featureSets();
        for (size_t draw = 0; draw < sets.size(); ++draw) {
            const auto table = sets[draw] == draw ? part.featuresOf(part.model->draws[draw]).table : nullptr;
            bytes += table ? table->storedBytes() + table->count() * (sizeof(uint32_t) + sizeof(dvec3)) : 0;
        }
    }
    return bytes;
}

class Scanner {
public:
    Scanner(const ScanQuery& query, TileStore& store, const Target& target)
        : m_query(query), m_store(store), m_georeference(target.georeference), m_root(target.source),
          m_dataset{.describeTop = target.describeTop ? target.describeTop : sourceAt(target.source),
                    .access = std::make_shared<Access>(target.source, target.credentials),
                    .crs = target.georeference.crs,
                    .overrides = target.overrides,
                    .need = query.need},
          m_queue(store.loader())
    {
        m_dataset.assets->ledger = store.ledger();
        m_stack.push_back(std::make_shared<Node>(Node{nullptr, Tile::top(m_dataset)}));
    }

    ~Scanner()
    {
        const std::lock_guard lock(m_gate->mutex);
        m_gate->isOpen = false;
    }

    bool run()
    {
        bool goesOn = true;
        while (goesOn && (!m_stack.empty() || !m_pending.empty())) {
            for (size_t step = 0; step < tilesAtOnce && mayEnter(); ++step) {
                const std::shared_ptr<Node> node = std::move(m_stack.back());
                m_stack.pop_back();
                enter(node);
                leaveIfDone(node.get());
            }
            if (!m_pending.empty() && !mayEnter())
                collect();
            const ScanQuery::Progress progress{m_done, m_done + m_pending.size() + m_stack.size(),
                                               m_dataset.access->allowsScanning()};
            goesOn = !m_query.onProgress || m_query.onProgress(progress);
        }
        reportOutages();
        return goesOn;
    }

private:
    bool mayEnter() const
    {
        const bool isHeld = !m_pending.empty() && m_query.isReady && !m_query.isReady();
        return !m_stack.empty() && m_pending.size() < filesInFlight && !isHeld;
    }

    /// A tile without a file of its own is a part of the source's.
    QString nameOf(const QUrl& file) const { return displayName(file.isEmpty() ? m_root : file, m_root); }

    Problem located(Problem problem, const Tile& tile, const QUrl& file) const
    {
        problem.file = nameOf(file);
        problem.tile = problem.tile.isEmpty() ? tile.path() : problem.tile;
        return problem;
    }

    void report(const Problem& problem) const
    {
        if (m_query.onProblem)
            m_query.onProblem(problem);
    }

    /// One problem for a server that died, instead of one for each of its files.
    void reportOutages() const
    {
        for (const auto& [origin, outage] : m_outages) {
            const std::optional<Failure> verdict = m_dataset.access->hosts.verdictOn(outage.url);
            if (!verdict) {
                std::ranges::for_each(outage.problems, [this](const Problem& problem) { report(problem); });
                continue;
            }
            Problem problem = toProblem(*verdict, Tr::tr("%Ln file(s) not read", nullptr, outage.files));
            problem.file = origin;
            report(problem);
        }
    }

    void leaveIfDone(Node* node) const
    {
        for (; node && node->awaited == 0; node = node->parent.get()) {
            if (m_query.onLeave && node->isEntered && node->parent)
                m_query.onLeave(*node->tile);
            if (node->parent)
                --node->parent->awaited;
        }
    }

    void pushChildren(const std::shared_ptr<Node>& node)
    {
        node->awaited += node->tile->children.size();
        std::vector<std::unique_ptr<Tile>> children = std::exchange(node->tile->children, {});
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            m_stack.push_back(std::make_shared<Node>(Node{node, std::move(*child)}));
    }

    bool leadsToGoal(const Tile& tile) const
    {
        if (m_query.onlyTile)
            return !tile.parent || (*m_query.onlyTile + '/').startsWith(tile.path() + '/');
        if (!tile.mayBeCulled() || (!m_query.area && !m_query.concerns))
            return true;
        const Volume bounds = m_georeference.place(tile.bounds, tile.isGeographic);
        return (!m_query.area || m_query.area->mayTouch(bounds)) && (!m_query.concerns || m_query.concerns(bounds));
    }

    bool opens(const Tile& tile, bool isFinest) const
    {
        if (tile.isLink() || tile.isTentative)
            return true;
        if (m_query.onlyTile)
            return tile.path() == *m_query.onlyTile;
        return (isFinest || !m_query.finestOnly) && (!m_query.opens || m_query.opens(tile));
    }

    void enter(const std::shared_ptr<Node>& node)
    {
        Tile& tile = *node->tile;
        node->isEntered = leadsToGoal(tile) && (!tile.parent || !m_query.enters || m_query.enters(tile));
        if (!node->isEntered)
            return;
        Problems problems;
        if (!tile.isTentative)
            tile.expand(problems);
        if (m_query.onTile && tile.parent)
            m_query.onTile(tile);

        const bool isFinest = tile.isAdditive || (tile.children.empty() && !tile.isTentative);
        const bool isOpened = opens(tile, isFinest);
        for (size_t index = 0; isOpened && index < tile.contents.size(); ++index) {
            TileContent& content = tile.contents[index];
            if (const auto url = attempt([&] { return tile.source->urlOf(content, &problems); }))
                request(node, content, *url, isFinest);
            else
                problems.lost(url.failure());
        }
        for (const Problem& problem : problems.list())
            report(located(problem, tile, tile.source->file() ? tile.source->file()->url : QUrl()));
        pushChildren(node);
    }

    void request(const std::shared_ptr<Node>& node, TileContent& content, const QUrl& url, bool isFinest)
    {
        const Tile& tile = *node->tile;
        ScanQuery::Place place{.path = tile.path(),
                               .name = nameOf(url),
                               .contentIndex = content.index,
                               .transform = *tile.transform,
                               .enclosures = enclosuresOf(tile, content),
                               .inherited = tile.source->metadataOf(&content).inherited(),
                               .depth = tile.depth,
                               .isFinest = isFinest,
                               .isLeaf = tile.children.empty(),
                               .isAdditive = tile.isAdditive,
                               .geometricError = tile.geometricError,
                               .tile = &tile,
                               .label = m_query.labelOf ? m_query.labelOf(tile, content) : QString()};
        ++node->awaited;
        const auto decode = [request = ContentRequest(tile, content, m_query.pixelSize), place = std::move(place),
                             onFile = m_query.onFile, decodes = m_query.decodesContent || !tile.parent || tile.isLink(),
                             gate = m_gate](const Result<Resource>& resource, Resources& resources) {
            const bool isSkipped = !decodes && resource && isBinary(*resource);
            Visited visited{isSkipped ? std::make_shared<Loaded>() : request.decode(resource, resources)};
            Loaded& loaded = *visited.loaded;
            if (const std::shared_lock lock(gate->mutex); onFile && gate->isOpen)
                visited.followUp =
                    onFile({place, loaded, resource ? *resource : Resource(), loaded.problems, resources});
            visited.bytes = loaded.bytes();
            loaded.charge = Charge(request.assets->ledger, tableBytesOf(loaded));
            loaded.parts.clear();
            return visited;
        };
        m_pending.push_back({m_queue.submit(url, m_dataset.access, decode), node, &content, url});
    }

    void collect()
    {
        std::vector<Loader::JobId> order;
        for (const Pending& pending : m_pending)
            order.push_back(pending.job);
        // However full the budget is, the one that is waited for gets through.
        m_store.makeRoom();
        m_queue.makeEssential(order.front());
        m_queue.prioritize(order);
        if (!m_pending.front().result)
            m_queue.waitForResults(std::chrono::milliseconds(50));
        for (Loader::Finished& finished : m_queue.takeFinished())
            std::ranges::find(m_pending, finished.id, &Pending::job)->result = std::move(finished.result);

        // One at a time, each followed by a refill, so that the order does not depend on the workers' timing.
        if (m_pending.front().result) {
            deliver(m_pending.front());
            --m_pending.front().node->awaited;
            leaveIfDone(m_pending.front().node.get());
            m_pending.pop_front();
            ++m_done;
        }
    }

    void noteFailure(const Pending& pending, const Failure& failure)
    {
        const Tile& tile = *pending.node->tile;
        if (!tile.parent)
            fail(failure.message, failure.kind);
        const Problem problem = located(toProblem(failure), tile, pending.url);
        if (failure.kind != Failure::Kind::Unreachable)
            return report(problem);
        Outage& outage = m_outages[originOf(pending.url)];
        outage.url = pending.url;
        ++outage.files;
        if (!m_dataset.access->hosts.verdictOn(pending.url))
            outage.problems.push_back(problem);
    }

    void deliver(Pending& pending)
    {
        if (!*pending.result)
            return noteFailure(pending, pending.result->failure());
        Tile& tile = *pending.node->tile;
        const auto& visited = std::any_cast<const Visited&>(**pending.result);
        m_queue.noteWeight(visited.bytes);
        if (!tile.parent) {
            m_root = visited.loaded->url.isEmpty() ? m_root : visited.loaded->url;
            if (!m_dataset.access->allowsScanning() && !m_query.isSpotCheck && !m_query.onlyTile)
                fail(Tr::tr("the provider's terms do not allow reading the whole tileset"), Failure::Kind::Unsupported);
        }
        Problems problems = visited.loaded->problems;
        const SourceKind kind = visited.loaded->facts ? visited.loaded->facts->kind : SourceKind::Tileset;
        if (tile.isTentative || (visited.loaded->branch && m_query.kinds.contains(kind)))
            tile.attach(*pending.content, visited.loaded, problems);
        if (tile.isTentative)
            tile.expand(problems);
        for (const Problem& problem : problems.list())
            report(located(problem, tile, tile.parent ? pending.url : m_root));
        if (visited.followUp)
            visited.followUp();
        if (m_query.onTerrainLeaf && visited.loaded->surface && tile.children.empty())
            m_query.onTerrainLeaf(tile);
        pushChildren(pending.node);
    }

    const ScanQuery& m_query;
    TileStore& m_store;
    const Georeference& m_georeference;
    QUrl m_root;
    const Dataset m_dataset;
    const std::shared_ptr<Gate> m_gate = std::make_shared<Gate>();
    std::vector<std::shared_ptr<Node>> m_stack;
    std::deque<Pending> m_pending;
    std::map<QString, Outage> m_outages; ///< By origin.
    size_t m_done = 0;
    Loader::Queue m_queue;
};

} // namespace

PartColors ScanQuery::Visit::colorsOf(uint32_t part, const Target& target) const
{
    if (!target.appearance)
        return {};
    const dmat4 toWorld = target.georeference.transformOf(transform, loaded.parts[part]);
    PartColors colors =
        target.appearance->colorsOf(loaded.parts[part], {path, contentIndex, part}, isAdditive, toWorld, inherited);
    if (colors.error)
        problems.lost(*colors.error);
    return colors;
}

void ScanQuery::finish(Sources& sources, const Target& target) const
{
    const Result<bool> isDone = run(sources, target);
    if (!isDone || !*isDone)
        fail(displayName(target.source) + ": " + (isDone ? Tr::tr("cancelled") : isDone.failure().message));
}

Result<bool> ScanQuery::run(Sources& sources, const Target& target) const
{
    return attempt([&] { return Scanner(*this, sources.store, target).run(); });
}

} // namespace tilescope
