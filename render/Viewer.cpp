#include "render/Viewer.h"

#include "core/base/Limits.h"
#include "core/base/Platform.h"
#include "core/project/Palettes.h"
#include "core/scene/OpenGround.h"

namespace tilescope {
namespace {

/// Metres. Smaller data has one ground level and one time of day.
constexpr double compactRadius = 200'000;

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

Properties surfaceProperties(const Geometry& geometry, const Hit& hit)
{
    Properties properties =
        geometry.vertexProperties ? geometry.vertexProperties->properties(hit.vertex) : Properties();
    for (const SurfaceProperty& property : geometry.surfaceProperties) {
        if (size_t(property.texCoord) < hit.texCoords.size())
            properties.append({property.name, property.at(hit.texCoords[size_t(property.texCoord)])});
    }
    return properties;
}

/// Where the file has the point whose square was hit. Of several copies, the nearest.
dvec3 storedPointOf(const FrameItem& item, const Hit& hit, const PoseControls& controls)
{
    const Model& model = *item.part->model;
    const Draw& draw = model.draws[hit.draw];
    const dvec3 stored = model.geometries[draw.geometry].find(Slot::Position)->at(hit.vertex);
    const dmat4 posed = model.rig.canMove() ? poseOf(model.rig, controls).global[size_t(draw.node)] : draw.matrix;
    dvec3 nearest(infinity);
    const auto consider = [&](const dmat4& matrix) {
        const dvec3 point = transformPoint(item.toWorld * matrix, stored);
        if (glm::distance(point, hit.position) < glm::distance(nearest, hit.position))
            nearest = point;
    };
    forEachPlacement(*item.part, draw, posed, [&](const Placement& placement) {
        if (!placement.instances)
            return consider(placement.outer);
        for (const Instances::Item& instance : placement.instances->items)
            consider(placement.outer * dmat4(instance.matrix()) * placement.inner);
    });
    return nearest;
}

/// Depth is only as exact as a share of a pixel, or of an orthographic picture's height. A second look along the same
/// ray, from close by, makes a position on a surface independent of how far away the camera is.
dvec3 refinedPosition(Renderer& renderer, Frame frame, const QPoint& pixel, const Hit& hit)
{
    const Camera camera = frame.view.camera;
    const dvec3 ahead = frame.view.rayThrough(dvec2(pixel.x(), pixel.y()) + 0.5).direction;
    const double gap =
        std::max(frame.view.pixelSize(glm::distance(camera.position, hit.position)), camera.orthoHeight / 1000);
    const Model& model = *frame.items[hit.item].part->model;
    const Geometry& geometry = model.geometries[model.draws[hit.draw].geometry];
    const Technique* technique = model.materials[geometry.material].technique.get();
    // Lines and billboards take their shape from the camera.
    const bool isReshaped = (technique && !technique->placesPlainly) ||
                            (model.draws[hit.draw].deformable && frame.display.pose != PoseControls());
    if (geometry.topology == Topology::Points && !isReshaped)
        return storedPointOf(frame.items[hit.item], hit, frame.display.pose);
    if (geometry.topology != Topology::Triangles || isReshaped || gap < 0.01)
        return hit.position;
    frame.items = {frame.items[hit.item]};
    frame.view = {{hit.position - ahead * gap, ahead, anyPerpendicular(ahead)}, {65, 65}, {}, gap / 100};
    const std::optional<Hit> close = renderer.pick(std::move(frame), {32, 32});
    return close && glm::distance(close->position, hit.position) < gap ? close->position : hit.position;
}

} // namespace

Viewer::Viewer(Sources& sources, size_t budget, std::function<void()> onProgress)
    : scene(sources, budget ? budget : defaultMemoryBudget(), std::move(onProgress))
{
}

View Viewer::viewOf(const Camera& camera, const QSize& size) const
{
    const std::optional<Volume> bounds = scene.bounds();
    // Reversed float depth is equally fine at any near plane. Without clip control it is not, so this stays generous.
    return {camera, size, {}, std::clamp(bounds ? bounds->radius() / 1000 : 1, 1e-6, 0.02)};
}

Camera Viewer::home(const QSize& size) const
{
    return framing(scene.bounds().value_or(Volume::sphere(dvec3(0), wgs84::equatorialRadius)), scene.ground(),
                   double(size.width()) / size.height());
}

bool Viewer::advance(const View& view, bool progressive, double errorScale)
{
    m_items.clear();
    scene.update(display.frozenView.value_or(view),
                 {display.quality.screenSpaceError * (progressive ? 1 : errorScale), progressive,
                  !display.quality.background, display.pinnedLevel, progressive ? errorScale : 1, display.fillsBlanks});
    if (!m_renderer)
        return true;
    Frame arrived;
    for (const Layer* layer : scene.layersAndBasemap()) {
        for (const Selection::Drawn& drawn : layer->selection.drawn) {
            for (const Part& part : drawn.content->loaded->parts)
                arrived.items.push_back({&part});
        }
    }
    constexpr qint64 uploadMs = 4;
    return m_renderer->prepare(arrived,
                               progressive ? QDeadlineTimer(uploadMs, Qt::PreciseTimer) : QDeadlineTimer::Forever);
}

void Viewer::advanceUnder(View view, const QPoint& pixel)
{
    view.piece = QRect(pixel, QSize(1, 1));
    const std::optional<int> pinnedLevel = std::exchange(display.pinnedLevel, INT_MAX);
    const std::optional<View> frozenView = std::exchange(display.frozenView, std::nullopt);
    advance(view, false);
    display.pinnedLevel = pinnedLevel;
    display.frozenView = frozenView;
}

double Viewer::distanceAhead(const Camera& camera) const
{
    if (const std::optional<dvec3> ground = OpenGround(scene).along({camera.position, camera.direction}))
        return std::max(glm::distance(camera.position, *ground), 1e-3);
    const std::optional<Volume> bounds = scene.bounds();
    const bool isCompact = bounds && bounds->radius() < compactRadius;
    return std::max(isCompact ? glm::distance(camera.position, bounds->center)
                              : std::abs(scene.ground().heightOf(camera.position)),
                    1e-3);
}

Frame Viewer::frameOf(const View& view)
{
    const Project& project = scene.project();
    const std::optional<Volume> bounds = scene.bounds();
    Frame frame{.view = view, .display = display, .ground = scene.ground(), .clipPlanes = project.section.planes()};
    const bool isCompact = bounds && bounds->radius() < compactRadius;
    frame.daylight =
        Daylight::of(project.sun, view.camera, frame.ground, isCompact ? bounds->center : view.camera.position);
    std::copy_if(project.lights.begin(), project.lights.end(), std::back_inserter(frame.lights),
                 [&](const Light& light) { return !light.duskToDawn || frame.daylight.darkness > 0; });
    if (display.lightSeconds && !frame.lights.empty())
        animate(frame.lights, *display.lightSeconds, frame.ground);

    m_items = scene.items();
    if (display.isolated.first) {
        std::erase_if(m_items, [this](const SceneItem& item) {
            return item.layer->settings().id != display.isolated.first ||
                   !(item.tile->path() + '/')
                        .startsWith(display.isolated.second.isEmpty() ? "" : display.isolated.second + '/');
        });
    }
    for (const SceneItem& item : m_items) {
        const LayerSettings& settings = item.layer->settings();
        const bool isBasemap = item.layer->isBasemap();
        const std::optional<vec4> tint = isBasemap ? std::nullopt : debugTint(item, display, view);
        const std::optional<Style>& style = item.layer->appearance().style;
        const bool isColored = style && style->setsColor();
        const bool replacesColor = tint || settings.heightRamp || (isColored && settings.styleReplacesColor);
        frame.items.push_back({.part = item.part,
                               .toWorld = item.toWorld,
                               .colors = item.colors,
                               .heightRamp = settings.heightRamp && !tint ? &*settings.heightRamp : nullptr,
                               .tint = tint.value_or(vec4(1)) * vec4(1, 1, 1, settings.opacity),
                               .replacesColor = replacesColor,
                               .isTwoSided = settings.isTwoSided,
                               .rank = FrameItem::Rank((isBasemap ? 1 : 3) - item.isBackfill),
                               .pointSpacing = item.pointSpacing,
                               .isMatte = isColored || replacesColor});
        if (!item.part->model->lights.empty() && !item.isBackfill)
            addContentLights(item, frame.daylight.darkness, frame.lights);
    }
    for (Light& light : frame.lights)
        light.intensity *= light.duskToDawn ? frame.daylight.darkness : 1;
    return frame;
}

void Viewer::draw(const View& view)
{
    for (const Renderer::Fault& fault : m_renderer->draw(frameOf(view))) {
        const SceneItem& item = m_items[fault.item];
        item.layer->report(fault.problem, *item.tile, item.layer->nameOf(*item.tile, *item.content));
    }
}

std::optional<Pick> Viewer::pick(const View& view, const QPoint& pixel)
{
    Frame frame = frameOf(view);
    frame.lights.clear();
    std::optional<Hit> hit = m_renderer->pick(frame, pixel);
    if (!hit)
        return std::nullopt;
    hit->position = refinedPosition(*m_renderer, std::move(frame), pixel, *hit);
    const SceneItem& item = m_items[hit->item];
    const Tile& tile = *item.tile;
    const Draw& draw = item.part->model->draws[hit->draw];
    const FeatureSource source = item.part->featuresOf(draw);
    Pick pick{hit->position,
              item.layer->settings().id,
              item.layer->nameOf(tile, *item.content),
              {tile.path(), item.content->index, item.partIndex, item.part->featureSets()[hit->draw],
               hit->featureId.value_or(0)},
              hit->featureId.has_value(),
              tile.geometricError,
              {},
              {},
              *hit};
    const auto add = [&](const char* key, const Properties& properties) {
        if (!properties.isEmpty())
            pick.metadata.append({key, properties});
    };
    add("surface", surfaceProperties(item.part->model->geometries[draw.geometry], *hit));
    if (const FeatureTable* table = source.table.get(); table && size_t(hit->featureId.value_or(-1)) < table->count()) {
        pick.properties = table->properties(size_t(*hit->featureId));
        pick.mark.identity = identityOf(*table, size_t(*hit->featureId));
        for (const Problem& problem : table->problems().list())
            item.layer->report(problem, tile, pick.tileName);
    }
    if (const std::optional<Style>& style = item.layer->appearance().style) {
        const Properties inherited = tile.inheritedBy(*item.content);
        const auto table = styledTableOf(*item.part, draw, item.toWorld, inherited);
        const auto row = size_t(hit->featureId.value_or(-1));
        add("meta",
            table && row < table->count() ? style->meta(*table, row) : style->meta(*styledTableOf(inherited), 0));
    }
    if (tile.file) {
        add("content", tile.metadataOf(*item.content).properties);
        add("group", tile.file->groupOf(item.content->json).properties);
        add("tile", tile.metadata().properties);
        add("tileset", tile.tilesetMetadata().properties);
    }
    return pick;
}

ShaderReport Viewer::inspect(const View& view, const Pick& pick)
{
    return m_renderer->inspect(frameOf(view), pick.hit);
}

size_t Viewer::selectedTiles() const
{
    size_t count = 0;
    for (const std::unique_ptr<Layer>& layer : scene.layers()) {
        const Tile* previous = nullptr;
        for (const Selection::Drawn& drawn : layer->selection.drawn)
            count += std::exchange(previous, drawn.tile) != drawn.tile;
    }
    return count;
}

const Crs* Viewer::readoutCrs() const
{
    if (const QString& wanted = scene.project().readoutCrs; wanted != m_readoutCrs.first) {
        const auto crs = wanted.isEmpty() ? std::shared_ptr<const Crs>() : Crs::create(wanted);
        m_readoutCrs = {wanted, crs ? *crs : nullptr};
    }
    return m_readoutCrs.second.get();
}

} // namespace tilescope
