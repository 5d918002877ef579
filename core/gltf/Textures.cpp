#include "core/gltf/Textures.h"

#include "core/base/Parallel.h"
#include "core/image/ImageDecoder.h"
#include "core/model/TexelDensity.h"

#include <mutex>

namespace tilescope::gltf {
namespace {

/// Smaller images are not worth decoding twice.
constexpr int streamedSide = 128;
constexpr int previewSide = 512;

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

struct WantedImage {
    int index = 0;
    std::vector<TextureRef*> uses;
    std::vector<std::pair<const Draw*, const TextureRef*>> placements;
    Bytes file;
    ivec2 size{0};
    ImageRequest request;
    TextureDensity density;
    Result<Done> outcome = Done();
};

/// Finds the levels that the view will sample. Throws a Failure.
void planDetail(WantedImage& image, const Model& model, const DecodeContext& context)
{
    ImageRequest& request = image.request;
    image.size = imageSizeOf(image.file);
    if (context.need == Need::Previews) {
        while (std::max(image.size.x, image.size.y) >> request.skippedLevels > previewSide)
            ++request.skippedLevels;
    }
    request.mipLevels = context.need == Need::Pixels ||
                        std::ranges::any_of(image.uses, [](auto* use) { return use->sampler.usesMipLevels(); });
    request.keepsSource = context.needsGpuCopy() && std::max(image.size.x, image.size.y) > streamedSide;
    if (!request.keepsSource && context.need != Need::Pixels)
        return;

    double& texelsPerUnit = image.density.texelsPerUnit = infinity;
    std::map<std::tuple<size_t, int, float, float>, double> measured;
    for (const auto& [draw, texture] : image.placements) {
        const Geometry& geometry = model.geometries[draw->geometry];
        const Technique* technique = model.materials[geometry.material].technique.get();
        if (texelsPerUnit == 0 || !texture->sampler.usesMipLevels() || draw->instances || draw->deformable ||
            model.rig.canMove() || (technique && !technique->samplesAtTexCoord0)) {
            texelsPerUnit = 0;
            break;
        }
        const auto [entry, isNew] = measured.try_emplace(
            {draw->geometry, texture->texCoord, texture->transform[0][0], texture->transform[1][1]}, 0);
        if (isNew)
            entry->second = texelDensity(geometry, *texture, image.size);
        texelsPerUnit = std::min(texelsPerUnit, entry->second / largestScale(draw->matrix));
    }
    request.skippedLevels = image.density.unusedLevels(context.pixelSize);
    if (request.keepsSource)
        request.skippedLevels =
            std::max(request.skippedLevels, levelsPastBudget(image.size, context.assets.ledger->budget));
}

std::shared_ptr<const Image> decodeWanted(const WantedImage& wanted, const DecodeContext& context)
{
    if (context.need == Need::Files) {
        const auto image = std::make_shared<Image>();
        image->source = wanted.file;
        image->sourceSize = wanted.size;
        return image;
    }
    // Most formats are decoded in full before they are reduced. Nobody waits for a preview, so large ones take turns.
    constexpr size_t largeBytes = 64 << 20;
    static std::mutex turn;
    std::unique_lock lock(turn, std::defer_lock);
    if (context.need == Need::Previews && decodedBytes(wanted.size, 0) > largeBytes)
        lock.lock();
    const std::shared_ptr<Image> image = decodeImage(wanted.file, wanted.request, context.assets.ledger);
    if (context.needsGpuCopy())
        image->stage();
    return image;
}

/// Reduces alike all images that the scene can raise again.
void shareBudget(std::vector<WantedImage>& images, size_t budget)
{
    size_t bytes = 0;
    for (const WantedImage& image : images)
        bytes += image.request.keepsSource ? decodedBytes(image.size, image.request.skippedLevels) : 0;
    const int levels = levelsPastBudgetTogether(bytes, budget);
    for (WantedImage& image : images)
        image.request.skippedLevels += image.request.keepsSource ? levels : 0;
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

TextureRef Textures::readData(const Json& info, bool isDrawn)
{
    const int index = imageOf(m_document.textures[info["index"]]);
    std::shared_ptr<Image>& image = m_dataImages[index];
    if (!image) {
        image = decodeImage(m_document.embeddedOrLinked(m_document.images[index]), {.mipLevels = false},
                            m_document.context.assets.ledger);
    }
    if (const DecodeContext& context = m_document.context; isDrawn && context.needsGpuCopy())
        image->feed.offer(*image, Charge(context.assets.ledger, image->pixels.size()));
    TextureRef texture = read(info);
    texture.image = image;
    texture.sampler.minFilter = texture.sampler.magFilter = Sampler::Nearest;
    return texture;
}

void Textures::decodeInto(Model& model)
{
    const DecodeContext& context = m_document.context;
    std::map<const Image*, WantedImage> byStandIn;
    for (Material& material : model.materials)
        forEachTexture(material, [&](TextureRef& texture) { byStandIn[texture.image.get()].uses.push_back(&texture); });
    for (const Draw& draw : model.draws) {
        forEachTexture(model.materials[model.geometries[draw.geometry].material], [&](const TextureRef& texture) {
            if (texture)
                byStandIn[texture.image.get()].placements.emplace_back(&draw, &texture);
        });
    }
    std::vector<WantedImage> images;
    for (const auto& [index, standIn] : m_standIns) {
        WantedImage& image = byStandIn[standIn.get()];
        image.index = index;
        for (TextureRef* texture : image.uses)
            texture->image = nullptr;
        if (image.uses.empty() || context.need == Need::Geometry)
            continue;
        image.outcome = attempt([&] {
            image.file = m_document.embeddedOrLinked(m_document.images[image.index]);
            planDetail(image, model, context);
        });
        images.push_back(std::move(image));
    }
    shareBudget(images, context.assets.ledger->budget);

    parallelFor(images.size(), [&](size_t at) {
        WantedImage& image = images[at];
        if (!image.outcome)
            return;
        image.outcome = attempt([&] {
            image.density.image =
                context.assets.images.obtain(digestOf(image.file.text(), {image.request.mipLevels, 0}),
                                             [&] { return decodeWanted(image, context); });
        });
    });
    for (const WantedImage& image : images) {
        for (TextureRef* texture : image.uses)
            texture->image = image.density.image;
        if (!image.outcome)
            context.problems.lost(image.outcome.failure(), Tr::tr("image %1").arg(image.index));
        else if (image.request.keepsSource)
            model.densities.push_back(image.density);
    }
}

} // namespace tilescope::gltf
