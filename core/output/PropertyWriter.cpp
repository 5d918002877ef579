#include "core/output/PropertyWriter.h"

#include "core/metadata/Values.h"

#include <QRegularExpression>
#include <QSet>

#include <numeric>

namespace tilescope {

namespace {

bool isList(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantList;
}

QVariantList flattened(const QVariantList& lists)
{
    QVariantList items;
    for (const QVariant& list : lists)
        items += list.toList();
    return items;
}

void chooseNumberType(StoredType& type, const QVariantList& values, bool hasGaps)
{
    const auto isWhole = [](const QVariant& value) { return value.typeId() != QMetaType::Double; };
    const auto [least, most] = std::ranges::minmax(values, {}, [](const QVariant& value) { return value.toDouble(); });
    const double low = least.toDouble();
    const double high = most.toDouble();
    const auto choose = [&](const char* name, size_t width, const QVariant& gap) {
        type = {StoredType::Kind::Integer, name, width, type.vectorSize, type.isArray, false,
                hasGaps ? gap : QVariant()};
    };
    // JavaScript's viewers cannot style by 64-bit integers, so a double serves where it is exact.
    const bool needsInteger = std::ranges::all_of(values, isWhole);
    if (needsInteger && low >= 0 && high < UINT8_MAX) {
        choose("UINT8", 1, UINT8_MAX);
    } else if (needsInteger && low >= 0 && high < UINT16_MAX) {
        choose("UINT16", 2, UINT16_MAX);
    } else if (needsInteger && low > INT32_MIN && high <= INT32_MAX) {
        choose("INT32", 4, INT32_MIN);
    } else if (needsInteger && std::max(-low, high) >= 0x1p53) {
        choose(low < 0 ? "INT64" : "UINT64", 8, UINT32_MAX);
    } else {
        choose("FLOAT64", 8, -1e308);
        type.kind = StoredType::Kind::Real;
    }
    while (hasGaps && type.width == 8 && values.contains(type.noData))
        type.noData =
            type.kind == StoredType::Kind::Real ? QVariant(type.noData.toDouble() / 2) : type.noData.toLongLong() - 1;
}

/// Ids have only ASCII letters, digits and underscores.
QString idFor(const QString& name, const QJsonObject& taken)
{
    static const QRegularExpression forbidden("[^A-Za-z0-9_]|^(?=[0-9]|$)");
    const QString plain = QString(name).replace(forbidden, "_");
    QString id = plain;
    for (int number = 2; taken.contains(id); ++number)
        id = plain + '_' + QString::number(number);
    return id;
}

} // namespace

StoredType StoredType::of(const QVariantList& values, bool isVector)
{
    QVariantList items;
    std::ranges::copy_if(values, std::back_inserter(items), [](const QVariant& value) { return !value.isNull(); });
    const bool hasGaps = items.size() < values.size();
    StoredType type;
    if (!hasGaps && !items.isEmpty() && std::ranges::all_of(items, isList)) {
        const qsizetype size = items.first().toList().size();
        const bool isEven =
            std::ranges::all_of(items, [size](const QVariant& list) { return list.toList().size() == size; });
        type.vectorSize = isVector && isEven && size >= 2 && size <= 4 ? size : 0;
        type.isArray = !type.vectorSize;
        items = flattened(items);
    }
    const auto allAre = [&](QMetaType::Type kind) {
        return std::ranges::all_of(items, [kind](const QVariant& item) { return item.typeId() == kind; });
    };
    if (!items.isEmpty() &&
        std::ranges::all_of(items, [](const QVariant& item) { return numberIn(item).has_value(); })) {
        chooseNumberType(type, items, hasGaps);
    } else if (!items.isEmpty() && !hasGaps && allAre(QMetaType::Bool)) {
        type.kind = Kind::Boolean;
    } else {
        if (!allAre(QMetaType::QString) || type.vectorSize)
            type = {.isConverted = true};
        QString gap;
        while (hasGaps && items.contains(gap))
            gap += '-';
        type.noData = hasGaps ? QVariant(gap) : QVariant();
    }
    return type;
}

QJsonObject StoredType::declaration() const
{
    const QString ofNumber = vectorSize ? QString("VEC%1").arg(vectorSize) : "SCALAR";
    QJsonObject json{{"type", kind == Kind::Boolean ? "BOOLEAN" : kind == Kind::Text ? "STRING" : ofNumber}};
    if (componentType)
        json.insert("componentType", componentType);
    if (isArray)
        json.insert("array", true);
    if (noData.isValid())
        json.insert("noData", kind == Kind::Text ? QJsonValue(noData.toString()) : noData.toDouble());
    return json;
}

QJsonObject PropertyWriter::store(const QVariantList& values, const StoredType& type)
{
    QByteArray bytes;
    std::vector<uint32_t> textEnds{0};
    std::vector<uint32_t> arrayEnds{0};
    uint32_t count = 0;
    const auto append = [&](const QVariant& item) {
        if (type.kind == StoredType::Kind::Text) {
            bytes += displayText(item).toUtf8();
            textEnds.push_back(uint32_t(bytes.size()));
        } else if (type.kind == StoredType::Kind::Boolean) {
            bytes.append(count % 8 == 0, 0);
            bytes.back() = char(bytes.back() | item.toBool() << count % 8);
        } else {
            const uint64_t bits =
                type.kind == StoredType::Kind::Real ? std::bit_cast<uint64_t>(item.toDouble()) : item.toULongLong();
            bytes.append(reinterpret_cast<const char*>(&bits), qsizetype(type.width));
        }
        ++count;
    };
    for (const QVariant& value : values) {
        if (type.isArray || type.vectorSize)
            std::ranges::for_each(value.toList(), append);
        else
            append(value.isNull() ? type.noData : value);
        arrayEnds.push_back(count);
    }
    // A buffer view may not be empty.
    QJsonObject json{{"values", m_glb.addView(bytes.leftJustified(1, 0))}};
    if (type.kind == StoredType::Kind::Text)
        json.insert("stringOffsets", m_glb.addView(GlbWriter::bytesOf(textEnds)));
    if (type.isArray)
        json.insert("arrayOffsets", m_glb.addView(GlbWriter::bytesOf(arrayEnds)));
    return json;
}

std::optional<int> PropertyWriter::add(const FeatureTable& table)
{
    std::vector<uint32_t> rows(table.count());
    std::iota(rows.begin(), rows.end(), 0);
    return add(table, rows);
}

std::optional<int> PropertyWriter::add(const FeatureTable& table, std::span<const uint32_t> rows)
{
    for (const Problem& problem : table.problems().list())
        m_losses.add(problem);
    if (rows.empty() || table.columns().empty())
        return std::nullopt;
    QJsonObject declared;
    QJsonObject stored;
    for (const Column& column : table.columns()) {
        QVariantList values;
        values.reserve(qsizetype(rows.size()));
        for (const uint32_t row : rows)
            values.append(column.at(row));
        const StoredType type = StoredType::of(values, column.isVector);
        if (type.isConverted)
            m_losses.repaired(Tr::tr("a property has objects or values of several types, which become text"), {},
                              column.name);
        const QString id = idFor(column.name, declared);
        QJsonObject declaration = type.declaration();
        if (id != column.name) {
            declaration.insert("name", column.name);
            declaration.insert("extras", QJsonObject{{"originalName", column.name}});
        }
        declared.insert(id, declaration);
        stored.insert(id, store(values, type));
    }
    if (table.classesOf(rows.front()).size() > 1)
        m_losses.repaired(Tr::tr("a hierarchy of classes is flattened: each feature has what it inherited"), {});
    if (!m_classes.contains(declared))
        m_classes.append(declared);
    m_tables.append(QJsonObject{{"class", QString("class%1").arg(m_classes.indexOf(declared))},
                                {"count", qint64(rows.size())},
                                {"properties", stored}});
    return int(m_tables.size()) - 1;
}

void PropertyWriter::finish()
{
    if (m_tables.isEmpty())
        return;
    QJsonObject classes;
    for (const QJsonObject& properties : m_classes)
        classes.insert(QString("class%1").arg(classes.size()), QJsonObject{{"properties", properties}});
    QJsonObject extensions = m_glb.json.value("extensions").toObject();
    extensions.insert(
        "EXT_structural_metadata",
        QJsonObject{{"schema", QJsonObject{{"id", "features"}, {"classes", classes}}}, {"propertyTables", m_tables}});
    m_glb.json.insert("extensions", extensions);
    m_glb.declare("EXT_structural_metadata");
}

} // namespace tilescope
