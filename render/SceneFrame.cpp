#include "render/SceneFrame.h"

#include "core/base/Limits.h"
#include "core/project/Palettes.h"
#include "render/coat/SceneCoats.h"

namespace tilescope {
namespace {

vec4 toVec4(const QColor& color)
{
    return {color.redF(), color.greenF(), color.blueF(), 1};
}

std::optional<vec4> debugTint(const SceneItem& item, const Display& display, const View& view)
{
    const Tile& tile = *item.tile;
    switch (display.coloring) {
    case Display::Coloring::ByTile: return toVec4(categoryColor(qsizetype(qHash(tile.path(), 0) % 21)));
    case Display::Coloring::ByDepth: return toVec4(categoryColor(tile.depth - (tile.depth > 0)));
    case Display::Coloring::ByError: {
        const double distance = item.layer->georeference().boundsOf(*item.tile).distanceTo(view.camera.position);
        return toVec4(colorAlong(heatColors(), screenSpaceError(tile.geometricError, distance, view) /
                                                   display.quality.screenSpaceError));
    }
    case Display::Coloring::ByFeature: return vec4(1);
    default: return std::nullopt;
    }
}

/// Each light circles its place, at its own phase.
void animate(std::vector<Light>& lights, double seconds, const Ground& ground)
{
    const dmat3 frame = ground.frameAt(lights.front().position);
    for (size_t index = 0; index < lights.size(); ++index) {
        const double angle = seconds * (0.8 + 0.1 * double(index % 7)) + 2.4 * double(index);
        lights[index].position += frame * dvec3(std::cos(angle), std::sin(angle), 0) * (lights[index].range / 3.0);
    }
}

void addContentLights(const SceneItem& item, float darkness, std::vector<Light>& lights)
{
    const Part& part = *item.part;
    const auto addCopy = [&](const dmat4& matrix) {
        for (Light light : part.model->lights) {
            light.position = transformPoint(matrix, light.position);
            if (light.isSpot())
                light.direction = glm::normalize(dmat3(matrix) * dvec3(light.direction));
            if ((!light.duskToDawn || darkness > 0) && lights.size() < limits::lightCount)
                lights.push_back(light);
        }
    };
    if (!part.instances)
        return addCopy(item.toWorld * part.transform * part.model->transform);
    for (const Instances::Item& instance : part.instances->items)
        addCopy(item.toWorld * part.transform * translation(part.instances->origin) * dmat4(instance.matrix()) *
                part.model->transform);
}

bool isIsolated(const SceneItem& item, const Display& display)
{
    const auto& [layer, path] = display.isolated;
    return item.layer->settings().id == layer && (path.isEmpty() || (item.tile->path() + '/').startsWith(path + '/'));
}

FrameItem::Rank rankOf(const SceneItem& item)
{
    if (item.layer->isBasemap())
        return item.isBackfill ? FrameItem::Rank::BasemapBackfill : FrameItem::Rank::Basemap;
    return item.isBackfill ? FrameItem::Rank::Backfill : FrameItem::Rank::Normal;
}

/// Vector files have no colours, so each layer gets one.
vec4 colorOfVectors(const Scene& scene, const Layer& layer)
{
    constexpr std::array<QRgb, 5> colors{0xffa51f, 0x38b6ff, 0xff5c9d, 0x3ddc84, 0xb58cff};
    size_t earlier = 0;
    for (size_t index = 0; index < scene.layers().size() && scene.layers()[index].get() != &layer; ++index)
        earlier += scene.layers()[index]->kind() == SourceKind::Vectors ||
                   (scene.layers()[index]->kind() == SourceKind::Tileset && scene.layers()[index]->restsOnGround());
    return toVec4(QColor(colors[earlier % colors.size()]));
}

std::optional<Plane> swipeOf(const SceneItem& item, const Display& display, const View& view)
{
    const quint64 layer = item.layer->settings().id;
    if (!display.swipe || item.part->stance == Part::Stance::Draped ||
        (layer != display.swipe->left && layer != display.swipe->right))
        return std::nullopt;
    const Ray divide = view.rayThrough({display.swipe->share * view.size.width(), 0});
    const dvec3 rightwards = glm::normalize(glm::cross(divide.direction, view.camera.up));
    return Plane(rightwards, -glm::dot(rightwards, divide.origin)) * (layer == display.swipe->right ? 1.0 : -1.0);
}

FrameItem frameItemOf(const Scene& scene, const SceneItem& item, const Display& display, const View& view)
{
    // So that the ground shows through a polygon whose colour means nothing.
    constexpr float faintAlpha = 0.25F;
    const LayerSettings& settings = item.layer->settings();
    const std::optional<vec4> tint = item.layer->isBasemap() ? std::nullopt : debugTint(item, display, view);
    const std::optional<Style>& style = item.layer->appearance().style;
    const bool isColored = style && style->setsColor() && item.layer->hasFeatures();
    const bool needsColor = item.part->model->lacksColors && !isColored;
    const bool replacesColor = tint || settings.heightRamp || (isColored && settings.styleReplacesColor);
    return {.part = item.part,
            .toWorld = item.toWorld,
            .colors = item.colors,
            .heightRamp = settings.heightRamp && !tint ? &*settings.heightRamp : nullptr,
            .tint = tint.value_or(needsColor ? colorOfVectors(scene, *item.layer) : vec4(1)) *
                    vec4(1, 1, 1, settings.opacity),
            .replacesColor = replacesColor,
            .isTwoSided = settings.isTwoSided,
            .rank = rankOf(item),
            .pointSpacing = item.pointSpacing,
            .isMatte = isColored || replacesColor,
            .isTerrain = item.layer->kind() == SourceKind::Terrain,
            .areaAlpha = needsColor && item.part->stance == Part::Stance::Draped ? faintAlpha : 1,
            .swipe = swipeOf(item, display, view)};
}

void limitShadows(std::vector<Light>& lights, const dvec3& camera, size_t most)
{
    std::vector<Light*> asking;
    for (Light& light : lights) {
        if (light.castsShadows)
            asking.push_back(&light);
    }
    std::ranges::stable_sort(asking, {}, [&](const Light* light) { return glm::distance(light->position, camera); });
    for (size_t index = most; index < asking.size(); ++index)
        asking[index]->castsShadows = false;
}

/// The project's, then those of the content.
std::vector<Light> lightsOf(const Scene& scene, const Frame& frame, const std::vector<SceneItem>& items)
{
    const float darkness = frame.daylight.darkness;
    std::vector<Light> lights = lampsOf(scene, frame.display, frame.view.camera, frame.daylight);
    for (const SceneItem& item : items) {
        if (!item.part->model->lights.empty() && !item.isBackfill)
            addContentLights(item, darkness, lights);
    }
    for (Light& light : lights)
        light.intensity *= light.duskToDawn ? darkness : 1;
    return lights;
}

} // namespace

dvec3 anchorOf(const Scene& scene, const Camera& camera)
{
    if (const std::optional<dvec3> center = scene.compactCenter())
        return *center;
    if (!scene.ground().isGlobe)
        return scene.bounds().value_or(Volume()).center;
    // A quarter of a degree is a minute of the day.
    constexpr double step = 0.25;
    const Geodetic below = wgs84::toGeodetic(camera.position);
    return wgs84::toCartesian({std::round(below.longitude / step) * step, std::round(below.latitude / step) * step});
}

Daylight daylightOf(const Scene& scene, const Display& display, const Camera& camera)
{
    return Daylight::of(scene.project().sun, camera, scene.ground(), anchorOf(scene, camera),
                        display.quality.activeEffects().shadows);
}

std::vector<Light> lampsOf(const Scene& scene, const Display& display, const Camera& camera, const Daylight& daylight)
{
    std::vector<Light> lights;
    std::ranges::copy_if(scene.project().lights, std::back_inserter(lights),
                         [&](const Light& light) { return !light.duskToDawn || daylight.darkness > 0; });
    if (display.lightSeconds && !lights.empty())
        animate(lights, *display.lightSeconds, scene.ground());
    limitShadows(lights, camera.position, display.quality.activeEffects().shadows ? mostShadowLamps : 0);
    return lights;
}

SceneFrame::SceneFrame(ViewQuery& query, const Display& display, const View& view)
    : m_query(query), m_items(itemsOf(query))
{
    const Scene& scene = query.scene();
    const Project& project = scene.project();
    if (display.isolated.first)
        std::erase_if(m_items, [&](const SceneItem& item) { return !isIsolated(item, display); });

    frame = {.view = view, .display = display, .ground = scene.ground(), .clipPlanes = project.section.planes()};
    frame.daylight = daylightOf(scene, display, view.camera);
    if (project.section.plane && !display.quality.isPlain())
        frame.cutLine = frame.clipPlanes.front();
    // Each of two surveys of one place would cast its shadows on the other.
    if (Effects effects = display.quality.activeEffects(); display.swipe && std::exchange(effects.shadows, false))
        frame.display.quality.effects = effects;
    const auto hasHighlight = [](const std::shared_ptr<Layer>& layer) {
        return !layer->appearance().highlighted.isEmpty();
    };
    frame.isGhosting = display.ghostsUnselected && std::ranges::any_of(scene.layers(), hasHighlight);
    const double drawnPerSelected = double(view.size.height()) / query.pixelsHigh();
    for (size_t index = 0; index < m_items.size(); ++index) {
        FrameItem& item = frame.items.emplace_back(frameItemOf(scene, m_items[index], display, view));
        item.pointSpacing.mostPixels *= drawnPerSelected;
        item.source = index;
    }
    formCoats(frame, scene, m_items);
    frame.lights = lightsOf(scene, frame, m_items);
}

void SceneFrame::report(const SceneItem& item, const Problem& problem) const
{
    item.layer->report(problem, *item.tile, item.layer->nameOf(*item.tile, *item.content));
    if (problem.isError())
        m_query.noteGap();
}

void SceneFrame::report(const std::vector<Fault>& faults) const
{
    for (const Fault& fault : faults)
        report(item(fault.item), fault.problem);
}

} // namespace tilescope
