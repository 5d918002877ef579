#include "core/output/ModelWriter.h"

#include "core/geo/JsonArray.h"

#include <glm/gtc/packing.hpp>
#include <glm/gtc/quaternion.hpp>

namespace tilescope {

namespace {

// OpenGL's numbers, as glTF has them.
constexpr int unsignedShortType = 5123;
constexpr int unsignedIntType = 5125;
constexpr int floatType = 5126;
constexpr int vertexTarget = 34962;
constexpr int indexTarget = 34963;

/// Says what the latest buffer view is for, and passes its accessor on.
int withTarget(GlbWriter& glb, int target, int accessor)
{
    QJsonArray views = glb.json.take("bufferViews").toArray();
    QJsonObject view = views.takeAt(views.size() - 1).toObject();
    view.insert("target", target);
    views.append(view);
    glb.json.insert("bufferViews", views);
    return accessor;
}

/// A node's matrix must be a move, a turn and a stretch along its axes.
bool isSheared(const dmat4& matrix)
{
    const dmat3 axes(glm::normalize(dvec3(matrix[0])), glm::normalize(dvec3(matrix[1])),
                     glm::normalize(dvec3(matrix[2])));
    return !(std::abs(glm::determinant(axes)) > 1 - 1e-10);
}

} // namespace

QJsonObject ModelWriter::featureSetOf(std::vector<uint32_t> ids, QJsonObject& attributes, std::optional<int> table,
                                      size_t rows, bool isVertexData)
{
    // An id without a row stands for none, as one past them all.
    uint32_t count = table ? uint32_t(rows) : 1;
    for (const uint32_t id : ids)
        count = table || id == invalidId ? count : std::max(count, id + 1);
    QJsonObject set{{"featureCount", qint64(count)}};
    bool isOwnIndex = true;
    for (size_t index = 0; index < ids.size(); ++index) {
        if (ids[index] >= count)
            set.insert("nullFeatureId", qint64(ids[index] = count));
        isOwnIndex &= ids[index] == index;
    }
    if (!isOwnIndex || ids.size() != count) {
        const int accessor = glb.addFloats(std::vector<float>(ids.begin(), ids.end()));
        attributes.insert("_FEATURE_ID_0", isVertexData ? withTarget(glb, vertexTarget, accessor) : accessor);
        set.insert("attribute", 0);
    }
    if (table)
        set.insert("propertyTable", *table);
    return {{"featureIds", QJsonArray{set}}};
}

int ModelWriter::addMesh(const MeshData& mesh, const Material& material, std::optional<int> table, size_t rows)
{
    const size_t count = mesh.positions.size();
    Box box;
    for (const vec3& position : mesh.positions)
        box.add(dvec3(position));
    QJsonObject attributes;
    const auto addAttribute = [&](const QString& name, int accessor) {
        attributes.insert(name, withTarget(glb, vertexTarget, accessor));
    };
    addAttribute("POSITION", glb.addAccessor(GlbWriter::bytesOf(mesh.positions), floatType, "VEC3", count,
                                             {{"min", toJsonArray(box.low)}, {"max", toJsonArray(box.high)}}));
    if (!mesh.normals.empty())
        addAttribute("NORMAL", glb.addFloats(mesh.normals));
    if (!mesh.colors.empty()) {
        std::vector<uint64_t> colors;
        std::ranges::transform(mesh.colors, std::back_inserter(colors),
                               [](const vec4& color) { return glm::packUnorm4x16(color); });
        addAttribute("COLOR_0", glb.addAccessor(GlbWriter::bytesOf(colors), unsignedShortType, "VEC4", count,
                                                {{"normalized", true}}));
    }
    for (size_t set = 0; set < mesh.uvs.size() && !mesh.uvs[set].empty(); ++set)
        addAttribute(QString("TEXCOORD_%1").arg(set), glb.addFloats(mesh.uvs[set]));

    constexpr std::array modes{0, 1, 4};
    QJsonObject primitive{{"mode", modes[size_t(mesh.topology)]}, {"material", m_materials.add(material)}};
    if (mesh.topology != Topology::Points) {
        const bool isNarrow = count < UINT16_MAX;
        const QByteArray bytes =
            isNarrow ? GlbWriter::bytesOf(std::vector<uint16_t>(mesh.indices.begin(), mesh.indices.end()))
                     : GlbWriter::bytesOf(mesh.indices);
        primitive.insert("indices", withTarget(glb, indexTarget,
                                               glb.addAccessor(bytes, isNarrow ? unsignedShortType : unsignedIntType,
                                                               "SCALAR", mesh.indices.size())));
    }
    if (!mesh.features.empty()) {
        primitive.insert("extensions", QJsonObject{{"EXT_mesh_features",
                                                    featureSetOf(mesh.features, attributes, table, rows, true)}});
        glb.declare("EXT_mesh_features");
    }
    primitive.insert("attributes", attributes);
    return glb.add("meshes", {{"primitives", QJsonArray{primitive}}});
}

void ModelWriter::addNode(int mesh, const dmat4& matrix, const QJsonObject& extensions)
{
    QJsonObject node{{"mesh", mesh}};
    if (tileToGltf * matrix != dmat4(1))
        node.insert("matrix", toJsonArray(tileToGltf * matrix));
    if (!extensions.isEmpty())
        node.insert("extensions", extensions);
    m_roots.append(glb.add("nodes", node));
}

QJsonObject ModelWriter::instancingOf(const Instances& instances, const FeatureSource& source, std::optional<int> table)
{
    std::vector<vec3> places;
    std::vector<vec4> turns;
    std::vector<vec3> stretches;
    std::vector<uint32_t> ids;
    for (const Instances::Item& item : instances.items) {
        const mat4 matrix = item.matrix();
        vec3 stretch(glm::length(vec3(matrix[0])), glm::length(vec3(matrix[1])), glm::length(vec3(matrix[2])));
        stretch.x *= glm::determinant(mat3(matrix)) < 0 ? -1.0F : 1.0F;
        const glm::quat turn = glm::normalize(glm::quat_cast(
            mat3(vec3(matrix[0]) / stretch.x, vec3(matrix[1]) / stretch.y, vec3(matrix[2]) / stretch.z)));
        const vec4 parts(turn.x, turn.y, turn.z, turn.w);
        places.emplace_back(matrix[3]);
        turns.push_back(isFinite(parts) ? parts : vec4(0, 0, 0, 1));
        stretches.push_back(stretch);
        ids.push_back(item.featureId == source.nullId ? invalidId : item.featureId);
    }
    QJsonObject attributes{{"TRANSLATION", glb.addFloats(places)},
                           {"ROTATION", glb.addFloats(turns)},
                           {"SCALE", glb.addFloats(stretches)}};
    QJsonObject extensions;
    if (source.kind == FeatureSource::Kind::Instance) {
        extensions.insert("EXT_instance_features",
                          featureSetOf(std::move(ids), attributes, table, table ? source.table->count() : 0, false));
        glb.declare("EXT_instance_features");
    }
    extensions.insert("EXT_mesh_gpu_instancing", QJsonObject{{"attributes", attributes}});
    glb.declare("EXT_mesh_gpu_instancing", true);
    return extensions;
}

void ModelWriter::noteLossesOf(const Model& model)
{
    if (std::ranges::any_of(model.materials, [](const Material& material) { return bool(material.technique); }))
        m_losses.repaired(Tr::tr("the look of a custom shader is lost; its texture or colour is kept"), {});
    if (model.rig.canMove())
        m_losses.repaired(Tr::tr("animations are lost; the rest pose is kept"), {});
    if (!model.lights.empty() || !model.ownLights.empty())
        m_losses.repaired(Tr::tr("a model's own lights are lost"), {});
    for (const Geometry& geometry : model.geometries) {
        const bool hasFurtherValues = geometry.vertexProperties && geometry.vertexProperties != geometry.features.table;
        if (hasFurtherValues || !geometry.surfaceProperties.empty() ||
            geometry.features.kind == FeatureSource::Kind::Texture)
            m_losses.repaired(Tr::tr("properties of vertices and texels are lost"), {});
    }
}

void ModelWriter::add(const Part& part)
{
    const Model& model = *part.model;
    noteLossesOf(model);
    if (!model.copyright.isEmpty())
        glb.json.insert("asset", QJsonObject{{"version", "2.0"}, {"copyright", model.copyright}});
    std::map<const FeatureTable*, std::optional<int>> tables;
    std::map<const Instances*, QJsonObject> instancings;
    std::map<size_t, int> plainMeshes;
    for (const Draw& draw : model.draws) {
        const Geometry& geometry = model.geometries[draw.geometry];
        const Material& material = model.materials[geometry.material];
        const FeatureSource source = part.featuresOf(draw);
        if (source.table && !tables.contains(source.table.get()))
            tables[source.table.get()] = m_properties.add(*source.table);
        const std::optional<int> table = tables[source.table.get()];
        const std::vector<uint32_t> indices = geometry.indexList();
        // -1 for a mesh that has nothing left.
        const auto meshUnder = [&](const dmat4& baked) {
            const bool isPlain = baked == dmat4(1) && source.constantId < 0;
            if (isPlain && plainMeshes.contains(draw.geometry))
                return plainMeshes[draw.geometry];
            MeshData mesh = MeshData::of({geometry, material, indices, baked, source, source.constantId});
            mesh.compact();
            if (baked != dmat4(1))
                mesh.transform(baked);
            const int added =
                mesh.positions.empty() ? -1 : addMesh(mesh, material, table, table ? source.table->count() : 0);
            if (isPlain)
                plainMeshes[draw.geometry] = added;
            return added;
        };
        forEachPlacement(part, draw, draw.matrix, [&](const Placement& placement) {
            const Instances* instances = placement.instances;
            const bool bakesOuter = !instances && isSheared(placement.outer);
            const int mesh = instances && instances->items.empty()
                                 ? -1
                                 : meshUnder(bakesOuter ? dmat4(dmat3(placement.outer)) : placement.inner);
            if (mesh < 0)
                return;
            if (instances && !instancings.contains(instances))
                instancings[instances] = instancingOf(*instances, source, table);
            addNode(mesh, bakesOuter ? translation(placement.outer[3]) : placement.outer, instancings[instances]);
        });
    }
}

void ModelWriter::add(MeshData mesh, const Material& material, const FeatureTable* table, const dmat4& matrix)
{
    std::vector<uint32_t> rows;
    std::ranges::copy_if(mesh.features, std::back_inserter(rows),
                         [&](uint32_t id) { return table && id < table->count(); });
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    for (uint32_t& id : mesh.features)
        id = uint32_t(std::ranges::lower_bound(rows, id) - rows.begin());
    const std::optional<int> added = table ? m_properties.add(*table, rows) : std::nullopt;
    if (!added)
        mesh.features.clear();
    addNode(addMesh(mesh, material, added, rows.size()), matrix);
}

void ModelWriter::finish()
{
    m_properties.finish();
    glb.json.insert("scene", glb.add("scenes", m_roots.isEmpty() ? QJsonObject() : QJsonObject{{"nodes", m_roots}}));
}

} // namespace tilescope
