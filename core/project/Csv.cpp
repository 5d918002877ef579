#include "core/project/Csv.h"

#include <QRegularExpression>

namespace tilescope {
namespace {

class RowReader {
public:
    RowReader(const QString& text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }
    bool isInsideQuotes() const { return m_inQuotes; }

    CsvTable::Row next()
    {
        CsvTable::Row row{m_line, {{}}};
        while (!atEnd()) {
            const QChar c = m_text[m_at++];
            const bool endsLine = c == '\n' || (c == '\r' && peek() != '\n');
            m_line += endsLine;
            if (c == '"' && m_inQuotes && peek() == '"')
                row.cells.last() += m_text[m_at++];
            else if (c == '"' && (m_inQuotes || QStringView(row.cells.last()).trimmed().isEmpty()))
                m_inQuotes = !m_inQuotes;
            else if (m_inQuotes || (c != m_separator && !endsLine))
                row.cells.last() += c;
            else if (endsLine)
                break;
            else
                row.cells.append(QString());
        }
        for (QString& cell : row.cells)
            cell = cell.trimmed();
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        return row;
    }

private:
    QChar peek() const { return atEnd() ? QChar() : m_text[m_at]; }

    const QString& m_text;
    QChar m_separator;
    qsizetype m_at = 0;
    qsizetype m_line = 1;
    bool m_inQuotes = false;
};

} // namespace

CsvTable parseCsv(const QString& text, const std::function<bool(const QStringList&)>& isHeader)
{
    constexpr int mostTitleRows = 50;
    for (const char separator : {',', ';', '\t', '|'}) {
        RowReader reader(text, separator);
        CsvTable table{separator};
        for (int row = 0; row < mostTitleRows && table.header.isEmpty() && !reader.atEnd(); ++row) {
            if (const QStringList cells = reader.next().cells; isHeader(cells))
                table.header = cells;
        }
        if (table.header.isEmpty())
            continue;
        while (!reader.atEnd()) {
            const CsvTable::Row row = reader.next();
            if (reader.isInsideQuotes())
                fail(Tr::tr("row %1").arg(row.line) + ": " + Tr::tr("a quote is never closed"));
            const bool isComment = row.cells.value(0).startsWith('#') && row.cells.size() < 3;
            if (!row.cells.isEmpty() && row.cells != table.header && !isComment)
                table.rows.append(row);
        }
        return table;
    }
    return {};
}

Result<QString> CsvTable::plainNumber(QString cell, bool isSmall) const
{
    static const QRegularExpression degreeSign(R"(\s*°$)");
    static const QRegularExpression eitherWay(R"(^-?[1-9]\d{0,2}([.,])\d{3}$)");
    // Only whole groups, or 4°5' and 1,2,3 would pass for numbers.
    static const QRegularExpression grouped(R"(^[-+]?\d{1,3}([ '’.,])(?:\d{2,3}\1)*\d{3}(?:(?!\1)[.,]\d*)?$)");
    const QString written = cell;
    // This form has plain spaces and digits for the narrow and full-width ones.
    cell = cell.normalized(QString::NormalizationForm_KC).remove(degreeSign).replace(QChar(0x2212), '-');
    // A point is taken as decimal except in files with semicolons, whose writers often group with it.
    if (const auto match = eitherWay.match(cell);
        !isSmall && match.hasMatch() && (match.captured(1) == "," || separator == ';'))
        return Failure{
            Tr::tr(
                "\"%1\" could be a decimal or a thousand; write it without grouping, or with other than three decimals")
                .arg(written)};
    const auto isNumber = [](const QString& text) {
        bool isValid = false;
        text.toDouble(&isValid);
        return isValid;
    };
    if (const QString plain = QString(cell).replace(',', '.'); isNumber(plain))
        return plain;
    const QRegularExpressionMatch groups = grouped.match(cell);
    return groups.hasMatch() ? cell.remove(groups.captured(1)).replace(',', '.') : written;
}

void appendCsvText(QByteArray& out, const QString& text)
{
    QByteArray cell = text.toUtf8();
    const QByteArray start = cell.trimmed().left(1);
    // A lone sign, or a number with one, is no formula.
    static const QRegularExpression signedNumber(R"(\A *[-+]([0-9]*[.,]?[0-9]+([eE][-+]?[0-9]+)?)? *\z)");
    const bool isFormula =
        !start.isEmpty() && QByteArray("=+-@").contains(start) && !signedNumber.match(text).hasMatch();
    if (isFormula || cell.startsWith('\t') || cell.startsWith('\r'))
        cell.prepend('\'');
    // Semicolons and tabs too, for spreadsheets that are set to split at them.
    const bool needsQuotes = std::any_of(
        cell.begin(), cell.end(), [](char c) { return c == ',' || c == '"' || c == ';' || (c >= 0 && c < ' '); });
    out += needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace tilescope
