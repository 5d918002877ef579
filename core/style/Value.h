#pragma once

#include <QRegularExpression>
#include <QVariant>

#include <array>
#include <memory>
#include <variant>
#include <vector>

namespace tilescope::style {

/// The most characters in a computed string and items in a computed array; repeating a define multiplies both.
constexpr size_t largestValue = size_t(1) << 20;

struct Vector {
    std::array<double, 4> components{}; ///< Zero past size.
    size_t size = 0;

    bool operator==(const Vector&) const = default;
};

struct RegExp {
    QRegularExpression compiled;
    QString text; ///< As "/pattern/flags".
    bool sticky = false;
};

/// What an operation gives instead of a value. Throwing would take seconds on a million bad rows.
enum class Fault { Types, Color, Pattern, Flags, Component, TooLarge, Backtracking };

struct Array;
using ArrayPointer = std::shared_ptr<const Array>;
using RegExpPointer = std::shared_ptr<const RegExp>;
using Undefined = std::monostate;
using Value = std::variant<Undefined, std::nullptr_t, bool, double, Vector, QString, ArrayPointer, QVariantMap,
                           RegExpPointer, Fault>;

struct Array {
    std::vector<Value> items;
    size_t weight = 0;
};

inline bool isMissing(const Value& value)
{
    return std::holds_alternative<Undefined>(value) || std::holds_alternative<std::nullptr_t>(value);
}

ArrayPointer makeArray(std::vector<Value> items);
/// The items and characters in a value, at every depth.
size_t weightOf(const Value& value);
Value fromVariant(const QVariant& variant, bool listIsVector = false);
QVariant toVariant(const Value& value);
QString typeName(const Value& value);

/// The language's ===: no conversions, and arrays and objects by identity.
bool strictlyEqual(const Value& left, const Value& right);

/// JavaScript's Boolean() and Number().
bool toBoolean(const Value& value);
double toNumber(const Value& value);
/// Appends the language's String(). False when out has grown past largestValue.
[[nodiscard]] bool appendText(QString& out, const Value& value);

} // namespace tilescope::style
