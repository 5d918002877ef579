#include "core/gltf/Textures.h"

#include "core/image/ImageDecoder.h"
#include "core/model/TexelDensity.h"

namespace tilescope::gltf {
namespace {

/// Smaller images are not worth decoding twice.
constexpr int streamedSide = 128;

Sampler readSampler(const Json& json)
{
    const auto oneOf = [](const Json& value, std::initializer_list<int> valid, int fallback) {
        return std::find(valid.begin(), valid.end(), value.integer()) != valid.end() ? value.integer() : fallback;
    };
    const auto wrap = [&](const Json& value) {
        return oneOf(value, {Sampler::ClampToEdge, Sampler::MirroredRepeat}, Sampler::Repeat);
    };
    return {
        oneOf(json["magFilter"], {Sampler::Nearest}, Sampler::Linear),
        oneOf(json["minFilter"], {Sampler::Nearest, Sampler::Linear, 9984, 9985, 9986}, Sampler::LinearMipmapLinear),
        wrap(json["wrapS"]), wrap(json["wrapT"])};
}

mat3 readTransform(const Json& json)
{
    const auto angle = float(json["rotation"].number());
    const vec2 scale = toVector(json["scale"].numbers(), vec2(1));
    return {vec3(std::cos(angle), -std::sin(angle), 0) * scale.x, vec3(std::sin(angle), std::cos(angle), 0) * scale.y,
            vec3(toVector<vec2>(json["offset"].numbers()), 1)};
}

template <typename SomeMaterial, typename Visit>
void forEachTexture(SomeMaterial& material, Visit&& visit)
{
    for (auto& map : material.maps)
        visit(map);
    for (auto& value : material.values)
        visit(value.texture);
}

} // namespace

int Textures::imageOf(const Json& texture) const
{
    return m_document.images.indexOf(texture.extension("EXT_texture_webp")["source"]
                                         .orElse(texture.extension("KHR_texture_basisu")["source"])
                                         .orElse(texture["source"]));
}

std::vector<std::string_view> Textures::uris() const
{
    std::vector<std::string_view> list;
    for (const Json& texture : m_document.textures.items()) {
        if (const auto image = attempt([&] { return m_document.images[imageOf(texture)]; }))
            list.push_back(Document::linkOf(*image));
    }
    return list;
}

TextureRef Textures::read(const Json& info)
{
    if (!info)
        return {};
    const auto texture = attempt([&] {
        const Json reference = info.isObject() ? info["index"] : info.hasItems() ? info.items().front() : info;
        const Json& json = m_document.textures[reference];
        const Json transform = info.extension("KHR_texture_transform");
        std::shared_ptr<Image>& standIn = m_standIns[int(m_document.images.checked(imageOf(json)))];
        if (!standIn)
            standIn = std::make_shared<Image>();
        const int set = transform["texCoord"].orElse(info["texCoord"]).integer(0);
        if (set < 0 || set >= texCoordSets)
            fail(Tr::tr("more than %1 sets of texture coordinates").arg(texCoordSets), Failure::Kind::Unsupported);
        return TextureRef{standIn, readSampler(json["sampler"] ? m_document.samplers[json["sampler"]] : Json()), set,
                          readTransform(transform)};
    });
    if (!texture)
        m_document.context.problems.lost(texture.failure(), Tr::tr("texture"));
    return texture ? *texture : TextureRef();
}

TextureRef Textures::readData(const Json& info, bool staysOnProcessor)
{
    const int index = imageOf(m_document.textures[info["index"]]);
    std::shared_ptr<Image>& image = m_dataImages[{index, staysOnProcessor}];
    if (!image) {
        image = decodeImage(m_document.embeddedOrLinked(m_document.images[index]), {.mipLevels = false},
                            m_document.context.assets.ledger);
    }
    TextureRef texture = read(info);
    texture.image = image;
    texture.sampler.minFilter = texture.sampler.magFilter = Sampler::Nearest;
    return texture;
}

void Textures::decodeInto(Model& model)
{
    std::map<const Image*, std::vector<TextureRef*>> uses;
    std::map<const Image*, std::vector<std::pair<const Draw*, const TextureRef*>>> placements;
    for (Material& material : model.materials)
        forEachTexture(material, [&](TextureRef& texture) { uses[texture.image.get()].push_back(&texture); });
    for (const Draw& draw : model.draws) {
        forEachTexture(model.materials[model.geometries[draw.geometry].material], [&](const TextureRef& texture) {
            if (texture)
                placements[texture.image.get()].emplace_back(&draw, &texture);
        });
    }
    for (const auto& entry : m_standIns) {
        const std::vector<TextureRef*>& users = uses[entry.second.get()];
        for (TextureRef* texture : users)
            texture->image = nullptr;
        if (users.empty() || m_document.context.scope != DecodeScope::Everything)
            continue;
        if (const auto done = attempt([&] { decode(entry.first, model, users, placements[entry.second.get()]); });
            !done)
            m_document.context.problems.lost(done.failure(), Tr::tr("image %1").arg(entry.first));
    }
}

void Textures::decode(int index, Model& model, const std::vector<TextureRef*>& uses,
                      const std::vector<std::pair<const Draw*, const TextureRef*>>& placements)
{
    const DecodeContext& context = m_document.context;
    const Bytes file = m_document.embeddedOrLinked(m_document.images[index]);
    const ivec2 size = imageSizeOf(file);
    ImageRequest request;
    request.mipLevels = std::any_of(uses.begin(), uses.end(), [](auto* use) { return use->sampler.usesMipLevels(); });
    request.keepsSource = std::max(size.x, size.y) > streamedSide;

    TextureDensity density{.texelsPerUnit = request.keepsSource ? infinity : 0};
    std::map<std::tuple<size_t, int, float, float>, double> measured;
    for (const auto& [draw, texture] : placements) {
        const Geometry& geometry = model.geometries[draw->geometry];
        const Technique* technique = model.materials[geometry.material].technique.get();
        if (density.texelsPerUnit == 0 || !texture->sampler.usesMipLevels() || draw->instances || draw->deformable ||
            model.rig.canMove() || (technique && !technique->samplesAtTexCoord0)) {
            density.texelsPerUnit = 0;
            break;
        }
        const auto [entry, isNew] = measured.try_emplace(
            {draw->geometry, texture->texCoord, texture->transform[0][0], texture->transform[1][1]}, 0);
        if (isNew)
            entry->second = texelDensity(geometry, *texture, size);
        density.texelsPerUnit = std::min(density.texelsPerUnit, entry->second / largestScale(draw->matrix));
    }
    if (request.keepsSource) {
        request.skippedLevels =
            std::max(density.unusedLevels(context.pixelSize), levelsPastBudget(size, context.assets.ledger->budget));
    }
    density.image = context.assets.images.obtain(digestOf(file.text(), {request.mipLevels, 0}),
                                                 [&] { return decodeImage(file, request, context.assets.ledger); });
    for (TextureRef* texture : uses)
        texture->image = density.image;
    if (request.keepsSource)
        model.densities.push_back(density);
}

} // namespace tilescope::gltf
