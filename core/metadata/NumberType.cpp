#include "core/metadata/NumberType.h"

#include <array>

namespace tilescope {

double normalizerOf(NumberType type)
{
    return withNumberType(
        type, []<typename T>(T) { return std::is_integral_v<T> ? double(std::numeric_limits<T>::max()) : 1.0; });
}

std::optional<NumberType> numberTypeNamed(std::string_view name)
{
    constexpr std::array<std::array<std::string_view, 2>, 10> names{{{"INT8", "BYTE"},
                                                                     {"UINT8", "UNSIGNED_BYTE"},
                                                                     {"INT16", "SHORT"},
                                                                     {"UINT16", "UNSIGNED_SHORT"},
                                                                     {"INT32", "INT"},
                                                                     {"UINT32", "UNSIGNED_INT"},
                                                                     {"INT64", "INT64"},
                                                                     {"UINT64", "UINT64"},
                                                                     {"FLOAT32", "FLOAT"},
                                                                     {"FLOAT64", "DOUBLE"}}};
    for (size_t index = 0; index < names.size(); ++index) {
        if (name == names[index][0] || name == names[index][1])
            return NumberType(index);
    }
    return std::nullopt;
}

size_t componentsNamed(std::string_view name)
{
    if (name == "SCALAR")
        return 1;
    const size_t side = name.size() == 4 && name[3] >= '2' && name[3] <= '4' ? size_t(name[3] - '0') : 0;
    return name.starts_with("VEC") ? side : name.starts_with("MAT") ? side * side : 0;
}

QVariant numberAt(const Bytes& bytes, NumberType type, size_t index)
{
    return withNumberType(type, [&]<typename T>(T) -> QVariant {
        const T value = bytes.read<T>(index * sizeof(T));
        if constexpr (std::is_floating_point_v<T>)
            return std::isfinite(value) ? QVariant(double(value)) : QVariant::fromValue(nullptr);
        else if constexpr (std::is_same_v<T, uint64_t>)
            return qulonglong(value);
        else
            return qlonglong(value);
    });
}

double doubleAt(const Bytes& bytes, NumberType type, size_t index)
{
    return withNumberType(type, [&]<typename T>(T) { return double(bytes.read<T>(index * sizeof(T))); });
}

} // namespace tilescope
