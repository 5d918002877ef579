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
        for (const Column& column : m_contents.columns) {
            if (!m_columnsByName.contains(column.name))
                m_columnsByName.insert(column.name, &column);
        }
        for (const char* name : {"gml_id", "gml:id", "gmlid", "identificatie", "guid", "globalid", "uuid", "elementid",
                                 "id", "objectid", "fid"}) {
            for (const Column& column : m_contents.columns) {
                if (column.name.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
                    m_idColumns.push_back(&column);
            }
        }
    });
    return m_contents;
}

const Column* FeatureTable::column(const QString& name) const
{
    contents();
    return m_columnsByName.value(name);
}

const std::vector<const Column*>& FeatureTable::idColumns() const
{
    contents();
    return m_idColumns;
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

std::shared_ptr<const FeatureTable> withInherited(std::shared_ptr<const FeatureTable> table,
                                                  const Properties& inherited)
{
    if (inherited.isEmpty())
        return table;
    const auto read = [table, inherited](FeatureTable::Contents& contents) {
        for (const auto& [name, value] : inherited) {
            const Column* own = table->column(name);
            const auto at = [table, own, fallback = value](size_t row) {
                const QVariant stored = own ? own->at(row) : QVariant();
                return stored.isValid() ? stored : fallback;
            };
            contents.columns.push_back({name, at, own && own->isVector});
        }
        contents.columns.insert(contents.columns.end(), table->columns().begin(), table->columns().end());
        contents.classesOf = [table](size_t row) { return table->classesOf(row); };
    };
    return std::make_shared<const FeatureTable>(table->count(), 0, read);
}

QVariantMap toMap(const Properties& properties)
{
    QVariantMap map;
    for (const auto& [name, value] : properties)
        map.insert(name, value);
    return map;
}

} // namespace tilescope
