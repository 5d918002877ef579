#pragma once

#include "core/project/Finding.h"

#include <QPolygonF>
#include <QWidget>

namespace tilescope {

/// Height over distance, with a curve for each source, and a cursor that is tied to a place in the world.
class ProfileChart : public QWidget {
    Q_OBJECT

public:
    ProfileChart();

    void setProfile(const Finding& profile);
    /// Moves the cursor to the sample at a place, or hides it when the line is further than that many metres.
    void pointAt(const std::optional<dvec3>& position, double reach);

signals:
    /// The user has moved the cursor.
    void pointed(const std::optional<dvec3>& position);
    void clicked(const dvec3& position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Sample {
        QPointF onChart; ///< Distance and height.
        dvec3 position;
    };

    QRectF plot() const;
    QTransform toPixels() const;
    void paintAxes(QPainter& painter) const;
    void paintCaption(QPainter& painter) const;

    QList<QPair<QString, QList<QPolygonF>>> m_curves;
    std::vector<Sample> m_samples; ///< Of the top surface.
    QRectF m_range;
    QString m_unit;
    const Sample* m_cursor = nullptr;
};

} // namespace tilescope
