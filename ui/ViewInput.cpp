#include "ui/ViewInput.h"

#include "core/geo/Navigation.h"
#include "core/query/OpenGround.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>

namespace tilescope {
namespace {

constexpr double degreesPerPixel = 0.3;
constexpr double zoomPerStep = 0.8;
constexpr double keyPixels = 30;
/// Metres for a notch of the wheel, at the least: through a wall, back out of it, and on foot.
constexpr double leastStepIn = 0.1;
constexpr double leastStepOut = 0.6;
constexpr double stepOnFoot = 0.8;
/// Of the camera's height above the ground, and in metres: the furthest that a pan takes hold.
constexpr double farthestHold = 10;
constexpr double leastHold = 12;

} // namespace

ViewInput::ViewInput(Viewport& viewport)
    : QObject(&viewport), m_viewport(viewport), m_workspace(viewport.workspace()), m_tool(createTool(m_kind, viewport))
{
    viewport.installEventFilter(this);
    connect(&m_workspace, &Workspace::projectReplaced, this, [this] { setWalking(false); });
    connect(&m_workspace, &Workspace::cameraChanged, this, [this] {
        if (m_workspace.cameraControl().isFlying() || m_workspace.camera().isOrthographic())
            setWalking(false);
    });
}

void ViewInput::setWalking(bool walks)
{
    if (walks == isWalking())
        return;
    const std::optional<dvec3> start = walks ? m_viewport.groundAt(QRectF(m_viewport.rect()).center()) : std::nullopt;
    if (start)
        m_walk.emplace(m_viewport, *start);
    else
        m_walk.reset();
    if (walks && !start)
        emit m_workspace.noted(Tr::tr("Look at the place where you want to start walking."));
    m_viewport.setFocus();
    emit toolChanged();
}

QString ViewInput::hint() const
{
    return m_walk
               ? Tr::tr(
                     "Walk with W, A, S and D or the arrow keys, and run with Shift. Drag to look around. Escape stops walking.")
               : m_tool->hint();
}

dvec3 ViewInput::panAnchorFor(const dvec3& point) const
{
    const Camera& camera = m_workspace.camera();
    const Ground ground = m_workspace.scene().ground();
    if (!ground.isGlobe || camera.isOrthographic())
        return point;
    // From eye height, holding something far away would throw the camera across the town.
    const double clearance =
        std::abs(ground.heightOf(camera.position) - OpenGround(m_workspace.query()).heightNear(camera.position));
    const double reach = std::max(farthestHold * clearance, leastHold);
    return glm::mix(camera.position, point, std::min(reach / glm::distance(camera.position, point), 1.0));
}

void ViewInput::setTool(ToolKind kind)
{
    m_kind = kind;
    m_tool = createTool(kind, m_viewport);
    m_gesture = Gesture::None;
    m_viewport.setCursor(kind == ToolKind::Identify || kind == ToolKind::Section ? Qt::ArrowCursor : Qt::CrossCursor);
    m_viewport.setFocus();
    emit toolChanged();
    emit touched();
}

void ViewInput::turnTo(std::optional<double> heading, std::optional<double> pitch)
{
    const Ground ground = m_workspace.scene().ground();
    const dvec3 anchor = m_viewport.anchorAhead();
    const Orientation now = m_workspace.camera().orientation(ground.frameAt(anchor));
    m_workspace.cameraControl().flyTo(navigation::turnTo(m_workspace.camera(), ground, anchor,
                                                         {heading.value_or(now.heading), pitch.value_or(now.pitch)}));
}

bool ViewInput::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress: press(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseMove: move(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::KeyPress: return keyPress(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease: {
        const auto* key = static_cast<QKeyEvent*>(event);
        return m_walk && !key->isAutoRepeat() && m_walk->release(key->key());
    }
    case QEvent::FocusOut:
        if (m_walk)
            m_walk->releaseAll();
        return false;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        zoom(wheel->position(), wheel->angleDelta().y() / 120.0);
        return true;
    }
    default: return false;
    }
}

void ViewInput::press(const QMouseEvent& event)
{
    m_viewport.setHeld(true);
    m_pressed = event.position();
    m_hasMoved = false;
    m_start = m_workspace.view();
    m_anchor = m_viewport.anchorAt(m_pressed);
    if (event.button() != Qt::LeftButton || event.modifiers() & Qt::ShiftModifier)
        m_gesture = Gesture::Orbit;
    else if (event.modifiers() & Qt::ControlModifier)
        m_gesture = Gesture::Look;
    else
        m_gesture = m_tool->grab(m_pressed) ? Gesture::Tool : Gesture::Pan;
    if (m_gesture == Gesture::Pan)
        m_anchor = panAnchorFor(m_anchor);
}

void ViewInput::move(const QMouseEvent& event)
{
    const QPointF pixel = event.position();
    if (m_gesture == Gesture::None) {
        m_tool->hover(pixel);
        const std::optional<dvec3> surface = m_viewport.surfaceAt(pixel);
        emit hovered(surface ? surface : m_viewport.groundAt(pixel), surface.has_value());
        if (m_kind != ToolKind::Identify)
            emit touched();
        return;
    }
    m_hasMoved |= (pixel - m_pressed).manhattanLength() > 4;
    if (!m_hasMoved)
        return;
    const Ground ground = m_workspace.scene().ground();
    const QPointF turn = (pixel - m_pressed) * degreesPerPixel;
    if (m_walk && m_gesture != Gesture::Tool) {
        // From where the camera is now, since it may be walking on meanwhile.
        const QPointF since = (pixel - std::exchange(m_pressed, pixel)) * degreesPerPixel / 2;
        const Camera& camera = m_workspace.camera();
        return m_workspace.cameraControl().setCamera(
            navigation::orbit(camera, ground, camera.position, since.x(), -since.y()));
    }
    switch (m_gesture) {
    case Gesture::Tool: m_tool->drag(pixel); break;
    case Gesture::Pan:
        m_workspace.cameraControl().steer(navigation::pan(m_start, ground, m_anchor, {pixel.x(), pixel.y()}));
        break;
    case Gesture::Orbit:
        m_workspace.cameraControl().steer(navigation::orbit(m_start.camera, ground, m_anchor, turn.x(), -turn.y()));
        break;
    default:
        m_workspace.cameraControl().setCamera(
            navigation::orbit(m_start.camera, ground, m_start.camera.position, -turn.x() / 4, turn.y() / 4));
    }
}

void ViewInput::release(const QMouseEvent& event)
{
    m_viewport.setHeld(false);
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Tool && m_hasMoved)
        m_tool->drop(event.position());
    else if ((gesture == Gesture::Pan || (gesture == Gesture::Tool && m_kind != ToolKind::Light)) && !m_hasMoved)
        m_tool->click(m_pressed);
    else if (event.button() == Qt::RightButton && !m_hasMoved && !m_tool->finish())
        emit menuRequested(m_viewport.groundAt(m_pressed), event.globalPosition().toPoint());
    emit touched();
}

void ViewInput::doubleClick(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton || m_tool->finish() || m_kind != ToolKind::Identify)
        return;
    const dvec3 anchor = m_viewport.anchorAt(event.position());
    if (m_walk)
        return m_walk->goTo(anchor);
    Camera camera = navigation::zoom(m_workspace.view(), anchor, 0.35);
    camera.position = anchor - camera.direction * glm::dot(anchor - camera.position, camera.direction);
    m_workspace.cameraControl().flyTo(camera);
}

void ViewInput::zoom(const QPointF& pixel, double steps)
{
    if (m_walk)
        return m_walk->stepAhead(steps * stepOnFoot);
    // Around a thing that is smaller than a room, the steps are smaller too.
    constexpr double roomRadius = 10;
    const double scale = std::min(m_workspace.scene().bounds().value_or(Volume()).radius() / roomRadius, 1.0);
    const double least = std::abs(steps) * scale * (steps > 0 ? leastStepIn : leastStepOut);
    m_workspace.cameraControl().steer(
        navigation::zoom(m_workspace.view(), m_viewport.anchorAt(pixel), std::pow(zoomPerStep, steps), least));
}

bool ViewInput::keyPress(const QKeyEvent& event)
{
    const int key = event.key();
    if (m_walk && m_walk->press(key))
        return true;
    const QPointF middle = QRectF(m_viewport.rect()).center();
    const dvec2 arrow((key == Qt::Key_Right || key == Qt::Key_D) - (key == Qt::Key_Left || key == Qt::Key_A),
                      (key == Qt::Key_Down || key == Qt::Key_S) - (key == Qt::Key_Up || key == Qt::Key_W));
    const Ground ground = m_workspace.scene().ground();
    if (arrow != dvec2(0) && event.modifiers() & Qt::ShiftModifier) {
        // A held key would swing the camera ever further about a point in the sky.
        const bool seesSky = ground.isGlobe && !m_viewport.groundAt(middle);
        const dvec3 pivot = seesSky ? m_workspace.camera().position : m_viewport.anchorAhead();
        m_workspace.cameraControl().steer(
            navigation::orbit(m_workspace.camera(), ground, pivot, -4 * arrow.x, 3 * arrow.y));
    } else if (arrow != dvec2(0)) {
        m_workspace.cameraControl().steer(navigation::pan(m_workspace.view(), ground,
                                                          panAnchorFor(m_viewport.anchorAhead()),
                                                          dvec2(middle.x(), middle.y()) - arrow * keyPixels));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_PageUp || key == Qt::Key_Minus ||
               key == Qt::Key_PageDown) {
        zoom(middle, key == Qt::Key_Minus || key == Qt::Key_PageDown ? -0.5 : 0.5);
    } else if (key == Qt::Key_Space) {
        m_tool->click(middle);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_tool->finish();
    } else if (key == Qt::Key_Menu) {
        emit menuRequested(m_viewport.groundAt(middle), m_viewport.mapToGlobal(middle).toPoint());
    } else if (key == Qt::Key_Escape) {
        if (m_viewport.exactPicks().cancel())
            emit m_workspace.noted(Tr::tr("The point was not taken."));
        else if (m_walk && m_kind == ToolKind::Identify)
            setWalking(false);
        else if (!m_tool->cancel())
            setTool(ToolKind::Identify);
    } else {
        return false;
    }
    emit touched();
    return true;
}

} // namespace tilescope
