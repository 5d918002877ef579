#include "core/gltf/Draco.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"

#include <draco/attributes/attribute_octahedron_transform.h>
#include <draco/attributes/attribute_quantization_transform.h>
#include <draco/compression/decode.h>
#include <draco/compression/point_cloud/point_cloud_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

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
    if (draco::DataTypeLength(source.data_type()) != sizeof(uint32_t))
        fail(Tr::tr("the Draco data has an attribute of an unknown type"));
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

/// The library allocates whatever the counts after the header ask for. Streams that end sooner are left to it.
void checkStatedCounts(draco::DecoderBuffer buffer, size_t streamBytes)
{
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok())
        return;
    const int version = header.version_major << 8 | header.version_minor;
    draco::GeometryMetadata metadata;
    if (version >= 0x0103 && header.flags & METADATA_FLAG_MASK &&
        !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata))
        return;
    const bool isMesh = header.encoder_type == draco::TRIANGULAR_MESH;
    const bool isEdgebreaker = isMesh && header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING;
    const bool hasVarints = isMesh && version >= (isEdgebreaker ? 0x0200 : 0x0202);
    uint8_t traversal = 0;
    if (isEdgebreaker && !buffer.Decode(&traversal))
        return;
    // Points; or faces and vertices, which old edgebreaker streams precede with a third count.
    for (int left = 1 + isMesh + (isEdgebreaker && version < 0x0202); left > 0; --left) {
        uint32_t count = 0;
        if (!(hasVarints ? draco::DecodeVarint(&count, &buffer) : buffer.Decode(&count)))
            return;
        constexpr size_t bytesPerElement = 32;
        limits::enforce(count, limits::decodedBytes(streamBytes) / bytesPerElement,
                        Tr::tr("the Draco data's number of vertices or faces"));
    }
}

std::unique_ptr<draco::PointCloud> decodeExcept(draco::DecoderBuffer buffer,
                                                std::initializer_list<draco::GeometryAttribute::Type> leftQuantized)
{
    draco::Decoder decoder;
    for (const auto type : leftQuantized)
        decoder.SetSkipAttributeTransform(type);
    auto decoded = decoder.DecodePointCloudFromBuffer(&buffer);
    if (!decoded.ok())
        fail(Tr::tr("the Draco data is damaged or cut short (%1)").arg(decoded.status().error_msg()));
    return std::move(decoded).value();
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
    checkStatedCounts(buffer, stream.size());
    // The library's k-d tree decoder gives the id 0 to each attribute that it leaves quantised. That is harmless only
    // for positions whose id is 0 anyway.
    using Meaning = draco::GeometryAttribute;
    const bool isKdTree = stream.size() > 8 && stream.data()[7] == draco::POINT_CLOUD &&
                          stream.data()[8] == draco::POINT_CLOUD_KD_TREE_ENCODING;
    std::unique_ptr<draco::PointCloud> cloud =
        isKdTree ? decodeExcept(buffer, {Meaning::POSITION})
                 : decodeExcept(buffer, {Meaning::POSITION, Meaning::NORMAL, Meaning::TEX_COORD});
    for (int index = 0; isKdTree && index < cloud->num_attributes(); ++index) {
        if (cloud->attribute(index)->unique_id() != uint32_t(index)) {
            cloud = decodeExcept(buffer, {});
            break;
        }
    }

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
