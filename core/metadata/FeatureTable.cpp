#include "core/metadata/FeatureTable.h"

namespace tilescope {

FeatureTable::FeatureTable(size_t count, size_t storedBytes, std::function<void(Contents&)> read)
    : m_count(count), m_storedBytes(storedBytes), m_read(std::move(read))
{
}

const FeatureTable::Contents& FeatureTable::contents() const
{
    std::call_once(m_once, [this] {
        if (const auto read = attempt([this] { m_read(m_contents); }); !read)
            m_contents.problems.lost(read.failure(), Tr::tr("feature properties"));
        m_read = nullptr;
    });
    return m_contents;
}

const Column* FeatureTable::column(const QString& name) const
{
    for (const Column& column : columns()) {
        if (column.name == name)
            return &column;
    }
    return nullptr;
}

QStringList FeatureTable::classesOf(size_t row) const
{
    return contents().classesOf && row < m_count ? contents().classesOf(row) : QStringList();
}

Properties FeatureTable::properties(size_t row) const
{
    Properties result;
    if (row >= m_count)
        return result;
    for (const Column& column : columns()) {
        if (QVariant value = column.at(row); value.isValid())
            result.append({column.name, std::move(value)});
    }
    return result;
}

QVariantMap toMap(const Properties& properties)
{
    QVariantMap map;
    for (const auto& [name, value] : properties)
        map.insert(name, value);
    return map;
}

} // namespace tilescope
