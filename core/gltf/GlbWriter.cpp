#include "core/gltf/GlbWriter.h"

#include <QJsonDocument>

namespace tilescope {
namespace {

QByteArray padded(QByteArray bytes, char fill, qsizetype unit, qsizetype before = 0)
{
    return bytes.append((unit - (before + bytes.size()) % unit) % unit, fill);
}

QByteArray words(std::initializer_list<qsizetype> values)
{
    return GlbWriter::bytesOf(std::vector<uint32_t>(values.begin(), values.end()));
}

QByteArray textOf(const QJsonObject& json)
{
    return json.isEmpty() ? QByteArray() : QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace

int GlbWriter::add(const QString& list, const QJsonObject& item)
{
    QJsonArray items = json.take(list).toArray();
    items.append(item);
    json.insert(list, items);
    return int(items.size()) - 1;
}

int GlbWriter::addView(const QByteArray& bytes)
{
    const int view =
        add("bufferViews", {{"buffer", 0}, {"byteOffset", spooledBytes + binary.size()}, {"byteLength", bytes.size()}});
    binary += padded(bytes, 0, 8);
    return view;
}

int GlbWriter::addAccessor(const QByteArray& bytes, int componentType, const char* type, size_t count, QJsonObject more)
{
    more.insert("bufferView", addView(bytes));
    more.insert("componentType", componentType);
    more.insert("type", type);
    more.insert("count", qint64(count));
    return add("accessors", more);
}

void GlbWriter::declare(const QString& extension, bool isRequired)
{
    for (const QString& list : QStringList{"extensionsUsed", "extensionsRequired"}.first(1 + isRequired)) {
        if (!json.value(list).toArray().contains(extension))
            json.insert(list, json.value(list).toArray() << extension);
    }
}

QByteArray GlbWriter::head() const
{
    const qint64 bytes = spooledBytes + binary.size();
    QJsonObject whole = json;
    if (!whole.contains("buffers") && bytes > 0)
        whole.insert("buffers", QJsonArray{QJsonObject{{"byteLength", bytes}}});
    const QByteArray text = padded(textOf(whole), ' ', 8, 28);
    const QByteArray chunk = bytes > 0 ? words({bytes}) + QByteArray("BIN\0", 4) : QByteArray();
    return "glTF" + words({2, 20 + text.size() + chunk.size() + bytes, text.size()}) + "JSON" + text + chunk;
}

} // namespace tilescope
