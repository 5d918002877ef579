#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <limits>
#include <vector>

namespace tilescope {

using glm::dmat3, glm::dmat4, glm::dquat, glm::dvec2, glm::dvec3, glm::dvec4, glm::ivec2;
using glm::mat3, glm::mat4, glm::vec2, glm::vec3, glm::vec4;

constexpr double pi = 3.14159265358979323846;
constexpr double infinity = std::numeric_limits<double>::infinity();

inline dvec3 transformPoint(const dmat4& matrix, const dvec3& point)
{
    return matrix * dvec4(point, 1);
}

inline dmat4 translation(const dvec3& offset)
{
    return glm::translate(dmat4(1), offset);
}

inline double largestScale(const dmat4& matrix)
{
    return std::max({glm::length(dvec3(matrix[0])), glm::length(dvec3(matrix[1])), glm::length(dvec3(matrix[2]))});
}

template <typename Vector>
bool isFinite(const Vector& vector)
{
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

/// Fills a vector from numbers, as far as they go.
template <typename Vector>
Vector toVector(const std::vector<double>& numbers, Vector fallback = Vector(0))
{
    for (int i = 0; i < Vector::length() && size_t(i) < numbers.size(); ++i)
        fallback[i] = typename Vector::value_type(numbers[size_t(i)]);
    return fallback;
}

/// Column-major; the identity unless there are 16 numbers.
inline dmat4 toMatrix(const std::vector<double>& numbers)
{
    return numbers.size() == 16 ? glm::make_mat4(numbers.data()) : dmat4(1);
}

/// A unit vector at right angles to the given one.
inline dvec3 anyPerpendicular(const dvec3& unit)
{
    return glm::normalize(glm::cross(unit, std::abs(unit.z) < 0.9 ? dvec3(0, 0, 1) : dvec3(1, 0, 0)));
}

/// The largest of 1, 2 and 5 times a power of ten that is not above a positive number.
inline double roundNumberBelow(double number)
{
    const double decade = std::pow(10, std::floor(std::log10(number)));
    return decade * (number >= 5 * decade ? 5 : number >= 2 * decade ? 2 : 1);
}

/// An axis-aligned box, empty at first.
struct Box {
    dvec3 low{infinity};
    dvec3 high{-infinity};

    bool isEmpty() const { return !(low.x <= high.x); }
    dvec3 center() const { return (low + high) / 2.0; }
    dvec3 size() const { return high - low; }
    void add(const dvec3& point)
    {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    void add(const Box& other)
    {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    Box transformed(const dmat4& matrix) const
    {
        if (isEmpty())
            return {};
        const dvec3 middle = transformPoint(matrix, center());
        const dvec3 half =
            dmat3(glm::abs(dvec3(matrix[0])), glm::abs(dvec3(matrix[1])), glm::abs(dvec3(matrix[2]))) * size() / 2.0;
        return {middle - half, middle + half};
    }
};

struct Ray {
    dvec3 origin{0};
    dvec3 direction{0, 0, -1}; ///< Unit length.

    dvec3 at(double distance) const { return origin + direction * distance; }
};

} // namespace tilescope
