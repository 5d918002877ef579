#include "core/style/CssColor.h"
#include "core/style/Functions.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tilescope::style {
namespace {

/// Bit masks of the arguments that may be a number while another is a vector.
constexpr unsigned first = 1, second = 2, third = 4;

template <size_t Count, typename Operation>
Value componentwise(const Arguments& arguments, Operation operation, unsigned mayBeNumber = 0)
{
    std::array<double, Count> inputs{};
    size_t size = 0;
    unsigned numbers = 0;
    for (size_t i = 0; i < Count; ++i) {
        if (const auto* number = arguments.as<double>(i)) {
            inputs[i] = *number;
            numbers |= 1U << i;
        } else if (const auto* vector = arguments.as<Vector>(i); vector && (size == 0 || size == vector->size)) {
            size = vector->size;
        } else {
            return Fault::Types;
        }
    }
    if (size == 0)
        return std::apply(operation, inputs);
    if (numbers & ~mayBeNumber)
        return Fault::Types;
    Vector result{{}, size};
    for (size_t component = 0; component < size; ++component) {
        for (size_t i = 0; i < Count; ++i) {
            if (const auto* vector = arguments.as<Vector>(i))
                inputs[i] = vector->components[component];
        }
        result.components[component] = std::apply(operation, inputs);
    }
    return result;
}

template <double (*Operation)(double)>
Value unary(const Arguments& arguments)
{
    return componentwise<1>(arguments, Operation);
}

template <double (*Operation)(double, double), unsigned MayBeNumber = 0>
Value binary(const Arguments& arguments)
{
    return componentwise<2>(arguments, Operation, MayBeNumber);
}

template <typename Comparison>
Value compare(const Arguments& arguments)
{
    const auto* left = arguments.as<double>(0);
    const auto* right = arguments.as<double>(1);
    if (left && right)
        return Comparison()(*left, *right);
    if (isMissing(arguments[0]) || isMissing(arguments[1]))
        return false;
    return Fault::Types;
}

Value add(const Arguments& arguments)
{
    if (!arguments.as<QString>(0) && !arguments.as<QString>(1))
        return componentwise<2>(arguments, std::plus());
    QString text;
    if (!appendText(text, arguments[0]) || !appendText(text, arguments[1]))
        return Fault::TooLarge;
    return text;
}

// As in JavaScript, NaN wins.
double smaller(double x, double y)
{
    return x < y || std::isnan(x) ? x : y;
}

double larger(double x, double y)
{
    return x > y || std::isnan(x) ? x : y;
}

double sign(double x)
{
    return x > 0 ? 1 : x < 0 ? -1 : x;
}

double fraction(double x)
{
    return x - std::floor(x);
}

double roundHalfUp(double x)
{
    return std::floor(x) + (fraction(x) >= 0.5);
}

Value clamp(const Arguments& arguments)
{
    const auto limit = [](double x, double low, double high) { return smaller(larger(x, low), high); };
    return componentwise<3>(arguments, limit, second | third);
}

Value mix(const Arguments& arguments)
{
    const auto blend = [](double x, double y, double share) { return x * (1 - share) + y * share; };
    return componentwise<3>(arguments, blend, third);
}

double magnitude(const Vector& vector)
{
    const auto& parts = vector.components;
    return std::sqrt(std::inner_product(parts.begin(), parts.end(), parts.begin(), 0.0));
}

Value length(const Arguments& arguments)
{
    if (const auto* vector = arguments.as<Vector>(0))
        return magnitude(*vector);
    return arguments.as<double>(0) ? arguments[0] : Fault::Types;
}

Value distance(const Arguments& arguments)
{
    const Value difference = componentwise<2>(arguments, std::minus());
    if (const auto* number = std::get_if<double>(&difference))
        return std::abs(*number);
    return length({{&difference}, 1});
}

Value normalize(const Arguments& arguments)
{
    const auto* vector = arguments.as<Vector>(0);
    const double scale = vector ? magnitude(*vector) : 0;
    return componentwise<1>(arguments, [&](double x) { return vector ? x / scale : 1; });
}

Value dot(const Arguments& arguments)
{
    Value product = componentwise<2>(arguments, std::multiplies());
    if (const auto* vector = std::get_if<Vector>(&product))
        return std::accumulate(vector->components.begin(), vector->components.end(), 0.0);
    return product;
}

Value cross(const Arguments& arguments)
{
    const auto* left = arguments.as<Vector>(0);
    const auto* right = arguments.as<Vector>(1);
    if (!left || !right || left->size != 3 || right->size != 3)
        return Fault::Types;
    const auto& a = left->components;
    const auto& b = right->components;
    return Vector{{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}, 3};
}

template <size_t Size>
Value makeVector(const Arguments& arguments)
{
    std::array<double, 4 * mostArguments> given{};
    size_t count = 0;
    for (size_t i = 0; i < arguments.count; ++i) {
        if (const auto* number = arguments.as<double>(i)) {
            given[count++] = *number;
        } else if (const auto* vector = arguments.as<Vector>(i)) {
            std::copy_n(vector->components.begin(), vector->size, given.begin() + count);
            count += vector->size;
        } else {
            return Fault::Types;
        }
    }
    // A lone number fills the vector, and a lone longer vector is cut.
    const bool fits = arguments.count == 1 ? count == 1 || count >= Size : count == Size;
    if (!fits)
        return Fault::Types;
    Vector result{{}, Size};
    for (size_t i = 0; i < Size; ++i)
        result.components[i] = given[count == 1 ? 0 : i];
    return result;
}

std::array<double, 4> fromRgba(double red, double green, double blue, double alpha)
{
    return {red / 255, green / 255, blue / 255, alpha};
}

template <auto Convert>
Value colorFromNumbers(const Arguments& arguments)
{
    std::array<double, 4> numbers{0, 0, 0, 1};
    for (size_t i = 0; i < arguments.count; ++i) {
        const auto* number = arguments.as<double>(i);
        if (!number)
            return Fault::Types;
        numbers[i] = *number;
    }
    return Vector{std::apply(Convert, numbers), 4};
}

Value colorFromText(const Arguments& arguments)
{
    if (arguments.count == 0)
        return Vector{{1, 1, 1, 1}, 4};
    const auto* text = arguments.as<QString>(0);
    const auto* alpha = arguments.as<double>(1);
    if (!text || (arguments.count == 2 && !alpha))
        return Fault::Types;
    const auto bytes = parseCssColor(*text);
    if (!bytes)
        return Fault::Color;
    return Vector{fromRgba((*bytes)[0], (*bytes)[1], (*bytes)[2], alpha ? *alpha : (*bytes)[3] / 255.0), 4};
}

constexpr Function functions[] = {
    {u"<", 2, 2, compare<std::less<>>},
    {u"<=", 2, 2, compare<std::less_equal<>>},
    {u">", 2, 2, compare<std::greater<>>},
    {u">=", 2, 2, compare<std::greater_equal<>>},
    {u"+", 1, 1, [](const Arguments& a) { return componentwise<1>(a, [](double x) { return x; }); }},
    {u"-", 1, 1, [](const Arguments& a) { return componentwise<1>(a, std::negate()); }},
    {u"+", 2, 2, add},
    {u"-", 2, 2, [](const Arguments& a) { return componentwise<2>(a, std::minus()); }},
    {u"*", 2, 2, [](const Arguments& a) { return componentwise<2>(a, std::multiplies(), first | second); }},
    {u"/", 2, 2, [](const Arguments& a) { return componentwise<2>(a, std::divides(), second); }},
    {u"%", 2, 2, binary<std::fmod>},
    {u"abs", 1, 1, unary<std::fabs>},
    {u"sqrt", 1, 1, unary<std::sqrt>},
    {u"cos", 1, 1, unary<std::cos>},
    {u"sin", 1, 1, unary<std::sin>},
    {u"tan", 1, 1, unary<std::tan>},
    {u"acos", 1, 1, unary<std::acos>},
    {u"asin", 1, 1, unary<std::asin>},
    {u"atan", 1, 1, unary<std::atan>},
    {u"atan2", 2, 2, binary<std::atan2>},
    {u"radians", 1, 1, unary<qDegreesToRadians>},
    {u"degrees", 1, 1, unary<qRadiansToDegrees>},
    {u"sign", 1, 1, unary<sign>},
    {u"floor", 1, 1, unary<std::floor>},
    {u"ceil", 1, 1, unary<std::ceil>},
    {u"round", 1, 1, unary<roundHalfUp>},
    {u"exp", 1, 1, unary<std::exp>},
    {u"log", 1, 1, unary<std::log>},
    {u"exp2", 1, 1, unary<std::exp2>},
    {u"log2", 1, 1, unary<std::log2>},
    {u"fract", 1, 1, unary<fraction>},
    {u"pow", 2, 2, binary<std::pow>},
    {u"min", 2, 2, binary<smaller, second>},
    {u"max", 2, 2, binary<larger, second>},
    {u"clamp", 3, 3, clamp},
    {u"mix", 3, 3, mix},
    {u"length", 1, 1, length},
    {u"distance", 2, 2, distance},
    {u"normalize", 1, 1, normalize},
    {u"dot", 2, 2, dot},
    {u"cross", 2, 2, cross},
    {u"vec2", 1, 2, makeVector<2>},
    {u"vec3", 1, 3, makeVector<3>},
    {u"vec4", 1, 4, makeVector<4>},
    {u"color", 0, 2, colorFromText},
    {u"rgb", 3, 3, colorFromNumbers<fromRgba>},
    {u"rgba", 4, 4, colorFromNumbers<fromRgba>},
    {u"hsl", 3, 3, colorFromNumbers<fromHsla>},
    {u"hsla", 4, 4, colorFromNumbers<fromHsla>},
};

} // namespace

std::span<const Function> mathFunctions()
{
    return functions;
}

} // namespace tilescope::style
