#include "core/gltf/Materials.h"

namespace tilescope::gltf {
namespace {

void readModern(const Json& json, Textures& textures, Material& material)
{
    const std::string_view alpha = json["alphaMode"].text();
    material.alpha = alpha == "BLEND"  ? Material::Alpha::Blend
                     : alpha == "MASK" ? Material::Alpha::Mask
                                       : Material::Alpha::Opaque;
    material.alphaCutoff = float(json["alphaCutoff"].number(0.5));
    material.doubleSided = json["doubleSided"].boolean();

    const Json glossy = json.extension("KHR_materials_pbrSpecularGlossiness");
    const Json metallic = json["pbrMetallicRoughness"];
    material.baseColor = toVector((glossy ? glossy["diffuseFactor"] : metallic["baseColorFactor"]).numbers(), vec4(1));
    material.maps[Material::BaseColor] =
        textures.read(glossy ? glossy["diffuseTexture"] : metallic["baseColorTexture"]);
    if (json.extension("KHR_materials_unlit")) {
        material.shading = Material::Shading::Unlit;
        return;
    }
    if (glossy) {
        material.shading = Material::Shading::SpecularGlossiness;
        material.specular = toVector(glossy["specularFactor"].numbers(), vec3(1));
        material.shininess = float(glossy["glossinessFactor"].number(1));
    }
    material.metallic = float(metallic["metallicFactor"].number(1));
    material.roughness = float(metallic["roughnessFactor"].number(1));
    material.maps[Material::Specular] =
        textures.read(glossy ? glossy["specularGlossinessTexture"] : metallic["metallicRoughnessTexture"]);
    material.maps[Material::Normal] = textures.read(json["normalTexture"]);
    material.normalScale = float(json["normalTexture"]["scale"].number(1));
    material.maps[Material::Occlusion] = textures.read(json["occlusionTexture"]);
    material.occlusionStrength = float(json["occlusionTexture"]["strength"].number(1));
    material.maps[Material::Emissive] = textures.read(json["emissiveTexture"]);
    material.emissive = toVector<vec3>(json["emissiveFactor"].numbers()) *
                        float(json.extension("KHR_materials_emissive_strength")["emissiveStrength"].number(1));
}

void readCommon(const Json& common, Textures& textures, Material& material)
{
    const Json values = common["values"].orElse(common);
    const auto colorOrMap = [&](const char* name, Material::Map map, const vec4& fallback) {
        const std::vector<double> numbers = values[name].numbers();
        if (!values[name] || numbers.size() >= 3)
            return toVector(numbers, fallback);
        material.maps[map] = textures.read(values[name]);
        return vec4(1);
    };
    // The drafts wrap single values in arrays, and put the flags on either level.
    const auto scalar = [&](const char* name, double fallback) {
        return float(toVector(values[name].orElse(common[name]).numbers(), dvec2(fallback)).x);
    };
    const QString technique = common["technique"].string().toUpper();
    material.shading = technique == "CONSTANT"  ? Material::Shading::Constant
                       : technique == "LAMBERT" ? Material::Shading::Lambert
                       : technique == "BLINN"   ? Material::Shading::Blinn
                                                : Material::Shading::Phong;
    constexpr vec4 black(0, 0, 0, 1);
    material.baseColor =
        material.shading == Material::Shading::Constant ? black : colorOrMap("diffuse", Material::BaseColor, black);
    material.emissive = colorOrMap("emission", Material::Emissive, black);
    material.specular = colorOrMap("specular", Material::Specular, black);

    material.ambient = colorOrMap("ambient", Material::Occlusion, black);
    material.shininess = scalar("shininess", 0);
    material.baseColor.a *= scalar("transparency", 1);
    material.doubleSided = scalar("doubleSided", 0) != 0;
    if (scalar("transparent", 0) != 0)
        material.alpha = Material::Alpha::Blend;
}

} // namespace

MaterialReading readMaterial(const Json& json, const Document& document, Textures& textures, Techniques& techniques)
{
    MaterialReading reading;
    Material& material = reading.material;
    material.name = json["name"].string();
    if (const Json common = json.extension("KHR_materials_common"); common && !json["pbrMetallicRoughness"]) {
        readCommon(common, textures, material);
    } else if (!document.isLegacy || techniques.serves(json)) {
        readModern(json, textures, material);
    } else if (json["values"]["diffuse"]) {
        // Values without a technique still say what the surface looks like.
        readCommon(json, textures, material);
    } else {
        // glTF 1.0's default material glows 50% grey.
        material.shading = Material::Shading::Constant;
        material.baseColor = vec4(0, 0, 0, 1);
        material.emissive = vec3(0.5);
    }
    if (techniques.serves(json)) {
        if (auto customs = attempt([&] { return techniques.apply(json, material); }))
            reading.customs = std::move(*customs);
        else
            document.context.problems.lost(customs.failure(), Tr::tr("technique"));
    }
    return reading;
}

} // namespace tilescope::gltf
