#include "core/metadata/Schema.h"

#include "core/metadata/PropertyTable.h"

namespace tilescope {
namespace {

std::vector<double> flattened(const Json& json)
{
    std::vector<double> numbers;
    for (const Json& item : json.isArray() ? json.items() : std::vector{json}) {
        const std::vector<double> part = item.numbers();
        numbers.insert(numbers.end(), part.begin(), part.end());
    }
    return numbers;
}

struct Enum {
    NumberType type = NumberType::UInt16;
    QHash<qlonglong, QString> names;
};

QHash<QString, Enum> readEnums(const Json& json)
{
    QHash<QString, Enum> enums;
    for (const auto& [id, definition] : json.members()) {
        Enum& entry = enums[toQString(id)];
        entry.type = numberTypeNamed(definition["valueType"].text()).value_or(entry.type);
        for (const Json& value : definition["values"].items())
            entry.names.insert(value["value"].toVariant().toLongLong(), value["name"].string());
    }
    return enums;
}

PropertyType readProperty(std::string_view id, const Json& json, const QHash<QString, Enum>& enums)
{
    PropertyType type{.id = toQString(id),
                      .name = toQString(json["extras"]["originalName"].text(id)),
                      .semantic = json["semantic"].string()};
    // In the drafts "type" is ARRAY, SINGLE or the number type itself, and "componentType" may be any type.
    const std::string_view outer = json["type"].text();
    const std::string_view inner = json["componentType"].text(outer);
    type.isArray = json["array"].boolean() || outer == "ARRAY" || json["hasFixedCount"].isBool();
    type.arrayLength = json["count"].orElse(json["componentCount"]).count();
    type.components = std::max<size_t>(componentsNamed(outer), 1);
    type.normalized = json["normalized"].boolean();
    type.numberType = numberTypeNamed(inner).value_or(NumberType::Float);
    if (inner == "STRING") {
        type.kind = PropertyType::Kind::String;
    } else if (inner == "BOOLEAN") {
        type.kind = PropertyType::Kind::Boolean;
    } else if (inner == "ENUM" || outer == "ENUM") {
        const Enum definition = enums[json["enumType"].string()];
        type.kind = PropertyType::Kind::Enum;
        type.numberType = definition.type;
        type.enumNames = definition.names;
    }
    if (json["noData"])
        type.noData = json["noData"].toVariant();
    type.fallback = json["default"].toVariant();
    return type.overriddenBy(json);
}

bool matches(const QVariant& stored, const QVariant& noData, NumberType type)
{
    if (stored.typeId() == QMetaType::QVariantList) {
        const QVariantList left = stored.toList();
        const QVariantList right = noData.toList();
        return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                          [type](const QVariant& a, const QVariant& b) { return matches(a, b, type); });
    }
    if (stored.typeId() == QMetaType::Double && type == NumberType::Float)
        return stored.toFloat() == noData.toFloat();
    return stored == noData;
}

QVariant transformed(const QVariant& stored, const PropertyType& type, size_t& position)
{
    if (stored.typeId() == QMetaType::QVariantList) {
        QVariantList list = stored.toList();
        for (QVariant& item : list)
            item = transformed(item, type, position);
        return list;
    }
    const size_t at = position++;
    if (stored.isNull())
        return stored;
    double value = stored.toDouble();
    if (type.normalized)
        value = std::max(value / normalizerOf(type.numberType), -1.0);
    return value * (type.scale.empty() ? 1 : type.scale[at % type.scale.size()]) +
           (type.offset.empty() ? 0 : type.offset[at % type.offset.size()]);
}

} // namespace

PropertyType PropertyType::overriddenBy(const Json& property) const
{
    PropertyType type = *this;
    if (property["offset"])
        type.offset = flattened(property["offset"]);
    if (property["scale"])
        type.scale = flattened(property["scale"]);
    return type;
}

QVariant PropertyType::assemble(const QVariantList& stored) const
{
    QVariantList elements;
    const auto width = qsizetype(components);
    for (qsizetype at = 0; at + width <= stored.size(); at += width) {
        if (kind == Kind::Enum) {
            const auto known = enumNames.find(stored[at].toLongLong());
            elements.append(known == enumNames.end() ? stored[at] : QVariant(*known));
        } else {
            elements.append(width == 1 ? stored[at] : QVariant(stored.mid(at, width)));
        }
    }
    return finish(isArray ? QVariant(elements) : elements.value(0));
}

QVariant PropertyType::finish(const QVariant& stored) const
{
    if (!stored.isValid() || (noData.isValid() && matches(stored, noData, numberType)))
        return fallback;
    if (kind != Kind::Number || (!normalized && offset.empty() && scale.empty()))
        return stored;
    size_t position = 0;
    return transformed(stored, *this, position);
}

void Entity::add(const PropertyType& type, const QVariant& value)
{
    properties.append({type.id, value});
    if (!type.semantic.isEmpty() && !value.isNull())
        bySemantic.insert(type.semantic, value);
}

Schema::Schema(const Json& json)
{
    const QHash<QString, Enum> enums = readEnums(json["enums"]);
    for (const auto& [name, definition] : json["classes"].members()) {
        MetadataClass& properties = m_classes[std::string(name)];
        for (const auto& [id, property] : definition["properties"].members())
            properties.push_back(readProperty(id, property, enums));
    }
}

const MetadataClass& Schema::classNamed(const Json& name) const
{
    const auto found = m_classes.find(name.text());
    if (found == m_classes.end())
        fail(Tr::tr("the schema has no class \"%1\"").arg(name.string()));
    return found->second;
}

Entity Schema::entity(const Json& json) const
{
    Entity entity;
    const Json values = json["properties"];
    if (!m_classes.contains(json["class"].text())) {
        for (const auto& [id, value] : values.members())
            entity.properties.append({toQString(id), value.toVariant()});
        return entity;
    }
    const QHash<QString, Json> stated = membersById(values);
    for (const PropertyType& type : classNamed(json["class"])) {
        const Json value = stated[type.id];
        entity.add(type, type.finish(value ? value.toVariant() : QVariant()));
    }
    return entity;
}

} // namespace tilescope
