#pragma once

#include <QVariant>

#include <optional>
#include <vector>

/// Ways to read what a Column gives.
namespace tilescope {

/// A value as a table cell shows it: nothing for a missing one, JSON for a list or object.
QString displayText(const QVariant& value);
/// The same for the screen, where a number has the decimal sign of the user's language.
QString localText(const QVariant& value);
/// Missing, or text of only spaces.
inline bool isBlank(const QVariant& value)
{
    return value.isNull() || (value.typeId() == QMetaType::QString && value.toString().trimmed().isEmpty());
}
/// Nothing for text and other values that are not numbers.
std::optional<double> numberIn(const QVariant& value);
/// The items of a list, with 0 for each that is not a number.
std::vector<double> numbersIn(const QVariant& list);

} // namespace tilescope
