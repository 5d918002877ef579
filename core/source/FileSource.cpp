#include "core/source/FileSource.h"

#include "core/content/Content.h"
#include "core/source/ExplicitSource.h"
#include "core/source/VectorSource.h"

namespace tilescope {
namespace {

void decodeJson(const Resource& file, const std::shared_ptr<const TilesetFile>& listing, const OtherJson& otherJson,
                DecodeContext context, Loaded& loaded)
{
    Problems repairs;
    const JsonDocument document(file.bytes, &repairs);
    const Json& root = document.root();
    if (root["root"] || root["geometricError"]) {
        loaded.problems = repairs;
        loaded.format = "tileset";
        // A tileset in a data URI must not be taken for the file that holds it, which would be a cycle.
        context.url = file.url;
        loaded.branch = branchOf(TilesetFile::read(document, file.bytes.size(), listing, context));
    } else if (root["asset"] || root["meshes"] || root["nodes"]) {
        loaded.format = "glTF";
        loaded.parts = decodeContent(file.bytes, context);
    } else if (root["voxelTable"]) {
        fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
    } else if (listing && isGeoJson(root)) {
        loaded.format = "GeoJSON";
        decodeGeoJsonContent(root, context, loaded);
    } else if (root["layerType"] || root["serviceVersion"]) {
        fail(Tr::tr("I3S scene layers"), Failure::Kind::Unsupported);
    } else if (!otherJson || !otherJson(root)) {
        fail(Tr::tr("the JSON is neither a tileset nor a glTF"));
    }
}

/// Producers of maps write a height of 0 where they know none.
bool isFlatMap(const Part& part, const dmat4& tileTransform)
{
    constexpr size_t samples = 256;
    bool isFlat = part.model->isVector && !part.toEarth && part.hasBounds();
    if (isFlat)
        part.forEachLandmark(tileTransform, samples, [&](const dvec3& place) {
            isFlat &= std::abs(wgs84::toGeodetic(place).height) <= flatMapHeight;
        });
    return isFlat;
}

bool drawsNothing(const Part& part)
{
    return (part.model->draws.empty() && part.model->lights.empty()) ||
           (part.instances && part.instances->items.empty());
}

} // namespace

Decoder decoderFor(std::shared_ptr<const TilesetFile> listing, OtherJson otherJson)
{
    return [listing = std::move(listing), otherJson = std::move(otherJson)](const Resource& file, DecodeContext context,
                                                                            Loaded& loaded) {
        if (listing) {
            context.upAxis = listing->upAxis;
            context.holdsVectors = listing->holdsVectors;
            // A data URI has no folder of its own.
            context.url = file.url.scheme() == "data" ? listing->url : file.url;
        }
        if (const ContentFormat format = sniff(file.bytes, context.url); format == ContentFormat::Json) {
            decodeJson(file, listing, otherJson, context, loaded);
        } else {
            loaded.format = nameOf(format);
            loaded.parts = decodeContent(file.bytes, context);
        }
        for (Part& part : loaded.parts)
            part.stance = isFlatMap(part, context.tileTransform) ? Part::Stance::Draped : part.stance;
        if (!loaded.branch && !loaded.problems.hasErrors() && std::ranges::all_of(loaded.parts, drawsNothing))
            loaded.problems.repaired(Tr::tr("the file holds nothing to draw"), Tr::tr("Leave empty files out."));
    };
}

} // namespace tilescope
