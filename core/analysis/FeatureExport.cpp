#include "core/analysis/FeatureExport.h"

#include "core/base/Parallel.h"
#include "core/gis/Gdal.h"
#include "core/io/OutputFile.h"
#include "core/metadata/Values.h"
#include "core/project/Csv.h"

#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <gdal_utils.h>

namespace tilescope {
namespace {

// Enough work to keep all cores busy, and a few megabytes of text.
constexpr size_t cellsInChunk = 16384;
constexpr size_t chunksAtOnce = 64;
constexpr size_t mostWaitingBytes = 8 << 20;

using Coordinates = std::array<QByteArray, 3>;

QStringList addedNames(const QSet<QString>& properties)
{
    QStringList names{"_tile", "_feature_id", "_longitude", "_latitude", "_height"};
    for (QString& name : names) {
        while (properties.contains(name))
            name.prepend('_');
    }
    return names;
}

/// Longitude and latitude to a tenth of a millimetre, and the height.
std::optional<Coordinates> coordinatesOf(const dvec3& position)
{
    const Geodetic place = wgs84::toGeodetic(position);
    if (!isFinite(position) || !wgs84::isNearSurface(position))
        return std::nullopt;
    return Coordinates{QByteArray::number(place.longitude, 'f', 9), QByteArray::number(place.latitude, 'f', 9),
                       QByteArray::number(std::round(place.height * 1000) / 1000 + 0.0, 'f', 3)};
}

QByteArray csvHead(const QStringList& names, bool isForSpreadsheets)
{
    // Spreadsheets take a file for UTF-8 only when it starts with the mark.
    QByteArray head = isForSpreadsheets ? "\xef\xbb\xbf" : "";
    for (const QString& name : names) {
        appendCsvText(head, name);
        head += ',';
    }
    return head.chopped(1) + "\r\n";
}

/// Each followed by a comma. A null column is one that the table lacks.
void appendCsvCells(QByteArray& out, const std::vector<const Column*>& columns, uint32_t row)
{
    for (const Column* column : columns) {
        const QVariant value = column ? column->at(row) : QVariant();
        if (const std::optional<double> number = numberIn(value))
            out += std::isfinite(*number) ? toJsonText(value) : QByteArray();
        else if (!value.isNull())
            appendCsvText(out, displayText(value));
        out += ',';
    }
}

void appendJsonMembers(QByteArray& out, const std::vector<const Column*>& columns, const QByteArrayList& keys,
                       uint32_t row)
{
    for (size_t index = 0; index < columns.size(); ++index) {
        if (const QVariant value = columns[index]->at(row); value.isValid())
            out += keys[qsizetype(index)] + toJsonText(value) + ", ";
    }
}

/// Throws a Failure that names shownPath.
void convertToGeoPackage(const QString& from, const QString& to, const QString& shownPath)
{
    const std::array<const char*, 2> drivers{"GeoJSON", nullptr};
    // Another name for its key leaves "fid" to the features.
    std::array<const char*, 9> words{"-f", "GPKG", "-nln", "features", "-lco", "FID=_row", "-unsetFid", "-q", nullptr};
    GDAL_CALL(CPLErrorReset)();
    const GdalFile source =
        ownedByGdal(GDAL_CALL(GDALOpenEx)(from.toUtf8(), GDAL_OF_VECTOR, drivers.data(), nullptr, nullptr));
    requireWritten(shownPath);
    const std::unique_ptr<GDALVectorTranslateOptions, void (*)(GDALVectorTranslateOptions*)> options(
        GDAL_CALL(GDALVectorTranslateOptionsNew)(const_cast<char**>(words.data()), nullptr),
        GDAL_CALL(GDALVectorTranslateOptionsFree));
    GDALDatasetH sources = source.get();
    GdalFile written =
        ownedByGdal(GDAL_CALL(GDALVectorTranslate)(to.toUtf8(), nullptr, 1, &sources, options.get(), nullptr));
    if (!written)
        fail(unwritable(shownPath, gdalError()).message);
    written.reset();
    requireWritten(shownPath);
}

QByteArray jsonKeyOf(const QString& name)
{
    return toJsonText(name) + ": ";
}

} // namespace

std::optional<FeatureFormat> featureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "gpkg")
        return FeatureFormat::GeoPackage;
    if (suffix == "csv")
        return FeatureFormat::CsvForSpreadsheets;
    return suffix == "geojson" || suffix == "json" ? std::optional(FeatureFormat::GeoJson) : std::nullopt;
}

FeatureWriter::FeatureWriter(FeatureFormat format, const QString& key, const QString& outputPath)
    : m_format(format), m_key(key), m_place(outputPath.isEmpty() ? QDir::tempPath() : outputPath),
      m_spool((outputPath.isEmpty() ? QDir::temp() : QFileInfo(outputPath).dir()).filePath(".tilescope-XXXXXX"))
{
    if (!m_spool.open())
        m_spoolError = m_spool.errorString();
    requireSpool();
}

/// Leaves the rows whose value is new, and gives the place of each one's mean.
std::vector<qint64> FeatureWriter::merge(FeatureBlock& block)
{
    const Column* column = m_key.isEmpty() ? nullptr : block.table->column(m_key);
    std::vector<qint64> means;
    for (size_t index = 0; index < block.rows.size(); ++index) {
        const QVariant value = column ? column->at(block.rows[index]) : QVariant();
        const dvec3 position = block.positions[index];
        qint64 place = unmerged;
        bool isNew = true;
        if (!value.isNull()) {
            const QByteArray text = toJsonText(value);
            place = m_meanByValue.value(text, qint64(m_means.size()));
            isNew = size_t(place) == m_means.size();
            if (isNew) {
                m_meanByValue.insert(text, place);
                m_means.push_back({position, 0});
            }
            if (Mean& mean = m_means[size_t(place)]; isFinite(position))
                mean.position =
                    ++mean.count == 1 ? position : glm::mix(mean.position, position, 1.0 / double(mean.count));
        }
        if (isNew) {
            block.rows[means.size()] = block.rows[index];
            block.positions[means.size()] = position;
            if (!block.footprints.empty())
                block.footprints[means.size()] = block.footprints[index];
            means.push_back(place);
        }
    }
    block.rows.resize(means.size());
    return means;
}

void FeatureWriter::add(FeatureBlock block)
{
    for (const Column& column : block.table->columns()) {
        if (!m_known.contains(column.name))
            m_names.append(*m_known.insert(column.name));
    }
    const auto means = std::make_shared<const std::vector<qint64>>(merge(block));
    const auto shared = std::make_shared<const FeatureBlock>(std::move(block));
    const size_t count = shared->rows.size();
    const size_t rowsInChunk = std::clamp<size_t>(cellsInChunk / size_t(m_names.size() + 1), 16, 1024);
    m_rowCount += count;
    m_waitingBytes += count ? shared->table->storedBytes() : 0;
    for (size_t first = 0; first < count; first += rowsInChunk) {
        m_waiting.push_back({shared, means, first, std::min(first + rowsInChunk, count)});
        if (m_waiting.size() >= chunksAtOnce)
            spill();
    }
    if (m_waitingBytes > mostWaitingBytes)
        spill();
}

FeatureWriter::Chunk FeatureWriter::chunkOf(const Stretch& stretch) const
{
    const FeatureBlock& block = *stretch.block;
    const bool isGeoJson = m_format >= FeatureFormat::GeoJson;
    std::vector<const Column*> columns;
    QByteArrayList keys;
    if (isGeoJson) {
        for (const Column& column : block.table->columns()) {
            columns.push_back(&column);
            keys.append(jsonKeyOf(column.name));
        }
    } else {
        for (const QString& name : m_names)
            columns.push_back(block.table->column(name));
    }

    Chunk chunk{block.tileName, m_names.size()};
    QByteArray text;
    for (size_t index = stretch.first; index < stretch.end; ++index) {
        text.resize(0);
        if (isGeoJson)
            appendJsonMembers(text, columns, keys, block.rows[index]);
        else
            appendCsvCells(text, columns, block.rows[index]);
        const QByteArray footprint = block.footprints.empty() ? QByteArray() : block.footprints[index];
        const Row row{block.positions[index], (*stretch.means)[index], block.rows[index], uint32_t(text.size()),
                      uint32_t(footprint.size())};
        chunk.rows.append(reinterpret_cast<const char*>(&row), sizeof(row)).append(text).append(footprint);
    }
    return chunk;
}

void FeatureWriter::spill()
{
    std::vector<Chunk> chunks(m_waiting.size());
    parallelFor(chunks.size(), [&](size_t index) { chunks[index] = chunkOf(m_waiting[index]); });
    m_waiting.clear();
    m_waitingBytes = 0;

    QDataStream stream(&m_spool);
    for (const Chunk& chunk : chunks)
        stream << chunk.tileName << chunk.columns << chunk.rows;
    if (stream.status() != QDataStream::Ok || !m_spool.flush())
        m_spoolError = qt_error_string(); // QFile forgets the cause of a short write
    requireSpool();
}

void FeatureWriter::requireSpool() const
{
    if (!m_spoolError.isEmpty())
        fail(unwritable(m_place, m_spoolError).message);
}

QByteArray FeatureWriter::textOf(const Chunk& chunk, const QStringList& added) const
{
    const bool isGeoJson = m_format >= FeatureFormat::GeoJson;
    QByteArrayList keys;
    for (const QString& name : added)
        keys.append(jsonKeyOf(name));
    // What stands between a row's properties and its id.
    QByteArray middle = isGeoJson ? keys[0] + toJsonText(chunk.tileName) + ", " + keys[1]
                                  : QByteArray(m_names.size() - chunk.columns, ',');
    if (!isGeoJson) {
        appendCsvText(middle, chunk.tileName);
        middle += ',';
    }

    QByteArray out;
    for (const char* at = chunk.rows.begin(); at != chunk.rows.end();) {
        const auto row = loadUnaligned<Row>(at);
        const QByteArrayView properties(at + sizeof(Row), row.textBytes);
        const QByteArrayView footprint(properties.end(), row.footprintBytes);
        at = footprint.end();
        const std::optional<Coordinates> place =
            coordinatesOf(row.mean == unmerged ? row.position : m_means[size_t(row.mean)].position);
        if (isGeoJson) {
            out += ",\n{\"type\": \"Feature\", \"geometry\": ";
            if (!footprint.isEmpty())
                out += footprint;
            else
                out += place ? R"({"type": "Point", "coordinates": [)" + (*place)[0] + ", " + (*place)[1] + ", " +
                                   (*place)[2] + "]}"
                             : "null";
            out += ", \"properties\": {";
        }
        out.append(properties).append(middle).append(QByteArray::number(row.id));
        for (size_t axis = 0; axis < 3; ++axis) {
            if (isGeoJson)
                out += ", " + keys[2 + qsizetype(axis)] + (place ? (*place)[axis] : "null");
            else
                out.append(',').append(place ? (*place)[axis] : QByteArray());
        }
        out += isGeoJson ? "}}" : "\r\n";
    }
    return out;
}

void FeatureWriter::finish(OutputFile& file)
{
    if (m_format != FeatureFormat::GeoPackage) {
        finish([&](const QByteArray& rows) { file.append(rows); });
        return file.finish();
    }
    StagedFile staged(file.fileName());
    OutputFile text(staged.folder() + "/rows");
    finish([&](const QByteArray& rows) { text.append(rows); });
    text.finish();
    convertToGeoPackage(text.fileName(), staged.path(), file.fileName());
    staged.finish();
}

void FeatureWriter::finish(const std::function<void(const QByteArray&)>& write)
{
    spill();
    const QStringList added = addedNames(m_known);
    const bool isGeoJson = m_format >= FeatureFormat::GeoJson;
    write(isGeoJson ? R"({"type": "FeatureCollection", "features": [)"
                    : csvHead(m_names + added, m_format == FeatureFormat::CsvForSpreadsheets));

    m_spool.seek(0);
    QDataStream stream(&m_spool);
    for (bool isFirst = true; !stream.atEnd(); isFirst = false) {
        std::vector<Chunk> chunks;
        while (chunks.size() < chunksAtOnce && !stream.atEnd()) {
            Chunk& chunk = chunks.emplace_back();
            stream >> chunk.tileName >> chunk.columns >> chunk.rows;
        }
        if (stream.status() != QDataStream::Ok)
            fail(m_spool.errorString());
        std::vector<QByteArray> texts(chunks.size());
        parallelFor(chunks.size(), [&](size_t index) { texts[index] = textOf(chunks[index], added); });
        if (isGeoJson && isFirst)
            texts.front().remove(0, 1); // no comma before the first feature
        std::ranges::for_each(texts, write);
    }
    if (isGeoJson)
        write("\n]}\n");
}

} // namespace tilescope
