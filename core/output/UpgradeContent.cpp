#include "core/output/UpgradeContent.h"

#include "core/content/TileFile.h"
#include "core/geo/JsonArray.h"
#include "core/gltf/Glb.h"
#include "core/output/ModelWriter.h"

#include <QJsonDocument>

namespace tilescope {

namespace {

/// Those that today's viewers no longer read.
bool isOutdatedExtension(const QJsonValue& name)
{
    static const QStringList outdated{"KHR_materials_common",       "KHR_technique_webgl",
                                      "KHR_techniques_webgl",       "KHR_blend",
                                      "WEB3D_quantized_attributes", "EXT_feature_metadata"};
    return outdated.contains(name.toString());
}

bool canBeRewritten(const Part& part)
{
    return !part.model->isVector &&
           std::ranges::none_of(part.model->geometries, [](const Geometry& geometry) { return bool(geometry.splats); });
}

template <typename Edit>
void editObject(QJsonObject& owner, const QString& key, Edit&& edit)
{
    QJsonObject object = owner.take(key).toObject();
    edit(object);
    if (!object.isEmpty())
        owner.insert(key, object);
}

template <typename Edit>
void editEach(QJsonObject& owner, const QString& key, Edit&& edit)
{
    QJsonArray edited;
    for (const QJsonValue item : owner.take(key).toArray()) {
        QJsonObject object = item.toObject();
        edit(object);
        edited.append(object);
    }
    if (!edited.isEmpty())
        owner.insert(key, edited);
}

void renameBatchIds(QJsonObject& attributes)
{
    if (attributes.contains("_BATCHID"))
        attributes.insert("_FEATURE_ID_0", attributes.take("_BATCHID"));
}

void addBatchTable(GlbWriter& glb, const FeatureTable& table, Problems& losses)
{
    PropertyWriter properties(glb, losses);
    QJsonObject set{{"attribute", 0}, {"featureCount", qint64(table.count())}};
    if (const std::optional<int> index = properties.add(table))
        set.insert("propertyTable", *index);
    properties.finish();
    glb.declare("EXT_mesh_features");
    const auto editPrimitive = [&](QJsonObject& primitive) {
        if (!primitive["attributes"].toObject().contains("_BATCHID"))
            return;
        editObject(primitive, "attributes", renameBatchIds);
        editObject(primitive, "extensions", [&](QJsonObject& extensions) {
            extensions.insert("EXT_mesh_features", QJsonObject{{"featureIds", QJsonArray{set}}});
            editObject(extensions, "KHR_draco_mesh_compression",
                       [](QJsonObject& draco) { editObject(draco, "attributes", renameBatchIds); });
        });
    };
    editEach(glb.json, "meshes", [&](QJsonObject& mesh) { editEach(mesh, "primitives", editPrimitive); });
}

/// Puts the relative centre and the up axis into a node above the scene.
void place(GlbWriter& glb, const dmat4& matrix)
{
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        QVariantList names = glb.json.take(list).toArray().toVariantList();
        names.removeAll("CESIUM_RTC");
        if (!names.isEmpty())
            glb.json.insert(list, QJsonArray::fromVariantList(names));
    }
    editObject(glb.json, "extensions", [](QJsonObject& extensions) { extensions.remove("CESIUM_RTC"); });
    if (matrix == dmat4(1))
        return;
    const QJsonValue shown = glb.json.value("scenes").toArray().at(glb.json.value("scene").toInt())["nodes"];
    const int top = glb.add("nodes", {{"matrix", toJsonArray(matrix)}, {"children", shown}});
    glb.json.insert("scenes", QJsonArray{QJsonObject{{"nodes", QJsonArray{top}}}});
    glb.json.insert("scene", 0);
}

/// Drafts did without. Returns whether it had to.
bool giveSchemaAnId(QJsonObject& gltf)
{
    const QJsonObject schema = gltf.value("extensions")["EXT_structural_metadata"]["schema"].toObject();
    if (schema.isEmpty() || schema.contains("id"))
        return false;
    editObject(gltf, "extensions", [](QJsonObject& extensions) {
        editObject(extensions, "EXT_structural_metadata", [](QJsonObject& metadata) {
            editObject(metadata, "schema", [](QJsonObject& edited) { edited.insert("id", "features"); });
        });
    });
    return true;
}

/// Whether the batch table can simply be tied to the ids that the glTF has.
bool takesBatchTable(const Part& part, const gltf::Chunks& chunks)
{
    const auto hasBatchIds = [](const Geometry& geometry) {
        return geometry.features.kind == FeatureSource::Kind::Attribute && !geometry.features.table;
    };
    const std::string_view text = chunks.json.text();
    return !chunks.binary.empty() && std::ranges::all_of(part.model->geometries, hasBatchIds) &&
           text.contains("\"_BATCHID\"") && part.model->highestFeatureId < double(part.batchTable->count()) &&
           !text.contains("EXT_structural_metadata");
}

std::optional<Bytes> withGltfKept(const Bytes& file, const Part& part, Problems& losses)
{
    Problems ofContainer;
    const Bytes gltf = file.startsWith("b3dm") ? TileFile(file, ofContainer).payload : file;
    const gltf::Chunks chunks = gltf::splitGlb(gltf, ofContainer);
    GlbWriter glb{.json = QJsonDocument::fromJson(chunks.json.toByteArray()).object()};
    const QJsonArray used = glb.json.value("extensionsUsed").toArray();
    const bool hasScene =
        !glb.json.value("scenes").toArray().at(glb.json.value("scene").toInt())["nodes"].toArray().isEmpty();
    // Only writing it anew mends a flaw inside the glTF.
    const auto isOfContainer = [&](const Problem& flaw) { return std::ranges::contains(ofContainer.list(), flaw); };
    const bool isFlawless = std::ranges::all_of(part.model->problems.list(), isOfContainer) || !canBeRewritten(part);
    const bool isSound =
        isFlawless && !glb.json.contains("techniques") && std::none_of(used.begin(), used.end(), isOutdatedExtension);
    if (!hasScene || !isSound || (part.batchTable && !takesBatchTable(part, chunks)))
        return std::nullopt;

    const dmat4 matrix = tileToGltf * part.transform * part.model->transform;
    const bool hasChanged = giveSchemaAnId(glb.json);
    if (file.startsWith("glTF") && matrix == dmat4(1) && ofContainer.list().empty() && !hasChanged)
        return file;
    glb.binary = chunks.binary.toByteArray();
    glb.binary.append(-glb.binary.size() & 7, 0);
    place(glb, matrix);
    if (part.batchTable)
        addBatchTable(glb, *part.batchTable, losses);
    if (QJsonArray buffers = glb.json.value("buffers").toArray(); !glb.binary.isEmpty() && !buffers.isEmpty()) {
        buffers[0] = QJsonObject{{"byteLength", glb.binary.size()}};
        glb.json.insert("buffers", buffers);
    }
    return glb.finish();
}

} // namespace

Bytes upgradedContent(const Bytes& file, const Loaded& loaded, Problems& losses)
{
    if (QStringList{"b3dm", "glb", "glTF"}.contains(loaded.format) && loaded.parts.size() == 1) {
        if (const std::optional<Bytes> kept = withGltfKept(file, loaded.parts.front(), losses))
            return *kept;
    }
    if (!std::ranges::all_of(loaded.parts, canBeRewritten)) {
        losses.repaired(Tr::tr("vectors and splats keep their format"), {});
        return file;
    }
    ModelWriter writer(losses);
    for (const Part& part : loaded.parts)
        writer.add(part);
    writer.finish();
    return writer.glb.finish();
}

} // namespace tilescope
