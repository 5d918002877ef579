#include "core/scene/Scene.h"

#include "core/base/Parallel.h"
#include "core/base/Platform.h"

namespace tilescope {
namespace {

double pointSpacingOf(const Loaded& loaded)
{
    double spacing = infinity;
    for (const Part& part : loaded.parts) {
        for (const Draw& draw : part.model->draws) {
            const Geometry& geometry = part.model->geometries[draw.geometry];
            if (geometry.topology != Topology::Points)
                continue;
            // Scans are surfaces, about as large as the two longest sides of their box.
            const dvec3 size = geometry.bounds.size() * largestScale(draw.matrix);
            const double area = std::max({size.x * size.y, size.y * size.z, size.x * size.z});
            spacing = std::min(spacing, std::sqrt(area / double(geometry.vertexCount)));
        }
    }
    return spacing;
}

/// Whether no other level of detail can hold the tile's features.
bool isOnlyCopy(const Tile& tile)
{
    for (const Tile* above = &tile; above->parent; above = above->parent) {
        if (!above->isAdditive && !above->contents.empty() && !above->isLink())
            return false;
    }
    return !tile.inheritsRefinement;
}

/// Whether the problem lies in content that finer tiles replace in this frame.
bool isReplaced(const Layer& layer, const Tile& tile, const Problem& problem, uint64_t frame)
{
    const auto isNeeded = [frame](const auto& child) {
        return child->lastUsed == frame && child->lastPreloaded != frame;
    };
    return !tile.isAdditive && !tile.isLink() && std::any_of(tile.children.begin(), tile.children.end(), isNeeded) &&
           std::any_of(tile.contents.begin(), tile.contents.end(),
                       [&](const TileContent& content) { return layer.nameOf(tile, content) == problem.file; });
}

void refreshColors(Layer& layer)
{
    std::vector<const Selection::Drawn*> stale;
    for (const Selection::Drawn& drawn : layer.selection.drawn) {
        if (std::exchange(drawn.content->colorsRevision, layer.appearanceRevision()) == layer.appearanceRevision())
            continue;
        drawn.content->colors = nullptr;
        if (!layer.appearance().isPlain())
            stale.push_back(&drawn);
    }
    parallelFor(stale.size(), [&](size_t index) {
        const Tile& tile = *stale[index]->tile;
        TileContent& content = *stale[index]->content;
        content.colors = std::make_shared<std::vector<PartColors>>();
        const Properties inherited = layer.appearance().style ? tile.inheritedBy(content) : Properties();
        for (const Part& part : content.loaded->parts) {
            const FeatureMark place{tile.path(), content.index, uint32_t(content.colors->size())};
            auto colors = attempt([&] {
                return layer.appearance().colorsOf(part, place, isOnlyCopy(tile),
                                                   layer.georeference().transformOf(*tile.transform, part), inherited);
            });
            content.colors->push_back(colors ? std::move(*colors) : PartColors{.error = colors.failure()});
        }
    });
    for (const Selection::Drawn* drawn : stale) {
        for (const PartColors& colors : *drawn->content->colors) {
            if (colors.error) {
                layer.report({Problem::Severity::Error, Tr::tr("the style fails for some features"),
                              colors.error->message, Tr::tr("Correct the style.")},
                             *drawn->tile, layer.nameOf(*drawn->tile, *drawn->content));
            }
        }
    }
}

} // namespace

Scene::Scene(Sources& sources, size_t budget, std::function<void()> onProgress)
    : m_sources(sources), m_loader(sources, m_assets->ledger, std::move(onProgress))
{
    setBudget(budget);
}

void Scene::setBudget(size_t bytes)
{
    m_assets->ledger->budget = bytes;
    tuneAllocator(bytes);
}

Scene::~Scene() = default;

void Scene::close(const Layer* layer)
{
    std::erase_if(m_loading, [layer](const auto& entry) { return entry.second.layer == layer; });
    std::erase_if(m_residents, [layer](const Resident& resident) { return resident.layer == layer; });
}

void Scene::setProject(const Project& project)
{
    std::vector<std::unique_ptr<Layer>> before = std::exchange(m_layers, {});
    for (const LayerSettings& settings : project.layers) {
        const auto kept = std::find_if(before.begin(), before.end(), [&](const std::unique_ptr<Layer>& layer) {
            return layer && layer->settings().sharesTilesWith(settings);
        });
        m_layers.push_back(kept == before.end() ? std::make_unique<Layer>(settings, m_credentials, false)
                                                : std::move(*kept));
        m_layers.back()->apply(settings);
    }
    if (project.basemap.urlTemplate != m_project.basemap.urlTemplate) {
        before.push_back(std::move(m_basemap));
        m_basemap = project.basemap.urlTemplate.isEmpty() ? nullptr : std::make_unique<Layer>(project.basemap);
    }
    for (const std::unique_ptr<Layer>& layer : before) {
        if (layer)
            close(layer.get());
    }
    m_project = project;
    m_budgeted.reset();
    m_missing = std::max<size_t>(m_missing, 1);
}

void Scene::reopen(std::unique_ptr<Layer>& layer, bool revalidate)
{
    close(layer.get());
    layer = std::make_unique<Layer>(layer->settings(), m_credentials, revalidate);
    m_budgeted.reset();
    m_missing = std::max<size_t>(m_missing, 1);
}

void Scene::setCredentials(const Credentials& credentials)
{
    m_credentials = credentials;
    for (std::unique_ptr<Layer>& layer : m_layers) {
        if (layer->access()->usesServiceKey() && (layer->failure() || !layer->isSettled()))
            reopen(layer, false);
    }
}

void Scene::reload()
{
    for (std::unique_ptr<Layer>& layer : m_layers)
        reopen(layer, true);
    // The old layers' jobs go first, or they could bring back what is forgotten here.
    request({});
    m_sources.files.closePackages();
    m_loader.forgetDownloads();
    m_assets->models.clear();
}

bool Scene::retry(bool onlyUnreachable)
{
    bool any = false;
    for (Layer* layer : layersAndBasemap())
        any |= layer->retry(onlyUnreachable);
    // A model that lacks a texture or buffer view is loaded, but no more complete than a failed one.
    const QString unreachable = toProblem({{}, Failure::Kind::Unreachable}).cause;
    std::erase_if(m_residents, [&](const Resident& resident) {
        const Loaded& loaded = *resident.content->loaded;
        const bool isPartial =
            !loaded.parts.empty() &&
            std::any_of(loaded.problems.list().begin(), loaded.problems.list().end(), [&](const Problem& problem) {
                return problem.severity == Problem::Severity::Error &&
                       (!onlyUnreachable || problem.cause == unreachable);
            });
        if (isPartial)
            resident.layer->unload(*resident.tile, *resident.content);
        any |= isPartial;
        return isPartial;
    });
    return any;
}

Layer* Scene::layer(quint64 id) const
{
    const auto found =
        std::find_if(m_layers.begin(), m_layers.end(), [id](const auto& layer) { return layer->settings().id == id; });
    return found == m_layers.end() ? nullptr : found->get();
}

std::vector<Layer*> Scene::layersAndBasemap() const
{
    std::vector<Layer*> all;
    for (const std::unique_ptr<Layer>& layer : m_layers)
        all.push_back(layer.get());
    if (m_basemap)
        all.push_back(m_basemap.get());
    return all;
}

std::optional<Volume> Scene::bounds() const
{
    const bool isGlobe = ground().isGlobe;
    std::vector<Volume> volumes;
    Extent extent;
    for (const std::unique_ptr<Layer>& layer : m_layers) {
        // A model that has not been placed yet sits at the earth's centre, where nobody wants to look.
        if (const auto volume = layer->bounds(); volume && layer->settings().isVisible && isOnEarth(*volume) == isGlobe)
            extent.add(volumes.emplace_back(*volume));
    }
    if (volumes.empty())
        return std::nullopt;
    return volumes.size() == 1 ? volumes.front() : extent.volume();
}

bool Scene::reviewBounds()
{
    bool hasChanged = false;
    for (const std::unique_ptr<Layer>& layer : m_layers)
        hasChanged |= layer->reviewBounds();
    return hasChanged;
}

void Scene::forEachLoadedPart(const std::function<void(const Layer&, const Tile&, const Part&)>& visit) const
{
    for (const Resident& resident : m_residents) {
        for (const Part& part : resident.content->loaded->parts)
            visit(*resident.layer, *resident.tile, part);
    }
}

Ground Scene::ground() const
{
    const auto isPlaced = [](const auto& layer) { return layer->settings().isVisible && layer->bounds(); };
    const auto isOnGlobe = [&](const auto& layer) { return isPlaced(layer) && layer->isGeoreferenced(); };
    return {std::any_of(m_layers.begin(), m_layers.end(), isOnGlobe) ||
            std::none_of(m_layers.begin(), m_layers.end(), isPlaced)};
}

bool Scene::hasGaps() const
{
    for (const Layer* layer : layersAndBasemap()) {
        if (!layer->settings().isVisible)
            continue;
        for (const Problem& problem : layer->problems()) {
            const Tile* tile = problem.severity == Problem::Severity::Error ? layer->find(problem.tile) : nullptr;
            if (tile && (!tile->parent || (tile->lastUsed == m_frame && tile->lastPreloaded != m_frame &&
                                           !isReplaced(*layer, *tile, problem, m_frame))))
                return true;
        }
    }
    return false;
}

std::vector<SceneItem> Scene::items()
{
    std::vector<SceneItem> items;
    for (Layer* layer : layersAndBasemap()) {
        refreshColors(*layer);
        for (const Selection::Drawn& drawn : layer->selection.drawn) {
            const Tile& tile = *drawn.tile;
            const double spacing = pointSpacingOf(*drawn.content->loaded) * largestScale(*tile.transform);
            const bool isAddedTo = tile.isAdditive && tile.geometricError > 0 && tile.mayHaveChildren();
            const PointSpacing points{
                spacing * layer->georeference().scale(),
                isAddedTo ? spacing / tile.geometricError * m_screenSpaceError / layer->settings().detail : infinity,
                tile.depth};
            const std::vector<Part>& parts = drawn.content->loaded->parts;
            for (uint32_t index = 0; index < parts.size(); ++index) {
                items.push_back({layer, drawn.tile, drawn.content, index, &parts[index],
                                 layer->georeference().transformOf(*tile.transform, parts[index]),
                                 drawn.content->colors ? &(*drawn.content->colors)[index] : nullptr, drawn.isBackfill,
                                 points});
            }
        }
    }
    return items;
}

QStringList Scene::credits(bool onlyRequired) const
{
    QStringList credits;
    QMap<QString, int> notices;
    for (const Layer* layer : layersAndBasemap()) {
        if (layer->selection.drawn.empty())
            continue;
        QStringList required = layer->access()->credits();
        if (layer->isBasemap())
            required.prepend(m_project.basemap.credit);
        credits += required;
        for (size_t index = 0; index < layer->selection.drawn.size() && (!onlyRequired || !required.isEmpty());
             ++index) {
            for (const Part& part : layer->selection.drawn[index].content->loaded->parts) {
                for (const QString& notice : part.model->copyright.split(';', Qt::SkipEmptyParts))
                    ++notices[notice.simplified()];
            }
        }
    }
    QStringList ranked = notices.keys();
    std::stable_sort(ranked.begin(), ranked.end(),
                     [&](const QString& a, const QString& b) { return notices[a] > notices[b]; });
    credits += ranked;
    credits.removeAll(QString());
    credits.removeDuplicates();
    return credits;
}

} // namespace tilescope
