#pragma once

#include "core/analysis/FeatureScan.h"
#include "core/io/OutputFile.h"

#include <QTemporaryFile>

namespace tilescope {

enum class FeatureFormat { Csv, CsvForSpreadsheets, GeoJson, GeoPackage };

/// Nothing unless the name ends in .csv, .geojson, .json or .gpkg.
std::optional<FeatureFormat> featureFormatOf(const QString& path);

/// Writes features in memory that does not grow with their number. The columns are known only after the last tile, so
/// rows wait in a temporary file until then. Everything throws a Failure.
class FeatureWriter {
public:
    /// With a key, one row stays for each value of that property, at the mean of their positions; rows without a value
    /// all stay. The rows wait beside the output's path, or in the temporary folder when that is empty.
    FeatureWriter(FeatureFormat format, const QString& key, const QString& outputPath);

    /// The block needs positions. Where they are not on the earth, coordinates are left empty.
    void add(FeatureBlock block);
    /// write gets whole rows, and throws when it cannot take them.
    void finish(const std::function<void(const QByteArray&)>& write);

    /// The same into a file, which it finishes. A GeoPackage can only be written so.
    void finish(OutputFile& file);

    /// Of all blocks, in the order of their first appearance.
    const QStringList& propertyNames() const { return m_names; }
    size_t rowCount() const { return m_rowCount; }

private:
    static constexpr qint64 unmerged = -1;
    /// A row as it waits. Its properties are text already.
    struct Row {
        dvec3 position;
        qint64 mean; ///< Its place in m_means.
        uint32_t id;
        uint32_t textBytes;
        uint32_t footprintBytes; ///< They follow the text.
    };
    /// Some rows of one block, few enough to format in memory.
    struct Chunk {
        QString tileName;
        qint64 columns = 0; ///< That were known when its text was made.
        QByteArray rows;    ///< Each a Row, followed by its text.
    };
    struct Stretch {
        std::shared_ptr<const FeatureBlock> block;
        std::shared_ptr<const std::vector<qint64>> means;
        size_t first;
        size_t end;
    };
    struct Mean {
        dvec3 position;
        size_t count;
    };

    std::vector<qint64> merge(FeatureBlock& block);
    void spill();
    void requireSpool() const;
    Chunk chunkOf(const Stretch& stretch) const;
    QByteArray textOf(const Chunk& chunk, const QStringList& added) const;

    const FeatureFormat m_format;
    const QString m_key;
    const QString m_place; ///< What a failure to write names.
    QTemporaryFile m_spool;
    QString m_spoolError; ///< Stays set, since rows are lost.
    QStringList m_names;
    QSet<QString> m_known;
    QHash<QByteArray, qint64> m_meanByValue;
    std::vector<Mean> m_means;
    std::vector<Stretch> m_waiting; ///< To be formatted together, on all cores.
    size_t m_waitingBytes = 0;
    size_t m_rowCount = 0;
};

} // namespace tilescope
