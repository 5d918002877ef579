#include "render/Walker.h"

#include "render/SceneFrame.h"

namespace tilescope {
namespace {

// Metres.
/// Higher than any stair, and lower than a table.
constexpr double highestStep = 0.6;
/// So short that no staircase rises by more than that.
constexpr double longestStride = 0.4;
/// It bridges the gaps between planks, and between the points of a scan.
constexpr double footSide = 0.3;
/// Terrain any further above the feet is the roof of a tunnel or a cellar.
constexpr double steepestBank = 2;
constexpr int footPixels = 8;

} // namespace

Walker::Walker(Viewer& viewer)
    : m_probe(viewer, {.quality = {.background = Qt::black, .effects = Effects::none()},
                       .showsDrapes = false,
                       .pose = viewer.display.pose})
{
}

Camera Walker::standingOn(const dvec3& point, Camera camera) const
{
    const dmat3 frame = m_probe.scene.ground().frameAt(point);
    camera.orient(frame, {camera.orientation(frame).heading, 0});
    camera.position = point + frame[2] * eyeHeight;
    camera.orthoHeight = 0;
    return camera;
}

Camera Walker::moved(Camera camera, const dvec2& move)
{
    const Ground ground = m_probe.scene.ground();
    const Orientation orientation = camera.orientation(ground.frameAt(camera.position));
    const int strides = int(std::clamp(std::ceil(glm::length(move) / longestStride), 1.0, 1000.0));
    for (int stride = 0; stride < strides; ++stride) {
        const dvec3 up = ground.upAt(camera.position);
        const dvec3 ahead = glm::normalize(glm::cross(up, camera.right()));
        camera.position += (glm::cross(ahead, up) * move.x + ahead * move.y) / double(strides);
        const dvec3 feet = camera.position - up * eyeHeight;
        if (const std::optional<double> floor = floorUnder(feet))
            camera.position += up * (*floor - ground.heightOf(feet));
    }
    if (move != dvec2(0))
        camera.orient(ground.frameAt(camera.position), orientation);
    return camera;
}

std::optional<double> Walker::floorUnder(const dvec3& feet)
{
    const Ground ground = m_probe.scene.ground();
    Camera down{.position = feet + ground.upAt(feet) * highestStep, .orthoHeight = footSide};
    down.orient(ground.frameAt(feet), {});
    const View view = m_probe.viewOf(down, {footPixels, footPixels});
    m_probe.advance(view);
    if (!knowsFloor() || !m_probe.isAttached())
        return std::nullopt;

    // Terrain is asked on the processor, where it also tells a height above the feet.
    Frame frame = SceneFrame(m_probe.query, m_probe.display, view).frame;
    std::erase_if(frame.items, [](const FrameItem& item) { return item.isTerrain; });
    frame.coats.clear();
    const DepthMap depths = m_probe.renderer().depthsOf(frame);
    double floor = -infinity;
    for (int pixel = 0; pixel < footPixels * footPixels; ++pixel)
        floor = std::max(floor, ground.heightOf(down.position) -
                                    depths.at({pixel % footPixels, pixel / footPixels}).value_or(infinity));

    const auto isScanned = [](const FrameItem& item) {
        return std::ranges::any_of(item.part->model->geometries, &Geometry::hasBakedLight);
    };
    const bool bringsOwnGround = floor > -infinity && std::ranges::any_of(frame.items, isScanned);
    const std::optional<double> terrain = m_probe.query.terrainHeightAt(feet);
    if (terrain && !bringsOwnGround && *terrain < ground.heightOf(feet) + steepestBank)
        floor = std::max(floor, *terrain);
    return floor > -infinity ? std::optional(floor) : std::nullopt;
}

} // namespace tilescope
