#include "core/gltf/Gltf.h"

#include "core/base/Limits.h"
#include "core/gltf/Materials.h"
#include "core/gltf/Nodes.h"
#include "core/gltf/Primitives.h"
#include "core/metadata/PropertyTable.h"
#include "core/model/MergeDraws.h"
#include "core/model/Recenter.h"
#include "core/model/VectorLook.h"

#include <set>

namespace tilescope {
namespace gltf {
namespace {

void checkRequiredExtensions(const Json& root, Problems& problems)
{
    static const std::set<std::string_view> known{"AGI_articulations",
                                                  "CESIUM_RTC",
                                                  "CESIUM_binary_glTF",
                                                  "CESIUM_mesh_vector",
                                                  "CESIUM_primitive_outline",
                                                  "EXT_feature_metadata",
                                                  "EXT_instance_features",
                                                  "EXT_mesh_features",
                                                  "EXT_mesh_gpu_instancing",
                                                  "EXT_mesh_polygon",
                                                  "EXT_mesh_primitive_edge_visibility",
                                                  "EXT_mesh_primitive_restart",
                                                  "EXT_meshopt_compression",
                                                  "EXT_structural_metadata",
                                                  "EXT_texture_webp",
                                                  "KHR_binary_glTF",
                                                  "KHR_blend",
                                                  "KHR_draco_mesh_compression",
                                                  "KHR_gaussian_splatting",
                                                  "KHR_gaussian_splatting_compression_spz_2",
                                                  "KHR_lights_punctual",
                                                  "KHR_materials_common",
                                                  "KHR_materials_emissive_strength",
                                                  "KHR_materials_pbrSpecularGlossiness",
                                                  "KHR_materials_unlit",
                                                  "KHR_mesh_quantization",
                                                  "KHR_meshopt_compression",
                                                  "KHR_mesh_primitive_restart",
                                                  "KHR_spz_gaussian_splats_compression",
                                                  "KHR_technique_webgl",
                                                  "KHR_techniques_webgl",
                                                  "KHR_texture_basisu",
                                                  "KHR_texture_transform",
                                                  "WEB3D_quantized_attributes"};
    // These only refine how a surface shines.
    static const std::set<std::string_view> finishes{"KHR_materials_anisotropy", "KHR_materials_clearcoat",
                                                     "KHR_materials_ior",        "KHR_materials_iridescence",
                                                     "KHR_materials_sheen",      "KHR_materials_specular"};
    if (root.extension("3DTILES_tileset") || root.extension("3DTILES_subtree"))
        fail(Tr::tr("the draft of 3D Tiles 2.0"), Failure::Kind::Unsupported);
    for (const Json& name : root["extensionsRequired"].items()) {
        if (name.text() == "EXT_primitive_voxels" || name.text() == "EXT_voxels")
            fail(Tr::tr("voxels"), Failure::Kind::Unsupported);
        if (finishes.contains(name.text()))
            problems.repaired(Tr::tr("a required surface finish is drawn as the plain material"),
                              Tr::tr("Do not list it as required."), name.string());
        else if (!known.contains(name.text()))
            fail(Tr::tr("the required glTF extension %1").arg(name.string()), Failure::Kind::Unsupported);
    }
}

dmat4 toZUp(UpAxis axis)
{
    switch (axis) {
    case UpAxis::X: return dmat3(0, 0, 1, 0, 1, 0, -1, 0, 0);
    case UpAxis::Y: return dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0);
    default: return dmat4(1);
    }
}

/// Walks the scene and collects what its nodes hold into a model.
class ModelBuilder {
public:
    ModelBuilder(Document& document, Model& model)
        : m_document(document), m_model(model), m_accessors(document), m_textures(document),
          m_techniques(document, m_textures), m_features(document, m_textures),
          m_primitives(document, m_accessors, m_features)
    {
    }

    void build()
    {
        checkRequiredExtensions(m_document.root, m_document.context.problems);
        expectLinkedFiles();
        m_document.isLegacy ? upgradeStructure(m_document) : parseStructure(m_document);
        m_model.rig = readRig(m_document, m_accessors);
        m_pose = poseOf(m_model.rig);
        for (const int node : nodesInScene(m_document, m_model.rig))
            addNode(node);
        readAmbientLights(m_document, m_model);
        if (m_model.draws.empty() && m_firstFailure)
            fail(m_firstFailure->message, m_firstFailure->kind);
        if (!needsRig())
            m_model.rig = {};
        mergeDraws(m_model);
        recenter(m_model);
        m_textures.decodeInto(m_model);

        const Json& root = m_document.root;
        m_model.transform = translation(toVector<dvec3>(root.extension("CESIUM_RTC")["center"].numbers())) *
                            toZUp(m_document.context.upAxis);
        m_model.lacksColors = m_model.isVector && !m_hasColors;
        m_model.copyright = root["asset"]["copyright"].string();
        std::set<std::pair<const void*, size_t>> scanned;
        for (const Geometry& geometry : m_model.geometries) {
            const Attribute* ids = geometry.find(Slot::FeatureId);
            if (ids && !geometry.features.table && scanned.emplace(ids->data.data(), ids->count).second)
                m_model.highestFeatureId = std::max(m_model.highestFeatureId, std::round(ids->bounds().high.x));
        }
        m_model.finish(m_document.context.assets.ledger);
    }

private:
    struct MeshPart {
        size_t geometry;
        std::shared_ptr<const Deformable> deformable;
    };

    void expectLinkedFiles()
    {
        std::vector<std::string_view> uris = m_document.bufferUris();
        for (const auto& more :
             {m_techniques.uris(), m_document.context.need != Need::Geometry ? m_textures.uris() : decltype(uris)()})
            uris.insert(uris.end(), more.begin(), more.end());
        uris.push_back(m_features.schemaUri());
        m_document.context.expect(uris);
    }

    bool needsRig() const
    {
        const auto namesNode = [](const Material& material) {
            return material.technique &&
                   std::any_of(material.technique->uniforms.begin(), material.technique->uniforms.end(),
                               [](const Technique::Uniform& uniform) {
                                   return uniform.node >= 0 || uniform.semantic == Technique::Semantic::Local;
                               });
        };
        return m_model.rig.canMove() || !m_model.rig.skins.empty() || !m_model.ownLights.empty() ||
               std::any_of(m_model.materials.begin(), m_model.materials.end(), namesNode);
    }

    size_t materialFor(int index)
    {
        if (!m_materials.contains(index)) {
            const auto json = attempt([&] { return index < 0 ? Json() : m_document.materials[index]; });
            if (!json)
                m_document.context.problems.lost(json.failure());
            MaterialReading reading = readMaterial(json ? *json : Json(), m_document, m_textures, m_techniques);
            m_materials[index] = m_model.materials.size();
            m_customs[m_model.materials.size()] = std::move(reading.customs);
            m_model.materials.push_back(std::move(reading.material));
        }
        return m_materials[index];
    }

    /// Black, unless the glTF has a material for them.
    size_t edgeMaterialFor(int index)
    {
        if (!m_edgeMaterials.contains(index)) {
            const vec3 color = index < 0 ? vec4(0) : m_model.materials[materialFor(index)].baseColor;
            m_edgeMaterials[index] = m_model.materials.size();
            m_model.materials.push_back(
                {.shading = Material::Shading::Unlit, .baseColor = {color, 1}, .isOutline = true});
        }
        return m_edgeMaterials[index];
    }

    bool isVector(const Json& primitive, const Geometry& geometry) const
    {
        const bool saysSo =
            primitive.extension("CESIUM_mesh_vector")["vector"].boolean() || primitive.extension("EXT_mesh_polygon");
        // In a tileset of vectors, triangles that are no polygons are still a mesh.
        return !geometry.splats &&
               (saysSo || (m_document.context.holdsVectors && geometry.topology != Topology::Triangles));
    }

    void addVectors(const tinygltf::Primitive& primitive, const Json& json, const Geometry& geometry,
                    std::vector<MeshPart>& parts)
    {
        m_document.spend(2 * (sizeof(Geometry) + sizeof(Material)));
        const VectorLook look{.outlines = loopsOf(m_document, m_accessors, json, geometry),
                              .featureCount = json.extension("EXT_mesh_polygon")["count"].count(1),
                              .color = m_model.materials[materialFor(primitive.material)].baseColor};
        for (const size_t added : look.addTo(m_model, geometry))
            parts.push_back({added});
        m_hasColors |= primitive.material >= 0 || geometry.find(Slot::Color);
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const Json& json, std::vector<MeshPart>& parts)
    {
        m_document.spend(2 * sizeof(Geometry));
        const size_t material = materialFor(primitive.material);
        std::optional<PrimitiveReading> reading =
            m_primitives.read(primitive, json, m_model.materials[material], m_customs[material]);
        const auto add = [&](Geometry& geometry, size_t itsMaterial) {
            geometry.material = itsMaterial;
            parts.push_back({m_model.geometries.size(), reading->deformable});
            m_model.geometries.push_back(std::move(geometry));
        };
        if (!reading)
            return;
        if (isVector(json, reading->geometry))
            return addVectors(primitive, json, reading->geometry, parts);
        m_hasColors = true;
        add(reading->geometry, material);
        for (Edges& edges : reading->edges)
            add(edges.geometry, edgeMaterialFor(edges.material));
    }

    const std::vector<MeshPart>& partsOf(size_t mesh)
    {
        if (mesh >= m_document.structure.meshes.size())
            fail(Tr::tr("mesh index %1 is out of range").arg(mesh));
        const auto [entry, isNew] = m_meshes.try_emplace(mesh);
        std::vector<MeshPart>& parts = entry->second;
        const std::vector<tinygltf::Primitive>& primitives = m_document.structure.meshes[mesh].primitives;
        for (size_t at = 0; isNew && at < primitives.size(); ++at) {
            const auto added = attempt([&] { addPrimitive(primitives[at], m_document.primitives[mesh][at], parts); });
            if (!added) {
                m_document.context.problems.lost(added.failure());
                m_firstFailure = m_firstFailure.value_or(added.failure());
            }
        }
        return parts;
    }

    std::shared_ptr<const Instances> readInstances(const Json& node)
    {
        const Json attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
        if (attributes.members().empty())
            return nullptr;
        const QHash<QString, Json> accessors = membersById(attributes);
        const AttributeLookup lookup = [&](const std::string& name) {
            const Json accessor = accessors.value(toQString(name));
            return accessor ? std::optional(m_accessors[accessor.integer()]) : std::nullopt;
        };
        const size_t count = m_accessors[attributes.members().front().second.integer()].count;
        for (const auto& [name, accessor] : attributes.members()) {
            if (m_accessors[accessor.integer()].count < count)
                fail(Tr::tr("the instance attribute %1 is shorter than the others").arg(toQString(name)));
        }
        limits::enforce(count, limits::instanceCount, Tr::tr("the number of instances"));
        m_document.spend(count * sizeof(Instances::Item));
        const std::optional<Attribute> shifts = lookup("TRANSLATION");
        const std::optional<Attribute> turns = lookup("ROTATION");
        const std::optional<Attribute> scales = lookup("SCALE");
        const auto features = m_features.ofInstances(node, lookup, count);
        const auto matrixOf = [&](size_t index) {
            return glm::scale(translation(shifts ? shifts->at(index) : vec4(0)) *
                                  glm::mat4_cast(toRotation(turns ? turns->at(index) : vec4(0, 0, 0, 1))),
                              dvec3(scales ? scales->at(index) : vec4(1)));
        };
        auto instances =
            m_document.context.createInstances(count, matrixOf, [&](size_t index) { return features.second[index]; });
        instances->features = features.first;
        return instances;
    }

    /// Gives the draw a geometry of its own in the rest pose. An embedded shader does its own skinning.
    void deform(Draw& draw, const std::shared_ptr<const Deformable>& deformable)
    {
        Geometry geometry = m_model.geometries[draw.geometry];
        const std::vector<float>& weights = m_pose.weights[size_t(draw.node)];
        const auto morphs = size_t(std::count_if(weights.begin(), weights.end(), [](float w) { return w != 0; }));
        const size_t joints = draw.skin < 0 ? 0 : m_model.rig.skins[size_t(draw.skin)].joints.size();
        m_document.spend(sizeof(Geometry) + weights.size() + joints * sizeof(mat4) +
                         geometry.vertexCount * (24 + 4 * std::min(morphs, deformable->targets.size())));
        Deformable::Shape shape = deformable->deformed(
            weights, draw.skin < 0 ? std::vector<mat4>()
                                   : jointMatrices(m_model.rig.skins[size_t(draw.skin)], m_pose, draw.node));
        const Attribute positions = Attribute::fromFloats(std::move(shape.positions));
        geometry.bounds = positions.bounds();
        if (!m_model.materials[geometry.material].technique || m_document.context.need == Need::Files) {
            std::erase_if(geometry.attributes, [](const Attribute& attribute) {
                return attribute.slot <= Slot::Normal || attribute.slot == Slot::Joints ||
                       attribute.slot == Slot::Weights;
            });
            geometry.attributes.push_back(positions);
            if (!shape.normals.empty())
                geometry.attributes.push_back(Attribute::fromFloats(std::move(shape.normals)).in(Slot::Normal));
            draw.deformable = deformable;
        }
        draw.geometry = m_model.geometries.size();
        m_model.geometries.push_back(std::move(geometry));
    }

    void addNode(int index)
    {
        const tinygltf::Node& node = m_document.structure.nodes[size_t(index)];
        const dmat4& matrix = m_pose.global[size_t(index)];
        Problems& problems = m_document.context.problems;
        if (const auto lit = attempt([&] { readNodeLight(m_document, index, matrix, m_model); }); !lit)
            problems.lost(lit.failure(), Tr::tr("light"));
        if (node.mesh < 0)
            return;
        if (!isFinite(mat4(matrix) * vec4(1)))
            return problems.lost({Tr::tr("a node's transform is too large, or not a number")});
        if (node.skin >= int(m_model.rig.skins.size()))
            fail(Tr::tr("skin index %1 is out of range").arg(node.skin));
        const std::shared_ptr<const Instances> instances = readInstances(m_document.nodes[index]);
        for (const MeshPart& part : partsOf(size_t(node.mesh))) {
            Draw draw{part.geometry, matrix, index, node.skin, instances};
            if (part.deformable)
                deform(draw, part.deformable);
            m_model.draws.push_back(std::move(draw));
        }
        limits::enforce(m_model.draws.size(), limits::drawCount, Tr::tr("the number of primitives"));
    }

    Document& m_document;
    Model& m_model;
    Accessors m_accessors;
    Textures m_textures;
    Techniques m_techniques;
    Features m_features;
    Primitives m_primitives;
    Pose m_pose;
    std::map<int, size_t> m_materials;
    std::map<size_t, std::vector<CustomAttribute>> m_customs;
    std::map<size_t, std::vector<MeshPart>> m_meshes;
    std::map<int, size_t> m_edgeMaterials;
    bool m_hasColors = false;
    std::optional<Failure> m_firstFailure;
};

} // namespace
} // namespace gltf

Part decodeGltf(const Bytes& file, const DecodeContext& context, const dmat4& transform)
{
    // The folder counts, because the same text can name other files there.
    const std::string surroundings = context.url.adjusted(QUrl::RemoveFilename).toString().toStdString() +
                                     char('X' + int(context.upAxis)) + (context.holdsVectors ? "v" : "");
    const auto create = [&] {
        auto model = std::make_shared<Model>();
        const DecodeContext own{.url = context.url,
                                .resources = context.resources,
                                .assets = context.assets,
                                .problems = model->problems,
                                .upAxis = context.upAxis,
                                .pixelSize = context.pixelSize,
                                .need = context.need,
                                .holdsVectors = context.holdsVectors};
        gltf::Document document(file, own);
        gltf::ModelBuilder(document, *model).build();
        return context.partOf(model, transform);
    };
    const auto share = [&] {
        const Digest key = digestOf(file.text(), digestOf(surroundings));
        return Part{context.assets.models.obtain(key, [&] { return create().model; }), transform};
    };
    // A projected model is bent to fit its own place, so no other tile can share it.
    Part part = context.crs ? create() : share();
    for (const Problem& problem : part.model->problems.list())
        context.problems.add(problem);
    return part;
}

} // namespace tilescope
