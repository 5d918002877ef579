#include "ui/Viewport.h"

#include "core/base/Clock.h"
#include "core/query/OpenGround.h"

#include <QOpenGLContext>

namespace tilescope {
namespace {

/// Longer than the gap between two notches of a wheel, or two repeats of a key.
constexpr int restMs = 180;
constexpr size_t keptFrameTimes = 120;
/// A smooth frame takes about this many times as long as another.
constexpr double smoothingCost = 2.5;
/// A screen with more pixels than this has edges that are fine enough.
constexpr int mostSmoothedPixels = 2560 * 1600;
/// While tiles load, drawing gets about one part in this many of the time.
constexpr double drawingShare = 8;
/// Whatever a frame takes, new tiles show no more often and no later than this.
constexpr double soonestArrivalMs = 30;
constexpr double latestArrivalMs = 1000;
/// Tiles that arrive within this time are taken together.
constexpr int gatheringMs = 2;

dvec2 toVector(const QPointF& point)
{
    return {point.x(), point.y()};
}

} // namespace

QSurfaceFormat viewportFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    // Otherwise the context is forward-compatible, and refuses lines wider than a pixel.
    format.setOption(QSurfaceFormat::DeprecatedFunctions);
    // The renderer has depth and samples in a target of its own.
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    return format;
}

Viewport::Viewport(Workspace& workspace) : m_workspace(workspace), m_viewer(workspace.viewer())
{
    setUpdateBehavior(PartialUpdate);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setAccessibleName(Tr::tr("3D view"));
    for (QTimer* timer : {&m_restTimer, &m_quietTimer, &m_arrivalTimer, &m_advanceTimer})
        timer->setSingleShot(true);
    m_restTimer.setInterval(restMs);
    m_quietTimer.setInterval(restMs);
    connect(&m_restTimer, &QTimer::timeout, this, &Viewport::finishPicture);
    connect(&m_quietTimer, &QTimer::timeout, this, &Viewport::finishPicture);
    connect(&m_arrivalTimer, &QTimer::timeout, this, &Viewport::invalidate);
    connect(&m_advanceTimer, &QTimer::timeout, this, &Viewport::advance);
    connect(this, &QOpenGLWidget::frameSwapped, this, &Viewport::notePresented);
    connect(&workspace, &Workspace::tilesArrived, this, [this] {
        if (!m_advanceTimer.isActive())
            m_advanceTimer.start(gatheringMs);
    });
    connect(&workspace, &Workspace::layersChanged, this, [this] { m_drawnTiles = 0; });
    // A point that is still being picked must not land in another project.
    connect(&workspace, &Workspace::projectReplaced, this, [this] { m_exactPicks.cancel(); });
    for (const auto signal : {&Workspace::cameraChanged, &Workspace::animated}) {
        connect(&workspace, signal, this, [this] {
            // Framing what was just opened is no movement.
            if (m_drawnTiles > 0)
                m_restTimer.start();
            m_hasMoved = true;
            invalidate();
        });
    }
    for (const auto signal : {&Workspace::projectChanged, &Workspace::displayChanged, &Workspace::highlightChanged}) {
        connect(&workspace, signal, this, [this] {
            if (m_drawnTiles > 0)
                m_quietTimer.start();
            invalidate();
            // A hidden or minimised window still loads.
            m_advanceTimer.start(0);
        });
    }
}

Viewport::~Viewport()
{
    releaseContext();
}

void Viewport::releaseContext()
{
    if (context())
        context()->disconnect(this);
    makeCurrent();
    m_viewer.detach();
    m_shown.reset();
    m_isStale = true;
}

void Viewport::initializeGL()
{
    // Qt makes a new context when the widget moves to another window.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseContext);
    const auto attached =
        attempt([this] { m_viewer.attach([this](const char* name) { return context()->getProcAddress(name); }); });
    if (!attached)
        emit unusable(attached.failure().message);
}

void Viewport::resizeGL(int, int)
{
    m_workspace.cameraControl().setViewSize(size());
    m_isStale = true;
    if (m_shown)
        m_restTimer.start();
}

View Viewport::deviceView(double resolution) const
{
    return m_viewer.viewOf(m_workspace.camera(), (size() * devicePixelRatio() * resolution).expandedTo({1, 1}));
}

QPoint Viewport::devicePixelAt(const QPointF& pixel) const
{
    return {int(pixel.x() * devicePixelRatio()), int(pixel.y() * devicePixelRatio())};
}

void Viewport::invalidate()
{
    m_isStale = true;
    update();
    emit invalidated();
}

bool Viewport::maySmooth() const
{
    const QSize pixels = deviceView().size;
    return m_viewer.display.smoothsEdges() && m_viewer.query.drawnTiles() > 0 &&
           pixels.width() * pixels.height() <= mostSmoothedPixels;
}

void Viewport::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    m_quietTimer.start();
}

void Viewport::finishPicture()
{
    if (m_isReduced || m_isCoarse || m_hasKeptShadows || (isQuiet() && !m_isSmooth && maySmooth()))
        invalidate();
}

void Viewport::advanceViewer()
{
    m_workspace.document().updateTrees();
    const double coarseness = m_restTimer.isActive() ? m_pacer.coarseness() : 1;
    m_isCoarse = coarseness > 1;
    // The first pass may open a source, whereupon the workspace frames it.
    for (Camera before{.fovY = 0}; before != m_workspace.camera();) {
        before = m_workspace.camera();
        if (!m_viewer.advanceProgressively(deviceView(), coarseness))
            m_advanceTimer.start(0);
        m_workspace.noteProgress();
    }
}

void Viewport::advance()
{
    makeCurrent();
    const bool wasFinished = m_viewer.query.isFinished();
    advanceViewer();
    const double latestFrameMs = m_frameTimes.empty() ? 0 : m_frameTimes.back();
    const bool isFirstContent = m_drawnTiles == 0 && m_viewer.query.drawnTiles() > 0;
    const bool isUnfinished = m_shown && isQuiet() && (m_hasKeptShadows || (!m_isSmooth && maySmooth()));
    if (m_viewer.query.isFinished() ? !wasFinished || isUnfinished : isFirstContent)
        invalidate();
    else if (!m_viewer.query.isFinished() && !m_arrivalTimer.isActive())
        m_arrivalTimer.start(int(std::clamp(drawingShare * latestFrameMs, soonestArrivalMs, latestArrivalMs)));
}

void Viewport::paintGL()
{
    if (!m_isStale || !m_viewer.isAttached())
        return;
    m_frameClock.start();
    m_arrivalTimer.stop();
    const auto painted = attempt([&] {
        advanceViewer();
        const bool isMoving = m_restTimer.isActive();
        m_isSmooth = isQuiet() && m_viewer.query.isFinished() && maySmooth();
        m_viewer.display.supersampling = m_isSmooth ? 2 : 1;
        const double resolution = isMoving ? m_pacer.resolution() : m_viewer.display.supersampling;
        m_isReduced = resolution < 1;
        // New shadows would take a software renderer several frames. Those of a moving model cannot wait.
        const bool isSlow = m_isReduced || m_viewer.renderer().info().isSoftware;
        m_hasKeptShadows =
            (isMoving || !m_viewer.query.isFinished()) && isSlow && m_viewer.display.pose == PoseControls();

        m_shown = deviceView(resolution);
        m_viewer.display.pixelRatio = devicePixelRatio() * resolution;
        m_viewer.draw(*m_shown, {m_isReduced ? m_pacer.instanceShare() : 1, m_hasKeptShadows});
        if (!hasLabels(m_viewer.scene) || (!isMoving && m_viewer.query.isFinished() && (m_isSmooth || !maySmooth())))
            m_labels = m_viewer.labelsIn(*m_shown, size());
        m_viewer.renderer().present(defaultFramebufferObject(), deviceView().size);
    });
    if (!painted)
        emit m_workspace.failed(painted.failure().message);
    m_isStale = false;
    m_isTiming = true;
    m_drawnTiles = m_viewer.query.drawnTiles();
    m_stats = m_viewer.renderer().stats();
    m_gpu = m_viewer.renderer().info();
    emit drawn();
}

void Viewport::notePresented()
{
    if (!std::exchange(m_isTiming, false))
        return;
    const double milliseconds = millisecondsOf(m_frameClock);
    m_pacer.record(m_isSmooth ? milliseconds / smoothingCost : milliseconds, m_isReduced);
    m_frameTimes.push_back(milliseconds);
    if (m_frameTimes.size() > keptFrameTimes)
        m_frameTimes.pop_front();
    // A slow frame must not pass for a pause in the movement.
    if (std::exchange(m_hasMoved, false) && m_restTimer.isActive())
        m_restTimer.start();
    if (m_quietTimer.isActive())
        m_quietTimer.start();
    emit presented(milliseconds);
}

bool Viewport::isAtRest() const
{
    return !m_isStale && !m_isReduced && !m_isCoarse && !m_hasKeptShadows &&
           (m_isSmooth || !maySmooth() || !m_viewer.isAttached()) && !m_isTiming && m_jobTicket.use_count() == 1 &&
           m_viewer.query.isFinished() && !m_workspace.cameraControl().isFlying();
}

std::optional<dvec3> Viewport::surfaceAt(const QPointF& pixel)
{
    if (!m_shown)
        return std::nullopt;
    makeCurrent();
    const dvec2 at = toVector(pixel) * double(m_shown->size.height()) / double(height());
    const std::optional<double> depth = m_viewer.renderer().depthAt({int(at.x), int(at.y)});
    return depth ? std::optional(m_shown->unproject(at, *depth)) : std::nullopt;
}

std::optional<dvec3> Viewport::groundAt(const QPointF& pixel)
{
    if (const std::optional<dvec3> surface = surfaceAt(pixel))
        return surface;
    return OpenGround(m_viewer.query).along(m_workspace.view().rayThrough(toVector(pixel)));
}

dvec3 Viewport::anchorAt(const QPointF& pixel)
{
    // Points and thin parts leave gaps, so the neighbourhood counts too.
    const View view = m_workspace.view();
    for (const QPointF& offset :
         {QPointF(), QPointF(3, 1), QPointF(-1, 3), QPointF(-3, -1), QPointF(1, -3), QPointF(9, 4), QPointF(-9, -4)}) {
        if (const std::optional<dvec3> surface = surfaceAt(pixel + offset))
            return view.unproject(toVector(pixel), glm::dot(*surface - view.camera.position, view.camera.direction));
    }
    const Ray ray = view.rayThrough(toVector(pixel));
    // Ground near the horizon is too far away to steer by.
    const std::optional<Volume> bounds = m_viewer.scene.bounds();
    const double farthest = bounds ? 5 * (glm::distance(ray.origin, bounds->center) + bounds->radius()) : infinity;
    return ray.at(std::min(m_viewer.distanceAhead({ray.origin, ray.direction}), farthest));
}

void Viewport::pickAt(const QPointF& pixel)
{
    if (!m_viewer.isAttached())
        return;
    makeCurrent();
    const View view = deviceView();
    m_viewer.display.pixelRatio = devicePixelRatio();
    m_workspace.succeeded(attempt([&] {
        const std::optional<Pick> pick = m_viewer.pick(view, devicePixelAt(pixel));
        m_workspace.selection().setPick(pick, pick ? m_viewer.inspect(view, *pick) : ShaderReport());
    }));
}

} // namespace tilescope
