#include "core/analysis/FeatureExport.h"

#include "core/base/Json.h"
#include "core/base/Parallel.h"
#include "core/project/Csv.h"

#include <QFileInfo>

namespace tilescope {
namespace {

/// A stretch of one block, small enough to format in memory.
struct Chunk {
    const FeatureBlock* block;
    size_t first;
    size_t end;
};

QStringList addedNames(const QStringList& properties)
{
    QStringList names{"_tile", "_feature_id", "_longitude", "_latitude", "_height"};
    for (QString& name : names) {
        while (properties.contains(name))
            name.prepend('_');
    }
    return names;
}

/// Longitude and latitude to a tenth of a millimetre, and the height.
std::optional<std::array<QByteArray, 3>> coordinatesOf(const dvec3& position)
{
    const Geodetic place = wgs84::toGeodetic(position);
    if (!isFinite(position) || !wgs84::isNearSurface(position))
        return std::nullopt;
    return std::array{QByteArray::number(place.longitude, 'f', 9), QByteArray::number(place.latitude, 'f', 9),
                      QByteArray::number(place.height, 'f', 3)};
}

QByteArray csvRows(const Chunk& chunk, const QStringList& names)
{
    const FeatureBlock& block = *chunk.block;
    std::vector<const Column*> columns;
    for (const QString& name : names)
        columns.push_back(block.table->column(name));
    QByteArray tile;
    appendCsvText(tile, block.tileName);
    QByteArray out;
    for (size_t index = chunk.first; index < chunk.end; ++index) {
        for (const Column* column : columns) {
            const QVariant value = column ? column->at(block.rows[index]) : QVariant();
            if (const std::optional<double> number = numberIn(value))
                out += std::isfinite(*number) ? toJsonText(value) : QByteArray();
            else
                appendCsvText(out, displayText(value));
            out += ',';
        }
        out += tile + ',' + QByteArray::number(block.rows[index]);
        for (const QByteArray& coordinate : coordinatesOf(block.positions[index]).value_or(std::array<QByteArray, 3>()))
            out += ',' + coordinate;
        out += "\r\n";
    }
    return out;
}

QByteArray geoJsonRows(const Chunk& chunk, const QStringList& added)
{
    const FeatureBlock& block = *chunk.block;
    const std::vector<Column>& columns = block.table->columns();
    QByteArrayList keys;
    for (const Column& column : columns)
        keys.append(toJsonText(column.name) + ": ");
    for (const QString& name : added)
        keys.append(toJsonText(name) + ": ");
    const auto addedKey = keys.end() - added.size();
    const QByteArray tile = addedKey[0] + toJsonText(block.tileName) + ", " + addedKey[1];
    QByteArray out;
    for (size_t index = chunk.first; index < chunk.end; ++index) {
        const auto coordinates = coordinatesOf(block.positions[index]);
        const std::array<QByteArray, 3> at = coordinates.value_or(std::array<QByteArray, 3>{"null", "null", "null"});
        out += ",\n{\"type\": \"Feature\", \"geometry\": ";
        out +=
            coordinates ? R"({"type": "Point", "coordinates": [)" + at[0] + ", " + at[1] + ", " + at[2] + "]}" : "null";
        out += ", \"properties\": {";
        for (size_t column = 0; column < columns.size(); ++column) {
            if (const QVariant value = columns[column].at(block.rows[index]); value.isValid())
                out += keys[qsizetype(column)] + toJsonText(value) + ", ";
        }
        out += tile + QByteArray::number(block.rows[index]);
        for (size_t axis = 0; axis < 3; ++axis)
            out += ", " + addedKey[2 + qsizetype(axis)] + at[axis];
        out += "}}";
    }
    return out;
}

} // namespace

std::optional<FeatureFormat> featureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv")
        return FeatureFormat::CsvForSpreadsheets;
    return suffix == "geojson" || suffix == "json" ? std::optional(FeatureFormat::GeoJson) : std::nullopt;
}

QStringList propertyNames(const std::vector<FeatureBlock>& blocks)
{
    QStringList names;
    QSet<QString> known;
    for (const FeatureBlock& block : blocks) {
        for (const Column& column : block.table->columns()) {
            if (!known.contains(column.name))
                names.append(*known.insert(column.name));
        }
    }
    return names;
}

size_t rowCount(const std::vector<FeatureBlock>& blocks)
{
    size_t count = 0;
    for (const FeatureBlock& block : blocks)
        count += block.rows.size();
    return count;
}

void mergeOnKey(std::vector<FeatureBlock>& blocks, const QString& key)
{
    QHash<QByteArray, std::pair<dvec3*, int>> firsts;
    for (FeatureBlock& block : blocks) {
        const Column* column = block.table->column(key);
        size_t kept = 0;
        for (size_t index = 0; index < block.rows.size(); ++index) {
            const QVariant value = column ? column->at(block.rows[index]) : QVariant();
            const dvec3 position = block.positions[index];
            std::pair<dvec3*, int> unmerged{};
            auto& [mean, count] = value.isNull() ? unmerged : firsts[toJsonText(value)];
            if (!mean) {
                block.rows[kept] = block.rows[index];
                *(mean = &block.positions[kept++]) = position;
            }
            if (isFinite(position))
                *mean = ++count == 1 ? position : glm::mix(*mean, position, 1.0 / count);
        }
        block.rows.resize(kept);
        block.positions.resize(kept);
    }
}

bool writeFeatures(QIODevice& device, FeatureFormat format, const std::vector<FeatureBlock>& blocks)
{
    return writeFeatures([&](const QByteArray& bytes) { return device.write(bytes) == bytes.size(); }, format, blocks);
}

bool writeFeatures(const std::function<bool(const QByteArray&)>& write, FeatureFormat format,
                   const std::vector<FeatureBlock>& blocks)
{
    constexpr size_t chunkCells = 65536;
    constexpr size_t chunksAtOnce = 128;
    const QStringList names = propertyNames(blocks);
    const QStringList added = addedNames(names);
    const size_t chunkRows = std::clamp<size_t>(chunkCells / size_t(names.size() + 1), 16, 1024);
    const bool isGeoJson = format == FeatureFormat::GeoJson;
    // Spreadsheets take a file for UTF-8 only when it starts with the mark.
    QByteArray head = isGeoJson                                     ? R"({"type": "FeatureCollection", "features": [)"
                      : format == FeatureFormat::CsvForSpreadsheets ? "\xef\xbb\xbf"
                                                                    : "";
    for (const QString& name : isGeoJson ? QStringList() : names + added) {
        appendCsvText(head, name);
        head += name == added.last() ? "\r\n" : ",";
    }
    std::vector<Chunk> chunks;
    for (const FeatureBlock& block : blocks) {
        for (size_t first = 0; first < block.rows.size(); first += chunkRows)
            chunks.push_back({&block, first, std::min(first + chunkRows, block.rows.size())});
    }
    bool isGood = write(head);
    for (size_t first = 0; first < chunks.size() && isGood; first += chunksAtOnce) {
        std::vector<QByteArray> texts(std::min(chunksAtOnce, chunks.size() - first));
        parallelFor(texts.size(), [&](size_t index) {
            texts[index] =
                isGeoJson ? geoJsonRows(chunks[first + index], added) : csvRows(chunks[first + index], names);
        });
        if (isGeoJson && first == 0)
            texts.front().remove(0, 1); // no comma before the first feature
        isGood = std::all_of(texts.begin(), texts.end(), write);
    }
    return isGood && (!isGeoJson || write("\n]}\n"));
}

} // namespace tilescope
