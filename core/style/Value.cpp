#include "core/style/Value.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tilescope::style {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

QString numberText(double number)
{
    if (std::isnan(number))
        return "NaN";
    if (std::isinf(number))
        return number < 0 ? "-Infinity" : "Infinity";
    if (number == 0)
        return "0";
    if (std::abs(number) >= 1e-6 && std::abs(number) < 1e21)
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    return QString::number(number, 'e', QLocale::FloatingPointShortest).replace("e-0", "e-");
}

double numberFromText(const QString& padded)
{
    static const QRegularExpression decimal(R"(^[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?$)");
    static const QRegularExpression hexadecimal("^0[xX][[:xdigit:]]{1,16}$");
    const QString text = padded.trimmed();
    if (text.isEmpty())
        return 0;
    if (decimal.match(text).hasMatch())
        return text.toDouble();
    if (hexadecimal.match(text).hasMatch())
        return double(text.toULongLong(nullptr, 16));
    if (text == u"Infinity" || text == u"+Infinity")
        return qInf();
    return text == u"-Infinity" ? -qInf() : qQNaN();
}

Value fromList(const QVariantList& list, bool isVector)
{
    if (isVector && list.size() >= 2 && list.size() <= 4) {
        Vector vector;
        for (const QVariant& item : list) {
            bool isNumber = false;
            const double number = item.toDouble(&isNumber);
            vector.components[vector.size++] = isNumber ? number : qQNaN();
        }
        return vector;
    }
    std::vector<Value> items;
    items.reserve(size_t(list.size()));
    for (const QVariant& item : list)
        items.push_back(fromVariant(item, isVector));
    return makeArray(std::move(items));
}

} // namespace

ArrayPointer makeArray(std::vector<Value> items)
{
    size_t weight = 0;
    for (const Value& item : items)
        weight += weightOf(item);
    return std::make_shared<const Array>(Array{std::move(items), weight});
}

size_t weightOf(const Value& value)
{
    if (const auto* array = std::get_if<ArrayPointer>(&value))
        return 1 + (*array)->weight;
    const auto* text = std::get_if<QString>(&value);
    return 1 + (text ? size_t(text->size()) : 0);
}

Value fromVariant(const QVariant& variant, bool listIsVector)
{
    switch (variant.typeId()) {
    case QMetaType::Double: return variant.value<double>();
    case QMetaType::LongLong: return double(variant.value<qlonglong>());
    case QMetaType::ULongLong:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::Float: return variant.toDouble();
    case QMetaType::Bool: return variant.toBool();
    case QMetaType::QString: return variant.toString();
    case QMetaType::QStringList:
    case QMetaType::QVariantList: return fromList(variant.toList(), listIsVector);
    case QMetaType::QVariantMap: return variant.toMap();
    case QMetaType::Nullptr: return Value(std::in_place_type<std::nullptr_t>);
    default: return {};
    }
}

QVariant toVariant(const Value& value)
{
    return std::visit(Overloaded{
                          [](bool flag) { return QVariant(flag); },
                          [](double number) { return QVariant(number); },
                          [](const QString& text) { return QVariant(text); },
                          [](const QVariantMap& map) { return QVariant(map); },
                          [](const RegExpPointer& regExp) { return QVariant(regExp->text); },
                          [](const Vector& vector) {
                              const double* first = vector.components.data();
                              return QVariant(QVariantList(first, first + vector.size));
                          },
                          [](const ArrayPointer& array) {
                              QVariantList list;
                              for (const Value& item : array->items)
                                  list.append(toVariant(item));
                              return QVariant(list);
                          },
                          [](const auto&) { return QVariant::fromValue(nullptr); },
                      },
                      value);
}

QString typeName(const Value& value)
{
    // The specification's own names, which are not translated.
    constexpr std::array names{"undefined", "null",  "Boolean", "Number", "vec",
                               "String",    "Array", "Object",  "RegExp", "undefined"};
    static_assert(names.size() == std::variant_size_v<Value>);
    const auto* vector = std::get_if<Vector>(&value);
    return names[value.index()] + (vector ? QString::number(vector->size) : QString());
}

bool strictlyEqual(const Value& left, const Value& right)
{
    if (left.index() != right.index())
        return false;
    if (const auto* map = std::get_if<QVariantMap>(&left))
        return map->isSharedWith(std::get<QVariantMap>(right));
    return left == right;
}

bool toBoolean(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* number = std::get_if<double>(&value))
        return *number != 0 && !std::isnan(*number);
    if (const auto* text = std::get_if<QString>(&value))
        return !text->isEmpty();
    return !isMissing(value);
}

double toNumber(const Value& value)
{
    return std::visit(Overloaded{
                          [](std::nullptr_t) { return 0.0; },
                          [](bool flag) { return double(flag); },
                          [](double number) { return number; },
                          [](const QString& text) { return numberFromText(text); },
                          [](const ArrayPointer& array) {
                              // JavaScript goes through the array's text, which is a number for one item at most.
                              if (array->items.size() > 1)
                                  return qQNaN();
                              if (array->items.empty() || isMissing(array->items[0]))
                                  return 0.0;
                              return std::holds_alternative<bool>(array->items[0]) ? qQNaN()
                                                                                   : toNumber(array->items[0]);
                          },
                          [](const auto&) { return qQNaN(); },
                      },
                      value);
}

bool appendText(QString& out, const Value& value)
{
    std::visit(Overloaded{
                   [&](bool flag) { out += flag ? u"true" : u"false"; },
                   [&](double number) { out += numberText(number); },
                   [&](const QString& text) { out += text; },
                   [&](const QVariantMap&) { out += u"[object Object]"; },
                   [&](const RegExpPointer& regExp) { out += regExp->text; },
                   [&](const Vector& vector) {
                       for (size_t i = 0; i < vector.size; ++i)
                           out += (i ? ", " : "(") + numberText(vector.components[i]);
                       out += u')';
                   },
                   [&](const ArrayPointer& array) {
                       out += u'[';
                       for (size_t i = 0; i < array->items.size(); ++i) {
                           out += i ? u", " : u"";
                           if (!appendText(out, array->items[i]))
                               return;
                       }
                       out += u']';
                   },
                   [&](const auto&) { out += typeName(value); },
               },
               value);
    return size_t(out.size()) <= largestValue;
}

} // namespace tilescope::style
