#pragma once

#include "core/scene/Scene.h"

class QPainter;

namespace tilescope {

/// Behind light text on a screen.
constexpr QColor plateColor(20, 24, 30, 185);

/// The user's, or else that of its source.
const Legend& legendOf(const Layer& layer);
/// Of the visible layers. For print, those that have none are there too, and each is named.
QList<Legend> legendsOf(const Scene& scene, bool isPrinted);

/// Paints what stands around the edge of a map: light on dark for a screen, and black on opaque white for print.
class MapFurniture {
public:
    MapFurniture(QPainter& painter, const View& view, bool isPrinted);

    /// At the top left. Legends go below it.
    void addTitle(const QString& title);
    void addLegends(const QList<Legend>& legends);
    /// It holds at that distance. paperWidth is as in Overlay.
    void addScaleBar(double distance, double paperWidth);
    void addNorthArrow(const Ground& ground);
    void addCredits(const QString& text, double mostWidth);

    /// Pixels, from the top right corner.
    static QRectF northArrowRectIn(const QSize& size);

private:
    /// Leaves the pen as that for text.
    void paintPlate(const QRectF& plate);
    QRectF paintLegend(const Legend& legend, const QPointF& corner, double width);

    QPainter& m_painter;
    const View& m_view;
    const bool m_isPrinted;
    const QColor m_ink;
    const QColor m_plate;
    double m_top;
};

} // namespace tilescope
