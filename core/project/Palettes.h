#pragma once

#include <QColor>
#include <QList>

namespace tilescope {

/// Colours that stay apart for people with any of the common kinds of colour blindness.
struct ColorRamp {
    QString name;
    QList<QColor> colors;
};

/// From low to high.
QList<ColorRamp> colorRamps();
QList<QColor> heatColors();
/// For categories. The first seven are Okabe and Ito's set; further ones vary their lightness.
QColor categoryColor(qsizetype index);
/// share runs from 0 to 1.
QColor colorAlong(const QList<QColor>& colors, double share);

} // namespace tilescope
