#include "ui/ViewOverlay.h"

#include "render/MapFurniture.h"
#include "render/Overlay.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilescope {

ViewOverlay::ViewOverlay(Viewport& viewport, ViewInput& input)
    : QWidget(&viewport), m_viewport(viewport), m_input(input), m_workspace(viewport.workspace())
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    viewport.installEventFilter(this);
    const auto repaintLater = [this] { update(); };
    connect(&input, &ViewInput::touched, this, repaintLater);
    // Qt does not repaint the children of an OpenGL widget with it.
    connect(&viewport, &Viewport::invalidated, this, repaintLater);
    for (const auto signal : {&Workspace::selectedTileChanged, &Workspace::areaChanged, &Workspace::currentLightChanged,
                              &Workspace::markerChanged})
        connect(&m_workspace, signal, this, repaintLater);
    // The overlay is painted right after the picture, as part of the same update.
    connect(&viewport, &Viewport::drawn, this, [this] {
        const std::optional<dvec3> ahead = m_viewport.surfaceAt(QRectF(rect()).center());
        const Camera& camera = m_workspace.camera();
        m_scaleDistance = ahead ? glm::distance(*ahead, camera.position) : m_workspace.viewer().distanceAhead(camera);
    });
}

bool ViewOverlay::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_viewport.size());
    if (dragSwipe(*event))
        return true;
    if (event->type() != QEvent::MouseButtonPress ||
        !MapFurniture::northArrowRectIn(size()).contains(static_cast<QMouseEvent*>(event)->position()))
        return false;
    m_input.turnTo(0, {});
    return true;
}

bool ViewOverlay::dragSwipe(const QEvent& event)
{
    constexpr double reach = 12;
    const std::optional<Swipe>& swipe = m_workspace.viewer().display.swipe;
    const auto* mouse = swipe ? dynamic_cast<const QMouseEvent*>(&event) : nullptr;
    if (!mouse)
        return false;
    if (event.type() == QEvent::MouseButtonRelease)
        return std::exchange(m_holdsSwipe, false);
    if (event.type() == QEvent::MouseButtonPress)
        m_holdsSwipe =
            mouse->button() == Qt::LeftButton && std::abs(mouse->position().x() - swipe->share * width()) < reach;
    else if (m_holdsSwipe)
        m_workspace.animate(
            [&](Display& shown) { shown.swipe->share = std::clamp(mouse->position().x() / width(), 0.0, 1.0); });
    return m_holdsSwipe;
}

void ViewOverlay::paintSwipe(QPainter& painter) const
{
    const std::optional<Swipe>& swipe = m_workspace.viewer().display.swipe;
    if (!swipe)
        return;
    const QPointF handle(swipe->share * width(), height() / 2.0);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(QColor(20, 24, 30));
    painter.drawLine(QPointF(handle.x(), 0), QPointF(handle.x(), height()));
    painter.drawEllipse(handle, 12, 12);
    painter.drawText(QRectF(handle - QPointF(12, 12), QSizeF(24, 24)), Qt::AlignCenter, "↔");
    for (const double side : {-1, 1}) {
        if (const Layer* layer = m_workspace.scene().layer(side < 0 ? swipe->left : swipe->right))
            paintLabel(painter, {handle.x() + 8 * side, 10}, Qt::AlignTop | (side < 0 ? Qt::AlignRight : Qt::AlignLeft),
                       layer->settings().name.left(60));
    }
}

void ViewOverlay::paintEvent(QPaintEvent*)
{
    const View view = m_workspace.view();
    QPainter painter(this);
    Overlay{.legend = true,
            .scaleBar = true,
            .allCredits = true,
            .scaleDistance = m_scaleDistance,
            .labels = m_viewport.labels(),
            .northArrow = true,
            .mayBeBrief = true}
        .paint(painter, m_workspace.viewer(), view);
    paintBlankLayers(painter, view);
    paintSelection(painter, view);
    m_input.tool().paint(painter, view);
    paintSwipe(painter);
    if (m_workspace.viewer().display.frozenView)
        paintLabel(painter, {width() / 2.0, 10}, Qt::AlignHCenter | Qt::AlignTop,
                   Tr::tr("Tile selection is frozen. F releases it."));
}

/// A tileset whose coarse levels are empty shows nothing from afar. Its outline says where to go.
void ViewOverlay::paintBlankLayers(QPainter& painter, const View& view) const
{
    painter.setPen(QPen(Qt::white, 1.5, Qt::DashLine));
    for (const LayerTree& tree : m_workspace.query().layerTrees()) {
        const Layer& layer = tree.layer();
        const bool isBlank =
            layer.settings().isVisible && !layer.facts() && tree.selection.drawn.empty() && tree.selection.missing == 0;
        if (const std::optional<Volume> bounds = isBlank ? layer.bounds() : std::nullopt)
            paintVolume(painter, view, *bounds);
    }
}

void ViewOverlay::paintSelection(QPainter& painter, const View& view)
{
    const QColor color(0, 200, 255);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, 2));
    const TileRef& selected = m_workspace.selection().selectedTile();
    const LayerTree* tree = m_workspace.query().treeOf(selected.layer);
    if (Tile* tile = tree && m_workspace.selection().showsSelectedBounds() ? tree->find(selected.path) : nullptr) {
        const Layer& layer = tree->layer();
        paintVolume(painter, view,
                    tile->isUnbounded ? layer.bounds().value_or(Volume()) : layer.georeference().boundsOf(*tile));
    }
    const QList<dvec3>& area = m_workspace.selection().area();
    for (qsizetype at = 0; at < area.size(); ++at)
        paintLine(painter, view, area[at], area[(at + 1) % area.size()]);
    if (const std::optional<dvec2> at =
            m_workspace.selection().marker().and_then(std::bind_front(&View::project, view))) {
        painter.drawEllipse(QPointF(at->x, at->y), 7, 7);
        painter.drawLine(QPointF(at->x, at->y - 7), QPointF(at->x, at->y - 40));
    }
    if (const qsizetype index = m_workspace.selection().currentLight(); index >= 0) {
        if (const std::optional<dvec2> at = view.project(m_workspace.project().lights[index].position))
            painter.drawEllipse(QPointF(at->x, at->y), 9, 9);
    }
    if (const std::optional<View>& frozen = m_workspace.viewer().display.frozenView) {
        const double depth = m_workspace.viewer().distanceAhead(frozen->camera);
        const dvec2 size(frozen->size.width(), frozen->size.height());
        const std::array<dvec2, 4> corners{dvec2(0), dvec2(size.x, 0), size, dvec2(0, size.y)};
        painter.setPen(QPen(Qt::white, 1, Qt::DashLine));
        for (size_t at = 0; at < corners.size(); ++at) {
            paintLine(painter, view, frozen->unproject(corners[at], 0), frozen->unproject(corners[at], depth));
            paintLine(painter, view, frozen->unproject(corners[at], depth),
                      frozen->unproject(corners[(at + 1) % 4], depth));
        }
    }
}

} // namespace tilescope
