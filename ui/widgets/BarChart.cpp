#include "ui/widgets/BarChart.h"

#include <QPainter>

namespace tilescope {

BarChart::BarChart(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setFixedHeight(44 + fontMetrics().height());
}

void BarChart::setBars(std::vector<Bar> bars, double top, const QString& left, const QString& right)
{
    m_bars = std::move(bars);
    m_top = top;
    for (const Bar& bar : m_bars)
        m_top = std::max(m_top, bar.value);
    m_left = left;
    m_right = right;
    update();
}

void BarChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF plot = rect().adjusted(0, 0, 0, -fontMetrics().height());
    painter.fillRect(plot, palette().base());
    const double step = plot.width() / double(std::max<size_t>(m_bars.size(), 1));
    for (size_t index = 0; index < m_bars.size(); ++index) {
        const double height = std::ceil(plot.height() * m_bars[index].value / m_top);
        painter.fillRect(QRectF(step * double(index), plot.bottom() - height, step - (step > 4), height),
                         m_bars[index].color.isValid() ? m_bars[index].color : palette().highlight().color());
    }
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, m_left);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, m_right);
}

} // namespace tilescope
