#include "core/output/Repack.h"

#include "core/base/Limits.h"
#include "core/content/TileFile.h"
#include "core/gltf/GlbWriter.h"

namespace tilescope {

namespace {

QByteArray wordsOf(const std::vector<qsizetype>& numbers)
{
    return GlbWriter::bytesOf(std::vector<uint32_t>(numbers.begin(), numbers.end()));
}

/// Its length is that of its chunks, whatever it states and whatever follows.
QByteArray repackedGlb(const Bytes& glb)
{
    constexpr size_t headerBytes = 12;
    size_t end = glb.size();
    if (glb.read<uint32_t>(4) == 2) {
        end = headerBytes + 8 + glb.read<uint32_t>(headerBytes);
        if (end + 8 <= glb.size() && glb.from(end + 4).startsWith("BIN"))
            end += 8 + size_t(glb.read<uint32_t>(end));
        else if (end + 8 <= glb.size())
            end = glb.size();
    }
    const QByteArray bytes = glb.slice(0, std::min(end, glb.size())).toByteArray();
    return bytes.first(8) + wordsOf({bytes.size()}) + bytes.sliced(headerBytes);
}

QByteArray cleanJson(const Bytes& text)
{
    std::string clean;
    if (text.text().contains('{'))
        JsonDocument(text).root().appendTo(clean);
    return QByteArray::fromStdString(clean);
}

QByteArray repackedTile(const Bytes& file)
{
    Problems mended;
    const TileFile tile(file, mended);
    const bool isInstanced = file.startsWith("i3dm");
    QVariantMap features = tile.featureTable.toVariant().toMap();
    const QByteArray batchJson = cleanJson(tile.batchJson);
    if (file.startsWith("b3dm") && !features.contains("BATCH_LENGTH")) {
        size_t rows = tile.legacyFeatureCount;
        const JsonDocument table = batchJson.isEmpty() ? JsonDocument() : JsonDocument(batchJson);
        for (const auto& [name, values] : table.root().members())
            rows = std::max(rows, tile.legacyFeatureCount ? 0 : values.items().size());
        features.insert("BATCH_LENGTH", qulonglong(rows));
    }

    const qsizetype headerBytes = isInstanced ? 32 : 28;
    QByteArray body;
    std::vector<qsizetype> lengths;
    const auto append = [&](const QByteArray& section, char fill) {
        const qsizetype start = body.size();
        body += section;
        body.append(-(headerBytes + body.size()) & 7, fill);
        lengths.push_back(body.size() - start);
    };
    append(toJsonText(features), ' ');
    append(tile.featureBinary.toByteArray(), 0);
    append(batchJson, ' ');
    append(tile.batchBinary.toByteArray(), 0);
    const bool holdsGlb = tile.payload.startsWith("glTF");
    append(holdsGlb      ? repackedGlb(tile.payload)
           : isInstanced ? tile.payload.toByteArray()
                         : QByteArray(),
           holdsGlb ? 0 : ' ');
    lengths.pop_back();
    if (isInstanced)
        lengths.push_back(holdsGlb);
    return file.slice(0, 4).toByteArray() + wordsOf({1, headerBytes + body.size()}) + wordsOf(lengths) + body;
}

QByteArray repackedAt(const Bytes& file, size_t depth)
{
    limits::enforce(depth, limits::compositeDepth, Tr::tr("the nesting of composite tiles"));
    if (file.startsWith("b3dm") || file.startsWith("i3dm") || file.startsWith("pnts"))
        return repackedTile(file);
    if (!file.startsWith("cmpt"))
        return file.startsWith("glTF") ? repackedGlb(file) : file.toByteArray();
    Problems mended;
    const std::vector<Bytes> tiles = innerTiles(file, mended);
    QByteArray body;
    for (const Bytes& tile : tiles)
        body += repackedAt(tile, depth + 1);
    return "cmpt" + wordsOf({1, 16 + body.size(), std::ssize(tiles)}) + body;
}

} // namespace

Bytes repacked(const Bytes& file)
{
    return repackedAt(file, 0);
}

} // namespace tilescope
