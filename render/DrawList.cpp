#include "render/DrawList.h"
#include "core/model/Splats.h"

namespace tilescope {
namespace {

constexpr float opaqueAlpha = 0.999F;
constexpr float leastAdaptiveSize = 1.5F;
constexpr float mostAdaptiveSize = 14;
constexpr size_t mostOwnLights = 32;
/// Shown pixels. A smaller point has no corners to lose.
constexpr float largestSquarePoint = 2.5F;
/// Faint enough to see the selection through a dozen walls.
constexpr float ghostAlpha = 0.13F;
/// What is more see-through than this has no depth, and so casts no shadow.
constexpr float leastSolidAlpha = 0.499F;

vec4 pointSizeOf(const Frame& frame, const PointSpacing& spacing, float ownPixels = 0)
{
    const auto ratio = float(frame.display.pixelRatio);
    if (const float fixed =
            std::max((ownPixels > 0 ? ownPixels : frame.display.quality.pointSize) * ratio, frame.leastPointSize);
        fixed > 0)
        return {0, fixed, fixed, ratio};
    // Scattered points leave gaps unless they are somewhat wider than their mean spacing.
    constexpr double widening = 1.6;
    return {std::min(widening * spacing.metres / frame.view.pixelSize(1), 1e30), leastAdaptiveSize * ratio,
            std::clamp<double>(widening * spacing.mostPixels, leastAdaptiveSize * ratio, mostAdaptiveSize * ratio),
            ratio};
}

ProgramKey::Normals normalsOf(const Geometry& geometry, bool isEmbedded)
{
    const Attribute* normals = geometry.find(Slot::Normal);
    if (!normals)
        return ProgramKey::Normals::Absent;
    if (normals->packing == Attribute::Packing::OctahedralDraco)
        return ProgramKey::Normals::OctahedralDraco;
    // Two bare numbers are the file's own octahedral encoding, which its shader expects to undo.
    if (normals->components == 2)
        return isEmbedded ? ProgramKey::Normals::Absent : ProgramKey::Normals::Octahedral;
    return ProgramKey::Normals::Plain;
}

void describeMaterial(const DrawCall& call, const Frame& frame, bool isUnlit, ProgramKey& key)
{
    const Material& material = *call.material;
    const bool keepsBakedLight = !frame.display.quality.isPlain() && call.geometry->hasBakedLight &&
                                 key.topology == Topology::Triangles && !material.isClassic();
    key.shading = isUnlit || keepsBakedLight ? Material::Shading::Unlit : material.shading;
    if (const Attribute* colors = call.geometry->find(Slot::Color))
        key.colors = colors->packing == Attribute::Packing::Srgb || material.isClassic() ? ProgramKey::Colors::Srgb
                                                                                         : ProgramKey::Colors::Linear;
    // A colour that replaces a photograph needs light to show any shape. Points have eye-dome lighting for that.
    if (key.shading == Material::Shading::Unlit && !isUnlit && call.item->replacesColor &&
        key.topology == Topology::Triangles)
        key.shading = Material::Shading::Lambert;
    if (key.isPhysical() && key.topology != Topology::Triangles && key.normals == ProgramKey::Normals::Absent)
        key.shading = Material::Shading::Unlit;
    for (size_t map = 0; map < (key.shading == Material::Shading::Unlit ? 1 : key.mapSlots.size()); ++map) {
        const TextureRef& texture = mapOf(material, map, key);
        if (const Attribute* coordinates = texture ? call.geometry->find(texCoordSlot(texture.texCoord)) : nullptr) {
            key.mapSlots[map] = uint8_t(coordinates->slot);
            key.hasScaledUvs |= coordinates->components == 3 && coordinates->type == NumberType::Int16;
        }
    }
    // The highlight of a rough dielectric is about 1% of its brightness and as wide as the matte shading itself.
    const bool isMatte = material.shading == Material::Shading::MetallicRoughness && material.metallic == 0 &&
                         material.roughness >= 0.7F && !material.maps[Material::Specular];
    key.isGlossy = key.isPhysical() && !isMatte && !call.item->isMatte;
    if (call.item->isMatte && (key.shading == Material::Shading::Phong || key.shading == Material::Shading::Blinn))
        key.shading = Material::Shading::Lambert;
    if (key.shading != Material::Shading::Unlit) {
        const std::vector<ModelLight>& lights = call.item->part->model->ownLights;
        key.ownLights = uint8_t(std::min<size_t>(
            mostOwnLights, size_t(std::count_if(lights.begin(), lights.end(), [](const ModelLight& light) {
                return light.kind != ModelLight::Kind::Ambient;
            }))));
    }
}

} // namespace

const TextureRef& mapOf(const Material& material, size_t map, const ProgramKey& key)
{
    const bool showsGlow = material.shading == Material::Shading::Constant && key.shading == Material::Shading::Unlit;
    return material.maps[showsGlow ? size_t(Material::Emissive) : map];
}

size_t DrawCall::drawnPrimitives() const
{
    const size_t corners = size_t(geometry->topology) + 1;
    return survivingIndices ? survivingIndices->count / corners : geometry->primitiveCount() * drawnInstances();
}

DrawList::DrawList(const Frame& frame, Output output, FrameStats& stats)
    : m_frame(frame), m_output(output), m_planes(frame.view.frustum(1)),
      m_pointPlanes(frame.view.frustum(pointReach(frame)))
{
    for (const FrameItem& item : frame.items)
        addItem(item, stats);
    if (frame.isFlat) {
        // Within a layer, no tile's areas may cover the lines of another.
        std::ranges::stable_sort(calls, {}, [](const DrawCall& call) {
            return std::pair(call.item->stratum, -int(call.geometry->topology));
        });
        return;
    }
    const auto orderOf = [](const DrawCall& call) {
        // Nearly all of a skirt is hidden, which the depth test knows only once the ground is there.
        const bool isSkirt = call.geometry->role == Geometry::Role::Skirt;
        return std::tuple(call.item->rank, call.stage, call.isBlended, isSkirt,
                          call.isBlended ? -call.depth : call.depth);
    };
    std::vector<std::pair<decltype(orderOf(calls.front())), size_t>> order;
    for (const DrawCall& call : calls)
        order.emplace_back(orderOf(call), order.size());
    std::sort(order.begin(), order.end());
    std::vector<DrawCall> sorted;
    sorted.reserve(calls.size());
    for (const auto& entry : order)
        sorted.push_back(std::move(calls[entry.second]));
    calls = std::move(sorted);
}

void DrawList::addItem(const FrameItem& item, FrameStats& stats)
{
    const Part& part = *item.part;
    const Model& model = *part.model;
    const bool isMoving = m_frame.display.pose != PoseControls() && model.rig.canMove();
    const Pose* pose =
        model.rig.nodes.empty() ? nullptr : &m_poses.emplace_back(poseOf(model.rig, m_frame.display.pose));
    stats.bytesSaved += model.bytesSaved;
    for (size_t index = 0; index < model.draws.size(); ++index) {
        const Draw& draw = model.draws[index];
        const Geometry& geometry = model.geometries[draw.geometry];
        const Material& material = model.materials[geometry.material];
        // Seen through the terrain, they would be a grid of walls.
        const bool isSkirt = geometry.role == Geometry::Role::Skirt;
        if (isSkirt && (item.tint.a < 1 || m_frame.isGhosting || m_frame.isFlat))
            continue;
        forEachPlacement(
            part, draw, isMoving ? pose->global[size_t(draw.node)] : draw.matrix, [&](const Placement& placement) {
                const size_t copies = placement.instances ? placement.instances->items.size() : 1;
                if (geometry.topology != Topology::Lines && !item.isBasemap() && !isSkirt)
                    (geometry.topology == Topology::Points ? stats.points : stats.triangles) +=
                        copies * geometry.primitiveCount();
                const dmat4 toWorld = item.toWorld * placement.outer;
                const double overhang = geometry.splats ? geometry.splats->reach : 0;
                const Box bounds =
                    placement.boundsOf({geometry.bounds.low - overhang, geometry.bounds.high + overhang});
                const Technique* technique =
                    m_frame.display.quality.shading == Quality::Shading::Unlit ? nullptr : material.technique.get();
                const bool mayStray = (isMoving && draw.skin >= 0) || (isMoving && draw.deformable) ||
                                      (technique && !technique->placesPlainly);
                if (bounds.isEmpty() ||
                    (!mayStray && Volume::fromBox(bounds, toWorld)
                                      .isOutside(geometry.topology == Topology::Points ? m_pointPlanes : m_planes)))
                    return;
                const bool hasColors = item.colors && index < item.colors->byDraw.size();
                DrawCall call{.item = &item,
                              .draw = &draw,
                              .geometry = &geometry,
                              .material = &material,
                              .pose = pose,
                              .modelView = m_frame.view.toEye(toWorld),
                              .inner = placement.inner,
                              .instances = part.instances ? part.instances : draw.instances,
                              .instanceCount = copies,
                              .features = part.featuresOf(draw),
                              .colors = hasColors ? item.colors->byDraw[index] : nullptr,
                              .bounds = bounds};
                call.depth = -transformPoint(call.modelView, bounds.center()).z;
                if (std::isnan(call.depth))
                    return;
                call.isMoving = isMoving;
                // Tilers repeat points in a tile's children. A millionth nearer for each level keeps them from
                // flickering.
                if (geometry.topology == Topology::Points && !geometry.splats && !m_frame.view.camera.isOrthographic())
                    call.modelView = glm::scale(dmat4(1), dvec3(1 - 1e-6 * item.pointSpacing.level)) * call.modelView;
                call.technique = technique;
                call.pointSize = pointSizeOf(m_frame, item.pointSpacing, material.strokePixels);
                call.cullsBackFaces = !material.doubleSided && !item.isTwoSided;
                call.isMirrored = glm::determinant(dmat3(call.modelView)) * glm::determinant(dmat3(call.inner)) < 0;
                const size_t mirrored = call.instances ? call.instances->mirroredCount : 0;
                if (mirrored) {
                    DrawCall rest = call;
                    rest.firstInstance = copies - mirrored;
                    rest.instanceCount = mirrored;
                    rest.isMirrored = !call.isMirrored;
                    addPasses(rest);
                }
                if ((call.instanceCount -= mirrored))
                    addPasses(std::move(call));
            });
    }
}

std::span<const DrawCall> DrawList::callsOf(DrawStage stage) const
{
    return {std::ranges::lower_bound(calls, stage, {}, &DrawCall::stage),
            std::ranges::upper_bound(calls, stage, {}, &DrawCall::stage)};
}

DrawStage DrawList::stageOf(const DrawCall& call) const
{
    const Quality& quality = m_frame.display.quality;
    if (call.item->rank != FrameItem::Rank::Normal)
        return DrawStage::Behind;
    if (call.isBlended)
        return quality.isPlain() || (call.technique && call.material->state.blend) ? DrawStage::Ordered
                                                                                   : DrawStage::SeeThrough;
    if (call.geometry->topology == Topology::Points && call.material->strokePixels == 0)
        return DrawStage::Points;
    const bool isBaked = call.geometry->hasBakedLight && !call.item->replacesColor;
    const bool getsRelief = call.geometry->topology == Topology::Triangles && (!isBaked || quality.effects);
    return getsRelief || m_frame.isGhosting || quality.isPlain() ? DrawStage::Solid : DrawStage::Baked;
}

/// Sets tint, colours and ghost. A call that is one feature needs no table for that.
void DrawList::applyLook(DrawCall& call) const
{
    call.tint = call.item->tint;
    if (call.geometry->role == Geometry::Role::Area)
        call.tint.a *= call.item->areaAlpha;
    if (m_frame.isFlat && m_output == Output::Color && call.geometry->topology == Topology::Lines) {
        const double texelsPerMetre = std::sqrt(std::abs(glm::determinant(glm::dmat2(call.modelView))));
        const double width = call.material->strokePixels * m_frame.display.pixelRatio / texelsPerMetre;
        call.tint.a *= float(std::min(call.material->widestStroke / width, 1.0));
    }
    bool isSelected = false;
    if (call.colors && call.features.kind == FeatureSource::Kind::None) {
        const FeatureColors::Entry& entry = call.colors->entryOf(uint32_t(call.features.constantId));
        isSelected = entry.isHighlighted;
        call.tint *=
            vec4(glm::make_vec4(entry.color.data())) / 255.0F * (isSelected ? vec4(1, 0.85F, 0.3F, 1) : vec4(1));
        call.colors = nullptr;
    }
    if (!m_frame.isGhosting || isSelected || call.item->isBasemap())
        return;
    if (call.colors && call.colors->hasHighlighted)
        call.ghost = ghostAlpha;
    else
        call.tint.a *= ghostAlpha;
}

void DrawList::addPasses(DrawCall call)
{
    applyLook(call);
    const float leastAlpha = m_output == Output::Depth ? leastSolidAlpha : 0.001F;
    if (call.tint.a <= leastAlpha || (call.colors && !call.colors->hasOpaque && !call.colors->hasTranslucent))
        return;

    if (call.geometry->splats)
        return splats.push_back(std::move(call));

    const auto add = [&](bool isBlended, const vec2& alphaRange) {
        call.isBlended = isBlended;
        call.alphaRange = alphaRange;
        call.stage = stageOf(call);
        calls.push_back(call);
    };
    const bool mayBlend = m_output == Output::Color;
    const bool isSeeThrough = call.material->alpha == Material::Alpha::Blend || call.tint.a < 1;
    const bool isMixed = call.colors && (call.colors->hasTranslucent || call.ghost < 1);
    if (!mayBlend || isSeeThrough || !isMixed)
        return add(isSeeThrough && mayBlend, {leastAlpha, 2});
    if (call.colors->hasOpaque)
        add(false, {opaqueAlpha, 2});
    add(true, {leastAlpha, opaqueAlpha});
}

bool isRound(const DrawCall& call, const Frame& frame)
{
    // Cutting corners keeps a driver from rejecting hidden pixels early, so it is done only where it can show.
    const bool mayBeLarge = call.pointSize.z > largestSquarePoint * float(frame.display.supersampling) ||
                            (call.colors && call.colors->hasPointSizes);
    const bool isMarker = call.material->strokePixels > 0;
    return call.geometry->topology == Topology::Points && mayBeLarge && !call.technique &&
           (isMarker || !frame.display.quality.isPlain());
}

bool hasWideIds(const DrawCall& call)
{
    const Attribute* ids = call.geometry->find(Slot::FeatureId);
    return call.features.kind == FeatureSource::Kind::Attribute && !call.technique && ids && ids->isWideInteger();
}

double pointReach(const Frame& frame)
{
    const bool isStyled =
        std::any_of(frame.items.begin(), frame.items.end(), [](const FrameItem& item) { return item.colors; });
    return std::max<double>(pointSizeOf(frame, {}).z, isStyled ? largestStyledPoint * frame.display.pixelRatio : 0) /
               2 +
           1;
}

ProgramKey programKeyOf(const DrawCall& call, const Frame& frame, Output output, const Lighting& lighting)
{
    using Lamps = ProgramKey::Lamps;
    const Lamps lamps = !lighting.lamps ? Lamps::None : lighting.lamps->slices ? Lamps::Tiled : Lamps::All;
    const Display& display = frame.display;
    const bool showsColor = output == Output::Color;
    const bool isUnlit = !showsColor || display.quality.shading == Quality::Shading::Unlit;
    ProgramKey key{.alpha = call.material->alpha,
                   .topology = call.geometry->topology,
                   .normals = normalsOf(*call.geometry, call.technique),
                   .features = call.features.kind};
    if (call.technique)
        key.technique = call.technique->digest;
    else
        describeMaterial(call, frame, isUnlit, key);
    if (key.features == FeatureSource::Kind::Texture)
        key.featureSlot = uint8_t(texCoordSlot(call.features.texture.texCoord));

    const bool isBaked = key.shading == Material::Shading::Unlit || key.shading == Material::Shading::Constant;
    const bool ignoresLamps =
        isBaked && !call.technique && key.topology != Topology::Points && frame.daylight.darkness == 0;
    key.lamps = isUnlit || ignoresLamps ? ProgramKey::Lamps::None : lamps;
    key.hasSpots = key.lamps != Lamps::None && lighting.lamps->hasSpots;
    key.hasLampShadows = key.lamps != Lamps::None && lighting.lampShadows;
    if (lighting.sun && call.item->rank == FrameItem::Rank::Normal && key.topology != Topology::Lines &&
        (lighting.sun->includesBaked || !call.geometry->hasBakedLight))
        key.sunLevels = lighting.sun->levelsOfProgram();
    key.isCoated = showsColor && lighting.sheetsOf(call.item->coat);
    key.isCut = lighting.sheetsOf(call.item->cut);
    key.isRound = isRound(call, frame);
    key.isLayered = showsColor && call.stage == DrawStage::SeeThrough;
    const bool hasWholeFeatures =
        key.features == FeatureSource::Kind::Attribute || key.features == FeatureSource::Kind::Instance;
    const Effects effects = display.quality.activeEffects();
    key.isTerrain = showsColor && call.item->isTerrain;
    key.writesMark = showsColor && call.stage == DrawStage::Solid &&
                     (key.isTerrain ? effects.edges || effects.occlusion : hasWholeFeatures && effects.edges);
    key.isDimmed = !isUnlit && !key.isPhysical() && frame.daylight.darkness > 0;
    key.needsNormal = !isBaked || key.lamps != ProgramKey::Lamps::None;
    if (!key.needsNormal && !call.technique)
        key.normals = ProgramKey::Normals::Absent;
    key.isToon = key.needsNormal && display.quality.shading == Quality::Shading::Toon;
    key.isTwoSided = key.needsNormal && !call.cullsBackFaces && key.topology == Topology::Triangles;
    key.isInstanced = bool(call.instances);
    key.isClipped = !frame.clipPlanes.empty() && !call.item->isBasemap();
    key.isSwiped = bool(call.item->swipe);
    key.isPick = output == Output::Ids;
    key.isDepthOnly = output == Output::Depth;
    key.hasWideIds = hasWideIds(call);
    key.hasSparseIds = call.colors && call.colors->hasSparseIds();
    key.isOrthographic =
        frame.view.camera.isOrthographic() && (key.isGlossy || key.shading >= Material::Shading::Phong);
    key.hasHeightRamp = call.item->heightRamp && showsColor;
    key.colorsByFeature = display.coloring == Display::Coloring::ByFeature && showsColor;
    return key;
}

} // namespace tilescope
