#include "tests/support/Fixtures.h"

#include <QBuffer>
#include <QImage>
#include <QJsonDocument>

#include <draco/compression/encode.h>
#include <libdeflate.h>
#include <webp/encode.h>

namespace tilescope::fixtures {
namespace {

QJsonObject merged(QJsonObject base, const QByteArray& members)
{
    const QJsonObject more = object(members);
    for (auto member = more.begin(); member != more.end(); ++member)
        base.insert(member.key(), member.value());
    return base;
}

QByteArray textOf(const QJsonObject& root)
{
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QJsonObject object(const QByteArray& text)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json('{' + text + '}'), &error);
    if (document.isNull())
        qFatal("%s in %s", qPrintable(error.errorString()), text.left(2000).data());
    return document.object();
}

QByteArray dataUri(const QByteArray& bytes)
{
    return "data:application/octet-stream;base64," + bytes.toBase64();
}

QByteArray gzip(const QByteArray& bytes)
{
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    QByteArray out(qsizetype(libdeflate_gzip_compress_bound(compressor, size_t(bytes.size()))), Qt::Uninitialized);
    out.resize(qsizetype(
        libdeflate_gzip_compress(compressor, bytes.data(), size_t(bytes.size()), out.data(), size_t(out.size()))));
    libdeflate_free_compressor(compressor);
    return out;
}

QByteArray repeated(const QByteArray& text, int count)
{
    QByteArrayList copies;
    for (int index = 0; index < count; ++index)
        copies.append(QByteArray(text).replace('#', QByteArray::number(index)));
    return copies.join(',');
}

QByteArray triangleBytes()
{
    return floats({0, 0, 0, 1, 0, 0, 0, 1, 0});
}

Gltf::Gltf()
{
    with(triangleBytes(), 5126, "VEC3");
}

Gltf& Gltf::with(const QByteArray& bytes, int componentType, const char* type, const QByteArray& more)
{
    const size_t size = componentType >= 5125 ? 4 : componentType >= 5122 ? 2 : 1;
    addAccessor(bytes, componentType, type, size_t(bytes.size()) / size / componentsNamed(type), object(more));
    return *this;
}

Gltf& Gltf::withView(const QByteArray& bytes)
{
    addView(bytes);
    return *this;
}

QByteArray Gltf::glb(const QByteArray& primitive, const QByteArray& root) const
{
    GlbWriter writer = *this;
    writer.add("meshes", {{"primitives", QJsonArray{merged(object("'attributes':{'POSITION':0}"), primitive)}}});
    writer.add("nodes", {{"mesh", 0}});
    writer.json = merged(writer.json, root);
    return writer.finish();
}

QByteArray legacyGltf(const QByteArray& root, const QByteArray& more)
{
    return textOf(merged(
        object("'buffers':{'b':{'uri':'" + dataUri(triangleBytes() + more) +
               "'}},"
               "'bufferViews':{'v':{'buffer':'b'}},"
               "'accessors':{'p':{'bufferView':'v','byteStride':0,'componentType':5126,'count':3,'type':'VEC3'}},"
               "'meshes':{'m':{'primitives':[{'attributes':{'POSITION':'p'}}]}},"
               "'nodes':{'n':{'meshes':['m']}},'scenes':{'s':{'nodes':['n']}},'scene':'s'"),
        root));
}

QByteArray tileFile(const QByteArray& magic, const QJsonObject& featureTable, const QByteArray& featureBinary,
                    const QJsonObject& batchTable, const QByteArray& batchBinary, const QByteArray& payload)
{
    const QByteArray format = magic == "i3dm" ? words({payload.startsWith("glTF")}) : QByteArray();
    const qsizetype headerSize = 28 + format.size();
    QByteArray body;
    const auto append = [&](const QByteArray& section, char fill) {
        const qsizetype start = body.size();
        body.append(section).append((8 - (headerSize + body.size()) % 8) % 8, fill);
        return uint32_t(body.size() - start);
    };
    const auto tableOf = [](const QJsonObject& table) { return table.isEmpty() ? QByteArray() : textOf(table); };
    const QByteArray sizes = words({append(tableOf(featureTable), ' '), append(featureBinary, 0),
                                    append(tableOf(batchTable), ' '), append(batchBinary, 0)});
    append(payload, ' ');
    return magic + words({1, uint32_t(headerSize + body.size())}) + sizes + format + body;
}

QByteArray tile(const char* magic, const QByteArray& featureTable, const QByteArray& featureBinary,
                const QByteArray& batchTable, const QByteArray& batchBinary, QByteArray payload)
{
    if (payload.isEmpty() && magic != QByteArray("pnts"))
        payload = Gltf().glb();
    return tileFile(magic, object(featureTable), featureBinary, object(batchTable), batchBinary, payload);
}

QByteArray composite(const QByteArrayList& tiles)
{
    return "cmpt" + words({1, uint32_t(16 + tiles.join().size()), uint32_t(tiles.size())}) + tiles.join();
}

QByteArray child(const QByteArray& members)
{
    return textOf(merged(object("'boundingVolume':{'box':[0,0,0,8,0,0,0,8,0,0,0,8]},'geometricError':0"), members));
}

QByteArray tileset(const QByteArray& root, const QByteArray& top)
{
    QJsonObject whole = object("'asset':{'version':'1.1'},'geometricError':64");
    whole.insert("root",
                 merged(QJsonDocument::fromJson(child("'geometricError':16,'refine':'REPLACE'")).object(), root));
    return textOf(merged(whole, top));
}

QByteArray image(const char* format, int width, int height, const std::vector<uint32_t>& pixels)
{
    QImage picture(width, height, QImage::Format_ARGB32);
    picture.fill(pixels.front());
    std::memcpy(picture.bits(), pixels.data(), pixels.size() * 4);
    if (format == QByteArray("WebP")) {
        uint8_t* data = nullptr;
        const size_t size = WebPEncodeLosslessBGRA(picture.bits(), width, height, width * 4, &data);
        const QByteArray bytes(reinterpret_cast<char*>(data), qsizetype(size));
        WebPFree(data);
        return bytes;
    }
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data();
}

QByteArray dracoTriangle(bool asPoints, bool sequential)
{
    using draco::GeometryAttribute;
    draco::Mesh mesh;
    mesh.set_num_points(3);
    mesh.AddFace({draco::PointIndex(0), draco::PointIndex(1), draco::PointIndex(2)});
    const auto add = [&](GeometryAttribute::Type meaning, draco::DataType type, int8_t components,
                         const QByteArray& values) {
        GeometryAttribute attribute;
        attribute.Init(meaning, nullptr, components, type, false, values.size() / 3, 0);
        mesh.attribute(mesh.AddAttribute(attribute, true, 3))->buffer()->Write(0, values.data(), size_t(values.size()));
    };
    add(GeometryAttribute::POSITION, draco::DT_FLOAT32, 3, triangleBytes());
    add(GeometryAttribute::NORMAL, draco::DT_FLOAT32, 3, floats({0, 0, 1}).repeated(3));
    add(GeometryAttribute::COLOR, draco::DT_UINT8, 3, octets({255, 0, 0, 0, 255, 0, 0, 0, 255}));
    add(GeometryAttribute::GENERIC, draco::DT_UINT16, 1, shorts({7, 8, 9}));
    draco::Encoder encoder;
    encoder.SetAttributeQuantization(GeometryAttribute::POSITION, 14);
    encoder.SetAttributeQuantization(GeometryAttribute::NORMAL, 10);
    // Both kinds of geometry number their sequential method 0.
    encoder.SetEncodingMethod(sequential ? 0 : 1);
    draco::EncoderBuffer out;
    promise((asPoints ? encoder.EncodePointCloudToBuffer(mesh, &out) : encoder.EncodeMeshToBuffer(mesh, &out)).ok(),
            "Draco encodes");
    return {out.data(), qsizetype(out.size())};
}

} // namespace tilescope::fixtures
