#pragma once

#include "core/style/Value.h"

#include <span>

namespace tilescope::style {

constexpr size_t mostArguments = 4;

/// Evaluated arguments, borrowed so that constants and properties are not copied.
struct Arguments {
    std::array<const Value*, mostArguments> values{};
    size_t count = 0;

    const Value& operator[](size_t index) const { return *values[index]; }
    /// Null when the argument is absent or of another type.
    template <typename T>
    const T* as(size_t index) const
    {
        return std::get_if<T>(values[index]);
    }
};

/// An operator, function or method whose result depends on its arguments alone. It gives a Fault, never throws.
struct Function {
    QStringView name; ///< A method's starts with a dot, and its object is the first argument.
    size_t fewest = 0;
    size_t most = 0;
    Value (*apply)(const Arguments&) = nullptr;
};

/// The overload for that many arguments; failing that, any of that name; failing that, null.
const Function* findFunction(QStringView name, size_t argumentCount);

std::span<const Function> mathFunctions();
std::span<const Function> regExpFunctions();

} // namespace tilescope::style
