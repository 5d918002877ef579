#include "core/gltf/Draco.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"

#include <draco/attributes/attribute_octahedron_transform.h>
#include <draco/attributes/attribute_quantization_transform.h>
#include <draco/compression/decode.h>

namespace tilescope {
namespace {

/// Copies by point, since Draco's values are shared between points.
template <typename Stored, typename Narrow>
Attribute gather(const draco::PointAttribute& source, size_t count, NumberType type)
{
    const size_t components = source.num_components();
    std::vector<Narrow> values(count * components);
    Narrow* out = values.data();
    for (uint32_t point = 0; point < count; ++point) {
        const draco::AttributeValueIndex index = source.mapped_index(draco::PointIndex(point));
        if (index.value() >= source.size())
            fail(Tr::tr("the Draco data has a vertex without a value"));
        const uint8_t* value = source.GetAddress(index);
        for (size_t c = 0; c < components; ++c)
            *out++ = Narrow(loadUnaligned<Stored>(value + c * sizeof(Stored)));
    }
    return Attribute::packed(Bytes::adopt(std::move(values)), type, components, count);
}

Attribute gatherQuantized(const draco::PointAttribute& source, size_t count, int bits)
{
    if (bits <= 8)
        return gather<uint32_t, uint8_t>(source, count, NumberType::UInt8);
    if (bits <= 16)
        return gather<uint32_t, uint16_t>(source, count, NumberType::UInt16);
    return gather<uint32_t, float>(source, count, NumberType::Float);
}

Attribute convert(const draco::PointAttribute& source, size_t count)
{
    if (draco::AttributeQuantizationTransform grid; grid.InitFromAttribute(source)) {
        Attribute attribute = gatherQuantized(source, count, grid.quantization_bits());
        for (int c = 0; c < std::min<int>(attribute.components, 4); ++c) {
            attribute.scale[c] = float(grid.range() / (std::exp2(grid.quantization_bits()) - 1));
            attribute.offset[c] = grid.min_value(c);
        }
        return attribute;
    }
    if (draco::AttributeOctahedronTransform octahedron; octahedron.InitFromAttribute(source)) {
        Attribute attribute = gatherQuantized(source, count, octahedron.quantization_bits());
        attribute.packing = Attribute::Packing::OctahedralDraco;
        attribute.scale = vec4(float(2 / (std::exp2(octahedron.quantization_bits()) - 2)));
        attribute.offset = vec4(-1);
        return attribute;
    }
    if (source.data_type() < draco::DT_INT8 || source.data_type() > draco::DT_FLOAT64)
        fail(Tr::tr("the Draco data has an attribute of an unknown type"));
    // Draco lists its types in the same order.
    const auto type = NumberType(source.data_type() - draco::DT_INT8);
    return withNumberType(type, [&]<typename T>(T) { return gather<T, T>(source, count, type); });
}

} // namespace

const Attribute& DracoData::attribute(int id) const
{
    const auto found = attributes.find(id);
    if (found == attributes.end())
        fail(Tr::tr("the Draco data has no attribute %1").arg(id));
    return found->second;
}

DracoData decodeDraco(const Bytes& stream)
{
    draco::DecoderBuffer buffer;
    buffer.Init(stream.text().data(), stream.size());
    draco::Decoder decoder;
    for (const auto type :
         {draco::GeometryAttribute::POSITION, draco::GeometryAttribute::NORMAL, draco::GeometryAttribute::TEX_COORD})
        decoder.SetSkipAttributeTransform(type);
    auto decoded = decoder.DecodePointCloudFromBuffer(&buffer);
    if (!decoded.ok())
        fail(Tr::tr("the Draco data is damaged or cut short (%1)").arg(decoded.status().error_msg()));
    const std::unique_ptr<draco::PointCloud> cloud = std::move(decoded).value();

    // The accessors' counts are often wrong, so all sizes come from the stream.
    DracoData data{.vertexCount = cloud->num_points()};
    limits::enforce(data.vertexCount, limits::elementCount, Tr::tr("the number of vertices"));
    for (int index = 0; index < cloud->num_attributes(); ++index)
        data.attributes[int(cloud->attribute(index)->unique_id())] =
            convert(*cloud->attribute(index), data.vertexCount);
    if (const auto* mesh = dynamic_cast<const draco::Mesh*>(cloud.get())) {
        data.indices.reserve(size_t(mesh->num_faces()) * 3);
        for (draco::FaceIndex face(0); face < mesh->num_faces(); ++face) {
            for (const draco::PointIndex& corner : mesh->face(face))
                data.indices.push_back(corner.value());
        }
    }
    return data;
}

} // namespace tilescope
