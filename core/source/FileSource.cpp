#include "core/source/FileSource.h"

#include "core/content/Content.h"
#include "core/source/ExplicitSource.h"

namespace tilescope {
namespace {

class FileSource : public TileSource {
public:
    explicit FileSource(QUrl url) : m_url(std::move(url)) {}

    bool leadsOn(const TileContent&) const override { return true; }
    QString uriOf(const TileContent&) const override { return {}; }
    QUrl urlOf(const TileContent&, Problems*) const override { return m_url; }
    Decoder decoderOf(const TileContent&) const override { return decoderFor(nullptr); }

private:
    QUrl m_url;
};

void decodeJson(const Resource& file, const std::shared_ptr<const TilesetFile>& listing, DecodeContext context,
                Loaded& loaded)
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

std::function<void(Tile&)> fileAt(const QUrl& url)
{
    return [url](Tile& top) {
        top.source = std::make_shared<FileSource>(url);
        top.contents.emplace_back();
    };
}

Decoder decoderFor(std::shared_ptr<const TilesetFile> listing)
{
    return [listing = std::move(listing)](const Resource& file, DecodeContext context, Loaded& loaded) {
        if (listing) {
            context.upAxis = listing->upAxis;
            // A data URI has no folder of its own.
            context.url = file.url.scheme() == "data" ? listing->url : file.url;
        }
        if (sniff(file.bytes) == ContentFormat::Json) {
            decodeJson(file, listing, context, loaded);
        } else {
            loaded.format = file.bytes.startsWith("glTF") ? "glb" : toQString(file.bytes.text().substr(0, 4));
            loaded.parts = decodeContent(file.bytes, context);
        }
        if (!loaded.branch && !loaded.problems.hasErrors() && std::ranges::all_of(loaded.parts, isBlank))
            loaded.problems.repaired(Tr::tr("the file holds nothing to draw"), Tr::tr("Leave empty files out."));
    };
}

} // namespace tilescope
