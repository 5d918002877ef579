#include "core/source/ListedSource.h"

#include "core/source/FileSource.h"

namespace tilescope {
namespace {

std::shared_ptr<const StatedVolume> regionIn(const StatedVolume& volume)
{
    return volume.kind == StatedVolume::Kind::Region ? std::make_shared<const StatedVolume>(volume) : nullptr;
}

} // namespace

bool ListedSource::leadsOn(const TileContent& content) const
{
    const std::string_view uri = contentUri(jsonOf(content)).text();
    return uri.substr(0, uri.find('?')).ends_with(".json");
}

QString ListedSource::uriOf(const TileContent& content) const
{
    return contentUri(jsonOf(content)).string();
}

QUrl ListedSource::urlOf(const TileContent& content, Problems* repairs) const
{
    if (const Json& json = jsonOf(content); repairs && json["url"] && !json["uri"])
        repairs->repaired(Tr::tr("content has \"url\" instead of \"uri\""),
                          Tr::tr("Rename it, as 3D Tiles 1.0 requires."));
    return resolveUri(listing()->url, uriOf(content), repairs);
}

Decoder ListedSource::decoderOf(const TileContent&) const
{
    return decoderFor(listing());
}

TileMetadata ListedSource::metadataOf(const TileContent* content) const
{
    TileMetadata metadata;
    if (content)
        metadata.group = listing()->groupOf(jsonOf(*content));
    for (const TilesetFile* above = file(); above && metadata.tileset.properties.isEmpty(); above = above->parent.get())
        metadata.tileset = above->metadata();
    return metadata;
}

Json contentUri(const Json& content)
{
    return content["uri"].orElse(content["url"]);
}

std::vector<Json> contentsOfTile(const Json& tile)
{
    const Json draft = tile.extension("3DTILES_multiple_contents");
    std::vector<Json> contents = tile["contents"].orElse(draft["contents"]).orElse(draft["content"]).items();
    if (contents.empty())
        contents.push_back(tile["content"]);
    std::erase_if(contents, [](const Json& content) { return contentUri(content).text().empty(); });
    return contents;
}

Volume placedIn(const Tile& tile, const StatedVolume& stated)
{
    const Volume volume = stated.placed(*tile.transform);
    if (!isFinite(vec4(volume.center, volume.radius())))
        fail(Tr::tr("its numbers are too large"));
    return volume;
}

void setBounds(Tile& tile, const StatedVolume& volume, const Json& json, Problems& problems)
{
    tile.bounds = placedIn(tile, volume);
    tile.region = regionIn(volume);
    tile.isGeographic = volume.isGeographic();
    tile.isUnbounded = false;
    checkVolume(tile, "boundingVolume", volume, json, problems);
}

void setError(Tile& tile, double stated)
{
    constexpr double largest = 1e100; // still finite when it is divided by any pixel's size
    tile.geometricError = std::min(std::max(stated, 0.0) * largestScale(*tile.transform), largest);
}

void applySemantics(Tile& tile, const Entity& metadata)
{
    if (const QVariant error = metadata.bySemantic.value("TILE_GEOMETRIC_ERROR");
        error.isValid() && std::isfinite(error.toDouble()))
        setError(tile, error.toDouble());
    if (const QVariant refine = metadata.bySemantic.value("TILE_REFINE"); refine.isValid())
        tile.isAdditive = refine.toInt() == 0;
}

void boundContent(Tile& tile, const Json& stated, const Entity& metadata, const std::optional<StatedVolume>& tileVolume,
                  Problems& problems)
{
    if (!stated && !(tileVolume && StatedVolume::isOverriddenBy(metadata, "CONTENT_")))
        return;
    const auto bounded = attempt([&] {
        const StatedVolume volume =
            (stated ? StatedVolume::read(stated) : *tileVolume).overriddenBy(metadata, "CONTENT_");
        TileContent& content = tile.contents.back();
        content.bounds = std::make_unique<Volume>(placedIn(tile, volume));
        content.region = regionIn(volume);
        content.isGeographic = volume.isGeographic();
        checkVolume(tile, "content.boundingVolume", volume, stated, problems);
    });
    if (!bounded)
        reportVolume(tile, Tr::tr("a content's bounding volume is malformed, so the tile's is used"),
                     bounded.failure().message, problems);
}

void reportVolume(const Tile& tile, const QString& cause, const QString& detail, Problems& problems)
{
    problems.add({.cause = cause, .detail = detail, .fix = Tr::tr("Correct the volume."), .tile = tile.path()});
}

void checkVolume(const Tile& tile, const char* key, const StatedVolume& volume, const Json& json, Problems& problems)
{
    const QString own = volume.fault();
    if (const QString fault = own.isEmpty() ? StatedVolume::faultIn(json) : own; !fault.isEmpty())
        reportVolume(tile, Tr::tr("a bounding volume breaks the specification"), key + (": " + fault), problems);
}

} // namespace tilescope
