#pragma once

#include "ui/ExactPicks.h"
#include "ui/Pacer.h"
#include "ui/Workspace.h"

#include <QOpenGLWidget>

#include <deque>

namespace tilescope {

/// To be made the default before the application is created.
QSurfaceFormat viewportFormat();

/// Shows the workspace. It draws only when something has changed, and loads whether it draws or not.
/// Pixels are its logical ones.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace);
    ~Viewport() override;

    Workspace& workspace() const { return m_workspace; }
    /// From the picture on screen, so it costs nothing.
    std::optional<dvec3> surfaceAt(const QPointF& pixel);
    /// The surface, or else the ground that the content stands on. Nothing in the sky.
    std::optional<dvec3> groundAt(const QPointF& pixel);
    /// The same, or else some point in that direction.
    dvec3 anchorAt(const QPointF& pixel);
    dvec3 anchorAhead() { return anchorAt(QRectF(rect()).center()); }
    /// A hand that rests in the middle of a drag will move on, so no slow frame is begun meanwhile.
    void setHeld(bool isHeld);

    /// Picks, and tells the workspace.
    void pickAt(const QPointF& pixel);
    ExactPicks& exactPicks() { return m_exactPicks; }
    /// A ViewJob holds this for as long as it runs.
    std::shared_ptr<const void> jobTicket() const { return m_jobTicket; }
    /// In the screen's own pixels.
    View deviceView(double resolution = 1) const;
    QPoint devicePixelAt(const QPointF& pixel) const;

    /// Whether the finished view is on screen at full quality, and no job runs.
    bool isAtRest() const;
    const std::deque<double>& frameTimes() const { return m_frameTimes; }
    const std::optional<GpuInfo>& gpu() const { return m_gpu; }
    /// As of the latest finished picture. They stay at their places while the camera moves.
    const QList<Label>& labels() const { return m_labels; }
    const FrameStats& stats() const { return m_stats; }

signals:
    /// A new picture is on its way to the screen; overlays should follow.
    void invalidated();
    void drawn();
    /// With the milliseconds that it took, the window's compositing included.
    void presented(double milliseconds);
    /// The viewer cannot draw here.
    void unusable(const QString& message);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

private:
    void releaseContext();
    void invalidate();
    void advance();
    void advanceViewer();
    void notePresented();
    bool maySmooth() const;
    bool isQuiet() const { return !m_isHeld && !m_restTimer.isActive() && !m_quietTimer.isActive(); }
    void finishPicture();

    Workspace& m_workspace;
    Viewer& m_viewer;
    Pacer m_pacer;
    const std::shared_ptr<const void> m_jobTicket = std::make_shared<char>();
    ExactPicks m_exactPicks{*this};
    std::optional<View> m_shown; ///< What the renderer's target holds.
    bool m_isStale = true;
    bool m_isReduced = false;
    bool m_isCoarse = false; ///< The latest selection, which may be newer than the picture.
    bool m_isSmooth = false; ///< The picture was drawn at twice its size.
    bool m_hasMoved = false; ///< Since the last frame was presented.
    bool m_hasKeptShadows = false;
    bool m_isHeld = false;
    bool m_isTiming = false;
    size_t m_drawnTiles = 0;
    QTimer m_restTimer;    ///< Runs while the camera counts as moving.
    QTimer m_quietTimer;   ///< Runs while more changes are likely, which a smooth frame would hold up.
    QTimer m_arrivalTimer; ///< Spaces out the frames that only show new tiles.
    QTimer m_advanceTimer;
    QElapsedTimer m_frameClock;
    std::deque<double> m_frameTimes;
    std::optional<GpuInfo> m_gpu;
    FrameStats m_stats;
    QList<Label> m_labels;
};

} // namespace tilescope
