#include "core/content/Content.h"

#include "core/base/Limits.h"
#include "core/content/TileFile.h"
#include "core/gltf/Gltf.h"
#include "core/metadata/BatchTable.h"
#include "core/splat/SplatFormats.h"

#include <set>

namespace tilescope {
namespace {

/// The format has no signature, but it starts with an earth-centred position. Text has no NUL bytes.
bool isQuantizedMesh(const Bytes& file)
{
    constexpr size_t headerSize = 88;
    const double distance = file.size() < headerSize ? 0 : glm::length(file.read<dvec3>(0));
    return distance > 1e5 && distance < 1e7 && file.text().substr(0, headerSize + 4).contains('\0');
}

Part decodeB3dm(const Bytes& bytes, const DecodeContext& context)
{
    const TileFile file(bytes, context.problems);
    size_t count = file.globalCount("BATCH_LENGTH").value_or(file.legacyFeatureCount);
    Part part = decodeGltf(file.payload, context, translation(file.globalVector("RTC_CENTER").value_or(dvec3(0))));
    const auto idsUsed = size_t(std::clamp(part.model->highestFeatureId + 1, 0.0, double(limits::elementCount)));
    if (count == 0 && !file.batchJson.empty())
        count = idsUsed;
    if (count && idsUsed > count) {
        context.problems.repaired(Tr::tr("batch ids go past the batch table"), Tr::tr("Give every id a row."),
                                  Tr::tr("ids: %L1, rows: %L2").arg(idsUsed).arg(count));
    }
    if (file.headerSize == 28 && !file.featureTable["BATCH_LENGTH"])
        context.problems.repaired(Tr::tr("the b3dm has no BATCH_LENGTH"), Tr::tr("State it; 0 without features."));
    const std::vector<Geometry>& geometries = part.model->geometries;
    if (count && !geometries.empty() && std::all_of(geometries.begin(), geometries.end(), [](const Geometry& geometry) {
            return geometry.features.kind == FeatureSource::Kind::None;
        }))
        context.problems.repaired(Tr::tr("the b3dm has features but no batch ids"),
                                  Tr::tr("Add a _BATCHID attribute."));
    if (count)
        part.batchTable =
            readBatchTable(file.batchJson, file.batchBinary, file.plausibleRows(double(count), context.problems));
    return part;
}

/// Collects the tiles that are not composites themselves.
void flatten(const Bytes& composite, size_t depth, std::vector<Bytes>& tiles, Problems& problems)
{
    limits::enforce(depth, limits::compositeDepth, Tr::tr("the nesting of composite tiles"));
    for (const Bytes& inner : innerTiles(composite, problems)) {
        if (!inner.startsWith("cmpt"))
            tiles.push_back(inner);
        else if (const auto done = attempt([&] { flatten(inner, depth + 1, tiles, problems); }); !done)
            problems.lost(done.failure());
    }
}

/// The tiles share the limit of one model, since each alone may grow to many times its size.
std::vector<Part> decodeCmpt(const Bytes& file, const DecodeContext& context)
{
    constexpr size_t bytesPerFeature = 4; // its colour in a style
    std::vector<Bytes> tiles;
    flatten(file, 0, tiles, context.problems);
    std::vector<Part> parts;
    std::set<const Model*> models;
    size_t decoded = 0;
    for (const Bytes& tile : tiles) {
        const auto added = attempt([&] {
            limits::enforce(decoded, limits::modelBytes, Tr::tr("the model's decoded size"));
            for (const Part& part : decodeContent(tile, context)) {
                decoded += (models.insert(part.model.get()).second ? part.model->charge.bytes() : 0) +
                           (part.batchTable ? part.batchTable->count() * bytesPerFeature : 0);
                parts.push_back(part);
            }
        });
        if (!added)
            context.problems.lost(added.failure());
    }
    return parts;
}

} // namespace

QString nameOf(ContentFormat format)
{
    constexpr std::array names{"b3dm", "i3dm", "pnts", "vctr", "cmpt", "glb", "spz", "ply", "splat", "subtree", "JSON"};
    return names[size_t(format)];
}

ContentFormat sniff(const Bytes& file, const QUrl& address)
{
    static const std::map<std::string_view, ContentFormat> formats{
        {"b3dm", ContentFormat::B3dm}, {"i3dm", ContentFormat::I3dm}, {"pnts", ContentFormat::Pnts},
        {"cmpt", ContentFormat::Cmpt}, {"glTF", ContentFormat::Glb},  {"subt", ContentFormat::Subtree},
        {"vctr", ContentFormat::Vctr}, {"NGSP", ContentFormat::Spz},  {"ply\n", ContentFormat::Ply},
        {"ply\r", ContentFormat::Ply}};
    const std::string_view magic = file.text().substr(0, 4);
    if (const auto found = formats.find(magic); found != formats.end())
        return found->second;
    if (address.path().endsWith(".splat", Qt::CaseInsensitive) && !file.empty())
        return ContentFormat::SplatRecords;
    if (magic == "geom")
        fail(Tr::tr("geometry tiles (geom)"), Failure::Kind::Unsupported);
    if (magic == "voxl")
        fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
    if (isQuantizedMesh(file))
        fail(Tr::tr("a lone terrain tile; open the layer.json that it belongs to"), Failure::Kind::Unsupported);
    if (file.empty())
        fail(Tr::tr("the file is empty"));
    const std::string_view text =
        file.text().substr(std::min(file.text().find_first_not_of(" \t\r\n\xef\xbb\xbf"), file.size()));
    if (text.starts_with('{') || text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return ContentFormat::Json;
    if (text.starts_with('<'))
        fail(Tr::tr("it is an HTML page or XML, not 3D Tiles"));
    fail(Tr::tr("it is not a tileset, tile or glTF file (it starts with the bytes %1)")
             .arg(QString(QByteArray(magic.data(), qsizetype(magic.size())).toHex(' '))));
}

std::vector<Part> decodeContent(const Bytes& file, const DecodeContext& context)
{
    switch (sniff(file, context.url)) {
    case ContentFormat::Spz: return {partOfSplats(decodeSpz(file, context.problems), context)};
    case ContentFormat::Ply: return {partOfSplats(decodeSplatPly(file, context.problems), context)};
    case ContentFormat::SplatRecords: return {partOfSplats(decodeSplatRecords(file, context.problems), context)};
    case ContentFormat::B3dm: return {decodeB3dm(file, context)};
    case ContentFormat::I3dm: return {decodeI3dm(file, context)};
    case ContentFormat::Pnts: return {decodePnts(file, context)};
    case ContentFormat::Vctr: return decodeVctr(file, context);
    case ContentFormat::Cmpt: return decodeCmpt(file, context);
    case ContentFormat::Subtree: fail(Tr::tr("it is a subtree file; open the tileset that it belongs to"));
    default: return {decodeGltf(file, context)};
    }
}

} // namespace tilescope
