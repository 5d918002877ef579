#pragma once

#include "render/Viewer.h"
#include "ui/workspace/TileRef.h"
#include "ui/workspace/WorkspaceEvents.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tilescope {

/// The window's camera, and its flights.
class CameraController {
public:
    CameraController(WorkspaceEvents& events, const Viewer& viewer);

    const Camera& camera() const { return m_camera; }
    /// In the viewport's logical pixels.
    View view() const { return m_viewer.viewOf(m_camera, m_viewSize); }
    void setViewSize(const QSize& size) { m_viewSize = size; }
    Camera home() const { return m_viewer.home(m_viewSize); }

    /// Ends any flight.
    void setCamera(const Camera& camera);
    /// The same for a gesture, which does not take the camera underground.
    void steer(const Camera& camera);
    void flyTo(const Camera& camera);
    void flyTo(const Volume& volume);
    /// A map view stays one.
    void flyTo(const std::vector<dvec3>& places, bool keepsHeading);
    /// Waits until the tree reaches the tile.
    void flyTo(const TileRef& reference);
    bool isFlying() const { return m_flightTimer.isActive(); }
    /// Where it will come to rest.
    const Camera& destination() const { return isFlying() ? m_flight.second : m_camera; }

    /// After each advance of the viewer.
    void noteProgress();

private:
    void moveCamera(const Camera& camera);
    void continueFlight();
    /// Metres by which a camera would have to rise to clear the ground. 0 where it may go anywhere.
    double depthUnderground(const Camera& camera) const;
    Camera raised(Camera camera) const;
    double aspect() const { return double(m_viewSize.width()) / m_viewSize.height(); }
    Orientation overlook() const;
    void flyToFramed(const Camera& framed, const dvec3& middle);

    WorkspaceEvents& m_events;
    const Viewer& m_viewer;
    QSize m_viewSize{1280, 720};
    Camera m_camera;
    std::pair<Camera, Camera> m_flight;
    QElapsedTimer m_flightClock;
    QTimer m_flightTimer;
    std::optional<TileRef> m_awaitedTile;
    bool m_staysAboveGround = false; ///< Also when finer terrain arrives.
};

} // namespace tilescope
