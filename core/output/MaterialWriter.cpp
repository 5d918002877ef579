#include "core/output/MaterialWriter.h"

#include "core/geo/JsonArray.h"
#include "core/image/ImageDecoder.h"
#include "core/model/Color.h"

#include <QBuffer>
#include <QImage>
#include <QJsonDocument>

namespace tilescope {

namespace {

bool isPngOrJpeg(const Bytes& file)
{
    return file.startsWith("\x89PNG") || file.startsWith("\xff\xd8");
}

QJsonObject transformOf(const mat3& matrix)
{
    const float angle = std::atan2(-matrix[0].y, matrix[0].x);
    const vec2 scale(glm::length(vec2(matrix[0])), glm::dot(vec2(matrix[1]), vec2(std::sin(angle), std::cos(angle))));
    return {{"offset", toJsonArray(vec2(matrix[2]))}, {"rotation", angle}, {"scale", toJsonArray(scale)}};
}

} // namespace

Material modernized(const Material& material)
{
    using enum Material::Shading;
    Material modern = material;
    modern.technique = nullptr;
    modern.values.clear();
    if (material.shading == Unlit || material.shading == MetallicRoughness)
        return modern;
    modern.shading = material.shading == Constant ? Unlit : MetallicRoughness;
    modern.metallic = 0;
    modern.roughness = material.isClassic() ? 1 : 1 - material.shininess;
    modern.maps[Material::Specular] = {};
    if (!material.isClassic())
        return modern;
    modern.maps[Material::Occlusion] = {};
    modern.emissive = linearFromSrgb(material.emissive);
    modern.baseColor = {linearFromSrgb(material.baseColor), material.baseColor.a};
    if (material.shading == Constant) {
        modern.baseColor = {std::exchange(modern.emissive, vec3(0)), material.baseColor.a};
        modern.maps[Material::BaseColor] = std::exchange(modern.maps[Material::Emissive], {});
    }
    return modern;
}

Bytes asCommonImage(const Bytes& file)
{
    if (isPngOrJpeg(file))
        return file;
    const std::shared_ptr<const Image> image =
        decodeImage(file, {.mipLevels = false}, std::make_shared<MemoryLedger>());
    QByteArray png;
    QBuffer buffer(&png);
    // Several times as fast as the default, and a little larger.
    constexpr int quickQuality = 85;
    QImage(image->pixels.data(), image->size.x, image->size.y,
           image->isOpaque ? QImage::Format_RGBX8888 : QImage::Format_RGBA8888)
        .save(&buffer, "PNG", quickQuality);
    return png;
}

int MaterialWriter::addOnce(const char* list, const QJsonObject& item)
{
    const QByteArray key = list + QJsonDocument(item).toJson(QJsonDocument::Compact);
    if (!m_items.contains(key))
        m_items.insert(key, m_glb.add(list, item));
    return m_items[key];
}

QJsonObject MaterialWriter::infoOf(const TextureRef& texture)
{
    const Bytes& file = texture.image->source;
    const bool isWebp = file.startsWith("RIFF");
    const bool isKtx2 = file.startsWith("\xabKTX");
    const auto [image, isNew] = m_images.try_emplace(digestOf(file.text()));
    if (isNew) {
        const Bytes stored = isWebp || isKtx2 ? file : asCommonImage(file);
        const char* type = isWebp                         ? "image/webp"
                           : isKtx2                       ? "image/ktx2"
                           : stored.startsWith("\x89PNG") ? "image/png"
                                                          : "image/jpeg";
        image->second = m_glb.add("images", {{"bufferView", m_glb.addView(stored.toByteArray())}, {"mimeType", type}});
    }

    const Sampler& sampler = texture.sampler;
    QJsonObject json{{"sampler", addOnce("samplers", {{"magFilter", sampler.magFilter},
                                                      {"minFilter", sampler.minFilter},
                                                      {"wrapS", sampler.wrapS},
                                                      {"wrapT", sampler.wrapT}})}};
    if (const char* extension = isWebp ? "EXT_texture_webp" : isKtx2 ? "KHR_texture_basisu" : nullptr) {
        json.insert("extensions", QJsonObject{{extension, QJsonObject{{"source", image->second}}}});
        m_glb.declare(extension, true);
    } else {
        json.insert("source", image->second);
    }
    QJsonObject info{{"index", addOnce("textures", json)}, {"texCoord", texture.texCoord}};
    if (texture.transform != mat3(1)) {
        info.insert("extensions", QJsonObject{{"KHR_texture_transform", transformOf(texture.transform)}});
        m_glb.declare("KHR_texture_transform");
    }
    return info;
}

int MaterialWriter::add(const Material& original)
{
    const Material material = modernized(original);
    const bool isUnlit = material.shading == Material::Shading::Unlit;
    const auto addMap = [&](QJsonObject& owner, const char* key, Material::Map map, const char* factorKey = nullptr,
                            float factor = 1) {
        if (!material.maps[map] || (isUnlit && map != Material::BaseColor))
            return;
        QJsonObject info = infoOf(material.maps[map]);
        if (factor != 1)
            info.insert(factorKey, factor);
        owner.insert(key, info);
    };
    QJsonObject surface{{"baseColorFactor", toJsonArray(glm::clamp(material.baseColor, 0.0F, 1.0F))},
                        {"metallicFactor", isUnlit ? 0 : std::clamp(material.metallic, 0.0F, 1.0F)},
                        {"roughnessFactor", std::clamp(material.roughness, 0.0F, 1.0F)}};
    addMap(surface, "baseColorTexture", Material::BaseColor);
    addMap(surface, "metallicRoughnessTexture", Material::Specular);
    constexpr std::array alphaModes{"OPAQUE", "MASK", "BLEND"};
    QJsonObject json{{"name", material.name},
                     {"pbrMetallicRoughness", surface},
                     {"doubleSided", material.doubleSided},
                     {"alphaMode", alphaModes[size_t(material.alpha)]}};
    if (material.alpha == Material::Alpha::Mask)
        json.insert("alphaCutoff", material.alphaCutoff);
    addMap(json, "normalTexture", Material::Normal, "scale", material.normalScale);
    addMap(json, "occlusionTexture", Material::Occlusion, "strength", material.occlusionStrength);
    addMap(json, "emissiveTexture", Material::Emissive);
    if (isUnlit) {
        json.insert("extensions", QJsonObject{{"KHR_materials_unlit", QJsonObject()}});
        m_glb.declare("KHR_materials_unlit");
    } else {
        json.insert("emissiveFactor", toJsonArray(glm::clamp(material.emissive, 0.0F, 1.0F)));
    }
    return addOnce("materials", json);
}

} // namespace tilescope
