#include "core/analysis/Describe.h"

#include "core/content/Content.h"
#include "core/content/TileFile.h"
#include "core/gltf/Glb.h"
#include "core/model/Splats.h"
#include "core/query/ScanQuery.h"
#include "core/scene/Layer.h"
#include "core/source/ImplicitSource.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tilescope {
namespace {

constexpr size_t mostTilesToCount = 2'000'000;
constexpr size_t mostFilesToRead = 500;
constexpr qsizetype mostListed = 64;
constexpr size_t mostTextBytes = 1 << 20;

QString readableJson(const Bytes& text)
{
    const QByteArray bytes = text.toByteArray().replace('\0', ' ');
    const QJsonDocument document = text.size() < mostTextBytes ? QJsonDocument::fromJson(bytes) : QJsonDocument();
    const QByteArray shown = document.isNull() ? bytes : document.toJson();
    return QString::fromUtf8(shown.left(mostTextBytes)) +
           (size_t(shown.size()) > mostTextBytes ? '\n' + Tr::tr("… (cut after 1 MiB)") : "");
}

void describeBytes(const Bytes& file, FileDetails& details, size_t depth = 0)
{
    Problems ignored;
    const ContentFormat format = sniff(file);
    const auto addText = [&](const QString& title, const Bytes& json) {
        if (!json.empty() && details.texts.size() < mostListed)
            details.texts.append({title, readableJson(json)});
    };
    if (format == ContentFormat::Cmpt) {
        for (const Bytes& inner : depth < 8 ? innerTiles(file, ignored) : std::vector<Bytes>())
            (void)attempt([&] { describeBytes(inner, details, depth + 1); });
    } else if (format == ContentFormat::Subtree) {
        addText(Tr::tr("Subtree"), file.slice(24, file.read<uint64_t>(8)));
    } else if (format == ContentFormat::Glb || format == ContentFormat::Json) {
        const Bytes json = gltf::splitGlb(file, ignored).json;
        const JsonDocument document(json);
        const Json& root = document.root();
        addText(root["root"] ? Tr::tr("Tileset") : "glTF", json);
        details.summary.insert("asset", root["asset"].toVariant());
        details.summary.insert("extensions", root["extensionsUsed"].toVariant().toList());
    } else if (format != ContentFormat::Spz && format != ContentFormat::Ply) {
        const TileFile tile(file, ignored);
        details.summary.insert("header", QVariantMap{{"magic", toQString(file.text().substr(0, 4))},
                                                     {"version", file.read<uint32_t>(4)},
                                                     {"byteLength", file.read<uint32_t>(8)},
                                                     {"headerBytes", qulonglong(tile.headerSize)},
                                                     {"featureTableBinaryBytes", qulonglong(tile.featureBinary.size())},
                                                     {"batchTableJsonBytes", qulonglong(tile.batchJson.size())},
                                                     {"batchTableBinaryBytes", qulonglong(tile.batchBinary.size())}});
        addText(Tr::tr("Feature table"), tile.featureTable ? toJsonText(tile.featureTable.toVariant()) : QByteArray());
        addText(Tr::tr("Batch table"), tile.batchJson);
        if (tile.payload.startsWith("glTF"))
            describeBytes(tile.payload, details, depth + 1);
    }
}

QVariantMap describe(const Material& material)
{
    constexpr std::array shadings{"unlit", "metallic-roughness", "specular-glossiness", "constant", "Lambert", "Phong",
                                  "Blinn"};
    constexpr std::array alphaModes{"opaque", "mask", "blend"};
    const vec4& color = material.baseColor;
    return {{"name", material.name},
            {"shading", material.technique ? "embedded shader" : shadings[size_t(material.shading)]},
            {"alpha", alphaModes[size_t(material.alpha)]},
            {"doubleSided", material.doubleSided},
            {"baseColor", QVariantList{color.r, color.g, color.b, color.a}}};
}

void describeParts(const std::vector<Part>& parts, FileDetails& details)
{
    std::array<qulonglong, 3> primitives{};
    qulonglong splats = 0;
    int splatDegree = 0;
    qulonglong instances = 0;
    qulonglong features = 0;
    QStringList properties;
    QVariantList materials;
    QVariantList textures;
    for (const Part& part : parts) {
        const std::vector<uint32_t> sets = part.featureSets();
        instances += part.instances ? part.instances->items.size() : 0;
        for (size_t index = 0; index < sets.size(); ++index) {
            const Draw& draw = part.model->draws[index];
            const Geometry& geometry = part.model->geometries[draw.geometry];
            forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
                splatDegree = std::max(splatDegree, geometry.splats ? geometry.splats->degree : 0);
                (geometry.splats ? splats : primitives[size_t(geometry.topology)]) +=
                    geometry.primitiveCount() * (placement.instances ? placement.instances->items.size() : 1);
            });
            if (const auto table = part.featuresOf(draw).table; table && sets[index] == index) {
                features += table->count();
                for (const Column& column : table->columns())
                    properties.append(column.name);
            }
        }
        for (size_t index = 0; index < part.model->materials.size() && materials.size() < mostListed; ++index)
            materials.append(describe(part.model->materials[index]));
        for (const std::shared_ptr<const Image>& image : part.model->images()) {
            textures.append(QString("%1 × %2").arg(image->sourceSize.x).arg(image->sourceSize.y));
            const QImage pixels(image->pixels.data(), image->size.x, image->size.y, QImage::Format_RGBA8888);
            if (details.previews.size() < mostListed)
                details.previews.append(
                    {textures.last().toString(),
                     pixels.scaled(192, 192, Qt::KeepAspectRatio, Qt::SmoothTransformation).copy()});
        }
    }
    properties.removeDuplicates();
    if (splats)
        details.summary.insert({{"splats", splats}, {"splatDegree", splatDegree}});
    details.summary.insert({{"points", primitives[0]},
                            {"lines", primitives[1]},
                            {"triangles", primitives[2]},
                            {"instances", instances},
                            {"features", features},
                            {"properties", properties},
                            {"materials", materials},
                            {"textures", textures}});
}

FileDetails describeFile(const ScanQuery::Visit& visit)
{
    FileDetails details;
    details.summary = {
        {"file", visit.name}, {"format", visit.loaded.format}, {"bytes", qulonglong(visit.resource.bytes.size())}};
    (void)attempt([&] { describeBytes(visit.resource.bytes, details); });
    if (!visit.loaded.parts.empty())
        describeParts(visit.loaded.parts, details);
    return details;
}

/// Whether the name promises something to draw. Any other file may be a tileset, and only its bytes tell.
bool isNamedAsContent(const QString& uri)
{
    static const QStringList suffixes{"b3dm", "i3dm", "pnts", "cmpt", "glb", "gltf", "vctr", "geom", "terrain"};
    return suffixes.contains(QFileInfo(uri.section('?', 0, 0)).suffix().toLower());
}

QVariantMap describe(const Volume& volume)
{
    QVariantMap bounds{{"center", QVariantList{volume.center.x, volume.center.y, volume.center.z}},
                       {"radius", volume.radius()},
                       {"georeferenced", isOnEarth(volume)}};
    if (const Geodetic place = wgs84::toGeodetic(volume.center); wgs84::isNearSurface(volume.center))
        bounds.insert({{"longitude", place.longitude}, {"latitude", place.latitude}, {"height", place.height}});
    return bounds;
}

QVariantMap describe(const SourceFacts& facts, const QString& format)
{
    constexpr std::array kinds{"tileset", "terrain", "imagery", "vectors"};
    QVariantMap summary = facts.summary;
    summary.insert({{"format", format}, {"kind", kinds[size_t(facts.kind)]}});
    std::vector<dvec3> places = facts.placesOnGround;
    places.insert(places.end(), facts.placesInSpace.begin(), facts.placesInSpace.end());
    if (!places.empty())
        summary.insert("bounds", describe(uprightBoxOf(places, Ground{true})));
    QVariantMap layers;
    for (const auto& [name, title] : facts.parts)
        layers.insert(name, title);
    if (!layers.isEmpty())
        summary.insert("layers", layers);
    return summary;
}

} // namespace

Result<QList<FileDetails>> inspectTile(Sources& sources, const Target& target, const QString& tilePath)
{
    QList<FileDetails> files;
    std::optional<Problem> failure;
    ScanQuery walk{.need = Need::Previews, .onlyTile = tilePath};
    walk.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        if (visit.path != tilePath)
            return {};
        return [&files, details = describeFile(visit)] { files.append(details); };
    };
    walk.onProblem = [&](const Problem& problem) {
        failure = problem.severity == Problem::Severity::Error ? problem : failure;
    };
    const Result<bool> finished = walk.run(sources, target.unplaced());
    if (!finished)
        return finished.failure();
    return files.isEmpty() && failure ? Result<QList<FileDetails>>(Failure{failure->text()}) : files;
}

Result<QVariantMap> describeSource(Sources& sources, const Target& target,
                                   const std::function<void(const Problem&)>& onProblem)
{
    QVariantMap result;
    QMap<QString, qulonglong> contentTypes;
    QStringList refinements;
    qulonglong tiles = 0;
    qulonglong externals = 0;

    int depth = 0;
    bool hasSampled = false;
    bool hasSeenSample = false;
    bool namesMislead = false;
    ScanQuery walk;
    walk.isSpotCheck = true;
    walk.kinds = {SourceKind::Tileset};
    walk.onProblem = [&](const Problem& problem) {
        hasSeenSample |= hasSampled && problem.severity == Problem::Severity::Error;
        onProblem(problem);
    };
    walk.need = Need::Previews;
    walk.opens = [&](const Tile& tile) {
        const auto isInDoubt = [&](const TileContent& content) {
            return namesMislead || !isNamedAsContent(tile.source->uriOf(content));
        };
        const bool mayLeadOn = tile.children.empty() && std::ranges::any_of(tile.contents, isInDoubt);
        return mayLeadOn || (!tile.contents.empty() && !std::exchange(hasSampled, true));
    };
    // The first file tells whether names can be trusted, so its siblings wait for it.
    walk.isReady = [&] { return !hasSampled || hasSeenSample; };
    walk.onTile = [&](const Tile& tile) {
        if (tile.depth == 1) {
            result.insert("geometricError", tile.source->file()->document.root()["geometricError"].toVariant());
            result.insert("metadata", toMap(tile.source->file()->metadata().properties));
            if (!tile.isUnbounded)
                result.insert("bounds", describe(tile.bounds));
        }
        if (const ImplicitTree* tree = implicitTreeOf(tile))
            result.insert("implicitTiling", QVariantMap{{"scheme", tree->isOctree ? "OCTREE" : "QUADTREE"},
                                                        {"levels", tree->availableLevels}});
        if (tile.isPlaceholder)
            return;
        ++tiles;
        int level = 0;
        for (const Tile* above = &tile; above->parent; above = above->parent)
            level += !above->isLink();
        depth = std::max(depth, level);
        if (const QString refine = tile.isAdditive ? "ADD" : "REPLACE"; !refinements.contains(refine))
            refinements.append(refine);
        for (const TileContent& content : tile.contents) {
            const QString uri = tile.source->uriOf(content);
            ++contentTypes[uri.startsWith("data:") ? "data URI" : QFileInfo(uri.section('?', 0, 0)).suffix().toLower()];
        }
    };
    walk.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        const bool isTop = visit.path.isEmpty();
        if (!isTop && visit.loaded.parts.empty())
            return [&, isTileset = visit.loaded.format == "tileset", name = visit.name] {
                externals += isTileset;
                namesMislead |= isTileset && isNamedAsContent(name);
            };
        QVariantMap summary = describeFile(visit).summary;
        if (visit.loaded.facts)
            summary = describe(*visit.loaded.facts, visit.loaded.format);
        if (isTop && !visit.loaded.parts.empty() && !visit.loaded.parts.front().model->bounds.isEmpty())
            summary.insert("bounds", describe(visit.loaded.parts.front().volume()));
        return [&, summary, isTop] {
            if (!result.contains("firstContent"))
                result.insert(isTop ? summary : QVariantMap{{"firstContent", summary}});
            hasSeenSample |= !isTop;
        };
    };

    walk.onProgress = [&](const ScanQuery::Progress& progress) {
        return tiles < mostTilesToCount && progress.done < (progress.allowsScanning ? mostFilesToRead : 2);
    };
    const Result<bool> finished = walk.run(sources, target.unplaced());
    if (!finished)
        return finished.failure();
    result.insert("source", displayName(target.source));
    result.remove("file");
    if (result["format"] == "tileset") {
        QVariantMap contents;
        for (auto type = contentTypes.begin(); type != contentTypes.end(); ++type)
            contents.insert(type.key().isEmpty() ? "no suffix" : type.key(), *type);
        result.insert({{"tiles", tiles},
                       {"levels", depth},
                       {"refine", refinements},
                       {"contents", contents},
                       {"externalTilesets", externals},
                       {"countedWholeTree", *finished}});
    }
    return result;
}

} // namespace tilescope
