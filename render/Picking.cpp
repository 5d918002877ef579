#include "render/Picking.h"
#include "render/coat/Sheets.h"

namespace tilescope {
namespace {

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
    const dvec3 stored = *hit.storedPoint;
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
    if (hit.storedPoint && !isReshaped)
        return storedPointOf(frame.items[hit.item], hit, frame.display.pose);
    if (geometry.topology != Topology::Triangles || isReshaped || gap < 0.01)
        return hit.position;
    frame.items = {frame.items[hit.item]};
    frame.coats.clear();
    frame.view = {{hit.position - ahead * gap, ahead, anyPerpendicular(ahead)}, {65, 65}, {}, gap / 100};
    const std::optional<Hit> close = renderer.pick(std::move(frame), {32, 32});
    return close && glm::distance(close->position, hit.position) < gap ? close->position : hit.position;
}

void addMetadata(Pick& pick, const char* key, const Properties& properties)
{
    if (!properties.isEmpty())
        pick.metadata.append({key, properties});
}

Properties metaOf(const Style& style, const SceneItem& item, const Hit& hit, const Properties& inherited)
{
    const auto table = styledTableOf(*item.part, item.part->model->draws[hit.draw], item.toWorld, inherited);
    const auto row = size_t(hit.featureId.value_or(-1));
    return table && row < table->count() ? style.meta(*table, row) : style.meta(*styledTableOf(inherited), 0);
}

Pick describeHit(const SceneFrame& scene, const SceneItem& item, const Hit& hit)
{
    const Tile& tile = *item.tile;
    const Draw& draw = item.part->model->draws[hit.draw];
    Pick pick{.position = hit.position,
              .layer = item.layer->settings().id,
              .tileName = item.layer->nameOf(tile, *item.content),
              .mark = {tile.path(), item.content->index, item.partIndex, item.part->featureSets()[hit.draw],
                       hit.featureId.value_or(0)},
              .hasFeature = hit.featureId.has_value(),
              .geometricError = tile.geometricError};
    if (item.content->loaded->outlineOf && hit.featureId)
        pick.outline = item.content->loaded->outlineOf(size_t(*hit.featureId));

    const auto row = size_t(hit.featureId.value_or(-1));
    if (const auto table = item.part->featuresOf(draw).table; table && row < table->count()) {
        pick.properties = withJoined(table, item.layer->settings().joined)->properties(row);
        pick.mark.identity = identityOf(*table, row);
        for (const Problem& problem : table->problems().list())
            scene.report(item, problem);
    }

    const TileMetadata metadata = tile.source->metadataOf(item.content);
    addMetadata(pick, "surface", surfaceProperties(item.part->model->geometries[draw.geometry], hit));
    if (const std::optional<Style>& style = item.layer->appearance().style)
        addMetadata(pick, "meta", metaOf(*style, item, hit, metadata.inherited()));
    addMetadata(pick, "content", metadata.content.properties);
    addMetadata(pick, "group", metadata.group.properties);
    addMetadata(pick, "tile", metadata.tile.properties);
    addMetadata(pick, "tileset", metadata.tileset.properties);
    return pick;
}

/// The topmost feature of a coat at a point of a surface.
std::optional<Pick> pickInCoat(Renderer& renderer, const SceneFrame& scene, size_t index, const dvec3& position)
{
    const Frame& frame = scene.frame;
    Coat features = frame.coats[index];
    std::erase_if(features.items, [&](const FrameItem& item) { return !scene.sourceOf(item).layer->hasFeatures(); });
    // Lines count as wider than they are drawn, since a mouse is not aimed that exactly.
    constexpr double widening = 1.5;
    constexpr int side = 65;
    const double half =
        side / 2.0 * frame.view.pixelSize(glm::dot(position - frame.view.camera.position, frame.view.camera.direction));
    const SheetPlane plane = SheetPlane::under(position, frame.view.camera.right());
    std::optional<Hit> hit = renderer.pick(
        frameOfSheet(features, plane, {dvec2(-half), dvec2(half)}, {side, side}, widening * frame.display.pixelRatio),
        {side / 2, side / 2});
    if (!hit)
        return std::nullopt;
    hit->position = position;
    return describeHit(scene, scene.sourceOf(features.items[hit->item]), *hit);
}

std::optional<Pick> pickOnBareGround(Renderer& renderer, const SceneFrame& scene, const QPoint& pixel)
{
    const Frame& frame = scene.frame;
    const std::optional<dvec3> position =
        frame.ground.intersect(frame.view.rayThrough(dvec2(pixel.x(), pixel.y()) + 0.5), frame.groundHeight);
    return frame.groundCoat && position ? pickInCoat(renderer, scene, *frame.groundCoat, *position) : std::nullopt;
}

} // namespace

std::optional<Pick> pickIn(Renderer& renderer, const SceneFrame& scene, const QPoint& pixel)
{
    std::optional<Hit> hit = renderer.pick(scene.frame, pixel);
    if (!hit && !scene.frame.display.quality.isPlain()) {
        // About as exactly as a mouse is aimed.
        constexpr double reach = 6;
        Frame widened = scene.frame;
        widened.leastPointSize = float(2 * reach * widened.display.pixelRatio);
        hit = renderer.pick(std::move(widened), pixel);
    }
    if (!hit)
        return pickOnBareGround(renderer, scene, pixel);
    hit->position = refinedPosition(renderer, scene.frame, pixel, *hit);
    Pick pick = describeHit(scene, scene.item(hit->item), *hit);
    pick.hit = hit;
    // A building is still a building under a map.
    const std::optional<size_t> coat = scene.frame.items[hit->item].coat;
    return coat && pick.properties.isEmpty() ? pickInCoat(renderer, scene, *coat, hit->position).value_or(pick) : pick;
}

} // namespace tilescope
