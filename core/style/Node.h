#pragma once

#include "core/base/Result.h"
#include "core/style/Functions.h"

#include <QHash>

namespace tilescope::style {

/// Where something was written, for messages.
struct Place {
    QString key;            ///< Such as "color.conditions[2][0]"; empty in a filter.
    qsizetype position = 0; ///< From 0, in the expression.

    Failure failure(const QString& cause) const
    {
        if (key.isEmpty())
            return {Tr::tr("character %1: %2").arg(QString::number(position + 1), cause)};
        return {Tr::tr("%1, character %2: %3").arg(key, QString::number(position + 1), cause)};
    }
};

/// The operand that each constant selects, so that a run of `${x} === constant` conditions costs one look-up.
struct Cases {
    QHash<QString, size_t> byText;
    QHash<double, size_t> byNumber;
};

/// An expression as an immutable tree, at most limits::expressionDepth deep.
struct Node {
    enum class Kind {
        Constant,
        Property, ///< slot indexes Scope::properties.
        Define,   ///< slot indexes Scope::defines.
        Call,
        And,
        Or,
        Choice, ///< Pairs of a test and its result, then the result when no test holds.
        Switch, ///< The subject, the results that cases index, then the result when no case fits.
        Array,
        Template, ///< The operands' text, joined.
        ClassName,
        IsExactClass,
        IsClass,
    };

    Kind kind = Kind::Constant;
    Place place;
    std::vector<Node> operands;
    const Function* function = nullptr;
    Value constant;
    size_t slot = 0;
    size_t depth = 1;
    std::shared_ptr<const Cases> cases;
};

/// What the expressions of one style or filter share.
struct Scope {
    QStringList properties;
    QHash<QString, size_t> propertySlots;
    std::vector<Node> defines;
    QHash<QString, size_t> defineSlots;
};

} // namespace tilescope::style
