#include "core/project/JoinFile.h"

#include "core/metadata/Values.h"
#include "core/project/Csv.h"
#include "core/project/Fields.h"

#include <QRegularExpression>

namespace tilescope {

namespace {

bool isPlainNumber(const QString& text)
{
    static const QRegularExpression number(R"(\A[-+]?(0|[1-9]\d{0,14})(\.\d+)?([eE][-+]?\d{1,2})?\z)");
    return number.match(text).hasMatch();
}

CsvTable tableWith(const QString& text, const QString& columnName)
{
    const auto namesColumn = [&](const QStringList& cells) {
        return cells.size() > 1 && cells.contains(columnName, Qt::CaseInsensitive);
    };
    const auto looksLikeHeader = [](const QStringList& cells) {
        const auto isName = [](const QString& cell) { return !cell.contains(';') && !cell.contains('\t'); };
        return cells.size() > 1 && !isPlainNumber(cells.first()) && std::ranges::all_of(cells, isName);
    };
    CsvTable table = parseCsv(text, namesColumn);
    if (table.header.isEmpty())
        table = parseCsv(text, looksLikeHeader);
    if (table.header.isEmpty())
        fail(Tr::tr("no row names a key and at least one more column"));
    for (const CsvTable::Row& row : std::as_const(table.rows)) {
        if (row.cells.size() > table.header.size())
            fail(Tr::tr("row %1").arg(row.line) + ": " + Tr::tr("it has more cells than the header"));
    }
    return table;
}

qsizetype columnNamed(const CsvTable& table, const QString& name)
{
    const auto isNamed = [&](const QString& cell) { return cell.compare(name, Qt::CaseInsensitive) == 0; };
    const auto found = std::ranges::find_if(table.header, isNamed);
    if (found == table.header.end())
        fail(Tr::tr("no column is named \"%1\" or holds its values").arg(name));
    return found - table.header.begin();
}

qsizetype keyColumnOf(const CsvTable& table, const QString& attribute, const QVariantList& samples)
{
    JoinedTable wanted;
    for (const QVariant& sample : samples)
        wanted.addRow(displayText(sample), {});
    qsizetype best = -1;
    qsizetype mostFound = 0;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        QSet<size_t> found;
        for (const CsvTable::Row& row : table.rows) {
            if (const std::optional<size_t> sample = wanted.rowFor(row.cells.value(column)))
                found.insert(*sample);
        }
        if (!found.isEmpty() && table.header[column].compare(attribute, Qt::CaseInsensitive) == 0)
            return column;
        if (found.size() > mostFound)
            std::tie(best, mostFound) = std::pair(column, found.size());
    }
    return best >= 0 ? best : columnNamed(table, attribute);
}

/// From any number in the column that leaves no doubt. Null where there is none.
QChar decimalMarkOf(const CsvTable& table, qsizetype column)
{
    static const QRegularExpression decimal(
        R"(\A-?(?:\d+([.,])(?:\d{1,2}|\d{4,})|(?:0|\d{4,}|\d+[.,]\d{3})([.,])\d+)\z)");
    for (const CsvTable::Row& row : table.rows) {
        const QString cell = row.cells.value(column);
        const QRegularExpressionMatch match = decimal.match(cell);
        const QString mark = match.captured(1) + match.captured(2);
        if (match.hasMatch() && cell.count(mark) == 1)
            return mark.front();
    }
    return {};
}

/// Numbers where all of them are, and otherwise text.
QVariantList valuesOf(const CsvTable& table, qsizetype column)
{
    const QChar mark = decimalMarkOf(table, column);
    QVariantList texts;
    QVariantList numbers;
    std::optional<Failure> doubt;
    for (const CsvTable::Row& row : table.rows) {
        const QString cell = row.cells.value(column);
        texts.append(cell.isEmpty() ? QVariant::fromValue(nullptr) : cell);
        if (numbers.size() + 1 < texts.size())
            continue;
        Result<QString> plain = isPlainNumber(cell) && !cell.contains('.') ? cell : table.plainNumber(cell, false);
        if (!plain && mark.isNull() && !doubt)
            doubt = Failure{Tr::tr("row %1").arg(row.line) + ": " + plain.failure().message};
        if (!plain)
            plain = cell.contains(mark) ? QString(cell).replace(',', '.') : QString(cell).remove(',').remove('.');
        if (cell.isEmpty())
            numbers.append(texts.last());
        else if (isPlainNumber(*plain))
            numbers.append(plain->toDouble());
    }
    if (numbers.size() == texts.size() && doubt)
        fail(doubt->message);
    return numbers.size() == texts.size() ? numbers : texts;
}

void fill(JoinedTable& joined, const CsvTable& table, qsizetype keyColumn)
{
    joined.key = table.header[keyColumn];
    QList<QVariantList> columns;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        if (column == keyColumn || table.header[column].isEmpty())
            continue;
        columns.append(valuesOf(table, column));
        const qsizetype namesakes = table.header.first(column).count(table.header[column]);
        joined.names.append(table.header[column] + (namesakes ? QString("_%1").arg(namesakes + 1) : QString()));
    }
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        QVariantList values;
        for (const QVariantList& column : std::as_const(columns))
            values.append(column[row]);
        joined.addRow(table.rows[row].cells.value(keyColumn), values);
    }
}

} // namespace

std::shared_ptr<const JoinedTable> readJoinFile(const QString& path, const QString& attribute, const QString& key,
                                                const QVariantList& samples)
{
    auto joined = std::make_shared<JoinedTable>();
    joined->path = path;
    joined->attribute = attribute;
    joined->key = key;
    const Result<Done> read = readUserFile(path, [&](const QByteArray& text) {
        const CsvTable table = tableWith(text, key.isEmpty() ? attribute : key);
        fill(*joined, table, key.isEmpty() ? keyColumnOf(table, attribute, samples) : columnNamed(table, key));
    });
    if (!read)
        joined->failure = read.failure();
    return joined;
}

} // namespace tilescope
