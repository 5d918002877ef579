#include "core/model/Rig.h"

namespace tilescope {
namespace {

std::vector<float> sample(const Rig::Channel& channel, double seconds)
{
    const std::vector<float>& times = channel.times;
    const bool isSpline = channel.interpolation == Rig::Channel::Interpolation::CubicSpline;
    const size_t width = channel.values.size() / times.size() / (isSpline ? 3 : 1);
    const auto time = float(channel.duration > 0 ? std::fmod(seconds, channel.duration) : 0);
    const size_t after = size_t(std::upper_bound(times.begin(), times.end(), time) - times.begin());
    const size_t from = after ? after - 1 : 0;
    const size_t to = std::min(after, times.size() - 1);
    const float span = times[to] - times[from];
    const float t =
        span > 0 && channel.interpolation != Rig::Channel::Interpolation::Step ? (time - times[from]) / span : 0;
    // A spline stores the incoming tangent, the value and the outgoing tangent of each key.
    const auto stored = [&](size_t key, size_t part) {
        return &channel.values[(isSpline ? key * 3 + part : key) * width];
    };

    std::vector<float> result(width);
    if (!isSpline && channel.path == Rig::Channel::Path::Rotation && width == 4) {
        const auto quaternion = [](const float* v) { return glm::quat(v[3], v[0], v[1], v[2]); };
        const glm::quat q = glm::slerp(quaternion(stored(from, 1)), quaternion(stored(to, 1)), t);
        return {q.x, q.y, q.z, q.w};
    }
    for (size_t i = 0; i < width; ++i) {
        result[i] = glm::mix(stored(from, 1)[i], stored(to, 1)[i], isSpline ? t * t * (3 - 2 * t) : t);
        if (isSpline)
            result[i] += span * t * (1 - t) * ((1 - t) * stored(from, 2)[i] - t * stored(to, 0)[i]);
    }
    return result;
}

void animate(Rig::Node& node, const Rig::Channel& channel, double seconds)
{
    const std::vector<float> value = sample(channel, seconds);
    const dvec4 vector = toVector<dvec4>({value.begin(), value.end()});
    switch (channel.path) {
    case Rig::Channel::Path::Translation: node.translation = vector; break;
    case Rig::Channel::Path::Rotation: node.rotation = toRotation(vector); break;
    case Rig::Channel::Path::Scale: node.scale = vector; break;
    case Rig::Channel::Path::Weights: node.weights = value; return;
    }
    node.matrix.reset();
}

dmat4 localMatrix(const Rig::Node& node, const PoseControls& controls)
{
    dmat4 matrix = node.matrix ? *node.matrix
                               : glm::scale(translation(node.translation) * glm::mat4_cast(node.rotation), node.scale);
    for (const ArticulationStage& stage : node.stages) {
        const double value = controls.stages.value(stage.name, stage.initial);
        switch (stage.motion) {
        case ArticulationStage::Motion::Translate: matrix = glm::translate(matrix, stage.axis * value); break;
        case ArticulationStage::Motion::Rotate: matrix = glm::rotate(matrix, glm::radians(value), stage.axis); break;
        case ArticulationStage::Motion::Scale: matrix = glm::scale(matrix, 1.0 + stage.axis * (value - 1)); break;
        }
    }
    return matrix;
}

} // namespace

bool Rig::canMove() const
{
    return !channels.empty() ||
           std::any_of(nodes.begin(), nodes.end(), [](const Node& node) { return !node.stages.empty(); });
}

Pose poseOf(const Rig& rig, const PoseControls& controls)
{
    std::vector<Rig::Node> animated;
    if (controls.seconds) {
        animated = rig.nodes;
        for (const Rig::Channel& channel : rig.channels)
            animate(animated[size_t(channel.node)], channel, *controls.seconds);
    }
    const std::vector<Rig::Node>& nodes = controls.seconds ? animated : rig.nodes;
    Pose pose;
    for (const Rig::Node& node : nodes) {
        pose.local.push_back(localMatrix(node, controls));
        pose.weights.push_back(node.weights);
    }
    pose.global = pose.local;
    for (const int index : rig.order) {
        if (const int parent = nodes[size_t(index)].parent; parent >= 0)
            pose.global[size_t(index)] = pose.global[size_t(parent)] * pose.local[size_t(index)];
    }
    return pose;
}

std::vector<mat4> jointMatrices(const Rig::Skin& skin, const Pose& pose, int node)
{
    const dmat4 toNode = glm::inverse(pose.global[size_t(node)]);
    std::vector<mat4> matrices;
    for (size_t joint = 0; joint < skin.joints.size(); ++joint)
        matrices.emplace_back(toNode * pose.global[size_t(skin.joints[joint])] * skin.inverseBind[joint]);
    return matrices;
}

Deformable::Shape Deformable::deformed(const std::vector<float>& targetWeights,
                                       const std::vector<mat4>& jointMatrices) const
{
    Shape shape = base;
    for (size_t target = 0; target < std::min(targets.size(), targetWeights.size()); ++target) {
        if (targetWeights[target] == 0)
            continue;
        const auto blend = [weight = targetWeights[target]](std::vector<vec3>& values,
                                                            const std::vector<vec3>& shifts) {
            for (size_t i = 0; i < std::min(values.size(), shifts.size()); ++i)
                values[i] += shifts[i] * weight;
        };
        blend(shape.positions, targets[target].positions);
        blend(shape.normals, targets[target].normals);
    }
    if (influences.empty() || jointMatrices.empty())
        return shape;
    for (size_t i = 0; i < shape.positions.size(); ++i) {
        mat4 skin(0);
        for (const auto& [joints, weights] : influences) {
            for (int c = 0; c < 4; ++c) {
                if (joints[i][c] >= 0 && joints[i][c] < float(jointMatrices.size()))
                    skin += jointMatrices[size_t(joints[i][c])] * weights[i][c];
            }
        }
        shape.positions[i] = skin * vec4(shape.positions[i], 1);
        if (!shape.normals.empty())
            shape.normals[i] = mat3(skin) * shape.normals[i];
    }
    return shape;
}

} // namespace tilescope
