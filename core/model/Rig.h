#pragma once

#include "core/model/Geometry.h"

#include <QHash>

namespace tilescope {

/// From glTF's order, with w last, and of any length.
inline dquat toRotation(const dvec4& xyzw)
{
    return glm::normalize(dquat(xyzw.w, xyzw.x, xyzw.y, xyzw.z));
}

/// One degree of freedom of AGI_articulations.
struct ArticulationStage {
    enum class Motion : uint8_t { Translate, Rotate, Scale };

    QString name; ///< "articulation / stage".
    Motion motion = Motion::Translate;
    dvec3 axis{1, 0, 0};
    double minimum = 0;
    double maximum = 0;
    double initial = 0;
};

/// What the user has set in motion. The default is the rest pose.
struct PoseControls {
    std::optional<double> seconds;
    QHash<QString, double> stages;

    bool operator==(const PoseControls&) const = default;
};

/// The movable structure of a model.
struct Rig {
    struct Node {
        int parent = -1;
        std::optional<dmat4> matrix;
        dvec3 translation{0};
        dquat rotation{1, 0, 0, 0};
        dvec3 scale{1};
        std::vector<float> weights;
        std::vector<ArticulationStage> stages;
    };
    struct Skin {
        std::vector<int> joints;
        std::vector<dmat4> inverseBind; ///< With the bind-shape matrix of glTF 1.0 applied.
    };
    struct Channel {
        enum class Path : uint8_t { Translation, Rotation, Scale, Weights };
        enum class Interpolation : uint8_t { Step, Linear, CubicSpline };

        int node = 0;
        Path path = Path::Translation;
        Interpolation interpolation = Interpolation::Linear;
        std::vector<float> times;
        std::vector<float> values; ///< A whole number of elements for each time, three times as many for a spline.
        double duration = 0;       ///< Of its animation, which loops.
    };

    std::vector<Node> nodes;
    std::vector<int> order; ///< Every node, parents first.
    std::vector<Skin> skins;
    std::vector<Channel> channels;

    bool canMove() const;
};

struct Pose {
    std::vector<dmat4> local;
    std::vector<dmat4> global; ///< From each node to the model.
    std::vector<std::vector<float>> weights;
};

Pose poseOf(const Rig& rig, const PoseControls& controls = {});

/// From a skinned mesh to the space of the node that holds it, for each joint.
std::vector<mat4> jointMatrices(const Rig::Skin& skin, const Pose& pose, int node);

/// The source of a mesh that a skin or morph targets reshape.
struct Deformable {
    struct Shape {
        std::vector<vec3> positions;
        std::vector<vec3> normals; ///< May be empty.
    };

    Shape base;
    std::vector<Shape> targets;
    /// Four joints for each vertex, and how much each moves it.
    struct Influences {
        std::vector<vec4> joints;
        std::vector<vec4> weights;
    };
    std::vector<Influences> influences;

    Shape deformed(const std::vector<float>& targetWeights, const std::vector<mat4>& jointMatrices) const;
};

} // namespace tilescope
