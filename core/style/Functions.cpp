#include "core/style/Functions.h"

#include <cmath>

namespace tilescope::style {
namespace {

Value logicalNot(const Arguments& arguments)
{
    if (!arguments.as<bool>(0) && !isMissing(arguments[0]))
        return Fault::Types;
    return !toBoolean(arguments[0]);
}

Value toText(const Arguments& arguments)
{
    QString text;
    if (!appendText(text, arguments[0]))
        return Fault::TooLarge;
    return text;
}

/// Unlike Number(), this does not take null for zero.
double numberOrNaN(const Value& value)
{
    return isMissing(value) ? qQNaN() : toNumber(value);
}

Value itemAt(const Value& object, double index)
{
    const auto isWithin = [&](size_t size) { return index >= 0 && index < double(size) && index == std::floor(index); };
    if (const auto* vector = std::get_if<Vector>(&object); vector && isWithin(vector->size))
        return vector->components[size_t(index)];
    if (const auto* array = std::get_if<ArrayPointer>(&object); array && isWithin((*array)->items.size()))
        return (*array)->items[size_t(index)];
    if (const auto* text = std::get_if<QString>(&object); text && isWithin(size_t(text->size())))
        return text->sliced(qsizetype(index), 1);
    return {};
}

Value component(const Vector& vector, const QString& name)
{
    // The specification's section on points writes ${COLOR}.alpha.
    if (name.size() != 1 && name != u"alpha")
        return Fault::Component;
    const qsizetype letter = QStringView(u"xyzwrgba").indexOf(name[0]);
    if (letter < 0 || size_t(letter % 4) >= vector.size)
        return Fault::Component;
    return vector.components[size_t(letter % 4)];
}

Value member(const Arguments& arguments)
{
    const auto* index = arguments.as<double>(1);
    const auto* name = arguments.as<QString>(1);
    if (!index && !name)
        return Fault::Types;
    if (const auto* map = arguments.as<QVariantMap>(0)) {
        QString key;
        return appendText(key, arguments[1]) ? fromVariant(map->value(key)) : Fault::TooLarge;
    }
    if (index)
        return itemAt(arguments[0], *index);
    if (const auto* vector = arguments.as<Vector>(0))
        return component(*vector, *name);
    if (const auto* array = arguments.as<ArrayPointer>(0); array && *name == u"length")
        return double((*array)->items.size());
    if (const auto* text = arguments.as<QString>(0); text && *name == u"length")
        return double(text->size());
    bool isIndex = false;
    const uint position = name->toUInt(&isIndex);
    return isIndex ? itemAt(arguments[0], position) : Value();
}

constexpr Function generalFunctions[] = {
    {u"[]", 2, 2, member},
    {u"!", 1, 1, logicalNot},
    {u"===", 2, 2, [](const Arguments& a) { return Value(strictlyEqual(a[0], a[1])); }},
    {u"!==", 2, 2, [](const Arguments& a) { return Value(!strictlyEqual(a[0], a[1])); }},
    {u"isNaN", 1, 1, [](const Arguments& a) { return Value(std::isnan(numberOrNaN(a[0]))); }},
    {u"isFinite", 1, 1, [](const Arguments& a) { return Value(std::isfinite(numberOrNaN(a[0]))); }},
    {u"Boolean", 1, 1, [](const Arguments& a) { return Value(toBoolean(a[0])); }},
    {u"Number", 1, 1, [](const Arguments& a) { return Value(toNumber(a[0])); }},
    {u"String", 1, 1, toText},
    {u".toString", 1, 1, toText},
};

} // namespace

const Function* findFunction(QStringView name, size_t argumentCount)
{
    const Function* namesake = nullptr;
    for (const auto group : {std::span<const Function>(generalFunctions), mathFunctions(), regExpFunctions()}) {
        for (const Function& function : group) {
            if (function.name != name)
                continue;
            if (argumentCount >= function.fewest && argumentCount <= function.most)
                return &function;
            namesake = &function;
        }
    }
    return namesake;
}

} // namespace tilescope::style
