#include "core/query/Requests.h"

#include "core/source/ContentRequest.h"

#include <QSet>

namespace tilescope {
namespace {

/// Four times what the loader looks at, so that it never runs dry between two updates.
constexpr size_t mostJobs = 1024;

struct Ranked {
    LayerTree* tree;
    const Selection::Wanted* wanted;
};

std::vector<Ranked> mostWantedOf(const LayerTrees& trees)
{
    std::vector<Ranked> ranked;
    for (const std::unique_ptr<LayerTree>& tree : trees) {
        for (const Selection::Wanted& wanted : tree->selection.wanted)
            ranked.push_back({tree.get(), &wanted});
    }
    std::ranges::stable_sort(ranked,
                             [](const Ranked& a, const Ranked& b) { return a.wanted->priority > b.wanted->priority; });
    ranked.resize(std::min(ranked.size(), mostJobs));
    return ranked;
}

} // namespace

Requests::Requests(TileStore& store, std::function<void()> onProgress)
    : m_store(store), m_queue(store.loader(), std::move(onProgress)), m_sharpener(store.ledger(), m_queue)
{
}

void Requests::takeArrivals()
{
    for (Loader::Finished& finished : m_queue.takeFinished()) {
        const auto loading = m_loading.extract(finished.id);
        if (!loading) {
            m_sharpener.receive(finished);
            continue;
        }
        const Result<Lease> result =
            finished.result ? Result(std::any_cast<Lease>(*finished.result)) : finished.result.failure();
        if (result)
            m_queue.noteWeight((*result)->bytes());
        const Place& place = loading.mapped();
        place.tree->receive(*place.tile, *place.content, result);
    }
}

Loader::JobId Requests::jobFor(LayerTree& tree, const Selection::Wanted& wanted, double coarseness)
{
    Tile& tile = *wanted.tile;
    TileContent& content = *wanted.content;
    if (content.state == TileContent::State::Loading)
        return content.job;

    Layer& layer = tree.layer();
    Problems repairs;
    const auto url = attempt([&] { return tile.source->urlOf(content, &repairs); });
    for (const Problem& problem : repairs.list())
        layer.report(problem, tile);
    const ContentRequest request(tile, content, wanted.pixelSize * coarseness / layer.georeference().scale());
    const auto decode = [request, url](const Result<Resource>& resource, Resources& resources) {
        if (!url)
            fail(url.failure().message);
        return Lease(request.decode(resource, resources));
    };
    content.job = m_queue.submit(url ? *url : QUrl(), layer.access(), decode);
    content.state = TileContent::State::Loading;
    if (wanted.priority.tier == Priority::Tier::Source)
        m_queue.makeEssential(content.job);
    m_loading[content.job] = {&tree, &tile, &content};
    return content.job;
}

void Requests::noteTextures(const LayerTree& tree, const View& view, double coarseness)
{
    for (const Selection::Drawn& drawn : tree.selection.drawn) {
        for (const Part& part : drawn.content->loaded->parts) {
            if (part.model->densities.empty() || !part.hasBounds() || drawn.isStandIn)
                continue;
            const dmat4 toWorld = tree.layer().georeference().transformOf(*drawn.tile->transform, part);
            const double distance = part.volume().transformed(toWorld).distanceTo(view.camera.position);
            // Instances scale the model, so their distance says nothing about its textures.
            m_sharpener.note(*part.model,
                             part.instances ? 0 : view.pixelSize(distance) * coarseness / largestScale(toWorld));
        }
    }
}

size_t Requests::renew(const LayerTrees& trees, const std::optional<View>& view, double coarseness)
{
    for (const std::unique_ptr<LayerTree>& tree : trees) {
        if (view)
            noteTextures(*tree, *view, coarseness);
    }
    const std::vector<Loader::JobId> textures = m_sharpener.plan();

    std::vector<Loader::JobId> needed;
    std::vector<Loader::JobId> spares;
    QSet<Loader::JobId> listed;
    for (const auto& [tree, wanted] : mostWantedOf(trees)) {
        const bool isSpare = wanted->priority.tier == Priority::Tier::Spare;
        // A later step of the same update may have found it in the store.
        if ((isSpare && m_store.isTight()) || wanted->content->isSettled())
            continue;
        if (const Loader::JobId job = jobFor(*tree, *wanted, coarseness); !listed.contains(job))
            (isSpare ? spares : needed).push_back(*listed.insert(job));
    }
    drop([&](Loader::JobId job, const Place&) { return !listed.contains(job); });

    std::vector<Loader::JobId> order = std::move(needed);
    order.insert(order.end(), textures.begin(), textures.end());
    order.insert(order.end(), spares.begin(), spares.end());
    m_queue.prioritize(order);
    return textures.size();
}

void Requests::drop(const std::function<bool(Loader::JobId, const Place&)>& isUnwanted)
{
    std::erase_if(m_loading, [&](const auto& entry) {
        const bool isDropped = isUnwanted(entry.first, entry.second);
        if (isDropped)
            entry.second.content->state = TileContent::State::Unloaded;
        return isDropped;
    });
}

void Requests::dropUnused(uint64_t frame)
{
    drop([frame](Loader::JobId, const Place& place) { return place.tile->lastUsed != frame && place.tile->parent; });
}

void Requests::dropAllOf(const LayerTree& tree)
{
    drop([&tree](Loader::JobId, const Place& place) { return place.tree == &tree; });
}

} // namespace tilescope
