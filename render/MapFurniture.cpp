#include "render/MapFurniture.h"

#include <QPainter>

namespace tilescope {

namespace {

constexpr double edgeGap = 10;
constexpr double platePadding = 8;

} // namespace

const Legend& legendOf(const Layer& layer)
{
    const Legend& chosen = layer.settings().legend;
    return chosen.classes.isEmpty() && layer.facts() ? layer.facts()->legend : chosen;
}

QList<Legend> legendsOf(const Scene& scene, bool isPrinted)
{
    QList<Legend> legends;
    for (const std::shared_ptr<Layer>& layer : scene.layers()) {
        Legend legend = legendOf(*layer);
        const QString& name = layer->settings().name;
        if (isPrinted && legend.classes.isEmpty())
            legend.title = name;
        else if (isPrinted && scene.layers().size() > 1 && legend.title != name)
            legend.title = legend.title.isEmpty() ? name : name + ": " + legend.title;
        if (layer->settings().isVisible && (isPrinted || !legend.classes.isEmpty()))
            legends.append(legend);
    }
    return legends;
}

MapFurniture::MapFurniture(QPainter& painter, const View& view, bool isPrinted)
    : m_painter(painter), m_view(view), m_isPrinted(isPrinted), m_ink(isPrinted ? Qt::black : Qt::white),
      m_plate(isPrinted ? QColor(Qt::white) : plateColor), m_top(edgeGap)
{
}

void MapFurniture::paintPlate(const QRectF& plate)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_plate);
    m_painter.drawRoundedRect(plate, 4, 4);
    m_painter.setPen(m_ink);
}

void MapFurniture::addTitle(const QString& title)
{
    m_painter.save();
    QFont large = m_painter.font();
    large.setPixelSize(22);
    large.setBold(true);
    m_painter.setFont(large);
    const QPointF corner(edgeGap + platePadding, m_top + platePadding);
    const double room = northArrowRectIn(m_view.size).left() - 2 * corner.x();
    const QRectF text = m_painter.boundingRect(QRectF(corner, QSizeF(room, 1e4)), Qt::TextWordWrap, title);
    const QRectF plate = text + platePadding * QMarginsF(1, 1, 1, 1);
    paintPlate(plate);
    m_painter.drawText(text.adjusted(0, 0, 1, 0), Qt::TextWordWrap, title);
    m_painter.restore();
    m_top = plate.bottom() + 6;
}

QRectF MapFurniture::paintLegend(const Legend& legend, const QPointF& corner, double width)
{
    const QFontMetricsF metrics(m_painter.font());
    const double row = metrics.height() + 3;
    const QRectF plate(corner, QSizeF(width + 2 * platePadding, row * double(legend.classes.size() + 1) + 12));
    paintPlate(plate);
    QRectF line(plate.left() + platePadding, plate.top() + 6, width, row);
    const auto write = [&](const QRectF& box, const QString& text) {
        m_painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                           metrics.elidedText(text, Qt::ElideMiddle, box.width()));
    };
    write(line, legend.title);
    for (const auto& [color, label] : legend.classes) {
        line.translate(0, row);
        const QRectF swatch(line.left(), line.top() + 3, row - 4, row - 6);
        if (m_isPrinted)
            m_painter.fillRect(swatch + QMarginsF(0.5, 0.5, 0.5, 0.5), Qt::darkGray);
        m_painter.fillRect(swatch, color);
        write(line.adjusted(row + 2, 0, 0, 0), label);
    }
    return plate;
}

void MapFurniture::addLegends(const QList<Legend>& legends)
{
    const QFontMetricsF metrics(m_painter.font());
    const double row = metrics.height() + 3;
    double width = 0;
    for (const Legend& legend : legends) {
        width = std::max(width, metrics.horizontalAdvance(legend.title));
        for (const auto& entry : legend.classes)
            width = std::max(width, row + 4 + metrics.horizontalAdvance(entry.second));
    }
    width = std::min(width + 1, m_isPrinted ? 420.0 : 260.0);

    // The scale bar stands below.
    const double bottom = m_view.size.height() - 50;
    const auto rowsBelow = [&](double top) { return qsizetype((bottom - top) / row) - 2; };
    QPointF corner(edgeGap, m_top);
    for (Legend legend : legends) {
        if (legend.classes.size() > rowsBelow(corner.y()) && corner.y() > m_top)
            corner = {corner.x() + width + 2 * platePadding + 6, m_top};
        if (const qsizetype room = std::max<qsizetype>(rowsBelow(corner.y()), 2); legend.classes.size() > room) {
            const QString rest = Tr::tr("%L1 more").arg(legend.classes.size() - room + 1);
            legend.classes.resize(room - 1);
            legend.classes.append({Qt::transparent, rest});
        }
        // On paper, they make one plate.
        corner.setY(paintLegend(legend, corner, width).bottom() + (m_isPrinted ? -6 : 6));
    }
}

void MapFurniture::addScaleBar(double distance, double paperWidth)
{
    const double pixelSize = m_view.pixelSize(distance);
    if (!(pixelSize > 0))
        return;
    const double metres = roundNumberBelow(140 * pixelSize);
    const double length = metres / pixelSize;
    const bool hasRatio = paperWidth > 0 && m_view.camera.isOrthographic();
    const QString ratio =
        hasRatio ? QString("   1 : %L1").arg(pixelSize * m_view.size.width() / paperWidth, 0, 'f', 0) : QString();
    const QFontMetricsF metrics(m_painter.font());
    const double height = metrics.height() + 14;
    const QRectF bar(edgeGap, m_view.size.height() - edgeGap - height, length + 2 * platePadding, height);
    const QRectF plate = bar.adjusted(0, 0, metrics.horizontalAdvance(ratio), 0);
    paintPlate(plate);
    m_painter.drawText(plate.adjusted(0, 0, -platePadding, 0), Qt::AlignRight | Qt::AlignVCenter, ratio);
    m_painter.setPen(QPen(m_ink, 1.5));
    const QPointF left = bar.bottomLeft() + QPointF(platePadding, -6);
    m_painter.drawPolyline(
        QPolygonF({left - QPointF(0, 5), left, left + QPointF(length, 0), left + QPointF(length, -5)}));
    m_painter.drawText(bar.adjusted(0, 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                       metres >= 1000 ? Tr::tr("%L1 km").arg(metres / 1000) : Tr::tr("%L1 m").arg(metres));
}

QRectF MapFurniture::northArrowRectIn(const QSize& size)
{
    return {size.width() - 48 - edgeGap, edgeGap, 48, 48};
}

void MapFurniture::addNorthArrow(const Ground& ground)
{
    m_painter.save();
    m_painter.translate(northArrowRectIn(m_view.size).center());
    m_painter.rotate(-m_view.camera.orientation(ground.frameAt(m_view.camera.position)).heading);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_plate);
    m_painter.drawEllipse(QPointF(), 23, 23);
    m_painter.setBrush(QColor(240, 90, 70));
    m_painter.drawPolygon(QPolygonF({{0, -9}, {5, 4}, {-5, 4}}));
    m_painter.setBrush(m_ink);
    m_painter.drawPolygon(QPolygonF({{0, 17}, {5, 4}, {-5, 4}}));
    m_painter.setPen(m_ink);
    QFont small = m_painter.font();
    small.setPixelSize(11);
    small.setBold(true);
    m_painter.setFont(small);
    m_painter.drawText(QRectF(-10, -23, 20, 14), Qt::AlignCenter, ground.isGlobe ? "N" : "y");
    m_painter.restore();
}

void MapFurniture::addCredits(const QString& text, double mostWidth)
{
    QFont small = m_painter.font();
    small.setPixelSize(11);
    m_painter.setFont(small);
    QRectF box = m_painter.boundingRect(QRectF(0, 0, mostWidth, 1e4), Qt::TextWordWrap, text).adjusted(0, 0, 1, 0);
    box.moveBottomRight(QPointF(m_view.size.width() - 10, m_view.size.height() - 7));
    paintPlate(box + QMarginsF(6, 3, 6, 3));
    m_painter.drawText(box, Qt::TextWordWrap, text);
}

} // namespace tilescope
