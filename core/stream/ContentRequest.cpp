#include "core/stream/ContentRequest.h"

#include "core/base/Clock.h"
#include "core/content/Content.h"
#include "core/model/Reproject.h"
#include "core/tileset/Imagery.h"

namespace tilescope {
namespace {

void decodeJson(const Resource& resource, const ContentRequest& request, const DecodeContext& context, Loaded& loaded)
{
    const Bytes& bytes = resource.bytes;
    Problems repairs;
    const JsonDocument document(bytes, &repairs);
    const Json& root = document.root();
    if (root["root"] || root["geometricError"]) {
        loaded.problems = repairs;
        loaded.format = "tileset";
        // A tileset in a data URI must not be taken for the file that holds it, which would be a cycle.
        DecodeContext own = context;
        own.url = resource.url;
        loaded.tileset = TilesetFile::read(document, bytes.size(), request.file, own);
    } else if (root["asset"] || root["meshes"] || root["nodes"]) {
        loaded.format = "glTF";
        loaded.parts = decodeContent(bytes, context);
    } else if (root["voxelTable"]) {
        fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
    } else if (root["type"].text().starts_with("Feature") || root["format"].text().starts_with("quantized-mesh")) {
        fail(root["type"] ? Tr::tr("GeoJSON content") : Tr::tr("quantized-mesh terrain"), Failure::Kind::Unsupported);
    } else {
        fail(Tr::tr("the JSON is neither a tileset nor a glTF"));
    }
}

bool isBlank(const Part& part)
{
    return (part.model->draws.empty() && part.model->lights.empty()) ||
           (part.instances && part.instances->items.empty());
}

} // namespace

ContentRequest::ContentRequest(const Tile& tile, const TileContent& content, double pixel)
    : file(tile.file), implicitTree(content.isSubtree ? tile.implicit->tree : nullptr), tileTransform(*tile.transform),
      pixelSize(pixel / largestScale(*tile.transform))
{
    if (tile.imagery)
        imagery = Imagery::coordinatesOf(tile);
}

std::shared_ptr<Loaded> ContentRequest::decode(const Resource& resource, Resources& resources, Assets& assets) const
{
    QElapsedTimer timer;
    timer.start();
    auto loaded = std::make_shared<Loaded>();
    const bool isInline = resource.url.scheme() == "data" && file;
    const DecodeContext context{isInline ? file->url : resource.url,
                                resources,
                                assets,
                                loaded->problems,
                                file ? file->upAxis : UpAxis::Y,
                                pixelSize,
                                scope,
                                tileTransform,
                                crs.get()};
    if (imagery) {
        // A server answers 204 where its map has nothing.
        if (!resource.bytes.empty())
            loaded->parts = {Imagery::decode(resource.bytes, *imagery, context)};
    } else if (implicitTree) {
        if (const ContentFormat format = sniff(resource.bytes);
            format != ContentFormat::Subtree && format != ContentFormat::Json)
            fail(Tr::tr("it is not a subtree file"));
        loaded->format = "subtree";
        loaded->subtree = Subtree::read(resource.bytes, *implicitTree, context);
    } else if (sniff(resource.bytes) == ContentFormat::Json) {
        decodeJson(resource, *this, context, *loaded);
    } else {
        loaded->format = resource.bytes.startsWith("glTF") ? "glb" : toQString(resource.bytes.text().substr(0, 4));
        loaded->parts = decodeContent(resource.bytes, context);
    }

    for (Part& part : loaded->parts) {
        if (crs)
            reproject(part, context);
    }
    if (!loaded->tileset && !loaded->subtree && !imagery && !loaded->problems.hasErrors() &&
        std::all_of(loaded->parts.begin(), loaded->parts.end(), isBlank))
        loaded->problems.repaired(Tr::tr("the file holds nothing to draw"), Tr::tr("Leave empty files out."));
    for (const Problem& repair : resource.repairs.list())
        loaded->problems.add(repair);
    size_t tableBytes = sizeof(Loaded);
    for (const Part& part : loaded->parts)
        tableBytes += part.batchTable ? part.batchTable->storedBytes() : 0;
    loaded->charge = Charge(assets.ledger, tableBytes);
    loaded->url = resource.url;
    loaded->fileBytes = resource.bytes.size();
    loaded->isStale = resource.stale;
    loaded->decodeMs = millisecondsOf(timer);
    return loaded;
}

} // namespace tilescope
