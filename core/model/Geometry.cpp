#include "core/model/Geometry.h"

#include <numeric>

namespace tilescope {

Attribute Attribute::packed(const Bytes& bytes, NumberType type, size_t components, size_t count)
{
    const size_t stride = components * sizeOf(type);
    return {.data = bytes.slice(0, count * stride),
            .count = count,
            .stride = uint32_t(stride),
            .type = type,
            .components = uint8_t(components)};
}

Attribute Attribute::in(Slot newSlot) const
{
    Attribute attribute = *this;
    attribute.slot = newSlot;
    return attribute;
}

vec4 Attribute::at(size_t index) const
{
    vec4 value(0, 0, 0, 1);
    withNumberType(type, [&]<typename T>(T) {
        for (int c = 0; c < std::min<int>(components, 4); ++c) {
            const auto stored = float(data.read<T>(index * stride + size_t(c) * sizeof(T)));
            const bool isUnit = normalized && std::is_integral_v<T>;
            value[c] = isUnit ? std::max(stored / float(std::numeric_limits<T>::max()), -1.0F) : stored;
        }
    });
    value = value * scale + offset;
    if (packing != Packing::Octahedral && packing != Packing::OctahedralDraco)
        return value;
    const vec3 unit = decodeOctahedral(value);
    return packing == Packing::Octahedral ? vec4(unit, 1) : vec4(unit.z, unit.x, unit.y, 1);
}

bool Attribute::isWideInteger() const
{
    return type == NumberType::UInt32 && !normalized && scale.x == 1 && offset.x == 0;
}

uint32_t Attribute::idAt(size_t index) const
{
    if (isWideInteger())
        return data.read<uint32_t>(index * stride);
    const double id = std::round(at(index).x);
    return id >= 0 && id < invalidId ? uint32_t(id) : invalidId;
}

std::vector<float> Attribute::floats() const
{
    std::vector<float> values(count * components);
    const float unit = normalized ? float(1 / normalizerOf(type)) : 1;
    withNumberType(type, [&]<typename T>(T) {
        float* out = values.data();
        for (size_t index = 0; index < count; ++index) {
            for (size_t c = 0; c < components; ++c) {
                float value = float(loadUnaligned<T>(data.data() + index * stride + c * sizeof(T))) * unit;
                if (normalized && std::is_integral_v<T>)
                    value = std::max(value, -1.0F);
                *out++ = c < 4 ? value * scale[int(c)] + offset[int(c)] : value;
            }
        }
    });
    return values;
}

Box Attribute::bounds() const
{
    if (count == 0)
        return {};
    const int axes = std::min<int>(components, 3);
    dvec3 low(0);
    dvec3 high(0);
    withNumberType(type, [&]<typename T>(T) {
        for (int c = 0; c < axes; ++c) {
            T least = std::numeric_limits<T>::max();
            T most = std::numeric_limits<T>::lowest();
            const uint8_t* element = data.data() + size_t(c) * sizeof(T);
            for (size_t index = 0; index < count; ++index, element += stride) {
                const T value = loadUnaligned<T>(element);
                if (std::is_integral_v<T> || std::isfinite(value)) {
                    least = std::min(least, value);
                    most = std::max(most, value);
                }
            }
            low[c] = double(least);
            high[c] = double(most);
        }
    });
    Box box;
    if (glm::all(glm::lessThanEqual(low, high))) {
        const dvec3 factor = dvec3(scale) / (normalized ? normalizerOf(type) : 1.0);
        box.add(low * factor + dvec3(offset));
        box.add(high * factor + dvec3(offset));
    }
    return isFinite(vec3(box.low)) && isFinite(vec3(box.high)) ? box : Box();
}

Attribute Attribute::detached() const
{
    const size_t size = elementSize();
    std::vector<uint8_t> bytes(count * size);
    for (size_t index = 0; index < count; ++index)
        std::memcpy(&bytes[index * size], data.data() + index * stride, size);
    Attribute copy = *this;
    copy.data = Bytes::adopt(std::move(bytes));
    copy.stride = uint32_t(size);
    return copy;
}

vec3 decodeOctahedral(const vec2& folded)
{
    vec3 unit(folded, 1 - std::abs(folded.x) - std::abs(folded.y));
    const float overhang = std::max(-unit.z, 0.0F);
    unit.x += unit.x < 0 ? overhang : -overhang;
    unit.y += unit.y < 0 ? overhang : -overhang;
    return glm::normalize(unit);
}

const Attribute* Geometry::find(Slot slot) const
{
    for (const Attribute& attribute : attributes) {
        if (attribute.slot == slot)
            return &attribute;
    }
    return nullptr;
}

std::vector<uint32_t> Geometry::indexList() const
{
    std::vector<uint32_t> list(elementCount());
    if (!isIndexed()) {
        std::iota(list.begin(), list.end(), 0);
        return list;
    }
    withNumberType(indices.type, [&]<typename T>(T) {
        if constexpr (std::is_integral_v<T>) {
            for (size_t index = 0; index < list.size(); ++index)
                list[index] = uint32_t(loadUnaligned<T>(indices.data.data() + index * indices.stride));
        }
    });
    return list;
}

std::vector<bool> Geometry::usedVertices() const
{
    std::vector<bool> isUsed(vertexCount, !isIndexed());
    if (isIndexed()) {
        for (const uint32_t index : indexList())
            isUsed[index] = true;
    }
    return isUsed;
}

void Geometry::setIndices(std::vector<uint32_t> list)
{
    const size_t count = list.size();
    if (vertexCount <= 65536)
        indices = Attribute::packed(Bytes::adopt(std::vector<uint16_t>(list.begin(), list.end())), NumberType::UInt16,
                                    1, count);
    else
        indices = Attribute::packed(Bytes::adopt(std::move(list)), NumberType::UInt32, 1, count);
}

} // namespace tilescope
