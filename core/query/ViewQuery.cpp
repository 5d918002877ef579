#include "core/query/ViewQuery.h"
#include "core/query/GroundInView.h"
#include "core/query/SurfaceQuery.h"

namespace tilescope {
namespace {

/// Of the budget. Detail returns only below this, where one more step of it is sure to fit.
constexpr double recoveryThreshold = 0.55;
/// Tiles that may fill blanks: a town's worth, and still a second or two to load.
constexpr double mostFilledBlanks = 512;
/// Enough to tell where a layer's content is.
constexpr size_t tilesToSearchFor = 32;
/// A provider that forbids bulk fetching is asked for no more tiles than a screen of this many pixels shows.
constexpr double largestScreen = 3840 * 2160;
/// Pixels between points or texels, for each pixel of screen-space error: 1.5 at the default. Each level halves the
/// spacing, so it then lies around one pixel.
constexpr double grainPerError = 1.5 / 16;
/// The budget's coarseness at which nothing is left of the detail that suits the data.
constexpr double grainlessCoarseness = 8;
/// A provider that forbids bulk fetching, and counts the tiles, is asked for a quarter as many.
constexpr double meteredGrain = 2;
/// The errors of pictures are made for this, whatever detail the user asks of the tilesets.
constexpr double basemapError = 16;
/// Of the error, where detail suits the data. Texels then cover about a pixel, and a terrain's triangles five.
constexpr double suitedShare = 0.7;
/// Of a tileset's vertices, from the lowest. Some lie in cellars, or astray.
constexpr double shareBelowGround = 0.1;

} // namespace

double basemapCoarsening(const Access& access, const QSize& size)
{
    const double screens = double(size.width()) * size.height() / largestScreen;
    return access.allowsScanning() ? 1 : std::sqrt(std::max(screens, 1.0));
}

ViewQuery::ViewQuery(Scene& scene, std::function<void()> onProgress, ViewQuery* givesWay)
    : m_scene(scene), m_onProgress(onProgress), m_givesWay(givesWay), m_requests(store(), std::move(onProgress))
{
}

ViewQuery::~ViewQuery()
{
    if (!m_givesWay || !m_givesWay->m_beforeGivingWay)
        return;
    m_givesWay->m_coarseness = *std::exchange(m_givesWay->m_beforeGivingWay, {});
    m_givesWay->m_missing = std::max<size_t>(m_givesWay->m_missing, 1);
    if (m_givesWay->m_onProgress)
        m_givesWay->m_onProgress();
}

std::vector<std::reference_wrapper<LayerTree>> ViewQuery::layerTrees() const
{
    std::vector<std::reference_wrapper<LayerTree>> trees;
    for (const std::unique_ptr<LayerTree>& tree : m_trees) {
        if (!tree->layer().isBasemap())
            trees.emplace_back(*tree);
    }
    return trees;
}

LayerTree* ViewQuery::treeOf(quint64 layer) const
{
    const auto found = std::ranges::find_if(m_trees, [layer](const auto& tree) {
        return tree->layer().settings().id == layer && !tree->layer().isBasemap();
    });
    return found == m_trees.end() ? nullptr : found->get();
}

bool ViewQuery::lagsBehindScene() const
{
    const auto serves = [](const LayerTree& tree, const std::shared_ptr<Layer>& layer) {
        return &tree.layer() == layer.get() && tree.isCurrent();
    };
    return !std::ranges::equal(layerTrees(), m_scene.layers(), serves);
}

void ViewQuery::followScene()
{
    LayerTrees before = std::exchange(m_trees, {});
    for (const std::shared_ptr<Layer>& layer : m_scene.layersAndBasemap()) {
        const auto kept = std::ranges::find_if(
            before, [&](const auto& tree) { return tree && &tree->layer() == layer.get() && tree->isCurrent(); });
        m_trees.push_back(kept == before.end() ? std::make_unique<LayerTree>(layer, store()) : std::move(*kept));
    }
    for (const std::unique_ptr<LayerTree>& tree : before) {
        if (tree)
            m_requests.dropAllOf(*tree);
    }
}

void ViewQuery::update(const std::optional<View>& view, const Streaming& streaming)
{
    const std::optional<Aim> aim = view ? std::optional(Aim{*view, streaming, store().ledger()->budget}) : std::nullopt;
    const bool hasNewScene = std::exchange(m_sceneRevision, m_scene.revision()) != m_scene.revision();
    if (std::exchange(m_aim, aim) != aim || hasNewScene)
        m_coarseness.reconsider();
    if (hasNewScene)
        followScene();

    m_requests.takeArrivals();
    standSolidsOnTerrain();
    select(true);
    if (m_aim) {
        regainDetail();
        fitBudget();
    }
    request();
}

void ViewQuery::standSolidsOnTerrain()
{
    m_scene.standSolidsOnTerrain([this]() -> GroundHeights {
        std::vector<Target> terrains;
        for (const Layer* terrain : m_scene.terrains())
            terrains.push_back(Target::of(m_scene, *terrain));
        return [terrains, network = m_scene.sources().networkSettings,
                owner = std::weak_ptr(m_scene.sources().lifetime)](const std::vector<Geodetic>& places) {
            // It runs on one of the loader's workers, which must not wait for that same loader.
            Sources own(network);
            const SurfaceQuery query{places,
                                     [](const Problem& problem) {
                                         if (problem.isError())
                                             fail(
                                                 Tr::tr("the terrain under it cannot be read: %1").arg(problem.text()));
                                     },
                                     [&](const ScanQuery::Progress&) { return !owner.expired(); }};
            return query.run(own, terrains).heights;
        };
    });
    if (m_sceneRevision != m_scene.revision() && m_onProgress)
        m_onProgress();
}

void ViewQuery::open()
{
    for (update({}, {}); !isFinished(); update({}, {}))
        waitForProgress(std::chrono::milliseconds(100));
}

double ViewQuery::errorCoarseness() const
{
    const bool suitsDetail = m_aim && m_aim->streaming.suitsDetail;
    return std::max(m_coarseness.factor() / (suitsDetail ? grainlessCoarseness : 1), 1.0);
}

double ViewQuery::toleratedGrain() const
{
    if (!m_aim || !m_aim->streaming.suitsDetail || m_coarseness.factor() >= grainlessCoarseness)
        return infinity;
    return m_aim->streaming.screenSpaceError * grainPerError * m_coarseness.factor() * m_aim->streaming.relief;
}

SelectionRules ViewQuery::rulesFor(LayerTree& tree, bool keepsSpares) const
{
    const Layer& layer = tree.layer();
    const Streaming& streaming = m_aim->streaming;
    const double coarseness = errorCoarseness();
    SelectionRules rules{.progressive = streaming.progressive,
                         .keepsSpares = keepsSpares,
                         .preloadsNeighbours = layer.kind() != SourceKind::Imagery && layer.access()->allowsScanning(),
                         .cullsByHorizon = (streaming.showsGlobe || layer.facts()) && m_scene.ground().isGlobe,
                         .claim = [&tree](Tile& tile) { tree.claim(tile); }};
    const bool goesFiner = toleratedGrain() < infinity && !layer.isBasemap() && layer.access()->allowsScanning();
    const double share = (goesFiner ? suitedShare : 1) * coarseness / layer.settings().detail;
    rules.bareGroundHeight = m_scene.bareGroundHeight();
    if (layer.kind() == SourceKind::Imagery) {
        rules.screenSpaceError = basemapError * share * basemapCoarsening(*layer.access(), m_aim->view.size);
        return rules;
    }
    rules.screenSpaceError = streaming.screenSpaceError * coarseness / layer.settings().detail;
    rules.relief = streaming.relief;
    rules.coarsestGrain =
        toleratedGrain() * (layer.access()->allowsScanning() ? 1 : meteredGrain) / layer.settings().detail;
    rules.casters = streaming.casters;
    if (!streaming.casters.includesBaked && !layer.hasUnbakedContent())
        rules.casters.toSun.reset();
    if (layer.isSearching())
        rules.filledBlanks = tilesToSearchFor;
    else if (streaming.fillsBlanks)
        rules.filledBlanks = size_t(mostFilledBlanks / coarseness / streaming.relief) + 1;
    rules.clipPlanes = m_scene.project().section.planes();
    rules.cullsByBounds = layer.trustsBounds();
    rules.obeysRequestVolumes = layer.obeysRequestVolumes();
    rules.pinnedLevel = coarseness > 1 ? std::nullopt : streaming.pinnedLevel;
    if (layer.facts()) {
        rules.screenSpaceError = streaming.screenSpaceError * share;
        rules.coarsestGrain = infinity;
        rules.filledBlanks = 0;
    }
    if (layer.kind() == SourceKind::Terrain && !streaming.casters.includesBaked)
        rules.casters.toSun.reset();
    return rules;
}

Selection ViewQuery::selectionOf(LayerTree& tree, bool keepsSpares) const
{
    const Layer& layer = tree.layer();
    const Streaming& streaming = m_aim->streaming;
    SelectionRules rules = rulesFor(tree, keepsSpares);
    const bool hasTerrain = !m_scene.terrains().empty();
    if (layer.kind() == SourceKind::Imagery && !streaming.loadsDrapes)
        return {};
    if (layer.isBasemap() && (!streaming.showsGlobe || !m_scene.ground().isGlobe))
        return {};

    GroundInView ground;
    if (layer.restsOnGround() && (hasTerrain || !layer.isBasemap())) {
        bool isKnown = true;
        for (const LayerTree& other : layerTrees()) {
            if (m_scene.liesOn(layer, other.layer()))
                ground.add(other);
            isKnown &= other.layer().restsOnGround() || other.selection.missing == 0;
        }
        // Otherwise it would load for heights that are about to change.
        if (!isKnown && !streaming.progressive)
            return {.missing = 1};
        if (!hasTerrain)
            ground.addBareGround(rules.bareGroundHeight);
        rules.groundOver = [&](const Volume& volume) {
            return streaming.loadsDrapes ? ground.heightsOver(volume) : dvec2(1, 0);
        };
    }
    return selectTiles(tree.top(), m_aim->view, layer.georeference(), rules, m_frame);
}

/// Once, so that all views and all pieces of a picture agree.
void ViewQuery::findFeetOf(LayerTree& tree) const
{
    Layer& layer = tree.layer();
    const bool isNeeded = std::ranges::any_of(m_scene.layers(), &Layer::restsOnGround);
    if (!isNeeded || layer.footHeight || layer.facts() || !layer.isGeoreferenced() || tree.selection.missing > 0)
        return;
    constexpr size_t placesOfPart = 64;
    std::vector<double> heights;
    for (const Selection::Drawn& drawn : tree.selection.drawn) {
        for (const Part& part : drawn.content->loaded->parts) {
            if (part.stance == Part::Stance::Draped)
                continue;
            part.forEachLandmark(layer.georeference().transformOf(*drawn.tile->transform, part), placesOfPart,
                                 [&](const dvec3& place) { heights.push_back(wgs84::toGeodetic(place).height); });
        }
    }
    std::ranges::sort(heights);
    if (!heights.empty())
        layer.footHeight = heights[size_t(shareBelowGround * double(heights.size()))];
}

void ViewQuery::selectIn(LayerTree& tree, bool keepsSpares)
{
    Layer& layer = tree.layer();
    Selection& selection = tree.selection;
    Tile& top = tree.top();
    const bool isVisible = layer.settings().isVisible;
    selection = {};
    tree.claim(top);
    if (!tree.isOpen()) {
        const bool awaitsKey = layer.access()->awaitsKey();
        selection.missing = !awaitsKey || isVisible;
        if (!awaitsKey)
            selection.wanted = {{&top, &top.contents.front(), {Priority::Tier::Source}, 0}};
    } else if (m_aim && isVisible) {
        selection = selectionOf(tree, keepsSpares);
        findFeetOf(tree);
    }
    for (const auto& [tile, problem] : selection.problems)
        layer.report(problem, *tile);
    m_missing += selection.missing;
    m_hasGaps |= selection.hasGaps || (isVisible && layer.isFaulty());
    m_isLimitedByTerms |= layer.kind() == SourceKind::Imagery && !selection.drawn.empty() &&
                          basemapCoarsening(*layer.access(), m_aim->view.size) > 1;
}

void ViewQuery::select(bool keepsSpares)
{
    ++m_frame;
    m_missing = 0;
    m_hasGaps = m_isLimitedByTerms = false;
    if (m_aim)
        m_toleratedError = m_aim->streaming.screenSpaceError * errorCoarseness() * m_aim->streaming.relief;
    // What rests on the ground comes last, when it is known how high that is.
    for (const bool rests : {false, true}) {
        for (const std::unique_ptr<LayerTree>& tree : m_trees) {
            if (tree->layer().restsOnGround() == rests)
                selectIn(*tree, keepsSpares);
        }
    }
    wantDemanded();
    for (const std::unique_ptr<LayerTree>& tree : m_trees)
        tree->releaseUnused(m_frame);
}

void ViewQuery::wantDemanded()
{
    LayerTree* tree = treeOf(m_demanded.first);
    if (!tree)
        return;
    for (Tile* tile = &tree->tileNearest(m_demanded.second); tile; tile = tile->parent) {
        if (std::exchange(tile->lastUsed, m_frame) != m_frame)
            tile->lastPreloaded = m_frame;
        if (!tile->parent || !(tile->isLink() || tile->path() == m_demanded.second))
            continue;
        for (TileContent& content : tile->contents) {
            if (!content.isSettled())
                tree->selection.wanted.push_back({tile, &content, {Priority::Tier::Demanded}, 0});
        }
    }
}

bool ViewQuery::restyle()
{
    bool hasStyled = false;
    for (const std::unique_ptr<LayerTree>& tree : m_trees) {
        Layer& layer = tree->layer();
        std::vector<Styler::Subject> subjects;
        for (const Selection::Drawn& drawn : tree->selection.drawn) {
            if (!layer.appearance().isPlain() && layer.hasFeatures() && tree->isCurrent())
                subjects.push_back({drawn.tile, drawn.content});
        }
        const std::vector<Styler::Subject> styled = layer.styler().refresh(subjects, layer.georeference());
        hasStyled |= !styled.empty();

        const auto failureOf = [&](const Styler::Subject& subject) {
            const std::vector<PartColors>& parts = *layer.styler().colorsOf(*subject.content->loaded);
            const auto failed =
                std::ranges::find_if(parts, [](const PartColors& colors) { return colors.error.has_value(); });
            return failed == parts.end() ? std::nullopt : failed->error;
        };
        m_hasGaps |= std::ranges::any_of(
            subjects, [&](const Styler::Subject& subject) { return failureOf(subject).has_value(); });
        for (const Styler::Subject& subject : styled) {
            if (const std::optional<Failure> failure = failureOf(subject)) {
                const Problem problem{.severity = Problem::Severity::Error,
                                      .cause = Tr::tr("the style fails for some features"),
                                      .detail = failure->message,
                                      .fix = Tr::tr("Correct the style."),
                                      .origin = Problem::Origin::StyledFeatures};
                layer.report(problem, *subject.tile, layer.nameOf(*subject.tile, *subject.content));
            }
        }
    }
    return hasStyled;
}

void ViewQuery::prune()
{
    m_requests.dropUnused(m_frame);
    for (const std::unique_ptr<LayerTree>& tree : m_trees)
        tree->prune(m_frame);
}

void ViewQuery::makeRoom()
{
    if (!store().isTight())
        return;
    prune();
    store().makeRoom();
    // The colours of evicted content go with this.
    restyle();
}

void ViewQuery::regainDetail()
{
    if (m_missing > 0 || !m_coarseness.mayRefine())
        return;
    prune();
    if (double(store().bytesInUse()) >= recoveryThreshold * double(store().ledger()->budget))
        return;
    while (m_missing == 0 && m_coarseness.mayRefine()) {
        m_coarseness.refine();
        select(true);
    }
}

void ViewQuery::fitBudget()
{
    const bool wasFull = store().ledger()->isFull();
    const bool isFilledByStyle = restyle() && !wasFull;
    makeRoom();
    // What is only kept ready goes before any detail does.
    bool hasSpares = m_aim->streaming.progressive;
    while ((m_missing > 0 || isFilledByStyle) && m_requests.queue().isStalled()) {
        const bool hasOtherRoom = std::exchange(hasSpares, false) || (m_givesWay && m_givesWay->giveWay());
        if (!hasOtherRoom && !m_coarseness.coarsen()) {
            m_missing = 0;
            return;
        }
        select(false);
        restyle();
        makeRoom();
    }
    // A tree that was cut short, and has room again, must be taken further although nothing may be loading.
    const bool isCutShort = std::ranges::any_of(m_trees, [](const auto& tree) { return tree->selection.isCutShort; });
    if (isCutShort && m_onProgress && m_requests.queue().counts().decoding == 0)
        m_onProgress();
}

bool ViewQuery::giveWay()
{
    if (!m_aim)
        return false;
    m_beforeGivingWay = m_beforeGivingWay.value_or(m_coarseness);
    if (!m_coarseness.coarsen())
        return false;
    select(false);
    makeRoom();
    request();
    return true;
}

void ViewQuery::request()
{
    m_missing += m_requests.renew(m_trees, m_aim ? std::optional(m_aim->view) : std::nullopt, errorCoarseness());
}

bool ViewQuery::retry(bool onlyUnreachable)
{
    bool hasAny = false;
    for (const std::unique_ptr<LayerTree>& tree : m_trees)
        hasAny |= tree->retry(onlyUnreachable);
    return hasAny;
}

bool ViewQuery::reviewBounds()
{
    bool hasChanged = false;
    for (const std::unique_ptr<LayerTree>& tree : m_trees) {
        std::vector<const Tile*> drawn;
        for (const Selection::Drawn& entry : tree->selection.drawn)
            drawn.push_back(entry.tile);
        hasChanged |= tree->layer().reviewBounds(tree->top(), drawn);
    }
    return hasChanged;
}

bool ViewQuery::outlineLayers(quint64 only)
{
    bool hasChanged = false;
    for (const LayerTree& tree : layerTrees()) {
        Layer& layer = tree.layer();
        if (only && layer.settings().id != only)
            continue;
        if (layer.facts()) {
            hasChanged |= layer.outlineOnGround(
                [this](const dvec3& place) { return terrainHeightAt(place).value_or(m_scene.bareGroundHeight()); });
            continue;
        }
        std::vector<Outline::Placed> parts;
        for (const Selection::Drawn& drawn : tree.selection.drawn) {
            for (const Part& part : drawn.content->loaded->parts)
                parts.push_back({&part, part.toEarth.value_or(*drawn.tile->transform)});
        }
        hasChanged |= layer.outline().learn(parts);
    }
    return hasChanged;
}

std::optional<double> ViewQuery::terrainHeightAt(const dvec3& position) const
{
    std::vector<Layer*> terrains = m_scene.terrains();
    std::ranges::stable_sort(terrains, {}, [](const Layer* layer) { return layer->bounds()->radius(); });
    for (const Layer* layer : terrains) {
        const LayerTree* tree = treeOf(layer->settings().id);
        if (const std::optional<double> height =
                tree ? loadedHeightAt(*tree, wgs84::toGeodetic(position)) : std::nullopt)
            return height;
    }
    return std::nullopt;
}

bool ViewQuery::showsStaleTiles() const
{
    return std::ranges::any_of(m_trees, &LayerTree::showsStaleTiles);
}

size_t ViewQuery::drawnTiles() const
{
    size_t count = 0;
    for (const LayerTree& tree : layerTrees()) {
        const Tile* previous = nullptr;
        for (const Selection::Drawn& drawn : tree.selection.drawn)
            count += std::exchange(previous, drawn.tile) != drawn.tile;
    }
    return count;
}

} // namespace tilescope
