#pragma once

#include <QColor>
#include <QList>
#include <QVariant>

namespace tilescope {

struct FilterRule {
    enum class Test { Is, IsNot, Below, AtMost, Above, AtLeast, Contains, HasValue, HasNoValue };

    QString property;
    Test test = Test::Is;
    QString value;

    bool operator==(const FilterRule&) const = default;
    QString expression() const;
};

struct FilterRules {
    QList<FilterRule> list;
    bool needsAll = true;

    bool operator==(const FilterRules&) const = default;
    /// Without the rules that still lack their value. Empty when none is left.
    QString expression() const;
};

struct ColorClass {
    /// A category's value, a ramp's stop, or where a graduated class begins. The first of those is open below.
    QVariant value;
    QColor color;
    QString label; ///< Empty for one that is made from the values.

    bool operator==(const ColorClass&) const = default;
};

enum class Breaks { Quantiles, EqualIntervals, Natural };

/// What a user chose in order to get a layer's colours. The style and the legend are made from it.
struct ColorScheme {
    enum class Kind { None, Categories, Graduated, Continuous, Intensity, PointClasses };

    Kind kind = Kind::None;
    QString attribute;
    int classCount = 5;
    Breaks breaks = Breaks::Quantiles;
    int ramp = 0; ///< Among colorRamps().
    QString title;
    QString units;
    QList<ColorClass> classes;

    bool operator==(const ColorScheme&) const = default;
};

} // namespace tilescope
