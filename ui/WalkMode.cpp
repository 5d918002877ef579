#include "ui/WalkMode.h"

#include "ui/Viewport.h"

namespace tilescope {
namespace {

/// Metres a second: a brisk walk, and a run with Shift.
constexpr double walkingSpeed = 2.2;
constexpr double runningSpeed = 7;
constexpr int tickMs = 16;
/// A frame that takes longer does not throw the walker ahead.
constexpr double longestTickSeconds = 0.25;
/// So that the shortest tap of a key goes somewhere.
constexpr double tapMetres = 0.1;

/// To the right, and ahead.
dvec2 wayOfKey(int key)
{
    return {(key == Qt::Key_Right || key == Qt::Key_D) - (key == Qt::Key_Left || key == Qt::Key_A),
            (key == Qt::Key_Up || key == Qt::Key_W) - (key == Qt::Key_Down || key == Qt::Key_S)};
}

} // namespace

WalkMode::WalkMode(Viewport& viewport, const dvec3& start)
    : m_viewport(viewport), m_walker(viewport.workspace().viewer())
{
    m_timer.setInterval(tickMs);
    m_timer.callOnTimeout([this] { tick(); });
    goTo(start);
}

void WalkMode::goTo(const dvec3& point)
{
    Workspace& workspace = m_viewport.workspace();
    workspace.cameraControl().setCamera(m_walker.standingOn(point, workspace.camera()));
    move(dvec2(0));
}

bool WalkMode::press(int key)
{
    if (wayOfKey(key) == dvec2(0) && key != Qt::Key_Shift)
        return false;
    if (!m_held.contains(key))
        move(wayOfKey(*m_held.insert(key)) * tapMetres);
    return true;
}

bool WalkMode::release(int key)
{
    return m_held.remove(key);
}

void WalkMode::stepAhead(double metres)
{
    move({0, metres});
}

void WalkMode::tick()
{
    dvec2 way(0);
    for (const int key : std::as_const(m_held))
        way += wayOfKey(key);
    const double seconds = std::min(double(m_sinceTick.elapsed()) / 1000, longestTickSeconds);
    const double speed = m_held.contains(Qt::Key_Shift) ? runningSpeed : walkingSpeed;
    move(way * speed * seconds / std::max(glm::length(way), 1.0));
    if (m_held.isEmpty() && m_walker.knowsFloor())
        m_timer.stop();
}

void WalkMode::move(const dvec2& metres)
{
    m_sinceTick.start();
    m_timer.start();
    m_viewport.makeCurrent();
    Workspace& workspace = m_viewport.workspace();
    const Result<Camera> camera = attempt([&] { return m_walker.moved(workspace.camera(), metres); });
    // Rounding alone must not keep the view from coming to rest.
    if (camera && glm::distance(camera->position, workspace.camera().position) > 1e-3)
        workspace.cameraControl().setCamera(*camera);
}

} // namespace tilescope
