#include "render/Overlay.h"

#include "core/project/Measure.h"
#include "render/Annotations.h"
#include "render/MapFurniture.h"

#include <QLineF>
#include <QPainter>

namespace tilescope {
namespace {

QPointF toPoint(const dvec2& pixel)
{
    return {pixel.x, pixel.y};
}

/// The layers that are only a speck in the view, with their pixels.
QList<QPair<QPointF, QString>> markersOf(const Viewer& viewer, const View& view)
{
    constexpr double largestSpeck = 14; // pixels
    QList<QPair<QPointF, QString>> markers;
    for (const std::shared_ptr<Layer>& layer : viewer.scene.layers()) {
        const std::optional<Volume> bounds = layer->bounds();
        if (!bounds || !layer->settings().isVisible || !layer->isGeoreferenced() || viewer.display.quality.background)
            continue;
        const dvec3 toCamera = view.camera.position - bounds->center;
        const dvec3 towards = view.camera.isOrthographic() ? -view.camera.direction : glm::normalize(toCamera);
        const bool isBehindEarth = glm::dot(towards, wgs84::upAt(bounds->center)) < -0.02;
        const bool isSpeck = 2 * bounds->radius() < largestSpeck * view.pixelSize(glm::length(toCamera));
        const std::optional<dvec2> pixel = view.project(bounds->center);
        if (pixel && isSpeck && !isBehindEarth)
            markers.append({toPoint(*pixel), layer->settings().name});
    }
    return markers;
}

void paintMarkers(QPainter& painter, const QList<QPair<QPointF, QString>>& markers)
{
    QPointF latest(-1e9, -1e9);
    QPointF anchor;
    for (const auto& [pixel, name] : markers) {
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(232, 72, 60));
        painter.drawEllipse(pixel, 6, 6);
        // The names of layers at one place stand below each other.
        if ((pixel - std::exchange(latest, pixel)).manhattanLength() > 30)
            anchor = pixel + QPointF(11, -11);
        anchor = paintLabel(painter, anchor, Qt::AlignLeft | Qt::AlignTop, name.left(60)).bottomLeft() + QPointF(0, 2);
    }
}

void paintTileBounds(QPainter& painter, const Viewer& viewer, const View& view)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const LayerTree& tree : viewer.query.layerTrees()) {
        const Layer* layer = &tree.layer();
        for (const Selection::Drawn& drawn : tree.selection.drawn) {
            painter.setPen(
                QPen(drawn.tile->mayHaveChildren() ? QColor(255, 255, 255, 200) : QColor(0, 90, 200, 200), 0));
            paintVolume(painter, view,
                        drawn.tile->isUnbounded ? layer->bounds().value_or(Volume())
                                                : layer->georeference().boundsOf(*drawn.tile));
        }
    }
    painter.restore();
}

} // namespace

bool Overlay::isBlank(const Viewer& viewer, const View& view) const
{
    return labels.isEmpty() && markersOf(viewer, view).isEmpty() && !scaleBar && !northArrow && title.isEmpty() &&
           !viewer.display.showsBounds && (!legend || legendsOf(viewer.scene, isPrinted).isEmpty()) &&
           (!measurements ||
            (viewer.scene.project().measurements.isEmpty() && viewer.scene.project().findings.isEmpty())) &&
           credits.isEmpty() && creditsOf(viewer.query, !allCredits).isEmpty();
}

void Overlay::paint(QPainter& painter, const Viewer& viewer, const View& view) const
{
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter, labels, view);
    if (viewer.display.showsBounds)
        paintTileBounds(painter, viewer, view);
    if (measurements) {
        Annotations annotations(painter, view, viewer.scene.ground(), viewer.scene.readoutCrs());
        constexpr qsizetype crowd = 100;
        annotations.isBrief = mayBeBrief && viewer.scene.project().measurements.size() > crowd;
        const QList<Finding>& findings = viewer.scene.project().findings;
        // An outline with a volume has that label instead.
        for (const Measurement& measurement : viewer.scene.project().measurements)
            annotations.add(measurement, !std::ranges::contains(findings, measurement.points, &Finding::points));
        for (const Finding& finding : findings)
            annotations.add(finding);
        annotations.finish();
    }
    paintMarkers(painter, markersOf(viewer, view));
    MapFurniture furniture(painter, view, isPrinted);
    if (!title.isEmpty())
        furniture.addTitle(title);
    if (legend)
        furniture.addLegends(legendsOf(viewer.scene, isPrinted));
    if (scaleBar)
        furniture.addScaleBar(scaleDistance, paperWidth);
    if (northArrow)
        furniture.addNorthArrow(viewer.scene.ground());
    const double besideScale = paperWidth > 0 ? 290 : 190;
    if (const QStringList lines = credits.isEmpty() ? creditsOf(viewer.query, !allCredits) : credits; !lines.isEmpty())
        furniture.addCredits(lines.join(" · ").left(1000), view.size.width() - (scaleBar ? besideScale : 20));
}

void paintLine(QPainter& painter, const View& view, const dvec3& from, const dvec3& to)
{
    if (const std::optional<QLineF> line = lineInView(view, view.frustum(50), from, to))
        painter.drawLine(*line);
}

std::optional<QLineF> lineInView(const View& view, const std::vector<Plane>& frustum, dvec3 from, dvec3 to)
{
    for (const Plane& plane : frustum) {
        const double slack = glm::dot(dvec3(plane), view.camera.direction) > 0.9999 ? view.near : 0;
        const double a = glm::dot(plane, dvec4(from, 1)) - slack;
        const double b = glm::dot(plane, dvec4(to, 1)) - slack;
        if (!(a >= 0) && !(b >= 0))
            return std::nullopt;
        if (a < 0 || b < 0)
            (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
    }
    const std::optional<dvec2> start = view.project(from);
    const std::optional<dvec2> end = view.project(to);
    return start && end ? std::optional(QLineF(toPoint(*start), toPoint(*end))) : std::nullopt;
}

void paintVolume(QPainter& painter, const View& view, const Volume& volume)
{
    constexpr int steps = 32;
    for (int axis = 0; axis < 3; ++axis) {
        const auto onCircle = [&](int step) {
            return volume.center + glm::angleAxis(2 * pi * step / steps, volume.axes[axis]) *
                                       volume.axes[(axis + 1) % 3] * volume.half.x;
        };
        for (int step = 0; volume.isSphere && step < steps; ++step)
            paintLine(painter, view, onCircle(step), onCircle(step + 1));
        for (int corner = 0; !volume.isSphere && corner < 8; ++corner) {
            if (!(corner >> axis & 1))
                paintLine(painter, view, volume.corner(corner), volume.corner(corner | 1 << axis));
        }
    }
}

QSizeF labelSizeOf(QPainter& painter, const QString& text, double mostWidth)
{
    return painter.boundingRect(QRectF(0, 0, mostWidth, 1e4), Qt::TextWordWrap, text).size() + QSizeF(13, 6);
}

QRectF paintLabel(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
                  double mostWidth)
{
    const QSizeF size = labelSizeOf(painter, text, mostWidth);
    const double across = alignment & Qt::AlignRight ? 1 : alignment & Qt::AlignHCenter ? 0.5 : 0;
    const double down = alignment & Qt::AlignBottom ? 1 : alignment & Qt::AlignVCenter ? 0.5 : 0;
    const QRectF plate(anchor - QPointF(size.width() * across, size.height() * down), size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColor);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(6, 3, -6, -3), Qt::TextWordWrap, text);
    return plate;
}

} // namespace tilescope
