#include "core/gltf/Accessors.h"

#include "core/base/Limits.h"

namespace tilescope::gltf {
namespace {

NumberType numberTypeOf(int componentType)
{
    if (componentType >= TINYGLTF_COMPONENT_TYPE_BYTE && componentType <= TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT)
        return NumberType(componentType - TINYGLTF_COMPONENT_TYPE_BYTE);
    if (componentType != TINYGLTF_COMPONENT_TYPE_FLOAT)
        fail(Tr::tr("an accessor has the unknown component type %1").arg(componentType));
    return NumberType::Float;
}

} // namespace

const Attribute& Accessors::operator[](int index)
{
    const auto known = m_read.find(index);
    return known != m_read.end() ? known->second : m_read[index] = read(index);
}

Attribute Accessors::read(int index)
{
    const Json& json = m_document.accessors[index];
    const tinygltf::Accessor& accessor = m_document.structure.accessors.at(size_t(index));
    const int components = tinygltf::GetNumComponentsInType(uint32_t(accessor.type));
    if (components < 1)
        fail(Tr::tr("accessor %1 has an unknown type").arg(index));
    limits::enforce(accessor.count, limits::elementCount, Tr::tr("an accessor's count"));
    Attribute attribute{
        .count = accessor.count, .type = numberTypeOf(accessor.componentType), .components = uint8_t(components)};
    const size_t size = attribute.elementSize();
    attribute.stride = uint32_t(size);

    if (const int view = m_document.bufferViews.indexOf(json["bufferView"]); view >= 0) {
        const Json stated = json["byteStride"].orElse(m_document.bufferViews[view]["byteStride"]);
        const size_t stride = stated.count();
        if (stated && !stride && !m_document.isLegacy)
            m_document.context.problems.repaired(Tr::tr("a byteStride is 0"), Tr::tr("Leave it out for packed data."));
        if (stride && (stride < size || stride > 2048))
            fail(Tr::tr("accessor %1 has a stride of %2, which does not fit its element size of %3")
                     .arg(index)
                     .arg(stride)
                     .arg(size));
        attribute.stride = uint32_t(stride ? stride : size);
        const Bytes bytes = m_document.bufferView(view);
        const size_t length = attribute.count ? (attribute.count - 1) * attribute.stride + size : 0;
        if (accessor.byteOffset > bytes.size() || length > bytes.size() - accessor.byteOffset)
            fail(Tr::tr("accessor %1 reads past the end of its buffer view").arg(index));
        attribute.data = bytes.slice(accessor.byteOffset, length);
    } else {
        m_document.spend(attribute.count * size);
        attribute.data = QByteArray(qsizetype(attribute.count * size), 0);
    }
    return interpreted(accessor.sparse.isSparse ? withSparseValues(attribute, accessor) : attribute, index);
}

Attribute Accessors::withSparseValues(const Attribute& base, const tinygltf::Accessor& accessor)
{
    const size_t size = base.elementSize();
    const size_t count = size_t(std::max(accessor.sparse.count, 0));
    const NumberType indexType = numberTypeOf(accessor.sparse.indices.componentType);
    const Bytes indices =
        m_document.bufferView(accessor.sparse.indices.bufferView).from(size_t(accessor.sparse.indices.byteOffset));
    const Bytes values = m_document.bufferView(accessor.sparse.values.bufferView)
                             .slice(size_t(accessor.sparse.values.byteOffset), count * size);
    m_document.spend(base.count * size);
    Attribute result = base.detached();
    QByteArray bytes = result.data.toByteArray();
    for (size_t at = 0; at < count; ++at) {
        const double target = doubleAt(indices, indexType, at);
        if (!(target >= 0 && target < double(base.count)))
            fail(Tr::tr("a sparse index is out of range"));
        std::memcpy(bytes.data() + size_t(target) * size, values.data() + at * size, size);
    }
    result.data = bytes;
    return result;
}

Attribute Accessors::interpreted(Attribute stored, int index) const
{
    const Json& json = m_document.accessors[index];
    stored.normalized = json["normalized"].boolean() && stored.type != NumberType::Float;
    const std::vector<double> matrix = json.extension("WEB3D_quantized_attributes")["decodeMatrix"].numbers();
    const size_t side = stored.components + size_t(1);
    if (matrix.empty())
        return stored;
    if (side > 5 || matrix.size() != side * side)
        fail(Tr::tr("accessor %1 has a decode matrix of the wrong size").arg(index));
    for (size_t c = 0; c < stored.components; ++c) {
        stored.scale[int(c)] = float(matrix[c * side + c]);
        stored.offset[int(c)] = float(matrix[(side - 1) * side + c]);
    }
    return stored;
}

} // namespace tilescope::gltf
