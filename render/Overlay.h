#pragma once

#include "render/Viewer.h"

#include <QLineF>

class QPainter;

namespace tilescope {

/// What is painted over the picture, in the window and in exports alike.
struct Overlay {
    bool measurements = true;
    bool legend = false;
    bool scaleBar = false;
    bool allCredits = false;  ///< Those that a provider requires are always painted.
    double scaleDistance = 0; ///< Where the scale bar holds, in a perspective view.
    QStringList credits;      ///< Instead of those of the latest view, which may be only one piece of the picture.

    QList<Label> labels;
    QString title;
    bool northArrow = false;
    bool isPrinted = false;  ///< Plates are white and opaque, and the legend names every layer.
    double paperWidth = 0;   ///< Metres. With it, the scale of a map is also given as a ratio.
    bool mayBeBrief = false; ///< A crowd of measurements gets hairlines, which a view that moves can afford.

    /// Whether paint() would leave any mark.
    bool isBlank(const Viewer& viewer, const View& view) const;
    /// The painter's units are the view's pixels. Text is laid out for a view of a screen's size.
    void paint(QPainter& painter, const Viewer& viewer, const View& view) const;
};

/// The part of a line that is inside the view's frustum, in pixels.
std::optional<QLineF> lineInView(const View& view, const std::vector<Plane>& frustum, dvec3 from, dvec3 to);
/// Draws the part of a line that is in front of the camera.
void paintLine(QPainter& painter, const View& view, const dvec3& from, const dvec3& to);
void paintVolume(QPainter& painter, const View& view, const Volume& volume);
QSizeF labelSizeOf(QPainter& painter, const QString& text, double mostWidth = 1e4);
/// Plain text on a dark plate. alignment says which point of the plate lies at the anchor.
QRectF paintLabel(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
                  double mostWidth = 1e4);

} // namespace tilescope
