#include "core/metadata/JoinedTable.h"

#include "core/metadata/Values.h"

#include <QRegularExpression>

namespace tilescope {

namespace {

QString looseKeyOf(const QString& key)
{
    static const QRegularExpression wholeNumber(R"(\A0*(\d+)([.,]0+)?\z)");
    const QRegularExpressionMatch match = wholeNumber.match(key);
    return match.hasMatch() ? match.captured(1) : key.toCaseFolded();
}

} // namespace

void JoinedTable::addRow(const QString& rowKey, QVariantList values)
{
    if (m_byKey.contains(rowKey)) {
        ++m_repeatedCount;
        return;
    }
    if (!rowKey.isEmpty()) {
        m_byKey.insert(rowKey, m_rows.size());
        // Where two keys differ only that way, neither stands in for a third.
        const QString loose = looseKeyOf(rowKey);
        m_byLooseKey.insert(loose, m_byLooseKey.contains(loose) ? SIZE_MAX : m_rows.size());
    }
    m_rows.push_back(std::move(values));
}

std::optional<size_t> JoinedTable::rowFor(const QVariant& value) const
{
    const QString text = displayText(value).trimmed();
    size_t row = m_byKey.value(text, SIZE_MAX);
    if (row == SIZE_MAX)
        row = m_byLooseKey.value(looseKeyOf(text), SIZE_MAX);
    return row == SIZE_MAX ? std::nullopt : std::optional(row);
}

std::shared_ptr<const FeatureTable> withJoined(std::shared_ptr<const FeatureTable> table,
                                               const std::shared_ptr<const JoinedTable>& joined)
{
    if (!table || !joined)
        return table;
    const auto read = [table, joined](FeatureTable::Contents& contents) {
        contents = {table->columns(), [table](size_t row) { return table->classesOf(row); }, table->problems()};
        const Column* key = table->column(joined->attribute);
        for (qsizetype index = 0; index < joined->names.size(); ++index) {
            const auto at = [joined, key, index](size_t row) {
                const std::optional<size_t> found = key ? joined->rowFor(key->at(row)) : std::nullopt;
                return found ? joined->valueAt(*found, index) : QVariant::fromValue(nullptr);
            };
            const QString& name = joined->names[index];
            contents.columns.push_back({table->column(name) ? name + "_joined" : name, at});
        }
    };
    return std::make_shared<const FeatureTable>(table->count(), table->storedBytes(), read);
}

} // namespace tilescope
