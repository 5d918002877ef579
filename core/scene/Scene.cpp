#include "core/scene/Scene.h"

namespace tilescope {

std::shared_ptr<Layer> Scene::opened(const LayerSettings& settings, bool revalidate) const
{
    return std::make_shared<Layer>(m_sources.store, settings, m_credentials, revalidate);
}

void Scene::setProject(const Project& project)
{
    const std::vector<std::shared_ptr<Layer>> before = std::exchange(m_layers, {});
    for (const LayerSettings& settings : project.layers) {
        const auto kept = std::ranges::find_if(
            before, [&](const auto& layer) { return layer->settings().sharesTilesWith(settings); });
        m_layers.push_back(kept == before.end() ? opened(settings, false) : *kept);
        m_layers.back()->apply(settings);
    }
    if (const Basemap& basemap = project.basemap; basemap.urlTemplate != m_project.basemap.urlTemplate)
        m_basemap = basemap.urlTemplate.isEmpty() ? nullptr : std::make_shared<Layer>(m_sources.store, basemap);
    if (project.readoutCrs != m_project.readoutCrs) {
        const auto crs = project.readoutCrs.isEmpty() ? std::shared_ptr<const Crs>() : Crs::create(project.readoutCrs);
        m_readoutCrs = crs ? *crs : nullptr;
    }
    m_project = project;
    ++m_revision;
}

void Scene::setCredentials(const Credentials& credentials)
{
    m_credentials = credentials;
    for (std::shared_ptr<Layer>& layer : m_layers) {
        if (layer->access()->usesServiceKey() && (layer->failure() || !layer->isSettled())) {
            layer = opened(layer->settings(), false);
            ++m_revision;
        }
    }
}

void Scene::reload()
{
    for (std::shared_ptr<Layer>& layer : m_layers)
        layer = opened(layer->settings(), true);
    m_sources.files.closePackages();
    ++m_revision;
}

void Scene::forgetContent()
{
    for (const std::shared_ptr<Layer>& layer : layersAndBasemap())
        layer->forgetContent();
    ++m_revision;
}

Layer* Scene::layer(quint64 id) const
{
    const auto found = std::ranges::find_if(m_layers, [id](const auto& layer) { return layer->settings().id == id; });
    return found == m_layers.end() ? nullptr : found->get();
}

std::vector<std::shared_ptr<Layer>> Scene::layersAndBasemap() const
{
    std::vector<std::shared_ptr<Layer>> all = m_layers;
    if (m_basemap)
        all.push_back(m_basemap);
    return all;
}

std::vector<Layer*> Scene::terrains() const
{
    std::vector<Layer*> layers;
    for (const std::shared_ptr<Layer>& layer : m_layers) {
        if (layer->settings().isVisible && layer->kind() == SourceKind::Terrain)
            layers.push_back(layer.get());
    }
    return layers;
}

bool Scene::liesOn(const Layer& drape, const Layer& ground, const Part* part) const
{
    if (ground.kind() != SourceKind::Tileset || drape.isBasemap())
        return ground.kind() == SourceKind::Terrain;
    const auto placeOf = [this](const Layer& layer) {
        return std::ranges::find(m_layers, &layer, &std::shared_ptr<Layer>::get);
    };
    const bool isBaked = !part || std::ranges::any_of(part->model->geometries, &Geometry::hasBakedLight);
    // A tileset may hold both a surface and the polygons that lie on it.
    return placeOf(ground) <= placeOf(drape) &&
           drape.settings().liesOnTilesets.value_or(drape.hasFeatures() && isBaked);
}

double Scene::bareGroundHeight() const
{
    const auto first = std::ranges::find_if(
        m_layers, [](const auto& layer) { return layer->settings().isVisible && layer->footHeight; });
    return first == m_layers.end() ? 0 : *(*first)->footHeight;
}

void Scene::standSolidsOnTerrain(const std::function<GroundHeights()>& heightsOfTerrain)
{
    for (const std::shared_ptr<Layer>& layer : m_layers) {
        if (layer->settings().reading.extrusion.isEmpty() || layer->kind() != SourceKind::Vectors)
            continue;
        QList<LayerSettings> settings;
        for (const Layer* terrain : terrains())
            settings.append(terrain->settings());
        if (layer->standOn(settings, heightsOfTerrain()))
            ++m_revision;
    }
}

std::vector<const Layer*> Scene::layersToShow() const
{
    const bool isGlobe = ground().isGlobe;
    std::vector<const Layer*> layers;
    for (const std::shared_ptr<Layer>& layer : m_layers) {
        // A model that has not been placed yet sits at the earth's centre, where nobody wants to look.
        if (layer->settings().isVisible && layer->bounds() && layer->isGeoreferenced() == isGlobe)
            layers.push_back(layer.get());
    }
    const auto isBackground = [](const Layer* layer) { return !layer->hasFeatures(); };
    if (!layers.empty() && std::ranges::all_of(layers, isBackground))
        return {std::ranges::min(layers, {}, [](const Layer* layer) { return layer->bounds()->radius(); })};
    std::erase_if(layers, isBackground);
    return layers;
}

std::vector<dvec3> Scene::placesToShow() const
{
    std::vector<dvec3> places;
    for (const Layer* layer : layersToShow())
        std::ranges::copy(layer->placesToShow(), std::back_inserter(places));
    return places;
}

std::optional<Volume> Scene::bounds() const
{
    std::vector<Volume> volumes;
    Extent extent;
    for (const Layer* layer : layersToShow())
        extent.add(volumes.emplace_back(*layer->bounds()));
    if (volumes.empty())
        return std::nullopt;
    return volumes.size() == 1 ? volumes.front() : extent.volume();
}

std::optional<dvec3> Scene::compactCenter() const
{
    constexpr double largestRadius = 200'000; // metres
    const std::optional<Volume> volume = bounds();
    return volume && volume->radius() < largestRadius ? std::optional(volume->center) : std::nullopt;
}

Ground Scene::ground() const
{
    const auto isPlaced = [](const auto& layer) { return layer->settings().isVisible && layer->bounds(); };
    const auto isOnGlobe = [&](const auto& layer) { return isPlaced(layer) && layer->isGeoreferenced(); };
    return {std::ranges::any_of(m_layers, isOnGlobe) || std::ranges::none_of(m_layers, isPlaced)};
}

} // namespace tilescope
