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
        bool isDeep = false;
        for (size_t instance = 0; instance < count && !isDeep; ++instance)
            isDeep = !lineage(instance);
        if (isDeep)
            resolveInheritance();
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
        if (instance >= m_classOf.size())
            return {};
        const auto resolved = m_propertyOwners.find(name);
        const std::vector<uint32_t> owners =
            resolved == m_propertyOwners.end() ? *lineage(instance) : std::vector{(*resolved)[instance]};
        for (const uint32_t owner : owners) {
            if (const Column* column = owner == nobody ? nullptr : columnOf(owner, name))
                return column->at(m_rowInClass[owner]);
        }
        return {};
    }

    QStringList classesOf(size_t instance) const
    {
        if (instance >= m_classOf.size())
            return {};
        QStringList names;
        if (m_classOwners.empty()) {
            const std::vector<uint32_t> members = *lineage(instance);
            for (const uint32_t member : members)
                names.append(m_classes[m_classOf[member]].name);
            return names;
        }
        names.append(m_classes[m_classOf[instance]].name);
        for (size_t index = 0; index < m_classes.size(); ++index) {
            if (index != m_classOf[instance] && m_classOwners[index][instance] != nobody)
                names.append(m_classes[index].name);
        }
        return names;
    }

private:
    static constexpr uint32_t nobody = UINT32_MAX;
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

    const Column* columnOf(uint32_t instance, const QString& name) const
    {
        const QHash<QString, Column>& columns = m_classes[m_classOf[instance]].columns;
        const auto found = columns.find(name);
        return found == columns.end() ? nullptr : &*found;
    }

    /// The instance and its ancestors, depth first with the last parent first, as CesiumJS resolves a clash of names.
    /// Nothing when they are too many to walk for every row of every column.
    std::optional<std::vector<uint32_t>> lineage(size_t instance) const
    {
        constexpr size_t mostLinks = 128;
        std::vector<uint32_t> found;
        std::vector<uint32_t> pending{uint32_t(instance)};
        size_t links = 0;
        while (!pending.empty()) {
            const uint32_t next = pending.back();
            pending.pop_back();
            if (std::find(found.begin(), found.end(), next) != found.end())
                continue;
            found.push_back(next);
            links += m_firstParent[next + 1] - m_firstParent[next];
            if (links > mostLinks)
                return std::nullopt;
            pending.insert(pending.end(), m_parents.begin() + qsizetype(m_firstParent[next]),
                           m_parents.begin() + qsizetype(m_firstParent[next + 1]));
        }
        return found;
    }

    /// Every instance after its ancestors, as far as a cycle allows that.
    std::vector<uint32_t> parentsFirst() const
    {
        std::vector<uint32_t> order;
        std::vector<bool> isMet(m_classOf.size());
        std::vector<std::pair<uint32_t, size_t>> path; // an instance, and its next link
        const auto meet = [&](uint32_t instance) {
            if (!isMet[instance])
                path.emplace_back(instance, m_firstParent[instance]);
            isMet[instance] = true;
        };
        for (uint32_t start = 0; start < m_classOf.size(); ++start) {
            for (meet(start); !path.empty();) {
                auto& [instance, link] = path.back();
                if (link < m_firstParent[instance + 1]) {
                    meet(m_parents[link++]);
                } else {
                    order.push_back(instance);
                    path.pop_back();
                }
            }
        }
        return order;
    }

    /// Finds once, for each property and class, from whom each instance has it. That takes memory, so only a deep
    /// hierarchy does it.
    void resolveInheritance()
    {
        const QStringList names = propertyNames().keys();
        limits::enforce((size_t(names.size()) + m_classes.size()) * (m_classOf.size() + m_parents.size()),
                        limits::elementCount, Tr::tr("the size of the hierarchy"));
        const std::vector<uint32_t> order = parentsFirst();
        const auto ownersOf = [&](const std::function<bool(uint32_t)>& owns) {
            std::vector<uint32_t> owners(order.size(), nobody);
            for (const uint32_t instance : order) {
                uint32_t& owner = owners[instance];
                owner = owns(instance) ? instance : nobody;
                for (size_t link = m_firstParent[instance + 1]; owner == nobody && link > m_firstParent[instance];
                     --link)
                    owner = owners[m_parents[link - 1]];
            }
            return owners;
        };
        for (const QString& name : names)
            m_propertyOwners.insert(name, ownersOf([&](uint32_t instance) { return columnOf(instance, name); }));
        for (size_t index = 0; index < m_classes.size(); ++index)
            m_classOwners.push_back(ownersOf([&](uint32_t instance) { return m_classOf[instance] == index; }));
    }

    std::vector<Class> m_classes;
    std::vector<uint32_t> m_classOf;
    std::vector<uint32_t> m_rowInClass;
    std::vector<size_t> m_firstParent;
    std::vector<uint32_t> m_parents;
    QHash<QString, std::vector<uint32_t>> m_propertyOwners;
    std::vector<std::vector<uint32_t>> m_classOwners;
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
