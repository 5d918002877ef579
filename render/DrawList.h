#pragma once

#include "render/Frame.h"
#include "render/Lighting.h"
#include "render/shader/ProgramKey.h"

#include <deque>
#include <span>

namespace tilescope {

/// The order of drawing. Passes work on the picture between these.
enum class DrawStage : uint8_t {
    Behind,     ///< All of the ranks before the normal one.
    Points,     ///< Opaque ones, which get eye-dome lighting.
    Solid,      ///< What gets occlusion and edges.
    Baked,      ///< Opaque surfaces that get neither.
    SeeThrough, ///< Blended whatever their order.
    Ordered,    ///< Blended from the back: in the plain picture, and where a technique has its own way.
};

/// One call to the driver, with everything decided that needs no OpenGL.
struct DrawCall {
    const FrameItem* item;
    const Draw* draw;
    const Geometry* geometry;
    const Material* material;
    const Pose* pose; ///< Null for a model without a rig.
    dmat4 modelView;  ///< Applied after the instance's matrix.
    dmat4 inner;      ///< Applied before it.
    std::shared_ptr<const Instances> instances;
    size_t firstInstance = 0;
    size_t instanceCount = 0;
    FeatureSource features;
    std::shared_ptr<const FeatureColors> colors;
    Box bounds;       ///< Before modelView.
    double depth = 0; ///< Of its centre.
    vec4 tint{1};
    vec2 alphaRange{0};
    vec4 pointSize{0}; ///< As skeleton.vert.glsl takes it.
    float ghost = 1;   ///< Multiplies the alpha of its features that are not highlighted.
    DrawStage stage = DrawStage::Solid;
    bool isMirrored = false;
    bool isBlended = false;
    bool isMoving = false;
    bool cullsBackFaces = false;
    const Technique* technique = nullptr; ///< Null when the built-in material is drawn.

    // What the processor found to be visible, if it looked: a stretch of one of the Culler's two lists.
    struct Stretch {
        size_t first = 0;
        size_t count = 0;
    };
    std::optional<Stretch> survivingIndices;
    std::optional<Stretch> survivingInstances;

    size_t drawnInstances() const { return survivingInstances ? survivingInstances->count : instanceCount; }
    size_t drawnPrimitives() const;
};

/// The calls of one frame in drawing order: by rank and stage, opaque ones from the front, blended ones from the back.
class DrawList {
public:
    DrawList(const Frame& frame, Output output, FrameStats& stats);

    std::vector<DrawCall> calls;
    std::vector<DrawCall> splats; ///< These never go to the driver.

    std::span<const DrawCall> callsOf(DrawStage stage) const;

private:
    void addItem(const FrameItem& item, FrameStats& stats);
    void addPasses(DrawCall call);
    void applyLook(DrawCall& call) const;
    DrawStage stageOf(const DrawCall& call) const;

    const Frame& m_frame;
    const Output m_output;
    std::vector<Plane> m_planes;
    std::vector<Plane> m_pointPlanes;
    std::deque<Pose> m_poses;
};

/// Whether its feature ids are of 32 bits and go to the shader in two halves. An embedded shader reads them as floats.
bool hasWideIds(const DrawCall& call);

/// Pixels, before the pixel ratio.
constexpr float largestStyledPoint = 64;

/// Points reach this many pixels from their centres at most.
double pointReach(const Frame& frame);

/// The texture that serves as a map. Drawn unlit, a constant material shows its emission, which is all it has.
const TextureRef& mapOf(const Material& material, size_t map, const ProgramKey& key);

bool isRound(const DrawCall& call, const Frame& frame);

ProgramKey programKeyOf(const DrawCall& call, const Frame& frame, Output output, const Lighting& lighting);

} // namespace tilescope
