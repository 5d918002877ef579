#include "core/metadata/PropertyTable.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

struct Offsets {
    Bytes bytes;
    NumberType type = NumberType::UInt32;

    size_t operator[](size_t index) const { return size_t(std::clamp(doubleAt(bytes, type, index), 0.0, 0x1p40)); }

    /// Checks that count ranges follow each other, and returns where the last one ends.
    size_t validatedEnd(size_t count) const
    {
        for (size_t index = 0; index < count; ++index) {
            if ((*this)[index] > (*this)[index + 1])
                fail(Tr::tr("its offsets decrease"));
        }
        return (*this)[count];
    }
};

struct StoredProperty {
    PropertyType type;
    bool isPresent = false;
    std::optional<Failure> failure;
    Bytes values;
    Offsets arrays;
    Offsets strings;
    size_t arrayOffsetUnit = 1; ///< The draft counts bytes where the standard counts elements.

    size_t firstElement(size_t row) const
    {
        if (type.isArray && !type.arrayLength)
            return arrays[row] / arrayOffsetUnit;
        return row * (type.isArray ? type.arrayLength : 1);
    }

    /// After this, no row can read out of bounds.
    void validate(size_t rows) const
    {
        if (failure)
            fail(failure->message, failure->kind);
        if (type.isArray && !type.arrayLength)
            arrays.validatedEnd(rows);
        limits::enforce(type.arrayLength, limits::elementCount, Tr::tr("the array's length"));
        const size_t stored = firstElement(rows) * type.components;
        if (type.kind == PropertyType::Kind::String)
            values.require(0, strings.validatedEnd(stored));
        else if (type.kind == PropertyType::Kind::Boolean)
            values.require(0, (stored + 7) / 8);
        else
            values.require(0, stored * sizeOf(type.numberType));
    }

    QVariant storedAt(size_t index) const
    {
        if (type.kind == PropertyType::Kind::String)
            return toQString(values.text().substr(strings[index], strings[index + 1] - strings[index]));
        if (type.kind == PropertyType::Kind::Boolean)
            return bool(values.data()[index / 8] >> (index % 8) & 1);
        return numberAt(values, type.numberType, index);
    }

    QVariant at(size_t row) const
    {
        if (!isPresent)
            return type.fallback;
        if (!type.isArray && type.components == 1 && type.kind != PropertyType::Kind::Enum)
            return type.finish(storedAt(row));
        QVariantList stored;
        const size_t end = firstElement(row + 1) * type.components;
        for (size_t index = firstElement(row) * type.components; index < end; ++index)
            stored.append(storedAt(index));
        return type.assemble(stored);
    }
};

StoredProperty locate(const PropertyType& type, const Json& json, const BufferViewReader& bufferView)
{
    StoredProperty stored{.type = type.overriddenBy(json), .isPresent = bool(json)};
    if (!json)
        return stored;
    const auto offsets = [&](const Json& view, const Json& typeName) {
        const auto width = numberTypeNamed(typeName.orElse(json["offsetType"]).text()).value_or(NumberType::UInt32);
        if (width >= NumberType::Float)
            fail(Tr::tr("its offsets are not integers"));
        return Offsets{view ? bufferView(view).detached() : Bytes(), width};
    };
    stored.values = bufferView(json["values"].orElse(json["bufferView"])).detached();
    stored.arrays = offsets(json["arrayOffsets"].orElse(json["arrayOffsetBufferView"]), json["arrayOffsetType"]);
    stored.strings = offsets(json["stringOffsets"].orElse(json["stringOffsetBufferView"]), json["stringOffsetType"]);
    if (json["arrayOffsetBufferView"] && type.kind != PropertyType::Kind::Boolean) {
        const bool isText = type.kind == PropertyType::Kind::String;
        const size_t unit = sizeOf(isText ? stored.strings.type : type.numberType);
        // Writers of the draft disagreed on the unit; the last offset tells which one this is.
        const size_t last = stored.arrays[stored.arrays.bytes.size() / sizeOf(stored.arrays.type) - 1];
        if (last * unit * type.components > (isText ? stored.strings.bytes : stored.values).size())
            stored.arrayOffsetUnit = unit;
    }
    return stored;
}

} // namespace

QHash<QString, Json> membersById(const Json& object)
{
    QHash<QString, Json> members;
    for (const auto& [id, value] : object.members())
        members.insert(toQString(id), value);
    return members;
}

std::shared_ptr<const FeatureTable> readPropertyTable(const Json& table, const MetadataClass& properties, size_t count,
                                                      const BufferViewReader& bufferView)
{
    limits::enforce(count, limits::elementCount, Tr::tr("the number of features"));
    std::vector<StoredProperty> columns;
    size_t bytes = 0;
    auto stated = membersById(table["properties"]);
    for (const PropertyType& type : properties) {
        // A bad property costs only itself.
        const auto located = attempt([&] { return locate(type, stated[type.id], bufferView); });
        const StoredProperty& stored = columns.emplace_back(
            located ? *located : StoredProperty{.type = type, .isPresent = true, .failure = located.failure()});
        bytes += stored.values.size() + stored.arrays.bytes.size() + stored.strings.bytes.size();
    }
    const auto read = [columns = std::move(columns), count,
                       className = table["class"].string()](FeatureTable::Contents& contents) {
        for (StoredProperty stored : columns) {
            if (const auto valid = attempt([&] { stored.validate(count); }); stored.isPresent && !valid) {
                contents.problems.lost(valid.failure(), Tr::tr("property \"%1\"").arg(stored.type.id));
                stored.isPresent = false;
                stored.type.fallback = QVariant::fromValue(nullptr);
            }
            contents.columns.push_back(
                {stored.type.name, [stored](size_t row) { return stored.at(row); }, stored.type.isVector()});
        }
        contents.classesOf = [className](size_t) { return QStringList{className}; };
    };
    return std::make_shared<const FeatureTable>(count, bytes, read);
}

} // namespace tilescope
