#include "core/metadata/BatchTable.h"

#include "core/base/Json.h"
#include "core/base/Limits.h"

#include <QSet>

namespace tilescope {
namespace {

Column readColumn(const QString& name, const Json& property, const JsonDocument& document, const Bytes& binary,
                  size_t rows)
{
    if (property.isArray()) {
        return {name, [document, values = property.items()](size_t row) {
                    return row < values.size() ? values[row].toVariant() : QVariant::fromValue(nullptr);
                }};
    }
    const std::optional<NumberType> type = numberTypeNamed(property["componentType"].text());
    const size_t components = componentsNamed(property["type"].text());
    if (!type || !components)
        fail(Tr::tr("it is neither an array nor a reference to the binary body"));
    return binaryColumn(name, binary.from(property["byteOffset"].count()), *type, components, rows);
}

/// A bad property costs only itself.
std::vector<Column> readColumns(const std::vector<Json::Member>& properties, const JsonDocument& document,
                                const Bytes& binary, size_t rows, Problems& problems)
{
    std::vector<Column> columns;
    for (const Json::Member& property : properties) {
        const QString name = toQString(property.first);
        if (auto column = attempt([&] { return readColumn(name, property.second, document, binary, rows); }))
            columns.push_back(std::move(*column));
        else
            problems.lost(column.failure(), Tr::tr("property \"%1\"").arg(name));
    }
    return columns;
}

class Hierarchy {
public:
    Hierarchy(const Json& json, const JsonDocument& document, const Bytes& binary, Problems& problems)
    {
        const size_t count = json["instancesLength"].count();
        m_classOf = readIds(json["classIds"], binary, count);
        for (const Json& entry : json["classes"].items()) {
            m_classes.push_back({entry["name"].string(), {}, entry["length"].count()});
            for (Column& column :
                 readColumns(entry["instances"].members(), document, binary, m_classes.back().length, problems))
                m_classes.back().columns.insert(column.name, column);
        }
        std::vector<uint32_t> used(m_classes.size());
        for (const uint32_t id : m_classOf) {
            if (id >= m_classes.size() || used[id] >= m_classes[id].length)
                fail(Tr::tr("the hierarchy has a class id that is out of range"));
            m_rowInClass.push_back(used[id]++);
        }
        const std::vector<uint32_t> parentCounts = json["parentCounts"]
                                                       ? readIds(json["parentCounts"], binary, count)
                                                       : std::vector<uint32_t>(count, bool(json["parentIds"]));
        m_firstParent.push_back(0);
        for (const uint32_t parents : parentCounts)
            m_firstParent.push_back(m_firstParent.back() + parents);
        m_parents = readIds(json["parentIds"], binary, m_firstParent.back());
        if (std::any_of(m_parents.begin(), m_parents.end(), [&](uint32_t parent) { return parent >= count; }))
            fail(Tr::tr("the hierarchy has a parent id that is out of range"));
    }

    /// Each name once, and whether it is a vector.
    QMap<QString, bool> propertyNames() const
    {
        QMap<QString, bool> names;
        for (const Class& entry : m_classes) {
            for (const Column& column : entry.columns)
                names.insert(column.name, column.isVector);
        }
        return names;
    }

    QVariant value(size_t instance, const QString& name) const
    {
        for (const uint32_t member : lineage(instance)) {
            const QHash<QString, Column>& columns = m_classes[m_classOf[member]].columns;
            if (const auto column = columns.find(name); column != columns.end())
                return column->at(m_rowInClass[member]);
        }
        return {};
    }

    QStringList classesOf(size_t instance) const
    {
        QStringList names;
        for (const uint32_t member : lineage(instance))
            names.append(m_classes[m_classOf[member]].name);
        return names;
    }

private:
    struct Class {
        QString name;
        QHash<QString, Column> columns;
        size_t length;
    };

    static std::vector<uint32_t> readIds(const Json& json, const Bytes& binary, size_t count)
    {
        std::vector<uint32_t> ids;
        const auto add = [&](double id) { ids.push_back(id >= 0 && id < UINT32_MAX ? uint32_t(id) : UINT32_MAX); };
        if (json.isObject()) {
            const NumberType type = numberTypeNamed(json["componentType"].text()).value_or(NumberType::UInt16);
            const Bytes values = binary.slice(json["byteOffset"].count(), count * sizeOf(type));
            for (size_t index = 0; index < count; ++index)
                add(doubleAt(values, type, index));
        } else {
            for (const double id : json.numbers())
                add(id);
        }
        if (ids.size() < count)
            fail(Tr::tr("the hierarchy has fewer ids than instances"));
        ids.resize(count);
        return ids;
    }

    /// The instance and its ancestors, depth first with the last parent first, as CesiumJS resolves a clash of names.
    std::vector<uint32_t> lineage(size_t instance) const
    {
        std::vector<uint32_t> found;
        std::vector<uint32_t> pending;
        if (instance < m_classOf.size())
            pending.push_back(uint32_t(instance));
        // Every row of every column comes here, so the links that it may follow are limited.
        size_t linksLeft = limits::nodeDepth;
        while (!pending.empty()) {
            const uint32_t next = pending.back();
            pending.pop_back();
            if (std::find(found.begin(), found.end(), next) != found.end())
                continue;
            found.push_back(next);
            const size_t links = std::min(m_firstParent[next + 1] - m_firstParent[next], linksLeft);
            const auto end = m_parents.begin() + qsizetype(m_firstParent[next + 1]);
            pending.insert(pending.end(), end - qsizetype(links), end);
            linksLeft -= links;
        }
        return found;
    }

    std::vector<Class> m_classes;
    std::vector<uint32_t> m_classOf;
    std::vector<uint32_t> m_rowInClass;
    std::vector<size_t> m_firstParent;
    std::vector<uint32_t> m_parents;
};

void addHierarchy(const std::shared_ptr<const Hierarchy>& hierarchy, FeatureTable::Contents& contents)
{
    QMap<QString, bool> names = hierarchy->propertyNames();
    for (const Column& own : contents.columns)
        names.remove(own.name);
    for (auto name = names.begin(); name != names.end(); ++name) {
        contents.columns.push_back(
            {name.key(), [hierarchy, key = name.key()](size_t row) { return hierarchy->value(row, key); }, *name});
    }
    contents.classesOf = [hierarchy](size_t row) { return hierarchy->classesOf(row); };
}

} // namespace

Column binaryColumn(const QString& name, const Bytes& values, NumberType type, size_t components, size_t rows)
{
    values.require(0, rows * components * sizeOf(type));
    const auto at = [values, type, components](size_t row) -> QVariant {
        if (components == 1)
            return numberAt(values, type, row);
        QVariantList vector;
        for (size_t component = 0; component < components; ++component)
            vector.append(numberAt(values, type, row * components + component));
        return vector;
    };
    return {name, at, components >= 2 && components <= 4};
}

std::shared_ptr<const FeatureTable> readBatchTable(const Bytes& json, const Bytes& binary, size_t count,
                                                   std::map<QString, Column> decoded)
{
    limits::enforce(count, limits::elementCount, Tr::tr("the number of features"));
    const auto read = [text = json.detached(), body = binary.detached(), count,
                       decoded = std::move(decoded)](FeatureTable::Contents& contents) {
        if (text.text().find_first_not_of(std::string_view(" \0", 2)) == std::string_view::npos)
            return;
        const JsonDocument document(text, &contents.problems);
        const Json& root = document.root();
        std::vector<Json::Member> properties = root.members();
        std::erase_if(properties, [&](const Json::Member& property) {
            const std::string_view key = property.first;
            return key == "extensions" || key == "extras" || key == "HIERARCHY" || decoded.contains(toQString(key));
        });
        contents.columns = readColumns(properties, document, body, count, contents.problems);
        for (const auto& entry : decoded)
            contents.columns.push_back(entry.second);
        if (const Json tree = root.extension("3DTILES_batch_table_hierarchy").orElse(root["HIERARCHY"]))
            addHierarchy(std::make_shared<const Hierarchy>(tree, document, body, contents.problems), contents);
    };
    // Parsed JSON takes about four times the room of its text.
    return std::make_shared<const FeatureTable>(count, 4 * json.size() + binary.size(), read);
}

} // namespace tilescope
