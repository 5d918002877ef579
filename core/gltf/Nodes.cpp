#include "core/gltf/Nodes.h"

#include "core/base/Limits.h"

namespace tilescope::gltf {
namespace {

using Articulations = std::map<std::string_view, std::vector<ArticulationStage>>;

Articulations readArticulations(const Json& root)
{
    Articulations articulations;
    for (const Json& articulation : root.extension("AGI_articulations")["articulations"].items()) {
        const Json name = articulation["name"];
        const QString label = name.string().left(200);
        for (const Json& stage : articulation["stages"].items()) {
            const std::string_view type = stage["type"].text();
            const dvec3 axis(type.starts_with('x'), type.starts_with('y'), type.starts_with('z'));
            using Motion = ArticulationStage::Motion;
            articulations[name.text()].push_back({label + " / " + stage["name"].string(),
                                                  type.ends_with("Scale")    ? Motion::Scale
                                                  : type.ends_with("Rotate") ? Motion::Rotate
                                                                             : Motion::Translate,
                                                  axis == dvec3(0) ? dvec3(1) : axis, stage["minimumValue"].number(),
                                                  stage["maximumValue"].number(), stage["initialValue"].number()});
        }
    }
    return articulations;
}

Rig::Node readNode(Document& document, size_t index, const Articulations& articulations)
{
    const tinygltf::Node& source = document.structure.nodes[index];
    Rig::Node node;
    // Old writers state an identity matrix beside the real translation, rotation and scale.
    if (const dmat4 matrix = toMatrix(source.matrix); matrix != dmat4(1))
        node.matrix = matrix;
    node.translation = toVector<dvec3>(source.translation);
    node.rotation = toRotation(toVector(source.rotation, dvec4(0, 0, 0, 1)));
    node.scale = toVector(source.scale, dvec3(1));
    const bool hasMesh = size_t(source.mesh) < document.structure.meshes.size();
    const std::vector<double>& weights =
        source.weights.empty() && hasMesh ? document.structure.meshes[size_t(source.mesh)].weights : source.weights;
    node.weights.assign(weights.begin(), weights.end());
    const Json name = document.nodes[int(index)].extension("AGI_articulations")["articulationName"];
    if (const auto found = articulations.find(name.text()); name && found != articulations.end())
        node.stages = found->second;
    document.spend(2 * node.weights.size() * sizeof(float) + node.stages.size() * sizeof(ArticulationStage));
    return node;
}

void linkNodes(const Document& document, Rig& rig)
{
    for (size_t parent = 0; parent < rig.nodes.size(); ++parent) {
        for (const int child : document.structure.nodes[parent].children) {
            int& known = rig.nodes[document.nodes.checked(child)].parent;
            if (known >= 0 && known != int(parent))
                fail(Tr::tr("node %1 has two parents, or is its own ancestor").arg(child));
            known = int(parent);
        }
    }
    std::vector<size_t> depths(rig.nodes.size());
    for (size_t index = 0; index < rig.nodes.size(); ++index) {
        if (rig.nodes[index].parent < 0)
            rig.order.push_back(int(index));
    }
    for (size_t next = 0; next < rig.order.size(); ++next) {
        const auto parent = size_t(rig.order[next]);
        limits::enforce(depths[parent], limits::nodeDepth, Tr::tr("the depth of the node tree"));
        for (const int child : document.structure.nodes[parent].children) {
            if (!std::exchange(depths[size_t(child)], depths[parent] + 1))
                rig.order.push_back(child);
        }
    }
    if (rig.order.size() != rig.nodes.size())
        fail(Tr::tr("the nodes form a cycle"));
}

std::vector<float> floatsOf(Document& document, const Attribute& attribute)
{
    document.spend(attribute.count * attribute.components * sizeof(float));
    return attribute.floats();
}

Rig::Skin readSkin(Document& document, Accessors& accessors, size_t index)
{
    const tinygltf::Skin& source = document.structure.skins[index];
    const auto bindShape = document.bindShapeMatrices.find(index);
    const std::vector<float> matrices = source.inverseBindMatrices >= 0
                                            ? floatsOf(document, accessors[source.inverseBindMatrices])
                                            : std::vector<float>();
    document.spend(source.joints.size() * sizeof(dmat4));
    Rig::Skin skin;
    for (const int joint : source.joints) {
        const size_t at = skin.joints.size() * 16;
        const dmat4 inverseBind = at + 16 <= matrices.size() ? dmat4(glm::make_mat4(&matrices[at])) : dmat4(1);
        skin.joints.push_back(int(document.nodes.checked(joint)));
        skin.inverseBind.push_back(bindShape == document.bindShapeMatrices.end() ? inverseBind
                                                                                 : inverseBind * bindShape->second);
    }
    return skin;
}

void readAnimation(Document& document, Accessors& accessors, const tinygltf::Animation& animation, Rig& rig)
{
    using Channel = Rig::Channel;
    static const std::map<std::string, Channel::Path> paths{{"translation", Channel::Path::Translation},
                                                            {"rotation", Channel::Path::Rotation},
                                                            {"scale", Channel::Path::Scale},
                                                            {"weights", Channel::Path::Weights}};
    std::vector<Channel> channels;
    double duration = 0;
    for (const tinygltf::AnimationChannel& source : animation.channels) {
        if (source.target_node < 0 || !paths.contains(source.target_path))
            continue;
        if (size_t(source.sampler) >= animation.samplers.size())
            fail(Tr::tr("sampler index %1 is out of range").arg(source.sampler));
        const tinygltf::AnimationSampler& sampler = animation.samplers[size_t(source.sampler)];
        const bool isSpline = sampler.interpolation == "CUBICSPLINE";
        Channel channel{int(document.nodes.checked(source.target_node)), paths.at(source.target_path),
                        isSpline                          ? Channel::Interpolation::CubicSpline
                        : sampler.interpolation == "STEP" ? Channel::Interpolation::Step
                                                          : Channel::Interpolation::Linear,
                        floatsOf(document, accessors[sampler.input]), floatsOf(document, accessors[sampler.output])};
        if (channel.times.empty() || channel.values.size() < channel.times.size() * (isSpline ? 3 : 1))
            fail(Tr::tr("it has fewer values than times"));
        if (!std::all_of(channel.times.begin(), channel.times.end(), [](float time) { return std::isfinite(time); }) ||
            !std::is_sorted(channel.times.begin(), channel.times.end()))
            fail(Tr::tr("its times are not in order"));
        duration = std::max<double>(duration, channel.times.back());
        channels.push_back(std::move(channel));
    }
    for (Channel& channel : channels) {
        channel.duration = duration;
        rig.channels.push_back(std::move(channel));
    }
}

ModelLight readCommonLight(const Json& json, int node)
{
    using Kind = ModelLight::Kind;
    const std::string_view type = json["type"].text();
    const Json values = json[type].orElse(json);
    return {type == "ambient" ? Kind::Ambient
            : type == "point" ? Kind::Point
            : type == "spot"  ? Kind::Spot
                              : Kind::Directional,
            node,
            toVector(values["color"].numbers(), vec3(1)),
            vec3(values["constantAttenuation"].number(1), values["linearAttenuation"].number(),
                 values["quadraticAttenuation"].number()),
            float(values["fallOffAngle"].orElse(values["falloffAngle"]).number(pi / 2)),
            float(values["fallOffExponent"].orElse(values["falloffExponent"]).number())};
}

} // namespace

Rig readRig(Document& document, Accessors& accessors)
{
    Rig rig;
    const Articulations articulations = readArticulations(document.root);
    rig.nodes.reserve(document.structure.nodes.size());
    for (size_t index = 0; index < document.structure.nodes.size(); ++index)
        rig.nodes.push_back(readNode(document, index, articulations));
    linkNodes(document, rig);
    for (size_t index = 0; index < document.structure.skins.size(); ++index)
        rig.skins.push_back(readSkin(document, accessors, index));
    for (const tinygltf::Animation& animation : document.structure.animations) {
        if (const auto read = attempt([&] { readAnimation(document, accessors, animation, rig); }); !read) {
            document.context.problems.repaired(Tr::tr("a broken animation is left out"),
                                               Tr::tr("Export the model again."), read.failure().message);
        }
    }
    return rig;
}

std::vector<int> nodesInScene(const Document& document, const Rig& rig)
{
    const std::vector<tinygltf::Scene>& scenes = document.structure.scenes;
    if (scenes.empty())
        return rig.order;
    const auto scene = size_t(std::max(document.structure.defaultScene, 0));
    if (scene >= scenes.size())
        fail(Tr::tr("the default scene does not exist"));
    std::vector<bool> shown(rig.nodes.size());
    for (const int root : scenes[scene].nodes)
        shown[document.nodes.checked(root)] = true;
    std::vector<int> nodes;
    for (const int index : rig.order) {
        const int parent = rig.nodes[size_t(index)].parent;
        if (shown[size_t(index)] || (parent >= 0 && shown[size_t(parent)])) {
            shown[size_t(index)] = true;
            nodes.push_back(index);
        }
    }
    return nodes;
}

void readNodeLight(const Document& document, int node, const dmat4& matrix, Model& model)
{
    const Json& json = document.nodes[node];
    if (const Json reference = json.extension("KHR_materials_common")["light"]) {
        const auto light = attempt([&] { return readCommonLight(document.commonLights[reference], node); });
        if (light && light->kind != ModelLight::Kind::Ambient)
            model.ownLights.push_back(*light);
    }
    const Json reference = json.extension("KHR_lights_punctual")["light"];
    if (!reference)
        return;
    const Json source = document.punctualLights[reference];
    Light light{.position = matrix[3],
                .color = toVector(source["color"].numbers(), vec3(1)),
                .intensity = float(source["intensity"].number(1)),
                .duskToDawn = source["extras"]["duskToDawn"].boolean()};
    if (source["type"].text() == "directional") {
        model.ownLights.push_back({.node = node, .color = light.color * std::min(light.intensity / float(pi), 1.0F)});
        return;
    }
    // Without a range, the light ends where it falls below a fiftieth of a lux.
    light.range = float(source["range"].number(std::sqrt(light.intensity * 50)));
    if (source["type"].text() == "spot") {
        light.direction = glm::normalize(-dvec3(matrix[2]));
        light.innerCone = float(glm::degrees(source["spot"]["innerConeAngle"].number()));
        light.outerCone = float(glm::degrees(source["spot"]["outerConeAngle"].number(pi / 4)));
    }
    if (light.range > 0 && isFinite(vec4(light.color * light.intensity + light.direction, light.range)) &&
        isFinite(light.position))
        model.lights.push_back(light);
}

void readAmbientLights(const Document& document, Model& model)
{
    for (const Json& json : document.commonLights.items()) {
        if (json["type"].text() == "ambient")
            model.ownLights.push_back(readCommonLight(json, -1));
    }
}

} // namespace tilescope::gltf
