#include "core/gltf/Primitives.h"
#include "core/gltf/SplatPrimitives.h"
#include "core/metadata/PropertyTable.h"

namespace tilescope::gltf {
namespace {

std::optional<Slot> slotOf(const std::string& semantic, const std::vector<CustomAttribute>& customs)
{
    const std::optional<Slot> standard = standardSlot(semantic);
    bool isTaken = false; // from texture coordinates that the shader does not read
    for (const CustomAttribute& custom : customs) {
        if (custom.semantic == semantic || '_' + custom.semantic == semantic)
            return custom.slot;
        isTaken |= standard == custom.slot;
    }
    return isTaken ? std::nullopt : standard;
}

} // namespace

const DracoData* Primitives::dracoOf(const Json& extension)
{
    if (!extension)
        return nullptr;
    const int view = m_document.bufferViews.indexOf(extension["bufferView"]);
    if (!m_draco.contains(view)) {
        // Decoding takes time even when it fails, and many primitives may ask again.
        const Bytes stream = m_document.bufferView(view);
        m_document.spend(stream.size() * 16);
        DracoData data = decodeDraco(stream);
        m_document.spend(data.vertexCount * data.attributes.size() * 8 + data.indices.size() * 4);
        m_draco[view] = std::move(data);
    }
    return &m_draco[view];
}

void Primitives::readIndices(const tinygltf::Primitive& primitive, const DracoData* draco, Geometry& geometry)
{
    const int mode = primitive.mode;
    if (mode < TINYGLTF_MODE_POINTS || mode > TINYGLTF_MODE_TRIANGLE_FAN)
        fail(Tr::tr("primitive mode %1").arg(mode), Failure::Kind::Unsupported);
    geometry.topology = mode == TINYGLTF_MODE_POINTS     ? Topology::Points
                        : mode < TINYGLTF_MODE_TRIANGLES ? Topology::Lines
                                                         : Topology::Triangles;
    if (draco && geometry.topology == Topology::Triangles) {
        m_document.spend(draco->indices.size() * 4);
        if (std::any_of(draco->indices.begin(), draco->indices.end(),
                        [&](uint32_t index) { return index >= geometry.vertexCount; }))
            fail(Tr::tr("the Draco data has an index out of range"));
        return geometry.setIndices(draco->indices);
    }
    const bool isIndexed = primitive.indices >= 0 && !(draco && !m_document.accessors[primitive.indices]["bufferView"]);
    const Attribute* indices = isIndexed ? &m_accessors[primitive.indices] : nullptr;
    if (mode != TINYGLTF_MODE_POINTS && mode != TINYGLTF_MODE_LINE && mode != TINYGLTF_MODE_TRIANGLES)
        geometry.setIndices(unrolled(m_document, indices, mode, geometry.vertexCount));
    else if (indices)
        setListIndices(m_document, geometry, *indices);
}

/// Single bad normals are left to the shader. This catches the writers that fill the whole array with NaN or zero.
void Primitives::dropInvalidNormals(Geometry& geometry)
{
    const Attribute* normals = geometry.find(Slot::Normal);
    // Two numbers are a normal only to the embedded shader that would have unfolded them.
    const bool isFolded = normals && normals->components < 3 && normals->packing == Attribute::Packing::None;
    if (!normals || (normals->type != NumberType::Float && !isFolded))
        return;
    constexpr size_t samples = 16;
    size_t invalid = 0;
    for (size_t sample = 0; sample < samples; ++sample)
        invalid += !std::isnormal(glm::length(vec3(normals->at(sample * geometry.vertexCount / samples))));
    if (invalid < samples / 2 && !isFolded)
        return;
    std::erase_if(geometry.attributes, [](const Attribute& attribute) { return attribute.slot == Slot::Normal; });
    m_document.context.problems.repaired(isFolded ? Tr::tr("normals have fewer than three components")
                                                  : Tr::tr("normals are NaN or zero"),
                                         Tr::tr("Write unit normals, or none."));
}

std::shared_ptr<const Deformable> Primitives::readDeformable(const tinygltf::Primitive& primitive,
                                                             const AttributeLookup& lookup, const Geometry& geometry)
{
    const Attribute* joints = geometry.find(Slot::Joints);
    const Attribute* weights = geometry.find(Slot::Weights);
    if (primitive.targets.empty() && !(joints && weights))
        return nullptr;
    m_document.spend(geometry.vertexCount * 24 * (primitive.targets.size() + 3));
    auto deformable = std::make_shared<Deformable>();
    deformable->base.positions = elementsOf<vec3>(*geometry.find(Slot::Position));
    if (const Attribute* normals = geometry.find(Slot::Normal))
        deformable->base.normals = elementsOf<vec3>(*normals);
    if (joints && weights) {
        deformable->influences.push_back({elementsOf<vec4>(*joints), elementsOf<vec4>(*weights)});
        // glTF 1.0's shaders normalised the weights by accident, in the perspective division, and files rely on it.
        for (vec4& shares : deformable->influences.front().weights)
            shares /= m_document.isLegacy ? std::max(shares.x + shares.y + shares.z + shares.w, 1e-6F) : 1;
    }
    for (size_t set = 1; set == deformable->influences.size(); ++set) {
        std::optional<Attribute> moreJoints = lookup("JOINTS_" + std::to_string(set));
        std::optional<Attribute> moreWeights = lookup("WEIGHTS_" + std::to_string(set));
        if (!moreJoints || !moreWeights)
            break;
        if (std::min(moreJoints->count, moreWeights->count) < geometry.vertexCount)
            fail(Tr::tr("attribute %1 is shorter than POSITION, or of the wrong type")
                     .arg(QString("JOINTS_%1").arg(set)));
        m_document.spend(geometry.vertexCount * 2 * sizeof(vec4));
        moreJoints->count = moreWeights->count = geometry.vertexCount;
        deformable->influences.push_back({elementsOf<vec4>(*moreJoints), elementsOf<vec4>(*moreWeights)});
    }
    for (const std::map<std::string, int>& target : primitive.targets) {
        const auto shifts = [&](const char* name) {
            Attribute values = target.contains(name) ? m_accessors[target.at(name)] : Attribute();
            values.count = std::min(values.count, geometry.vertexCount);
            return elementsOf<vec3>(values);
        };
        deformable->targets.push_back({shifts("POSITION"), shifts("NORMAL")});
    }
    return deformable;
}

std::optional<PrimitiveReading> Primitives::read(const tinygltf::Primitive& primitive, const Json& json,
                                                 const Material& material, const std::vector<CustomAttribute>& customs)
{
    if (json.extension("EXT_primitive_voxels"))
        fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
    const Json compression = json.extension("KHR_draco_mesh_compression");
    const DracoData* draco = dracoOf(compression);
    const QHash<QString, Json> dracoIds = membersById(compression["attributes"]);
    const auto attributeOf = [&](const std::string& name, int accessor) {
        const Json id = dracoIds.value(toQString(name));
        return draco && id ? m_accessors.interpreted(draco->attribute(id.integer()), accessor) : m_accessors[accessor];
    };
    const AttributeLookup lookup = [&](const std::string& name) -> std::optional<Attribute> {
        const auto found = primitive.attributes.find(name);
        return found == primitive.attributes.end() ? std::nullopt : std::optional(attributeOf(name, found->second));
    };
    if (holdsSplats(json))
        return PrimitiveReading{readSplats(m_document, json, lookup)};
    const std::optional<Attribute> position = lookup("POSITION");
    if (position && draco &&
        position->count != m_document.accessors[primitive.attributes.at("POSITION")]["count"].count()) {
        m_document.context.problems.repaired(Tr::tr("an accessor's count disagrees with its Draco data"),
                                             Tr::tr("Write the count of the compressed mesh."));
    }
    if (!position || !position->count)
        return std::nullopt;

    PrimitiveReading reading;
    Geometry& geometry = reading.geometry;
    geometry.vertexCount = position->count;
    for (const auto& [name, accessor] : primitive.attributes) {
        const std::string semantic = modernSemantic(name);
        const std::optional<Slot> slot = slotOf(semantic, customs);
        if (!slot || geometry.find(*slot))
            continue;
        Attribute attribute = attributeOf(name, accessor).in(*slot);
        if (attribute.count < geometry.vertexCount || attribute.components > 4 || sizeOf(attribute.type) > 4)
            fail(Tr::tr("attribute %1 is shorter than POSITION, or of the wrong type")
                     .arg(QString::fromStdString(name)));
        attribute.count = geometry.vertexCount;
        // Old files leave out "normalized" where nothing else makes sense.
        if (*slot == Slot::Color && attribute.type != NumberType::Float && attribute.scale == vec4(1))
            attribute.normalized |= !material.technique || !m_document.isLegacy || attribute.type == NumberType::UInt8;
        geometry.attributes.push_back(std::move(attribute));
    }
    readIndices(primitive, draco, geometry);
    const auto [bounds, isNew] = m_bounds.try_emplace({primitive.attributes.at("POSITION"), draco});
    if (isNew) {
        m_document.spend(position->count * 4);
        bounds->second = position->bounds();
    }
    geometry.bounds = bounds->second;
    if (!geometry.primitiveCount())
        return std::nullopt;
    if (geometry.bounds.isEmpty())
        fail(Tr::tr("a mesh has no position that is a number"));
    if (!material.technique)
        dropInvalidNormals(geometry);
    if (geometry.find(Slot::FeatureId))
        geometry.features.kind = FeatureSource::Kind::Attribute;
    else if (geometry.topology == Topology::Points)
        geometry.features.kind = FeatureSource::Kind::Vertex;
    m_features.applyToPrimitive(json, lookup, geometry);
    reading.deformable = readDeformable(primitive, lookup, geometry);

    reading.edges = edgesOf(m_document, m_accessors, json, geometry);
    return reading;
}

} // namespace tilescope::gltf
