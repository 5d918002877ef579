#include "render/pass/PickPass.h"

#include "render/ShaderReport.h"
#include "render/gpu/DepthMap.h"
#include "render/pass/CallDrawer.h"
#include "render/splat/SplatPainter.h"

namespace tilescope {
namespace {

/// Pixels. An embedded shader may draw points of any size.
constexpr int leastViewportReach = 32;

/// As skeleton.frag.glsl writes it.
struct PickedPixel {
    uint32_t call = 0; ///< Counted from 1.
    uint32_t feature = 0;
    uint32_t vertex = 0;
    float distance = 0;
};

std::optional<int64_t> featureIdOf(const FeatureSource& features, const PickedPixel& picked)
{
    const int64_t id = features.kind == FeatureSource::Kind::None ? features.constantId : picked.feature;
    return id >= 0 && id != features.nullId && id != invalidId ? std::optional(id) : std::nullopt;
}

/// Where the opacity along the ray of the view's one pixel passes a half, if that is before the surface.
std::optional<Hit> hitInSplats(const Frame& frame, const DrawList& list, std::optional<double> surfaceDistance)
{
    const dmat4 projection = frame.view.projection();
    const dvec4 clip = projection * dvec4(0, 0, -surfaceDistance.value_or(1), 1);
    const std::array surface{surfaceDistance ? float(clip.z / clip.w) : farthestDepth};
    SplatPainter painter;
    const SplatPainter::Picture& picture = painter.paint(frame, list.splats, Output::Ids, surface);
    const QPoint pixel = frame.view.piece.topLeft();
    const std::optional<double> distance = DepthMap(frame.view.piece, picture.depths, projection).at(pixel);
    if (picture.calls.front() == SplatPainter::noCall || !distance)
        return std::nullopt;
    const DrawCall& call = list.splats[picture.calls.front()];
    return Hit{.item = size_t(call.item - frame.items.data()),
               .draw = size_t(call.draw - call.item->part->model->draws.data()),
               .position = frame.view.unproject(dvec2(pixel.x(), pixel.y()) + 0.5, *distance)};
}

} // namespace

PickPass::PickPass(GpuContext& gpu) : m_gpu(gpu), m_target(gpu.gl, QSize(1, 1), 1, {GL_RGBA32UI, GL_RGBA32F}) {}

std::optional<Hit> PickPass::pick(Frame frame, const QPoint& pixel, const Lighting& lighting)
{
    Gl& gl = m_gpu.gl;
    FrameStats unused;
    frame.view.piece = QRect(pixel, QSize(1, 1));
    DrawList list(frame, Output::Ids, unused);
    std::erase_if(list.calls, [](const DrawCall& call) { return call.item->isBasemap(); });

    // The target is one pixel, but the viewport is wider: a point whose centre lies outside it would be dropped.
    const int reach = std::max(int(pointReach(frame)), leastViewportReach);
    frame.view.piece.adjust(-reach, -reach, reach, reach);
    m_gpu.begin();
    m_target.bind();
    gl.Viewport(-reach, -reach, 2 * reach + 1, 2 * reach + 1);
    m_gpu.clearDepth();
    const glm::uvec4 nothing(0);
    gl.ClearBufferuiv(GL_COLOR, 0, &nothing.x);

    CallDrawer drawer(m_gpu, frame, Output::Ids, lighting);
    drawer.viewportOrigin = dvec2(-reach);
    drawer.resolve(list.calls);
    drawer.draw(list.calls, unused);

    PickedPixel picked;
    std::array<vec2, 2> texCoords{};
    gl.ReadBuffer(GL_COLOR_ATTACHMENT1);
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, texCoords.data());
    gl.ReadBuffer(GL_COLOR_ATTACHMENT0);
    gl.ReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, &picked);
    const bool hitsSurface = picked.call > 0 && picked.call <= list.calls.size();
    if (!list.splats.empty()) {
        frame.view.piece = QRect(pixel, QSize(1, 1));
        if (const auto hit =
                hitInSplats(frame, list, hitsSurface ? std::optional<double>(picked.distance) : std::nullopt))
            return hit;
    }
    if (!hitsSurface)
        return std::nullopt;

    const DrawCall& call = list.calls[picked.call - 1];
    const std::shared_ptr<const Model>& model = call.item->part->model;
    Hit hit{.item = size_t(call.item - frame.items.data()),
            .draw = size_t(call.draw - model->draws.data()),
            .position = frame.view.unproject(dvec2(pixel.x(), pixel.y()) + 0.5, picked.distance),
            .featureId = featureIdOf(call.features, picked),
            .vertex = picked.vertex,
            .texCoords = texCoords};
    if (call.geometry->topology == Topology::Points)
        hit.storedPoint = m_gpu.assets.elementOf(model, *call.geometry->find(Slot::Position), picked.vertex);
    return hit;
}

ShaderReport PickPass::inspect(Frame frame, const Hit& hit)
{
    FrameStats unused;
    frame.items = {frame.items[hit.item]};
    const Draw* wanted = &frame.items.front().part->model->draws[hit.draw];
    DrawList list(frame, Output::Ids, unused);
    const auto call = std::ranges::find(list.calls, wanted, &DrawCall::draw);
    if (call == list.calls.end())
        return {};

    m_gpu.begin();
    m_target.bind();
    CallDrawer drawer(m_gpu, frame, Output::Color);
    const Technique* technique = call->technique;
    const ShaderSources sources = composeProgram(drawer.keyOf(*call), technique);
    const std::optional<QString> log = drawer.resolve(*call);
    // This leaves the surface's uniforms in the program.
    const Program& program = drawer.bind(*call);
    drawer.resetState();
    return describeShader(*call, program, sources, technique, log.value_or(program.log()));
}

} // namespace tilescope
