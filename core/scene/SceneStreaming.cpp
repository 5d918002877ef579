// The part of Scene that moves tiles in and out of memory.

#include "core/base/Platform.h"
#include "core/image/ImageDecoder.h"
#include "core/scene/Scene.h"
#include "core/stream/ContentRequest.h"

#include <QThreadPool>

namespace tilescope {
namespace {

constexpr double coarseningStep = 1.25;
constexpr double greatestCoarseness = 1e5;
/// Shares of the budget. Eviction leaves room for what is being decoded; detail returns only when it is sure to fit.
constexpr double evictionTarget = 0.85;
constexpr double recoveryThreshold = 0.55;
/// Tiles that may fill blanks: a town's worth, and still a second or two to load.
constexpr double mostFilledBlanks = 512;
/// Enough to tell where a layer's content is.
constexpr size_t tilesToSearchFor = 32;
/// A provider that forbids bulk fetching is asked for no more tiles than a screen of this many pixels shows.
constexpr double largestScreen = 3840 * 2160;

} // namespace

double basemapCoarsening(const Access& access, const QSize& size)
{
    const double screens = double(size.width()) * size.height() / largestScreen;
    return access.allowsScanning() ? 1 : std::sqrt(std::max(screens, 1.0));
}

void Scene::update(const std::optional<View>& view, const Streaming& streaming)
{
    takeResults();
    select(view, streaming, false);
    if (view)
        fitBudget(*view, streaming);
    request(view);
}

void Scene::open()
{
    for (update({}, {}); !isFinished(); update({}, {}))
        waitForProgress(std::chrono::milliseconds(100));
}

void Scene::takeResults()
{
    for (const Loader::Finished& finished : m_loader.takeFinished()) {
        if (const auto loading = m_loading.extract(finished.id)) {
            const Place& place = loading.mapped();
            place.layer->receive(*place.tile, *place.content, finished.result);
            if (finished.result)
                m_loader.noteWeight(m_residents.emplace_back(Resident{place, (*finished.result)->bytes()}).bytes);
            continue;
        }
        const auto entry = std::find_if(m_resampling.begin(), m_resampling.end(),
                                        [&](const auto& other) { return other.second.job == finished.id; });
        if (entry == m_resampling.end())
            continue;
        Image& image = *entry->second.image;
        if (finished.result) {
            (*finished.result)->image->revision = image.revision + 1;
            image = std::move(*(*finished.result)->image);
        } else {
            image.source = {};
        }
        m_resampling.erase(entry);
    }
}

void Scene::select(const std::optional<View>& view, const Streaming& streaming, bool underPressure)
{
    ++m_frame;
    m_screenSpaceError = streaming.screenSpaceError * m_coarseness * streaming.relief;
    m_missing = 0;
    const bool showsGlobe = streaming.showsGlobe && ground().isGlobe;
    const size_t filledBlanks =
        streaming.fillsBlanks ? size_t(mostFilledBlanks / m_coarseness / streaming.relief) + 1 : 0;
    for (Layer* layer : layersAndBasemap()) {
        const LayerSettings& settings = layer->settings();
        Tile& top = layer->top();
        layer->selection = {};
        if (!layer->isSettled()) {
            const bool awaitsKey = layer->access()->awaitsKey();
            layer->selection.missing = !awaitsKey || settings.isVisible;
            if (!awaitsKey)
                layer->selection.wanted = {{&top, &top.contents.front(), infinity, 0}};
        } else if (view && settings.isVisible && (showsGlobe || !layer->isBasemap())) {
            SelectionRules rules{.screenSpaceError = streaming.screenSpaceError * m_coarseness / settings.detail,
                                 .relief = streaming.relief,
                                 .progressive = streaming.progressive,
                                 .keepsSpares = !underPressure,
                                 .preloadsNeighbours = layer->access()->allowsScanning(),
                                 .filledBlanks = layer->isSearching() ? tilesToSearchFor : filledBlanks,
                                 .clipPlanes = m_project.section.planes(),
                                 .cullsByBounds = layer->cullsByBounds(),
                                 .cullsByHorizon = showsGlobe,
                                 .obeysRequestVolumes = layer->obeysRequestVolumes(),
                                 .externalRootsReplace = settings.externalRootsReplace,
                                 .pinnedLevel = m_coarseness > 1 ? std::nullopt : streaming.pinnedLevel};
            if (layer->isBasemap()) {
                const double coarsening = basemapCoarsening(*layer->access(), view->size);
                m_basemapIsReduced = coarsening > 1;
                rules = {.screenSpaceError = 16 * m_coarseness * coarsening,
                         .progressive = rules.progressive,
                         .keepsSpares = rules.keepsSpares,
                         .preloadsNeighbours = false,
                         .cullsByHorizon = true,
                         .failureKeepsParent = true};
            }
            layer->selection = selectTiles(top, *view, layer->georeference(), rules, m_frame);
        }
        for (const auto& [tile, problem] : layer->selection.problems)
            layer->report(problem, *tile);
        m_missing += layer->selection.missing;
    }
    if (Layer* layer = this->layer(m_demanded.first)) {
        for (Tile* tile = &layer->tileNearest(m_demanded.second); tile; tile = tile->parent) {
            const bool isWanted = std::exchange(tile->lastUsed, m_frame) == m_frame;
            for (TileContent& content : tile->contents) {
                if (!content.isSettled() && tile->parent && (tile->isLink() || tile->path() == m_demanded.second))
                    layer->selection.wanted.push_back({tile, &content, 1e13, 0});
            }
            if (!isWanted)
                tile->lastPreloaded = m_frame;
        }
    }
}

void Scene::fitBudget(const View& view, const Streaming& streaming)
{
    const MemoryLedger& memory = *ledger();
    if (const Budgeted now{view, streaming, memory.budget}; std::exchange(m_budgeted, now) != now)
        m_leastCoarseness = 1;
    if (m_coarseness > m_leastCoarseness) {
        size_t inUse = 0;
        for (const Resident& resident : m_residents)
            inUse += resident.tile->lastUsed == m_frame ? resident.bytes : 0;
        inUse = std::min<size_t>(inUse, memory.used); // what tiles share was counted for each
        while (m_missing == 0 && m_coarseness > m_leastCoarseness &&
               double(inUse) < recoveryThreshold * double(memory.budget)) {
            m_coarseness = std::max(m_coarseness / coarseningStep, m_leastCoarseness);
            select(view, streaming, false);
        }
    }
    evict();
    for (bool isFirst = true; m_missing > 0 && m_loader.isStalled(); isFirst = false) {
        if (m_coarseness >= greatestCoarseness) {
            m_missing = 0;
            break;
        }
        // What is only kept ready goes before any detail does.
        if (!isFirst || !streaming.progressive)
            m_leastCoarseness = m_coarseness *= coarseningStep;
        select(view, streaming, true);
        evict();
    }
}

void Scene::evict()
{
    const MemoryLedger& memory = *ledger();
    const auto isOverTarget = [&] { return double(memory.used) > evictionTarget * double(memory.budget); };
    if (!isOverTarget())
        return;
    // A tile is never used later than its parent, so in this order a subtree is empty by the time it goes.
    std::sort(m_residents.begin(), m_residents.end(), [](const Resident& a, const Resident& b) {
        return std::pair(a.tile->lastUsed, b.tile->depth) < std::pair(b.tile->lastUsed, a.tile->depth);
    });
    std::erase_if(m_loading, [this](const auto& entry) {
        const Place& place = entry.second;
        if (place.tile->lastUsed == m_frame || !place.tile->parent)
            return false;
        place.tile->detach(*place.content);
        return true;
    });
    // Workers may fill the ledger again at any moment. Resuming then would drop a subtree whose tiles were skipped.
    bool hasRoom = false;
    std::erase_if(m_residents, [&](const Resident& resident) {
        const bool holdsTree = resident.content->loaded->parts.empty();
        hasRoom = hasRoom || !isOverTarget();
        if (hasRoom || resident.tile->lastUsed == m_frame || !resident.tile->parent ||
            (holdsTree && resident.tile->isPinned))
            return false;
        if (holdsTree)
            resident.layer->forgetBelow(*resident.tile);
        resident.tile->detach(*resident.content);
        m_evictedBytes += resident.bytes;
        return true;
    });
    // The allocator keeps the gaps that tiles leave, which over a long flight would add up to half the budget.
    if (m_evictedBytes > memory.budget / 10) {
        m_evictedBytes = 0;
        QThreadPool::globalInstance()->start(releaseFreedMemory);
    }
}

Loader::JobId Scene::submit(Layer& layer, const Selection::Wanted& wanted)
{
    Problems repairs;
    const auto url = attempt(
        [&] { return wanted.tile->parent ? wanted.tile->urlOf(*wanted.content, &repairs) : layer.settings().source; });
    for (const Problem& problem : repairs.list())
        layer.report(problem, *wanted.tile);
    ContentRequest request(*wanted.tile, *wanted.content,
                           wanted.pixelSize * m_coarseness / layer.georeference().scale());
    request.crs = layer.georeference().crs;
    const auto decode = [request, url, assets = m_assets](const Resource& resource, Resources& resources) {
        if (!url)
            fail(url.failure().message);
        return request.decode(resource, resources, *assets);
    };
    const Loader::JobId job = m_loader.submit(url ? *url : QUrl(), layer.access(), decode, !wanted.tile->parent);
    m_loading[job] = {&layer, wanted.tile, wanted.content};
    wanted.content->state = TileContent::State::Loading;
    return wanted.content->job = job;
}

void Scene::request(const std::optional<View>& view)
{
    constexpr size_t mostJobs = 1024;
    std::vector<std::pair<Layer*, const Selection::Wanted*>> ranked;
    for (Layer* layer : layersAndBasemap()) {
        for (const Selection::Wanted& wanted : layer->selection.wanted)
            ranked.emplace_back(layer, &wanted);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.second->urgency > b.second->urgency; });
    ranked.resize(std::min(ranked.size(), mostJobs));

    std::vector<Loader::JobId> order;
    QSet<Loader::JobId> listed;
    bool hasResampled = false;
    for (const auto& [layer, wanted] : ranked) {
        const bool isSpare = wanted->urgency < 0;
        if (isSpare && view && !std::exchange(hasResampled, true))
            resampleTextures(*view, order);
        if (isSpare && double(ledger()->used) > evictionTarget * double(ledger()->budget))
            break;
        const bool isLoading = wanted->content->state == TileContent::State::Loading;
        const Loader::JobId job = isLoading ? wanted->content->job : submit(*layer, *wanted);
        if (!listed.contains(job))
            order.push_back(job);
        listed.insert(job);
    }
    if (view && !hasResampled)
        resampleTextures(*view, order);
    else if (!view)
        m_resampling.clear(); // their jobs are not listed, so they are cancelled
    std::erase_if(m_loading, [&](const auto& entry) {
        if (!listed.contains(entry.first))
            entry.second.content->state = TileContent::State::Unloaded;
        return !listed.contains(entry.first);
    });
    m_loader.prioritize(order);
}

void Scene::resampleTextures(const View& view, std::vector<Loader::JobId>& order)
{
    std::map<const Image*, Resampling> needs;
    for (const Layer* layer : layersAndBasemap()) {
        for (const Selection::Drawn& drawn : layer->selection.drawn) {
            for (const Part& part : drawn.content->loaded->parts) {
                if (part.model->densities.empty() || part.model->bounds.isEmpty() || drawn.isStandIn)
                    continue;
                const dmat4 toWorld = layer->georeference().transformOf(*drawn.tile->transform, part);
                const double distance =
                    part.instances ? 0 : part.volume().transformed(toWorld).distanceTo(view.camera.position);
                const double pixelSize =
                    part.instances ? 0 : view.pixelSize(distance) * m_coarseness / largestScale(toWorld);
                for (const TextureDensity& density : part.model->densities) {
                    const int levels = density.unusedLevels(pixelSize);
                    int& least = needs.try_emplace(density.image.get(), Resampling{density.image, levels, 0})
                                     .first->second.skippedLevels;
                    least = std::min(least, levels);
                }
            }
        }
    }
    m_texturesAreReduced = false;
    const MemoryLedger& memory = *ledger();
    const bool isFull = m_loader.isStalled();
    const auto levelsAlone = [&](const Resampling& need) {
        return std::max(need.skippedLevels, levelsPastBudget(need.image->sourceSize, memory.budget));
    };
    size_t neededBytes = 0;
    for (const auto& [image, need] : needs)
        neededBytes += decodedBytes(image->sourceSize, levelsAlone(need));
    const int levelsOfAll = levelsPastBudgetTogether(neededBytes, memory.budget);
    for (auto& [image, need] : needs) {
        const int affordable = isFull || image->source.empty() ? image->skippedLevels : levelsAlone(need) + levelsOfAll;
        m_texturesAreReduced |= std::min(affordable, image->skippedLevels) > need.skippedLevels;
        need.skippedLevels = std::max(need.skippedLevels, affordable);
    }
    std::erase_if(needs, [](const auto& entry) { return entry.second.skippedLevels >= entry.first->skippedLevels; });
    for (auto& [image, need] : needs) {
        const auto running = m_resampling.find(image);
        if (running != m_resampling.end() && running->second.skippedLevels <= need.skippedLevels) {
            need = running->second;
        } else {
            const ImageRequest request{need.skippedLevels, image->levels > 1 || image->size == ivec2(1), true};
            need.job = m_loader.submit(
                {}, nullptr, [request, source = image->source, memory = ledger()](const Resource&, Resources&) {
                    return std::make_shared<Loaded>(Loaded{.image = decodeImage(source, request, memory)});
                });
        }
        order.push_back(need.job);
    }
    m_missing += needs.size();
    m_resampling = std::move(needs);
}

} // namespace tilescope
