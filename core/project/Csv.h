#pragma once

#include "core/base/Result.h"

#include <QStringList>

#include <functional>

namespace tilescope {

/// A table as spreadsheets save it.
struct CsvTable {
    struct Row {
        qsizetype line;
        QStringList cells; ///< Trimmed, and without empty ones at the end.
    };

    QChar separator;
    QStringList header; ///< Empty when none was found.
    QList<Row> rows;    ///< Without empty rows, comments and repeats of the header.

    /// A cell's number respelled with a decimal point and no grouping; other text comes back unchanged. Fails where
    /// the mark could be either, as in "1,200", unless the number is known to be small.
    Result<QString> plainNumber(QString cell, bool isSmall) const;
};

/// The separator (comma, semicolon, tab or bar) is the one with which some row passes as the header; titles above that
/// row are skipped. Throws a Failure for a quote that never closes.
CsvTable parseCsv(const QString& text, const std::function<bool(const QStringList&)>& isHeader);

/// One cell. Text that a spreadsheet would run as a formula gets a leading apostrophe.
void appendCsvText(QByteArray& out, const QString& text);

} // namespace tilescope
