#include "render/shader/ProgramKey.h"

#include "render/shader/Patcher.h"

namespace tilescope {
namespace {

std::string definesOf(const ProgramKey& key)
{
    using Shading = Material::Shading;
    using Feature = FeatureSource::Kind;
    std::string text = "#version 330 core\n";
    const auto define = [&](bool isSet, const std::string& macro) {
        text += isSet ? "#define TS_" + macro + '\n' : "";
    };
    define(key.isEmbedded(), "EMBEDDED");
    define(key.isPhysical(), "PHYSICAL");
    define(key.shading == Shading::SpecularGlossiness, "SPECULAR_GLOSSINESS");
    define(key.shading >= Shading::Constant, "CLASSIC");
    define(key.shading == Shading::Constant, "CONSTANT");
    define(key.shading == Shading::Phong, "PHONG");
    define(key.shading == Shading::Blinn, "BLINN");
    define(key.isGlossy, "GLOSSY");
    define(key.alpha == Material::Alpha::Mask, "ALPHA_MASK");
    define(key.alpha == Material::Alpha::Blend, "ALPHA_BLEND");
    define(key.topology == Topology::Points, "POINTS");
    define(key.topology == Topology::Lines, "LINES");
    define(key.needsNormal && key.normals != ProgramKey::Normals::Absent, "SMOOTH_NORMALS");
    define(key.normals == ProgramKey::Normals::Octahedral, "NORMAL_OCTAHEDRAL");
    define(key.normals == ProgramKey::Normals::OctahedralDraco, "NORMAL_OCTAHEDRAL_DRACO");
    define(key.colors != ProgramKey::Colors::Absent, "VERTEX_COLOR");
    define(key.colors == ProgramKey::Colors::Linear, "VERTEX_COLOR_LINEAR");
    define(key.colors == ProgramKey::Colors::Srgb, "VERTEX_COLOR_SRGB");
    for (size_t map = 0; map < key.mapSlots.size(); ++map)
        define(key.mapSlots[map], "MAP" + std::to_string(map) + ' ' + std::to_string(key.mapSlots[map]));
    define(key.features == Feature::Attribute && !key.hasWideIds, "VERTEX_FEATURE round(TS_DECODED(3).x)");
    define(key.hasWideIds, "VERTEX_FEATURE (uint(ts_stored3.x) | uint(ts_stored3.y) << 16)");
    define(key.features == Feature::Vertex, "VERTEX_FEATURE gl_VertexID");
    define(key.features == Feature::Instance,
           "VERTEX_FEATURE (uint(ts_instanceFeature.x) | uint(ts_instanceFeature.y) << 16)");
    define(key.features == Feature::Texture, "FEATURE_UV " + std::to_string(key.featureSlot));
    define(key.lamps != ProgramKey::Lamps::None, "LAMPS");
    define(key.lamps == ProgramKey::Lamps::Tiled, "LAMPS_TILED");
    define(key.ownLights, "OWN_LIGHTS " + std::to_string(key.ownLights));
    define(key.sunLevels, "SUN_LEVELS " + std::to_string(key.sunLevels));
    define(key.hasLampShadows, "LAMP_SHADOWS");
    define(key.isCoated, "COAT");
    define(key.isTerrain, "TERRAIN");
    define(key.isCut, "CUT");
    define(key.isRound, "ROUND");
    define(key.writesMark, "MARK");
    define(key.isLayered, "LAYERED");
    define(key.isInstanced, "INSTANCED");
    define(key.isTwoSided, "TWO_SIDED");
    define(key.hasScaledUvs, "SCALED_UV");
    define(key.hasSpots, "SPOTS");
    define(key.isDimmed, "DIMMED");
    define(key.isToon, "TOON");
    define(key.isClipped, "CLIP");
    define(key.isSwiped, "SWIPE");
    define(key.isPick, "PICK");
    define(key.isDepthOnly, "DEPTH_ONLY");
    define(key.hasHeightRamp, "HEIGHT_RAMP");
    define(key.colorsByFeature, "COLOR_BY_FEATURE");
    define(key.hasSparseIds, "SPARSE_IDS");
    define(key.isOrthographic, "ORTHOGRAPHIC");
    define(key.writesDepth, "WRITES_DEPTH");
    return text;
}

} // namespace

ShaderSources composeProgram(const ProgramKey& key, const Technique* technique)
{
    const std::string head = definesOf(key) + shaderResource("common.glsl") + shaderResource("coats.glsl");
    ShaderSources sources{head + shaderResource("skeleton.vert.glsl"), head + shaderResource("skeleton.frag.glsl") +
                                                                           shaderResource("shadows.glsl") +
                                                                           shaderResource("lighting.glsl")};
    if (key.isEmbedded()) {
        sources.vertex += patchShader(*technique, Stage::Vertex, key.isInstanced);
        sources.fragment += shaderResource("embedded.frag.glsl") + patchShader(*technique, Stage::Fragment, false);
    } else {
        sources.vertex += shaderResource("material.vert.glsl");
        sources.fragment += shaderResource("material.frag.glsl");
    }
    return sources;
}

} // namespace tilescope
