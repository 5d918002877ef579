#include "ui/workspace/CameraController.h"

#include "core/geo/Navigation.h"
#include "core/query/OpenGround.h"

namespace tilescope {
namespace {

/// Long enough to follow with the eye, and short enough not to wait for.
constexpr int flightMs = 800;
/// More often than any screen shows a frame.
constexpr int flightStepMs = 10;
/// Metres above the ground, so that the near plane does not cut into a slope.
constexpr double leastClearance = 0.5;

} // namespace

CameraController::CameraController(WorkspaceEvents& events, const Viewer& viewer)
    : m_events(events), m_viewer(viewer), m_camera(viewer.home(m_viewSize))
{
    m_flightTimer.setInterval(flightStepMs);
    m_flightTimer.callOnTimeout([this] { continueFlight(); });
}

void CameraController::flyTo(const TileRef& reference)
{
    LayerTree* tree = m_viewer.query.treeOf(reference.layer);
    if (!tree)
        return;
    Tile& tile = tree->tileNearest(reference.path);
    const bool isOnItsWay = tile.path() != reference.path && tile.isLink() && !tile.contents.front().isSettled();
    m_awaitedTile = isOnItsWay ? std::optional(reference) : std::nullopt;
    if (isOnItsWay)
        return;
    const Layer& layer = tree->layer();
    if (const std::optional<Volume> bounds = tile.isUnbounded ? layer.bounds() : layer.georeference().boundsOf(tile))
        flyTo(*bounds);
}

void CameraController::noteProgress()
{
    if (m_awaitedTile)
        flyTo(TileRef(*m_awaitedTile));
    if (m_staysAboveGround && !isFlying() && m_viewer.query.isFinished() && !m_viewer.scene.terrains().empty())
        moveCamera(raised(m_camera));
}

double CameraController::depthUnderground(const Camera& camera) const
{
    const Scene& scene = m_viewer.scene;
    // Whoever has made the ground see-through, or has cut into it, wants to look below.
    const bool isOpen =
        scene.project().section != Section() || std::ranges::any_of(scene.terrains(), [](const Layer* terrain) {
            return terrain->settings().opacity < 1 || terrain->holes();
        });
    // Metres. No ground is higher.
    constexpr double highestPeak = 9000;
    const double height = scene.ground().heightOf(camera.position);
    if (isOpen || !scene.ground().isGlobe || camera.isOrthographic() || height > highestPeak)
        return 0;
    const double clearance = std::min(leastClearance, scene.bounds().value_or(Volume()).radius() / 100);
    return std::max(OpenGround(m_viewer.query).floorAt(camera.position) + clearance - height, 0.0);
}

Camera CameraController::raised(Camera camera) const
{
    // Less is only rounding, which must not keep the view from coming to rest.
    if (const double depth = depthUnderground(camera); depth > 1e-3)
        camera.position += wgs84::upAt(camera.position) * depth;
    return camera;
}

void CameraController::steer(const Camera& camera)
{
    // One that was put underground on purpose can move there.
    const bool staysAbove = m_staysAboveGround || depthUnderground(m_camera) <= leastClearance;
    setCamera(staysAbove ? raised(camera) : camera);
    m_staysAboveGround = staysAbove;
}

/// The present heading, from high enough.
Orientation CameraController::overlook() const
{
    // From any lower, things in front would hide what is framed.
    constexpr double flattestPitch = -30;
    const Orientation now = m_camera.orientation(m_viewer.scene.ground().frameAt(m_camera.position));
    return {now.heading, std::min(now.pitch, flattestPitch)};
}

void CameraController::flyToFramed(const Camera& framed, const dvec3& middle)
{
    flyTo(navigation::withProjection(framed, m_camera.isOrthographic(), glm::distance(framed.position, middle)));
}

void CameraController::flyTo(const Volume& volume)
{
    flyToFramed(framing(volume, m_viewer.scene.ground(), aspect(), overlook()), volume.center);
}

void CameraController::flyTo(const std::vector<dvec3>& places, bool keepsHeading)
{
    const Ground ground = m_viewer.scene.ground();
    if (places.empty())
        return flyToFramed(home(), dvec3(0));
    // Panning tilts a map a little, since the earth curves away under it.
    constexpr double flattestMap = -89;
    if (m_camera.isOrthographic() && overlook().pitch < flattestMap)
        return flyTo(topDownOf(places, ground, aspect(), keepsHeading ? overlook().heading : 0));
    const Camera framed =
        keepsHeading ? framing(places, ground, aspect(), overlook()) : framing(places, ground, aspect());
    flyToFramed(framed, uprightBoxOf(places, ground).center);
}

void CameraController::moveCamera(const Camera& camera)
{
    if (!isFinite(camera.position + camera.direction + camera.up) || camera == m_camera)
        return;
    m_camera = camera;
    emit m_events.cameraChanged();
}

void CameraController::setCamera(const Camera& camera)
{
    m_flightTimer.stop();
    m_awaitedTile.reset();
    m_staysAboveGround = false;
    moveCamera(camera);
}

void CameraController::flyTo(const Camera& camera)
{
    m_flight = {m_camera, camera};
    m_staysAboveGround = true;
    m_flightClock.start();
    m_flightTimer.start();
}

void CameraController::continueFlight()
{
    const double share = double(m_flightClock.elapsed()) / flightMs;
    if (share >= 1)
        m_flightTimer.stop();
    moveCamera(navigation::between(m_flight.first, m_flight.second, m_viewer.scene.ground(), share));
}

} // namespace tilescope
