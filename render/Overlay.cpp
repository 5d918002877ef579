#include "render/Overlay.h"

#include "core/project/Measure.h"
#include "render/Annotations.h"

#include <QLineF>
#include <QPainter>

namespace tilescope {
namespace {

const QColor plateColor(20, 24, 30, 185);

constexpr double margin = 10;

QPointF toPoint(const dvec2& pixel)
{
    return {pixel.x, pixel.y};
}

QList<Legend> legendsOf(const Viewer& viewer)
{
    QList<Legend> legends;
    for (const std::shared_ptr<Layer>& layer : viewer.scene.layers()) {
        const Legend& chosen = layer->settings().legend;
        const Legend& legend = chosen.classes.isEmpty() && layer->facts() ? layer->facts()->legend : chosen;
        if (layer->settings().isVisible && !legend.classes.isEmpty())
            legends.append(legend);
    }
    return legends;
}

void paintLegends(QPainter& painter, const QList<Legend>& legends, double mostHeight)
{
    const QFontMetricsF metrics(painter.font());
    const double row = metrics.height() + 3;
    double top = margin;
    for (Legend legend : legends) {
        if (const auto room = std::max(qsizetype((mostHeight - top) / row) - 3, qsizetype(1));
            legend.classes.size() > room + 1) {
            const QString rest = Tr::tr("%L1 more").arg(legend.classes.size() - room);
            legend.classes.resize(room);
            legend.classes.append({Qt::transparent, rest});
        }
        double width = metrics.horizontalAdvance(legend.title);
        for (const auto& entry : legend.classes)
            width = std::max(width, row + 4 + metrics.horizontalAdvance(entry.second));
        width = std::min(width + 1, 260.0);
        const QRectF plate(margin, top, width + 16, row * double(legend.classes.size() + 1) + 12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(plateColor);
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(Qt::white);
        QRectF line(plate.left() + 8, plate.top() + 6, width, row);
        const auto write = [&](const QRectF& box, const QString& text) {
            painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                             metrics.elidedText(text, Qt::ElideRight, box.width()));
        };
        write(line, legend.title);
        for (const auto& entry : legend.classes) {
            line.translate(0, row);
            painter.fillRect(QRectF(line.left(), line.top() + 3, row - 4, row - 6), entry.first);
            write(line.adjusted(row + 2, 0, 0, 0), entry.second);
        }
        top = plate.bottom() + 6;
    }
}

void paintScaleBar(QPainter& painter, const View& view, double distance)
{
    const double pixelSize = view.pixelSize(distance);
    if (!(pixelSize > 0))
        return;
    const double metres = roundNumberBelow(140 * pixelSize);
    const double length = metres / pixelSize;
    const double textHeight = QFontMetricsF(painter.font()).height();
    const QRectF plate(margin, view.size.height() - margin - textHeight - 14, length + 16, textHeight + 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColor);
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QPen(Qt::white, 1.5));
    const QPointF left = plate.bottomLeft() + QPointF(8, -6);
    painter.drawPolyline(
        QPolygonF({left - QPointF(0, 5), left, left + QPointF(length, 0), left + QPointF(length, -5)}));
    painter.drawText(plate.adjusted(0, 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     metres >= 1000 ? Tr::tr("%L1 km").arg(metres / 1000) : Tr::tr("%L1 m").arg(metres));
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
    return labels.isEmpty() && markersOf(viewer, view).isEmpty() && !scaleBar && !viewer.display.showsBounds &&
           (!legend || legendsOf(viewer).isEmpty()) &&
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
        const QList<Finding>& findings = viewer.scene.project().findings;
        // An outline with a volume has that label instead.
        for (const Measurement& measurement : viewer.scene.project().measurements)
            annotations.add(measurement, !std::ranges::contains(findings, measurement.points, &Finding::points));
        for (const Finding& finding : findings)
            annotations.add(finding);
        annotations.finish();
    }
    paintMarkers(painter, markersOf(viewer, view));
    if (legend)
        paintLegends(painter, legendsOf(viewer), view.size.height() - 50);
    if (scaleBar)
        paintScaleBar(painter, view, scaleDistance);
    if (const QStringList lines = credits.isEmpty() ? creditsOf(viewer.query, !allCredits) : credits;
        !lines.isEmpty()) {
        font.setPixelSize(11);
        painter.setFont(font);
        paintLabel(painter, QPointF(view.size.width() - 4, view.size.height() - 4), Qt::AlignRight | Qt::AlignBottom,
                   lines.join(" · ").left(1000), view.size.width() - (scaleBar ? 190 : 20));
    }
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
