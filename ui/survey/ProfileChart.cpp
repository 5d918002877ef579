#include "ui/survey/ProfileChart.h"

#include "core/base/Tr.h"
#include "core/project/Palettes.h"
#include "core/survey/Profile.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilescope {

ProfileChart::ProfileChart()
{
    setMouseTracking(true);
    setMinimumSize(240, 120);
    setAccessibleName(kindName(Finding::Kind::Profile));
}

void ProfileChart::setProfile(const Finding& profile)
{
    m_curves = curvesOf(profile);
    m_unit = profile.figures.value("heightUnit").toString();
    m_cursor = nullptr;
    m_samples.clear();
    const qsizetype surface = profile.columns.indexOf("_surface");
    for (const QVariantList& row : profile.rows) {
        if (!row.value(surface).isNull() && std::ssize(m_samples) < profile.points.size())
            m_samples.push_back(
                {{row.value(0).toDouble(), row[surface].toDouble()}, profile.points[std::ssize(m_samples)]});
    }
    Box box;
    for (const auto& [name, stretches] : m_curves) {
        for (const QPolygonF& stretch : stretches) {
            for (const QPointF& point : stretch)
                box.add(dvec3(point.x(), point.y(), 0));
        }
    }
    const double margin = std::max(0.08 * box.size().y, 0.05);
    const double length = profile.figures.value("length").toDouble();
    m_range = box.isEmpty() ? QRectF() : QRectF(0, box.low.y - margin, length, box.size().y + 2 * margin);
    update();
}

void ProfileChart::pointAt(const std::optional<dvec3>& position, double reach)
{
    m_cursor = nullptr;
    for (const Sample& sample : m_samples) {
        if (const double distance = position ? glm::distance(sample.position, *position) : infinity; distance < reach) {
            reach = distance;
            m_cursor = &sample;
        }
    }
    update();
}

QRectF ProfileChart::plot() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()) - QMarginsF(fontMetrics().horizontalAdvance("-0000.00") + 8, line + 10, 14, line + 6);
}

QTransform ProfileChart::toPixels() const
{
    const QRectF area = plot();
    return QTransform::fromTranslate(area.left(), area.bottom())
        .scale(area.width() / m_range.width(), -area.height() / m_range.height())
        .translate(0, -m_range.top());
}

void ProfileChart::paintAxes(QPainter& painter) const
{
    const QRectF area = plot();
    const QTransform transform = toPixels();
    const double line = fontMetrics().height();
    QColor faint = palette().text().color();
    faint.setAlpha(35);
    for (const bool isHeight : {false, true}) {
        const double low = isHeight ? m_range.top() : 0;
        const double span = isHeight ? m_range.height() : m_range.width();
        const double step = roundNumberBelow(span * (isHeight ? 4 * line / area.height() : 180 / area.width()));
        const int decimals = int(std::max(-std::floor(std::log10(step)), 0.0));
        for (int index = 0; index <= span / step; ++index) {
            const double value = (std::ceil(low / step) + index) * step + 0.0;
            const QPointF at = transform.map(isHeight ? QPointF(0, value) : QPointF(value, m_range.top()));
            if (value > low + span)
                break;
            painter.setPen(faint);
            painter.drawLine(at, isHeight ? QPointF(area.right(), at.y()) : QPointF(at.x(), area.top()));
            painter.setPen(palette().text().color());
            const QRectF label =
                isHeight ? QRectF(0, at.y() - line, at.x() - 5, 2 * line) : QRectF(at.x() - 60, at.y() + 2, 120, line);
            painter.drawText(label, isHeight ? Qt::AlignRight | Qt::AlignVCenter : Qt::AlignCenter,
                             locale().toString(value, 'f', decimals) + (isHeight ? "" : " m"));
        }
    }
}

void ProfileChart::paintCaption(QPainter& painter) const
{
    QRectF line(plot().left(), 3, plot().width(), fontMetrics().height());
    painter.setPen(palette().text().color());
    if (m_cursor) {
        painter.drawText(line, Qt::AlignRight,
                         Tr::tr("at %L1 m: height %L2 %3")
                             .arg(m_cursor->onChart.x(), 0, 'f', 2)
                             .arg(m_cursor->onChart.y(), 0, 'f', 3)
                             .arg(m_unit));
    }
    for (qsizetype index = 0; index < m_curves.size(); ++index) {
        const QString name = fontMetrics().elidedText(m_curves[index].first, Qt::ElideRight, 180);
        painter.fillRect(QRectF(line.left(), line.center().y() - 1, 16, 3), categoryColor(index));
        painter.drawText(line.adjusted(20, 0, 0, 0), Qt::TextSingleLine, name);
        line.setLeft(line.left() + 34 + fontMetrics().horizontalAdvance(name));
    }
}

void ProfileChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_range.isEmpty() || plot().isEmpty())
        return;
    paintAxes(painter);
    paintCaption(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = 0; index < m_curves.size(); ++index) {
        painter.setPen(QPen(categoryColor(index), 1.8));
        for (const QPolygonF& stretch : m_curves[index].second) {
            // Qt strokes one long line in more than linear time.
            const QPolygonF pixels = toPixels().map(stretch);
            for (qsizetype at = 0; at < pixels.size(); ++at)
                painter.drawLine(pixels[at], pixels.value(at + 1, pixels[at]));
        }
    }
    if (m_cursor) {
        const QPointF at = toPixels().map(m_cursor->onChart);
        painter.setPen(palette().text().color());
        painter.drawLine(QPointF(at.x(), plot().top()), QPointF(at.x(), plot().bottom()));
        painter.drawEllipse(at, 4, 4);
    }
}

void ProfileChart::mouseMoveEvent(QMouseEvent* event)
{
    if (m_samples.empty() || m_range.isEmpty())
        return;
    const double distance = toPixels().inverted().map(event->position()).x();
    m_cursor = &*std::ranges::min_element(
        m_samples, {}, [&](const Sample& sample) { return std::abs(sample.onChart.x() - distance); });
    emit pointed(m_cursor->position);
    update();
}

void ProfileChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (m_cursor)
        emit clicked(m_cursor->position);
}

void ProfileChart::leaveEvent(QEvent*)
{
    pointAt({}, 0);
    emit pointed({});
}

} // namespace tilescope
