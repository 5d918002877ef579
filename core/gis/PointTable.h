#pragma once

#include "core/base/Bytes.h"
#include "core/geo/Math.h"
#include "core/project/Csv.h"

namespace tilescope {

/// A CSV file with a point in each row.
class PointTable {
public:
    /// Throws a Failure when no columns have the usual names of coordinates, or two have the same meaning.
    explicit PointTable(const Bytes& file);

    const CsvTable& table() const { return m_table; }
    /// Whether its columns are named longitude and latitude, and not x and y.
    bool isInDegrees() const { return m_isInDegrees; }

    /// These throw a Failure that names the row.
    dvec2 placeOf(const CsvTable::Row& row) const;
    /// Nothing without such a column, or for an empty cell.
    std::optional<double> heightOf(const CsvTable::Row& row) const;
    /// The row's cells, with a decimal point and no grouping in its coordinates.
    QStringList withPlainNumbers(const CsvTable::Row& row) const;
    bool hasHeights() const { return m_height >= 0; }

private:
    double numberAt(const CsvTable::Row& row, qsizetype column, bool isSmall) const;

    CsvTable m_table;
    bool m_isInDegrees = false;
    qsizetype m_east = -1;
    qsizetype m_north = -1;
    qsizetype m_height = -1;
};

} // namespace tilescope
