#include "core/tileset/TilesetFile.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

constexpr const char* draftMetadata = "3DTILES_metadata";

const QStringList vectorExtensions{"3DTILES_content_gltf_vector", "CESIUM_mesh_vector", "MAXAR_content_geojson"};

bool declaresVectors(const Json& root)
{
    for (const Json& list : {root["extensionsUsed"], root.extension("3DTILES_content_gltf")["extensionsUsed"]}) {
        if (std::ranges::any_of(list.items(),
                                [](const Json& name) { return vectorExtensions.contains(name.string()); }))
            return true;
    }
    return false;
}

void checkRequiredExtensions(const Json& root)
{
    static const QStringList known{"3DTILES_batch_table_hierarchy", "3DTILES_bounding_volume_S2",
                                   "3DTILES_content_gltf",          "3DTILES_draco_point_compression",
                                   "3DTILES_implicit_tiling",       "3DTILES_metadata",
                                   "3DTILES_multiple_contents",     "MAXAR_content_3tz"};
    for (const Json& item : root["extensionsRequired"].items()) {
        const QString name = item.string();
        if (name == "3DTILES_content_voxels")
            fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
        // Writers also list their content's glTF extensions here, which the content's decoder judges.
        if (!known.contains(name) && !vectorExtensions.contains(name) && !name.startsWith("KHR_") &&
            !name.startsWith("EXT_"))
            fail(Tr::tr("the required tileset extension %1").arg(name), Failure::Kind::Unsupported);
    }
}

std::shared_ptr<const Schema> readSchema(const Json& root, const TilesetFile* parent, const DecodeContext& context)
{
    const Json home = root["schema"] || root["schemaUri"] ? root : root.extension(draftMetadata);
    if (home["schemaUri"] || home["schema"]) {
        const auto schema = attempt([&] {
            return home["schema"] ? Schema(home["schema"])
                                  : Schema(JsonDocument(context.load(home["schemaUri"].text()).bytes).root());
        });
        if (schema)
            return std::make_shared<const Schema>(*schema);
        context.problems.lost(schema.failure(), Tr::tr("schema"));
    }
    return parent ? parent->schema : std::make_shared<const Schema>();
}

} // namespace

std::shared_ptr<const TilesetFile> TilesetFile::read(const JsonDocument& document, size_t bytes,
                                                     std::shared_ptr<const TilesetFile> parent,
                                                     const DecodeContext& context)
{
    size_t depth = 0;
    for (const TilesetFile* ancestor = parent.get(); ancestor; ancestor = ancestor->parent.get(), ++depth) {
        if (ancestor->url == context.url)
            fail(Tr::tr("the tileset includes itself, in a cycle"));
    }
    limits::enforce(depth, limits::externalTilesetDepth, Tr::tr("the nesting of external tilesets"));
    const Json& root = document.root();
    checkRequiredExtensions(root);
    if (!root["root"].isObject())
        fail(Tr::tr("the tileset has no root tile"));

    auto file = std::make_shared<TilesetFile>();
    file->document = document;
    // A data URI has no folder of its own.
    file->url = context.url.scheme() == "data" && parent ? parent->url : context.url;
    const QString axis = root["asset"]["gltfUpAxis"].string().toUpper();
    file->upAxis = axis.isEmpty() && parent ? parent->upAxis
                   : axis == "X"            ? UpAxis::X
                   : axis == "Z"            ? UpAxis::Z
                                            : UpAxis::Y;
    file->holdsVectors = declaresVectors(root) || (parent && parent->holdsVectors);
    DecodeContext own = context;
    own.url = file->url;
    file->schema = readSchema(root, parent.get(), own);
    file->parent = std::move(parent);
    // Parsed JSON takes about four times the room of its text.
    file->charge = Charge(context.assets.ledger, 4 * bytes);
    return file;
}

Entity TilesetFile::metadata() const
{
    return schema->entity(document.root()["metadata"].orElse(document.root().extension(draftMetadata)["tileset"]));
}

Entity TilesetFile::groupOf(const Json& content) const
{
    const Json reference = content["group"].orElse(content.extension(draftMetadata)["group"]);
    const Json groups = document.root()["groups"].orElse(document.root().extension(draftMetadata)["groups"]);
    if (!reference || !groups)
        return reference && parent ? parent->groupOf(content) : Entity();
    const std::vector<Json> list = groups.items();
    return schema->entity(size_t(reference.integer()) < list.size() ? list[size_t(reference.integer())]
                                                                    : groups[reference.text()]);
}

Entity TilesetFile::metadataOf(const Json& owner) const
{
    const Json json = owner["metadata"].orElse(owner.extension(draftMetadata));
    return json ? schema->entity(json) : Entity();
}

} // namespace tilescope
