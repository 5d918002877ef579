#pragma once

#include "ui/WalkMode.h"
#include "ui/tools/Tool.h"

class QKeyEvent;
class QMouseEvent;

namespace tilescope {

/// Turns the viewport's mouse and keyboard into calls of the current tool and moves of the camera.
class ViewInput : public QObject {
    Q_OBJECT

public:
    explicit ViewInput(Viewport& viewport);

    ToolKind toolKind() const { return m_kind; }
    const Tool& tool() const { return *m_tool; }
    void setTool(ToolKind kind);
    bool isWalking() const { return m_walk.has_value(); }
    /// It starts on what is in the middle of the view.
    void setWalking(bool walks);
    /// For the status bar.
    QString hint() const;

    /// About what is in the middle of the view.
    void turnTo(std::optional<double> heading, std::optional<double> pitch);

signals:
    void toolChanged();
    /// The tool has something new to paint.
    void touched();
    /// With the position under the cursor, if there is one. Off any surface, its height is only an estimate.
    void hovered(const std::optional<dvec3>& position, bool isOnSurface);
    void menuRequested(const std::optional<dvec3>& position, const QPoint& onScreen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture { None, Tool, Pan, Orbit, Look };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void zoom(const QPointF& pixel, double steps);
    /// Something to pan by, at or before a point of the view.
    dvec3 panAnchorFor(const dvec3& point) const;
    bool keyPress(const QKeyEvent& event);

    Viewport& m_viewport;
    Workspace& m_workspace;
    ToolKind m_kind = ToolKind::Identify;
    std::unique_ptr<Tool> m_tool;
    std::optional<WalkMode> m_walk;
    Gesture m_gesture = Gesture::None;
    bool m_hasMoved = false;
    QPointF m_pressed;
    View m_start;
    dvec3 m_anchor{0};
};

} // namespace tilescope
