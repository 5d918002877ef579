#include "ui/workspace/CameraController.h"

#include "core/geo/Navigation.h"

namespace tilescope {
namespace {

/// Long enough to follow with the eye, and short enough not to wait for.
constexpr int flightMs = 800;
/// More often than any screen shows a frame.
constexpr int flightStepMs = 10;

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
    moveCamera(camera);
}

void CameraController::flyTo(const Camera& camera)
{
    m_flight = {m_camera, camera};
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
