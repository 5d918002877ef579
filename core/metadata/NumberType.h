#pragma once

#include "core/base/Bytes.h"

#include <QVariant>

#include <optional>

namespace tilescope {

enum class NumberType : uint8_t { Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float, Double };

/// Calls visit with a zero of the matching C++ type, so that loops are compiled for each type.
template <typename Visit>
decltype(auto) withNumberType(NumberType type, Visit&& visit)
{
    switch (type) {
    case NumberType::Int8: return visit(int8_t());
    case NumberType::UInt8: return visit(uint8_t());
    case NumberType::Int16: return visit(int16_t());
    case NumberType::UInt16: return visit(uint16_t());
    case NumberType::Int32: return visit(int32_t());
    case NumberType::UInt32: return visit(uint32_t());
    case NumberType::Int64: return visit(int64_t());
    case NumberType::UInt64: return visit(uint64_t());
    case NumberType::Float: return visit(float());
    default: return visit(double());
    }
}

inline size_t sizeOf(NumberType type)
{
    return withNumberType(type, [](auto zero) { return sizeof(zero); });
}

/// What a normalised value is divided by; 1 for floating point.
double normalizerOf(NumberType type);
/// Takes the names of batch tables ("UNSIGNED_SHORT") and of structural metadata ("UINT16").
std::optional<NumberType> numberTypeNamed(std::string_view name);
/// The number of components of "SCALAR", "VEC3", "MAT4" and so on; 0 for another name.
size_t componentsNamed(std::string_view name);

/// Element number index of a packed array; integers stay exact. Throws a Failure past the end.
QVariant numberAt(const Bytes& bytes, NumberType type, size_t index);
double doubleAt(const Bytes& bytes, NumberType type, size_t index);

} // namespace tilescope
