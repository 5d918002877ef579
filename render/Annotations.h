#pragma once

#include "core/geo/Camera.h"
#include "core/project/Project.h"

#include <QRectF>

class QPainter;

namespace tilescope {

class Crs;

/// Paints measurements and findings over a view. Their labels keep apart, and one that finds no room is left out.
class Annotations {
public:
    Annotations(QPainter& painter, const View& view, const Ground& ground, const Crs* crs);

    /// Hairlines and square dots, which take a tenth of the time.
    bool isBrief = false;

    void add(const Measurement& measurement, bool isLabelled = true);
    void add(const Finding& finding);
    /// Paints the labels over all lines, those added last first.
    void finish();

private:
    struct Note {
        QPointF anchor;
        std::function<QString()> text; ///< Only asked for where there may be room.
    };

    std::optional<QPointF> pixelOf(const dvec3& point) const;
    void stroke(const QList<dvec3>& points, bool isClosed, const QColor& color);
    void mark(const QList<dvec3>& points, const QColor& color);
    void outline(const Measurement& measurement);
    void gather(const Measurement& measurement);
    QList<QLineF> linesOf(const QList<dvec3>& points, bool isClosed) const;
    void addLegs(const Measurement& measurement);
    void addControlPoints(const Finding& control);
    void place(const Note& note);

    QPainter& m_painter;
    const View m_view;
    const Ground m_ground;
    const Crs* m_crs;
    const std::vector<Plane> m_frustum;
    QList<QLineF> m_hairlines;
    QList<QPointF> m_dots;
    std::vector<Note> m_notes;
    std::vector<Note> m_minorNotes;
    std::vector<QRectF> m_taken;
};

} // namespace tilescope
