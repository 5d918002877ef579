#include "core/content/TileFile.h"
#include "core/gltf/Draco.h"
#include "core/metadata/BatchTable.h"
#include "core/model/Color.h"
#include "core/model/Recenter.h"

namespace tilescope {
namespace {

constexpr const char* dracoExtension = "3DTILES_draco_point_compression";

/// The feature table's arrays, whether stored plainly or in a Draco stream.
class PointArrays {
public:
    PointArrays(const TileFile& file, size_t statedCount) : m_file(file), m_count(statedCount)
    {
        if (const Json extension = file.featureTable.extension(dracoExtension)) {
            m_draco =
                decodeDraco(file.featureBinary.slice(extension["byteOffset"].count(), extension["byteLength"].count()));
            m_dracoIds = extension["properties"];
            m_count = m_draco.vertexCount;
        }
    }

    size_t count() const { return m_count; }

    std::optional<Attribute> find(const char* semantic, NumberType type, size_t components) const
    {
        if (!m_dracoIds[semantic])
            return m_file.perFeature(semantic, type, components, m_count);
        const Attribute& attribute = m_draco.attribute(m_dracoIds[semantic].integer());
        if (attribute.components > 4 || sizeOf(attribute.type) > 4)
            fail(Tr::tr("%1 has a component type that is too wide").arg(semantic));
        return attribute;
    }

    Attribute positions() const
    {
        return m_dracoIds["POSITION"] ? *find("POSITION", NumberType::Float, 3) : m_file.positions(m_count);
    }

    std::map<QString, Column> compressedProperties(size_t rows) const
    {
        std::map<QString, Column> columns;
        if (!m_dracoIds || m_file.batchJson.empty())
            return columns;
        const JsonDocument table(m_file.batchJson);
        for (const auto& [key, id] : table.root().extension(dracoExtension)["properties"].members()) {
            const Attribute& values = m_draco.attribute(id.integer());
            columns[toQString(key)] = binaryColumn(toQString(key), values.data, values.type, values.components, rows);
        }
        return columns;
    }

private:
    const TileFile& m_file;
    size_t m_count;
    DracoData m_draco;
    Json m_dracoIds;
};

std::optional<Attribute> colorsOf(const PointArrays& arrays)
{
    std::optional<Attribute> colors = arrays.find("RGBA", NumberType::UInt8, 4);
    if (!colors)
        colors = arrays.find("RGB", NumberType::UInt8, 3);
    if (const auto packed = colors ? std::nullopt : arrays.find("RGB565", NumberType::UInt16, 1)) {
        std::vector<uint8_t> bytes;
        for (size_t index = 0; index < packed->count; ++index) {
            const auto value = unsigned(std::clamp(packed->at(index).x, 0.0F, 65535.0F));
            bytes.insert(bytes.end(), {uint8_t((value >> 11) * 255 / 31), uint8_t((value >> 5 & 63) * 255 / 63),
                                       uint8_t((value & 31) * 255 / 31)});
        }
        colors = Attribute::packed(Bytes::adopt(std::move(bytes)), NumberType::UInt8, 3, packed->count);
    }
    if (colors) {
        colors->normalized = true;
        colors->packing = Attribute::Packing::Srgb;
    }
    return colors;
}

std::optional<Attribute> normalsOf(const PointArrays& arrays)
{
    if (auto plain = arrays.find("NORMAL", NumberType::Float, 3))
        return plain;
    return asOctahedral(arrays.find("NORMAL_OCT16P", NumberType::UInt8, 2), 255);
}

Material materialOf(const TileFile& file, const Geometry& geometry)
{
    Material material{.shading =
                          geometry.find(Slot::Normal) ? Material::Shading::MetallicRoughness : Material::Shading::Unlit,
                      .doubleSided = true,
                      .metallic = 0};
    if (const Attribute* colors = geometry.find(Slot::Color)) {
        // Many writers store an alpha that is opaque throughout, and blending is slow.
        for (size_t index = 0;
             colors->components == 4 && index < colors->count && material.alpha != Material::Alpha::Blend; ++index)
            material.alpha = colors->at(index).a < 1 ? Material::Alpha::Blend : Material::Alpha::Opaque;
        return material;
    }
    const vec4 constant =
        toVector(file.global("CONSTANT_RGBA", NumberType::UInt8, 4), vec4(169, 169, 169, 255)) / 255.0F;
    material.baseColor = vec4(linearFromSrgb(constant), constant.a);
    material.alpha = constant.a < 1 ? Material::Alpha::Blend : Material::Alpha::Opaque;
    return material;
}

} // namespace

Part decodePnts(const Bytes& bytes, const DecodeContext& context)
{
    const TileFile file(bytes, context.problems);
    if (!file.featureTable["POINTS_LENGTH"])
        fail(Tr::tr("the feature table has no POINTS_LENGTH"));
    const PointArrays arrays(file, *file.globalCount("POINTS_LENGTH"));

    Geometry geometry{.topology = Topology::Points, .vertexCount = arrays.count()};
    const Attribute positions = arrays.positions();
    geometry.attributes.push_back(positions);

    geometry.bounds = positions.bounds();
    if (arrays.count() && geometry.bounds.isEmpty())
        fail(Tr::tr("no point has a position that is a number"));
    if (const auto colors = colorsOf(arrays))
        geometry.attributes.push_back(colors->in(Slot::Color));
    if (const auto normals = normalsOf(arrays))
        geometry.attributes.push_back(normals->in(Slot::Normal));
    const std::optional<Attribute> ids = arrays.find("BATCH_ID", NumberType::UInt16, 1);
    if (ids)
        geometry.attributes.push_back(ids->in(Slot::FeatureId));
    geometry.features.kind = ids ? FeatureSource::Kind::Attribute : FeatureSource::Kind::Vertex;
    std::shared_ptr<const FeatureTable> batchTable;
    if (ids || !file.batchJson.empty()) {
        const std::optional<size_t> stated = file.globalCount("BATCH_LENGTH");
        const size_t rows =
            ids ? file.plausibleRows(stated ? double(*stated) : ids->bounds().high.x + 1, context.problems)
                : arrays.count();
        std::map<QString, Column> compressed;
        if (const auto read = attempt([&] { compressed = arrays.compressedProperties(rows); }); !read)
            context.problems.lost(read.failure(), Tr::tr("feature properties"));
        batchTable = readBatchTable(file.batchJson, file.batchBinary, rows, compressed);
    }

    const auto model = std::make_shared<Model>();
    if (!geometry.bounds.isEmpty()) {
        model->materials.push_back(materialOf(file, geometry));
        model->geometries.push_back(std::move(geometry));
        model->draws.emplace_back();
    }
    recenter(*model);
    model->finish(context.assets.ledger);
    Part part = context.partOf(model, translation(file.origin()));
    part.batchTable = std::move(batchTable);
    return part;
}

} // namespace tilescope
