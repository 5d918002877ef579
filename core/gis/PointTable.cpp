#include "core/gis/PointTable.h"

#include "core/gis/Shapes.h"
#include "core/project/Fields.h"

#include <QRegularExpression>

namespace tilescope {
namespace {

const QStringList longitudeNames{"longitude", "lon", "lng", "long"};
const QStringList latitudeNames{"latitude", "lat"};
const QStringList eastNames{"x", "easting", "east", "e"};
const QStringList northNames{"y", "northing", "north", "n"};
/// The surest first, since a height may also be that of a tree.
const QStringList heightNames{"z", "elevation", "altitude", "alt", "height", "h"};

/// The first that has the earliest of the names, or -1.
qsizetype columnAmong(const QStringList& header, const QStringList& names)
{
    static const QRegularExpression unitsAndGaps(R"([(\[].*|[\s_-])");
    QStringList plain;
    for (const QString& written : header)
        plain.append(written.toLower().remove(unitsAndGaps));
    const auto found = std::ranges::find_if(names, [&](const QString& name) { return plain.contains(name); });
    return found == names.end() ? -1 : plain.indexOf(*found);
}

bool hasBoth(const QStringList& header, const QStringList& first, const QStringList& second)
{
    return columnAmong(header, first) >= 0 && columnAmong(header, second) >= 0;
}

/// A column holds numbers only if all its cells do. Leading zeros mark a code.
std::vector<QVariant> valuesOfColumn(const CsvTable& table, qsizetype column)
{
    static const QRegularExpression code(R"(^0\d)");
    std::vector<QVariant> values;
    for (const CsvTable::Row& row : table.rows) {
        const QString cell = row.cells.value(column);
        bool isWhole = false;
        bool isNumber = false;
        const qlonglong whole = cell.toLongLong(&isWhole);
        const Result<QString> plain = isWhole ? cell : table.plainNumber(cell, false);
        const double number = plain ? plain->toDouble(&isNumber) : 0;
        if (!cell.isEmpty() && (!isNumber || !std::isfinite(number) || cell.contains(code)))
            break;
        values.push_back(cell.isEmpty() ? QVariant::fromValue(nullptr) : isWhole ? QVariant(whole) : QVariant(number));
    }
    if (qsizetype(values.size()) == table.rows.size())
        return values;
    values.clear();
    for (const CsvTable::Row& row : table.rows)
        values.push_back(row.cells.value(column).isEmpty() ? QVariant::fromValue(nullptr) : row.cells[column]);
    return values;
}

} // namespace

PointTable::PointTable(const Bytes& file)
    : m_table(parseCsv(decodeText(file), [](const QStringList& cells) {
          return hasBoth(cells, longitudeNames, latitudeNames) || hasBoth(cells, eastNames, northNames);
      }))
{
    const QStringList& header = m_table.header;
    if (header.isEmpty())
        fail(Tr::tr("it needs columns named longitude and latitude, or x and y"));
    m_isInDegrees = hasBoth(header, longitudeNames, latitudeNames);
    m_east = columnAmong(header, m_isInDegrees ? longitudeNames : eastNames);
    m_north = columnAmong(header, m_isInDegrees ? latitudeNames : northNames);
    m_height = columnAmong(header, heightNames);
    for (const qsizetype column : {m_east, m_north, m_height}) {
        if (column >= 0 && header.count(header[column]) > 1)
            fail(Tr::tr("%1 is given more than once; remove or rename the others").arg(header[column]));
    }
}

double PointTable::numberAt(const CsvTable::Row& row, qsizetype column, bool isSmall) const
{
    const QString where = Tr::tr("row %1").arg(row.line) + ": ";
    if (row.cells.size() > m_table.header.size())
        fail(where + Tr::tr("it has more cells than the header; decimal commas need quotes, or another separator"));
    const QString cell = row.cells.value(column);
    const Result<QString> plain = m_table.plainNumber(cell, isSmall);
    if (!plain)
        fail(where + plain.failure().message);
    bool isNumber = false;
    const double number = plain->toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        fail(where + Tr::tr("%1 is \"%2\", which is not a finite number").arg(m_table.header[column], cell));
    return number;
}

dvec2 PointTable::placeOf(const CsvTable::Row& row) const
{
    // Nobody gives a coordinate in whole thousands, with grouping.
    return {numberAt(row, m_east, true), numberAt(row, m_north, true)};
}

std::optional<double> PointTable::heightOf(const CsvTable::Row& row) const
{
    const QString cell = row.cells.value(m_height);
    if (cell.isEmpty())
        return std::nullopt;
    // Surveyors write millimetres. Only below 9,000 m could that mark stand for thousands instead, and not where
    // the coordinates use it for decimals.
    static const QRegularExpression mark("[.,](?=\\d*$)");
    const QString own = mark.match(cell).captured();
    return numberAt(row, m_height,
                    std::abs(cell.section(own, 0, 0).toInt()) >= 9 ||
                        mark.match(row.cells.value(m_east)).captured() == own);
}

QStringList PointTable::withPlainNumbers(const CsvTable::Row& row) const
{
    QStringList cells = row.cells;
    for (const qsizetype column : {m_east, m_north, m_height}) {
        if (column >= 0 && column < cells.size())
            cells[column] = *m_table.plainNumber(cells[column], true);
    }
    return cells;
}

Shapes shapesOfCsv(const Bytes& file)
{
    const PointTable points(file);
    const CsvTable& table = points.table();
    Shapes shapes;
    shapes.crs = points.isInDegrees() ? "EPSG:4326" : "";
    std::vector<std::pair<uint32_t, std::vector<QVariant>>> columns;
    for (qsizetype column = 0; column < table.header.size(); ++column)
        columns.emplace_back(shapes.columnNamed(table.header[column]), valuesOfColumn(table, column));
    for (const CsvTable::Row& row : table.rows) {
        shapes.addFeature([&] {
            for (auto& [column, values] : columns)
                shapes.cells.push_back({column, std::move(values[shapes.features.size()])});
            shapes.vertices.emplace_back(points.placeOf(row), points.heightOf(row).value_or(0));
            shapes.endPath(Shapes::Path::Kind::Points, shapes.vertices.size() - 1);
        });
    }
    return shapes;
}

} // namespace tilescope
