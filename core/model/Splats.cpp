#include "core/model/Splats.h"

namespace tilescope {

uint32_t Splats::packedRotation(const vec4& xyzw)
{
    const float length = glm::length(xyzw);
    const vec4 unit = std::isnormal(length) ? xyzw / length : vec4(0, 0, 0, 1);
    int largest = 0;
    for (int component = 1; component < 4; ++component)
        largest = std::abs(unit[component]) > std::abs(unit[largest]) ? component : largest;
    auto packed = uint32_t(largest);
    for (int component = 0; component < 4; ++component) {
        if (component == largest)
            continue;
        const bool isNegative = (unit[component] < 0) != (unit[largest] < 0);
        const float size = std::min(std::abs(unit[component]) * std::numbers::sqrt2_v<float>, 1.0F);
        packed = packed << 10 | uint32_t(isNegative) << 9 | uint32_t(std::lrint(511 * size));
    }
    return packed;
}

size_t Splats::bytes() const
{
    return opacities.size() + colors.size() + scales.size() + rotations.size() + harmonics.size() +
           count() * bytesToDraw;
}

mat3 Splats::axesOf(size_t index) const
{
    mat3 axes = glm::mat3_cast(unpackedRotation(rotations.read<uint32_t>(4 * index)));
    for (int axis = 0; axis < 3; ++axis)
        axes[axis] *= scaleOfByte(scales.data()[3 * index + size_t(axis)]);
    return axes;
}

} // namespace tilescope
