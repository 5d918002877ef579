#include "render/export/Capture.h"

#include "core/project/WorldFile.h"
#include "render/DrawList.h"
#include "render/export/PdfSink.h"

#include <QPainter>

namespace tilescope {
namespace {

/// Screen pixels drawn around a piece, for points, halos and occlusion that reach across its edge.
constexpr double drawnMargin = 34;
/// Tiles are selected further out still, since their lamps light their neighbours.
constexpr double selectedMargin = 128;
/// Any driver manages a screenful. A larger picture goes in pieces, whose bands stay small in memory.
constexpr qint64 mostPixelsAtOnce = 3840 * 2160;
constexpr int pieceSide = 2048;

Display displayFor(const CaptureOptions& options, Display display)
{
    if (options.isTransparent)
        display.quality.background = Qt::transparent;
    return display;
}

} // namespace

double automaticPixelRatio(const CaptureOptions& options)
{
    const double side = std::max(options.size.width(), options.size.height());
    // Text is of ten points on paper, and grows on sheets that are read from further away than A3.
    constexpr double screenDotsPerInch = 96;
    return options.dotsPerInch > 0 ? std::max(options.dotsPerInch / screenDotsPerInch, side / 1600)
                                   : std::max(side / 2000, 1.0);
}

Capture::Capture(Viewer& viewer, const Camera& camera, const CaptureOptions& options, const QString& path)
    : m_viewer(viewer, displayFor(options, viewer.display)), m_view(viewer.viewOf(camera, options.size)),
      m_options(options), m_path(path)
{
    if (options.worldFile && !isTopDown(camera, viewer.scene.ground()))
        fail(Tr::tr("a world file needs an orthographic view from straight above"));
    // A map that has north up gets the north of its grid, so that its rows and columns follow that.
    const dmat3 frame = viewer.scene.ground().frameAt(camera.position);
    constexpr double northUpDegrees = 1;
    if (options.worldFile && viewer.scene.ground().isGlobe &&
        std::abs(camera.orientation(frame).heading) < northUpDegrees)
        m_view.camera.orient(frame, {.heading = gridNorthAt(camera.position, viewer.scene.readoutCrs())});
    if (isPdfFileName(path) && options.dotsPerInch == 0)
        m_options.dotsPerInch = 300;
    const bool hasAlpha = m_viewer.display.quality.background.value_or(Qt::black).alpha() < 255;
    m_sink = isPdfFileName(path) ? createPdfFile(path, options.size, m_options.dotsPerInch)
                                 : createImageFile(path, options.size, hasAlpha);
    plan();
}

Capture::Capture(Viewer& viewer, const Camera& camera, const CaptureOptions& options)
    : m_viewer(viewer, displayFor(options, viewer.display)), m_view(viewer.viewOf(camera, options.size)),
      m_options(options), m_sink(std::make_unique<MemorySink>(options.size))
{
    plan();
}

void Capture::plan()
{
    if (m_options.supersampling == 0)
        m_options.supersampling = m_viewer.display.smoothsEdges() ? 2 : 1;
    m_viewer.display.supersampling = m_options.supersampling;
    const QSize size = m_options.size;
    const QSize drawn = size * m_options.supersampling;
    if (m_options.pixelRatio == 0)
        m_options.pixelRatio = automaticPixelRatio(m_options);
    m_options.overlay.isPrinted |= m_options.dotsPerInch > 0;
    if (m_options.dotsPerInch > 0)
        m_options.overlay.paperWidth = size.width() / m_options.dotsPerInch * millimetresPerInch / 1000;
    m_viewer.display.pixelRatio = m_options.pixelRatio * m_options.supersampling;
    const bool fits = std::max(drawn.width(), drawn.height()) <= m_options.largestPiece &&
                      qint64(drawn.width()) * drawn.height() <= mostPixelsAtOnce;
    const int side = std::min(pieceSide, m_options.largestPiece) / m_options.supersampling;
    // A band spans the whole width, so a wide picture gets low ones.
    const QSize step = fits ? size : QSize(side, size.width() > 8192 ? side / 2 : side);
    for (int y = 0; y < size.height(); y += step.height()) {
        for (int x = 0; x < size.width(); x += step.width())
            m_pieces.push_back(QRect(QPoint(x, y), step) & QRect({}, size));
    }
    m_needsScale = (m_options.overlay.scaleBar && !m_view.camera.isOrthographic()) || isMap();
    const bool hasBareGround =
        std::ranges::any_of(m_viewer.scene.layers(), &Layer::restsOnGround) && m_viewer.scene.terrains().empty();
    m_needsOverview = m_needsScale || hasLabels(m_viewer.scene) || (m_pieces.size() > 1 && hasBareGround) ||
                      (m_pieces.size() > 1 && !m_viewer.display.quality.isPlain());
}

bool Capture::isMap() const
{
    return !m_path.isEmpty() && !isPdfFileName(m_path) && isTopDown(m_view.camera, m_viewer.scene.ground()) &&
           (m_options.worldFile || isTiffFileName(m_path));
}

View Capture::overview() const
{
    return {m_view.camera, shrunkTo(m_view.size, 1024), {}, m_view.near};
}

View Capture::viewOf(const QRect& piece, int margin, int factor) const
{
    const QRect grown = piece.adjusted(-margin, -margin, margin, margin) & QRect({}, m_view.size);
    return {m_view.camera, m_view.size * factor, QRect(grown.topLeft() * factor, grown.size() * factor), m_view.near};
}

bool Capture::isEncoding()
{
    if (m_encoding.valid() && m_encoding.wait_for(std::chrono::milliseconds(5)) == std::future_status::ready)
        m_encoding.get();
    return m_encoding.valid();
}

/// Loads towards the overview or the next piece. Returns whether that can be drawn.
bool Capture::advance()
{
    // Detail is chosen for the output's pixels, not for the supersampled ones.
    m_viewer.advance(m_needsOverview ? overview()
                                     : viewOf(m_pieces[m_next], int(selectedMargin * m_options.pixelRatio), 1));
    m_mostMissing = std::max(m_mostMissing, query().missing());
    return query().isFinished() && m_viewer.isAttached();
}

bool Capture::step()
{
    const bool isDrawn = m_next == m_pieces.size();
    if ((isDrawn || m_pieces[m_next].right() + 1 == m_view.size.width()) && isEncoding())
        return true;
    if (isDrawn) {
        finish();
        return true;
    }
    if (!advance())
        return false;
    m_mostMissing = 1;
    if (std::exchange(m_needsOverview, false)) {
        m_viewer.holdGround(overview());
        m_options.overlay.labels = m_viewer.labelsIn(overview(), m_view.size / m_options.pixelRatio);
        if (m_needsScale)
            measureScale();
        return true;
    }
    const QRect piece = m_pieces[m_next];
    drawPiece(piece);
    m_hasGaps |= query().hasGaps();
    m_isLimited |= query().isLimitedByBudget();
    m_isLimitedByTerms |= query().isLimitedByTerms();
    QStringList& credits = m_options.overlay.credits;
    credits += creditsOf(query(), !m_options.overlay.allCredits);
    credits.removeDuplicates();
    if (piece.right() + 1 == m_view.size.width())
        deliverBand(piece.top());
    ++m_next;
    return true;
}

void Capture::finish()
{
    if (m_sink->keepsLines())
        paintOverlay(*m_sink->painterOver());
    std::optional<MapGrid> grid;
    if (isMap()) {
        const Ground ground = m_viewer.scene.ground();
        const double height = ground.heightOf(m_view.camera.position) - m_options.overlay.scaleDistance;
        grid = MapGrid::of(m_view, ground, height, m_viewer.scene.readoutCrs());
        m_sink->georeference(*grid);
    }
    std::optional<Sidecars> sidecars;
    if (!m_path.isEmpty() && !isPdfFileName(m_path))
        sidecars.emplace(m_path, m_options.worldFile ? grid : std::nullopt);
    m_sink->finish();
    if (sidecars)
        sidecars->finish();
    m_isDone = true;
}

void Capture::measureScale()
{
    // Wide enough for the largest point that covers the middle.
    const int reach = int(largestStyledPoint * m_viewer.display.pixelRatio);
    View view = overview();
    const QPoint middle = view.area().center();
    view.piece = QRect(middle, QSize(1, 1)).adjusted(-reach, -reach, reach, reach) & view.area();
    const std::optional<double> depth = m_viewer.depthsOf(view).at(middle - view.piece.topLeft());
    m_options.overlay.scaleDistance = depth ? *depth : m_viewer.distanceAhead(m_view.camera);
}

void Capture::drawPiece(const QRect& piece)
{
    const int margin = int(drawnMargin * m_options.pixelRatio);
    QImage pixels = m_viewer.pictureOf(viewOf(piece, margin, m_options.supersampling));
    if (const QRect wanted = piece.translated(-viewOf(piece, margin, 1).piece.topLeft()); wanted != pixels.rect())
        pixels = pixels.copy(wanted);
    if (piece.width() == m_view.size.width()) {
        m_band = std::move(pixels);
        return;
    }
    if (piece.left() == 0)
        m_band = MemorySink(QSize(m_view.size.width(), piece.height())).image;
    for (int y = 0; y < piece.height(); ++y)
        std::memcpy(m_band.scanLine(y) + 4 * piece.left(), pixels.constScanLine(y), 4 * size_t(piece.width()));
}

void Capture::paintOverlay(QPainter& painter) const
{
    // Small labels need a whole number of pixels, so the ratio bends a little to fit the height exactly.
    const int height = qRound(m_view.size.height() / m_options.pixelRatio);
    const double ratio = double(m_view.size.height()) / std::max(height, 1);
    const View onScreen{m_view.camera, m_view.size / ratio, {}, m_view.near};
    painter.scale(ratio, ratio);
    if (!m_options.overlay.isBlank(m_viewer, onScreen))
        m_options.overlay.paint(painter, m_viewer, onScreen);
}

void Capture::deliverBand(int top)
{
    if (!m_sink->keepsLines()) {
        QPainter painter(&m_band);
        painter.translate(0, -top);
        paintOverlay(painter);
    }
    m_encoding =
        std::async(std::launch::async, [this, band = std::move(m_band)]() mutable { m_sink->add(std::move(band)); });
}

double Capture::progress() const
{
    const double loaded = 1 - double(std::min(m_viewer.query.missing(), m_mostMissing)) / double(m_mostMissing);
    return std::min((double(m_next) + 0.9 * loaded) / double(m_pieces.size()), 1.0);
}

} // namespace tilescope
