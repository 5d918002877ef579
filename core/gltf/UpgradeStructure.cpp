#include "core/base/Limits.h"
#include "core/gltf/Document.h"
#include "core/metadata/PropertyTable.h"

namespace tilescope::gltf {
namespace {

std::vector<int> indicesOf(const Collection& collection, const Json& references)
{
    std::vector<int> indices;
    for (const Json& reference : references.items())
        indices.push_back(collection.indexOf(reference));
    return indices;
}

tinygltf::Accessor upgradeAccessor(const Json& json)
{
    static const std::map<std::string_view, int> types{{"SCALAR", TINYGLTF_TYPE_SCALAR}, {"VEC2", TINYGLTF_TYPE_VEC2},
                                                       {"VEC3", TINYGLTF_TYPE_VEC3},     {"VEC4", TINYGLTF_TYPE_VEC4},
                                                       {"MAT2", TINYGLTF_TYPE_MAT2},     {"MAT3", TINYGLTF_TYPE_MAT3},
                                                       {"MAT4", TINYGLTF_TYPE_MAT4}};
    tinygltf::Accessor accessor;
    const auto type = types.find(json["type"].text());
    accessor.type = type == types.end() ? -1 : type->second;
    accessor.componentType = json["componentType"].integer();
    accessor.byteOffset = json["byteOffset"].count();
    accessor.count = json["count"].count();
    accessor.normalized = json["normalized"].boolean();
    return accessor;
}

/// A node may hold several meshes in glTF 1.0, so each distinct list becomes one mesh.
int addMesh(Document& document, const Collection& meshes, const std::vector<int>& list)
{
    tinygltf::Mesh& mesh = document.structure.meshes.emplace_back();
    std::vector<Json>& sources = document.primitives.emplace_back();
    for (const int index : list) {
        for (const Json& json : meshes[index]["primitives"].items()) {
            document.spend(sizeof(tinygltf::Primitive) + 64 * json["attributes"].members().size());
            tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
            for (const auto& [name, accessor] : json["attributes"].members())
                primitive.attributes[std::string(name)] = document.accessors.indexOf(accessor);
            primitive.indices = document.accessors.indexOf(json["indices"]);
            const auto material = attempt([&] { return document.materials.indexOf(json["material"]); });
            if (!material)
                document.context.problems.lost(material.failure());
            primitive.material = material ? *material : -1;
            primitive.mode = json["mode"].orElse(json["primitive"]).integer(TINYGLTF_MODE_TRIANGLES);
            sources.push_back(json);
        }
        limits::enforce(sources.size(), limits::drawCount, Tr::tr("the number of primitives"));
    }
    return int(document.structure.meshes.size()) - 1;
}

/// Joints are named, and the names are looked up below the skeleton roots of the node that uses the skin.
int addSkin(Document& document, const Json& skin, const Json& skeletons)
{
    std::vector<int> pending = indicesOf(document.nodes, skeletons);
    for (int index = 0; !skeletons.hasItems() && index < int(document.nodes.size()); ++index)
        pending.push_back(index);
    std::map<std::string_view, int> byJointName;
    std::vector<bool> seen(document.nodes.size());
    while (!pending.empty()) {
        const int index = pending.back();
        pending.pop_back();
        document.spend(64);
        if (seen[document.nodes.checked(index)])
            continue;
        seen[size_t(index)] = true;
        byJointName.emplace(document.nodes[index]["jointName"].text(), index);
        for (const int child : indicesOf(document.nodes, document.nodes[index]["children"]))
            pending.push_back(child);
    }
    tinygltf::Skin& upgraded = document.structure.skins.emplace_back();
    upgraded.inverseBindMatrices = document.accessors.indexOf(skin["inverseBindMatrices"]);
    for (const Json& name : skin["jointNames"].items()) {
        document.spend(64);
        const auto joint = byJointName.find(name.text());
        upgraded.joints.push_back(joint == byJointName.end() ? document.nodes.indexOf(name) : joint->second);
    }
    document.bindShapeMatrices[document.structure.skins.size() - 1] = toMatrix(skin["bindShapeMatrix"].numbers());
    return int(document.structure.skins.size()) - 1;
}

void upgradeNodes(Document& document)
{
    const Collection meshes(document.root["meshes"], "mesh");
    const Collection skins(document.root["skins"], "skin");
    // Writers put the version in either place, as text or as a number.
    const auto predates1 = [](const Json& owner) { return owner["version"].toVariant().toString().startsWith("0."); };
    const bool hasAxisAngles = predates1(document.root) || predates1(document.root["asset"]);
    std::map<std::vector<int>, int> meshByList;
    for (const Json& json : document.nodes.items()) {
        tinygltf::Node node;
        node.children = indicesOf(document.nodes, json["children"]);
        node.matrix = json["matrix"].numbers();
        node.translation = json["translation"].numbers();
        node.rotation = json["rotation"].numbers();
        node.scale = json["scale"].numbers();
        if (const auto turn = toVector<dvec4>(node.rotation); hasAxisAngles && dvec3(turn) != dvec3(0)) {
            const dquat rotation = glm::angleAxis(turn.w, glm::normalize(dvec3(turn)));
            node.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
        }
        const Json skinned = json["instanceSkin"].orElse(json);
        if (const std::vector<int> list = indicesOf(meshes, skinned["meshes"]); !list.empty()) {
            if (!meshByList.contains(list))
                meshByList[list] = addMesh(document, meshes, list);
            node.mesh = meshByList[list];
        }
        if (skinned["skin"])
            node.skin = addSkin(document, skins[skinned["skin"]], skinned["skeletons"]);
        document.structure.nodes.push_back(std::move(node));
    }
}

tinygltf::Animation upgradeAnimation(const Document& document, const Json& json)
{
    tinygltf::Animation animation;
    const Collection samplers(json["samplers"], "sampler");
    const QHash<QString, Json> parameters = membersById(json["parameters"]);
    const auto accessorOf = [&](const Json& name) {
        return document.accessors.indexOf(parameters.value(name.string()).orElse(name));
    };
    for (const Json& source : samplers.items()) {
        tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
        sampler.input = accessorOf(source["input"]);
        sampler.output = accessorOf(source["output"]);
        sampler.interpolation = source["interpolation"].text("LINEAR");
    }
    for (const Json& source : json["channels"].items()) {
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = samplers.indexOf(source["sampler"]);
        channel.target_node = document.nodes.indexOf(source["target"]["id"]);
        channel.target_path = source["target"]["path"].text();
    }
    return animation;
}

} // namespace

void upgradeStructure(Document& document)
{
    tinygltf::Model& structure = document.structure;
    structure.accessors.reserve(document.accessors.size());
    structure.nodes.reserve(document.nodes.size());
    for (const Json& accessor : document.accessors.items())
        structure.accessors.push_back(upgradeAccessor(accessor));
    upgradeNodes(document);
    const Collection scenes(document.root["scenes"], "scene");
    for (const Json& scene : scenes.items())
        structure.scenes.emplace_back().nodes = indicesOf(document.nodes, scene["nodes"]);
    structure.defaultScene = scenes.indexOf(document.root["scene"]);
    for (const Json::Member& animation : document.root["animations"].members()) {
        if (auto upgraded = attempt([&] { return upgradeAnimation(document, animation.second); }))
            structure.animations.push_back(std::move(*upgraded));
        else
            document.context.problems.repaired(Tr::tr("a broken animation is left out"),
                                               Tr::tr("Export the model again."), upgraded.failure().message);
    }
}

} // namespace tilescope::gltf
