#include "core/output/TreeWriter.h"

#include "core/geo/JsonArray.h"
#include "core/output/CopyNames.h"
#include "core/output/PropertyWriter.h"
#include "core/source/ImplicitSource.h"
#include "core/source/ListedSource.h"
#include "core/tileset/Subtree.h"

namespace tilescope {

namespace {

/// More of an implicit tree that is written out goes into a file of its own.
constexpr qsizetype mostUnfoldedBytes = 1 << 20;

QVariantMap membersWithout(const Json& json, std::initializer_list<std::string_view> left)
{
    QVariantMap members;
    for (const auto& [key, value] : json.members()) {
        if (!std::ranges::contains(left, key))
            members.insert(toQString(key), value.toVariant());
    }
    return members;
}

template <typename Edit>
void editMap(QVariantMap& owner, const QString& key, Edit&& edit)
{
    QVariantMap map = owner.take(key).toMap();
    edit(map);
    if (!map.isEmpty())
        owner.insert(key, map);
}

void dropExtension(QVariantMap& json, const QString& name)
{
    editMap(json, "extensions", [&](QVariantMap& extensions) { extensions.remove(name); });
    for (const char* list : {"extensionsUsed", "extensionsRequired"}) {
        QStringList names = json.take(list).toStringList();
        names.removeAll(name);
        if (!names.isEmpty())
            json.insert(list, QVariantList(names.begin(), names.end()));
    }
}

void setVersion(QVariantMap& tileset, const char* version)
{
    editMap(tileset, "asset", [version](QVariantMap& asset) { asset.insert("version", version); });
}

QVariantMap boxOf(const Volume& volume)
{
    QVariantList numbers;
    for (const dvec3& part : {volume.center, volume.axes[0] * volume.half.x, volume.axes[1] * volume.half.y,
                              volume.axes[2] * volume.half.z})
        numbers << part.x << part.y << part.z;
    return {{"box", numbers}};
}

QVariantMap statedVolumeOf(const Volume& bounds, const std::shared_ptr<const StatedVolume>& region,
                           const dmat4& transform)
{
    if (region)
        return {{"region", QVariantList(region->numbers.begin(), region->numbers.end())}};
    return boxOf(bounds.transformed(glm::inverse(transform)));
}

/// The members, and then one whose text is ready.
QByteArray withMember(const QVariantMap& members, const QByteArray& key, const QByteArray& text)
{
    return toJsonText(members).chopped(1) + (members.isEmpty() ? "\"" : ", \"") + key + "\": " + text + '}';
}

QString withUpgradedEnding(const QString& name)
{
    const bool staysAsItIs =
        QStringList{"glb", "json", "geojson", "vctr", "subtree"}.contains(name.section('.', -1).toLower());
    return staysAsItIs ? name : name + ".glb";
}

/// Whether a template leads to the names that the copy gives its files, once it is without a version.
bool isPlainTemplate(const QString& uri, const QString& owner)
{
    const QString example = TileCoordinates().substitutedInto(uri);
    return leadsPlainlyTo(owner, example.section('?', 0, 0), nameInCopy(owner, example)) &&
           !uri.section('?', 1).contains('{');
}

} // namespace

QString TreeWriter::nameOf(const Tile& tile, const TileContent& content) const
{
    if (!tile.parent)
        return {};
    const QString name = nameInCopy(m_open.at(&tile).listing->name, tile.source->uriOf(content));
    return m_job.upgrades && !tile.isPlaceholder ? withUpgradedEnding(name) : name;
}

void TreeWriter::enter(const Tile& tile)
{
    const Made& parent = m_open[tile.parent];
    Made& made = m_open[&tile];
    const TilesetFile* file = tile.source->file();
    made.isRoot = !parent.listing || parent.listing->source != file;
    made.listing = parent.listing;
    if (made.isRoot) {
        const QString name = parent.awaitedTilesets.at(tile.number - tile.parent->source->firstBranchNumber()).first;
        made.listing = std::make_shared<Listing>(name, membersWithout(file->document.root(), {"root"}), file);
        enterListed(tile, made, file->document.root()["root"]);
    } else if (parent.role == Role::Explicit) {
        enterListed(tile, made, parent.sourceChildren.at(tile.number));
    } else if (parent.role == Role::Implicit || parent.role == Role::InImplicit) {
        made.role = Role::InImplicit;
    } else {
        enterUnfolded(tile, made, parent);
    }
    addContents(tile, made);
}

void TreeWriter::enterListed(const Tile& tile, Made& made, const Json& json)
{
    made.json = membersWithout(json, {"children", "content", "contents"});
    made.sourceChildren = json["children"].items();
    made.sourceContents = contentsOfTile(json);
    dropExtension(made.json, "3DTILES_multiple_contents");
    const ImplicitTree* tree = implicitTreeOf(tile);
    if (!tree)
        return;
    const QString& owner = made.listing->name;
    const auto hasPlainUri = [&](const Json& content) { return isPlainTemplate(contentUri(content).string(), owner); };
    const bool isKept = !m_job.selects() && !m_job.repairs && (json["implicitTiling"] || !m_job.upgrades) &&
                        isPlainTemplate(tree->subtreeUri, owner) &&
                        std::ranges::all_of(made.sourceContents, hasPlainUri);
    made.role = isKept ? Role::Implicit : Role::Subtree;
    if (!isKept) {
        made.json.remove("implicitTiling");
        dropExtension(made.json, "3DTILES_implicit_tiling");
    } else if (json["implicitTiling"]) {
        editMap(made.json, "implicitTiling", [&](QVariantMap& tiling) {
            tiling.insert("subtrees", QVariantMap{{"uri", tree->subtreeUri.section('?', 0, 0)}});
        });
    }
}

QVariant TreeWriter::metadataFor(const Entity& entity, const char* className, Listing& listing) const
{
    QVariantMap values;
    editMap(listing.json, "schema", [&](QVariantMap& schema) {
        editMap(schema, "classes", [&](QVariantMap& classes) {
            QVariantMap declared = classes.value(className).toMap().value("properties").toMap();
            for (const auto& [id, value] : entity.properties) {
                StoredType type = StoredType::of({value}, false);
                if (value.isNull() || type.isConverted)
                    continue;
                type.componentType = type.componentType ? "FLOAT64" : nullptr;
                declared.insert(id, type.declaration().toVariantMap());
                values.insert(id, value);
            }
            classes.insert(className, QVariantMap{{"properties", declared}});
        });
        schema.insert("id", schema.value("id", "copy"));
    });
    return QVariantMap{{"class", className}, {"properties", values}};
}

void TreeWriter::enterUnfolded(const Tile& tile, Made& made, const Made& parent)
{
    made.role = tile.isPlaceholder ? Role::Subtree : Role::Unfolded;
    made.sourceContents = parent.sourceContents;
    made.json = {{"boundingVolume", statedVolumeOf(tile.bounds, tile.region, *tile.transform)},
                 {"geometricError", tile.geometricError / largestScale(*tile.transform)}};
    if (tile.isAdditive != tile.parent->isAdditive)
        made.json.insert("refine", tile.isAdditive ? "ADD" : "REPLACE");
    if (const Entity metadata = tile.source->metadataOf(nullptr).tile;
        !metadata.properties.isEmpty() && !made.listing->json.contains("schemaUri"))
        made.json.insert("metadata", metadataFor(metadata, "unfoldedTile", *made.listing));
}

void TreeWriter::addContents(const Tile& tile, Made& made)
{
    if (made.role == Role::Implicit) {
        for (const Json& content : made.sourceContents) {
            const QString uri = contentUri(content).string().section('?', 0, 0);
            QVariantMap& json = made.contents[uint32_t(made.contents.size())] = membersWithout(content, {"url"});
            json.insert("uri", m_job.upgrades ? withUpgradedEnding(uri) : uri);
        }
    }
    if (made.role != Role::Explicit && made.role != Role::Unfolded)
        return;
    for (const TileContent& content : tile.contents) {
        QVariantMap& json = made.contents[content.index] =
            membersWithout(made.sourceContents.at(content.index), {"url"});
        json.insert("uri", uriBetween(made.listing->name, nameOf(tile, content)));
        ++made.unfitted;
        if (made.role != Role::Unfolded)
            continue;
        json.remove("boundingVolume");
        if (const Entity metadata = tile.source->metadataOf(&content).content;
            !metadata.properties.isEmpty() && !made.listing->json.contains("schemaUri"))
            json.insert("metadata", metadataFor(metadata, "unfoldedContent", *made.listing));
    }
}

void TreeWriter::noteTileset(const Tile& tile, uint32_t content, const QString& name)
{
    Made& made = m_open[&tile];
    made.unfitted -= made.contents.contains(content);
    made.awaitedTilesets[content] = {name, made.contents[content]};
    made.contents.erase(content);
}

void TreeWriter::noteContent(const Tile& tile, const TileFit& fit)
{
    if (Made& made = m_open[&tile]; made.unfitted) {
        made.fit.add(fit);
        made.unfitted -= !fit.isPartial;
    }
}

/// Returns its error, in the tileset's units.
double TreeWriter::mend(const Tile& tile, Made& made) const
{
    QVariantMap& json = made.json;
    double error = tile.geometricError;
    if (made.isRoot || json.contains("refine"))
        json.insert("refine", tile.isAdditive ? "ADD" : "REPLACE");
    if (json.value("transform").toList().size() != 16)
        json.remove("transform");
    if (m_job.repairs) {
        // What lies on the ground has no height of its own to fit to.
        const bool keepsVolume = tile.source->file()->holdsVectors && !tile.isUnbounded;
        if ((made.unfitted || keepsVolume) && !tile.isUnbounded)
            made.fit.add(tile.bounds);
        const std::optional<Volume> box = made.fit.boxUnder(*tile.transform);
        if (box && !keepsVolume) {
            json.insert("boundingVolume", boxOf(*box));
            for (auto& [index, content] : made.contents)
                content.remove("boundingVolume");
        }
        if (box) {
            made.fit = {};
            made.fit.add(box->transformed(*tile.transform));
        }
        if (!tile.requestVolume)
            json.remove("viewerRequestVolume");
        // A parent's error is raised, since lowering a child's would keep detail from showing. One of 0 is never
        // refined.
        constexpr double errorPerRadius = 1.0 / 16;
        error = std::max(error, made.largestChildError);
        if (error == 0 && !made.children.empty() && box)
            error = box->transformed(*tile.transform).radius() * errorPerRadius;
    }
    if (error != tile.geometricError || !(json.value("geometricError", -1).toDouble() >= 0))
        json.insert("geometricError", error / largestScale(*tile.transform));
    return error;
}

QByteArray TreeWriter::textOf(Made& made) const
{
    QVariantList contents;
    for (const auto& [index, content] : made.contents)
        contents.append(content);
    if (contents.size() == 1)
        made.json.insert("content", contents.first());
    if (contents.size() > 1) {
        made.json.insert("contents", contents);
        setVersion(made.listing->json, "1.1");
    }
    QByteArrayList children;
    for (const auto& [number, text] : made.children)
        children.append(text);
    return children.isEmpty() ? toJsonText(made.json)
                              : withMember(made.json, "children", '[' + children.join(",\n") + ']');
}

QByteArray TreeWriter::spunOff(const Tile& tile, const Made& made, const QByteArray& text)
{
    const QString name =
        nameInCopy(made.listing->name, "part-" + tagOf((made.listing->name + tile.path()).toUtf8()) + ".json");
    const QVariant error = made.json.value("geometricError");
    const QVariantMap tileset{{"asset", made.listing->json.value("asset")}, {"geometricError", 2 * error.toDouble()}};
    const QByteArray refine = tile.isAdditive ? R"("ADD")" : R"("REPLACE")";
    const QByteArray root = made.json.contains("refine") ? text : "{\"refine\": " + refine + ", " + text.mid(1);
    m_sink.put(name, withMember(tileset, "root", root));
    return toJsonText(QVariantMap{{"boundingVolume", made.json.value("boundingVolume")},
                                  {"geometricError", error},
                                  {"content", QVariantMap{{"uri", uriBetween(made.listing->name, name)}}}});
}

void TreeWriter::leave(const Tile& tile)
{
    Made made = std::move(m_open.extract(&tile).mapped());
    Made& parent = m_open.at(tile.parent);
    const bool isEmpty = made.contents.empty() && made.children.empty() && made.role != Role::Implicit;
    const bool isDeclared = made.isRoot || parent.role == Role::Explicit;
    if (made.role == Role::InImplicit || (isEmpty && (m_job.selects() || m_job.repairs || !isDeclared)))
        return;

    QByteArray text;
    double error = made.largestChildError;
    if (made.role == Role::Subtree && !isDeclared) {
        text = made.children.begin()->second;
    } else {
        if (!tile.parent->parent && m_job.repairs && m_job.target.georeference.matrix != dmat4(1))
            made.json.insert("transform",
                             toJsonArray(m_job.target.georeference.matrix * *tile.transform).toVariantList());
        error = m_job.repairs || m_job.upgrades ? mend(tile, made) : tile.geometricError;
        text = textOf(made);
    }
    if (made.role == Role::Unfolded && text.size() > mostUnfoldedBytes)
        text = spunOff(tile, made, text);
    parent.fit.add(made.fit);
    parent.largestChildError = std::max(parent.largestChildError, error);
    if (made.isRoot)
        finishListing(tile, made, text, error);
    else
        parent.children[tile.number] = text;
}

void TreeWriter::finishListing(const Tile& root, Made& made, const QByteArray& text, double error)
{
    QVariantMap& json = made.listing->json;
    for (const char* extension : {"MAXAR_content_3tz", "3DTILES_multiple_contents"})
        dropExtension(json, extension);
    if (json.contains("schemaUri") && !json.value("schemaUri").toString().startsWith("data:"))
        json.insert("schemaUri",
                    uriBetween(made.listing->name, nameInCopy(made.listing->name, json.value("schemaUri").toString())));
    if (m_job.repairs || m_job.upgrades) {
        const double stated = json.value("geometricError").toDouble();
        const double size = 2 * made.fit.boxUnder(dmat4(1)).value_or(root.bounds).radius();
        json.insert("geometricError", std::max(stated > 0 ? stated : size, error));
        dropExtension(json, "3DTILES_implicit_tiling");
        editMap(json, "asset", [&](QVariantMap& asset) {
            asset.insert("version", m_job.upgrades || asset.value("version") == "1.1" ? "1.1" : "1.0");
            asset.remove("gltfUpAxis");
            if (!m_job.upgrades && made.listing->source->upAxis != UpAxis::Y)
                asset.insert("gltfUpAxis", made.listing->source->upAxis == UpAxis::X ? "X" : "Z");
        });
    }
    if (m_job.upgrades) {
        // 1.1 demands both ends of each range.
        editMap(json, "properties", [](QVariantMap& ranges) {
            ranges.removeIf([](QVariantMap::iterator range) {
                return !range->toMap().contains("minimum") || !range->toMap().contains("maximum");
            });
        });
        for (const char* extension :
             {"3DTILES_content_gltf", "3DTILES_batch_table_hierarchy", "3DTILES_draco_point_compression"})
            dropExtension(json, extension);
    }
    if (!root.parent->parent) {
        m_top = json;
        m_topRoot = text;
        return;
    }

    // A tileset that is used in two places may come out differently in each.
    const QByteArray whole = withMember(json, "root", text);
    QString name = made.listing->name;
    if (m_tagsOfListings.value(name, tagOf(whole)) != tagOf(whole))
        name.insert(name.size() - qsizetype(strlen(".json")), '-' + tagOf(whole));
    m_tagsOfListings.insert(name, tagOf(whole));
    m_sink.put(name, whole);
    Made& parent = m_open.at(root.parent);
    const uint32_t index = root.number - root.parent->source->firstBranchNumber();
    QVariantMap& content = parent.contents[index] = parent.awaitedTilesets.at(index).second;
    content.insert("uri", uriBetween(parent.listing->name, name));
}

void TreeWriter::wrapLoneFile(const QString& name, const TileFit& fit)
{
    const Volume box = fit.boxUnder(dmat4(1)).value_or(Volume());
    QVariantMap root{{"boundingVolume", boxOf(box)},
                     {"geometricError", 0},
                     {"refine", "REPLACE"},
                     {"content", QVariantMap{{"uri", uriBetween(topTilesetName, name)}}}};
    if (m_job.repairs && m_job.target.georeference.matrix != dmat4(1))
        root.insert("transform", toJsonArray(m_job.target.georeference.matrix).toVariantList());
    // So large that a viewer draws it from any distance at which it can be seen.
    constexpr double errorPerRadius = 64;
    m_top = {{"geometricError", errorPerRadius * std::max(box.radius(), 1.0)}};
    setVersion(m_top, "1.1");
    m_topRoot = toJsonText(root);
}

QByteArray TreeWriter::finish(const QStringList& credits, size_t missedFiles)
{
    if (m_topRoot.isEmpty())
        fail(m_job.selects() ? Tr::tr("no tile with content touches the area") : Tr::tr("the tileset has no content"));
    editMap(m_top, "asset", [&](QVariantMap& asset) {
        editMap(asset, "extras", [&](QVariantMap& extras) {
            if (missedFiles)
                extras.insert("missingFiles", qulonglong(missedFiles));
            editMap(extras, "cesium", [&](QVariantMap& cesium) {
                for (const QString& credit : credits)
                    cesium.insert("credits", cesium.value("credits").toList() << QVariantMap{
                                                 {"html", credit.toHtmlEscaped()}, {"showOnScreen", true}});
            });
        });
    });
    return withMember(m_top, "root", m_topRoot) + '\n';
}

} // namespace tilescope
