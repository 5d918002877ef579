#pragma once

#include "core/metadata/FeatureTable.h"

namespace tilescope {

/// Rows of a user's file, whose values a feature gets where its attribute equals the row's key. Once it is filled, any
/// number of threads share it.
class JoinedTable {
public:
    QString path;
    QString attribute;              ///< Of the features.
    QString key;                    ///< The file's column.
    QStringList names;              ///< Of its other columns.
    std::optional<Failure> failure; ///< Why it has no rows.

    /// Of rows with one key, the first counts.
    void addRow(const QString& rowKey, QVariantList values);
    size_t rowCount() const { return m_rows.size(); }
    size_t repeatedCount() const { return m_repeatedCount; }

    /// An exact match, or else one that differs only as spreadsheets change keys: in case, or in zeros around a number.
    std::optional<size_t> rowFor(const QVariant& value) const;
    const QVariant& valueAt(size_t row, qsizetype column) const { return m_rows[row].at(column); }

private:
    std::vector<QVariantList> m_rows;
    QHash<QString, size_t> m_byKey;
    QHash<QString, size_t> m_byLooseKey;
    size_t m_repeatedCount = 0;
};

/// The table with the joined columns after its own. A name that it has already gets "_joined". Either may be null.
std::shared_ptr<const FeatureTable> withJoined(std::shared_ptr<const FeatureTable> table,
                                               const std::shared_ptr<const JoinedTable>& joined);

} // namespace tilescope
