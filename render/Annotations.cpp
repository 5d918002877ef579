#include "render/Annotations.h"

#include "core/project/Measure.h"
#include "render/Overlay.h"

#include <QPainter>

#include <ranges>

namespace tilescope {

namespace {

const QColor casingColor(20, 24, 30, 185);
const QColor measureColor(255, 196, 40);
const QColor findingColor(90, 200, 255);
const QColor seenColor(90, 220, 110);
const QColor hiddenColor(240, 80, 70);
/// More would hide the scene, and take longer than drawing it.
constexpr size_t mostNotes = 60;

dvec3 middleOf(const QList<dvec3>& points)
{
    return std::ranges::fold_left(points, dvec3(0), std::plus()) / double(points.size());
}

} // namespace

Annotations::Annotations(QPainter& painter, const View& view, const Ground& ground, const Crs* crs)
    : m_painter(painter), m_view(view), m_ground(ground), m_crs(crs), m_frustum(view.frustum(50))
{
}

std::optional<QPointF> Annotations::pixelOf(const dvec3& point) const
{
    const std::optional<dvec2> pixel = m_view.project(point);
    const bool isInside = pixel && QRectF({}, m_view.size).contains(pixel->x, pixel->y);
    return isInside ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

QList<QLineF> Annotations::linesOf(const QList<dvec3>& points, bool isClosed) const
{
    QList<QLineF> lines;
    for (qsizetype at = 0; at + !isClosed < points.size(); ++at) {
        if (const std::optional<QLineF> line =
                lineInView(m_view, m_frustum, points[at], points[(at + 1) % points.size()]))
            lines.append(*line);
    }
    return lines;
}

void Annotations::stroke(const QList<dvec3>& points, bool isClosed, const QColor& color)
{
    const QList<QLineF> lines = linesOf(points, isClosed);
    for (const QPen& pen : {QPen(casingColor, 4), QPen(color, 2)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(lines);
    }
}

void Annotations::mark(const QList<dvec3>& points, const QColor& color)
{
    m_painter.setPen(QPen(casingColor, 1.5));
    m_painter.setBrush(color);
    for (const dvec3& point : points) {
        if (const std::optional<QPointF> pixel = pixelOf(point))
            m_painter.drawEllipse(*pixel, 4.5, 4.5);
    }
}

void Annotations::addLegs(const Measurement& measurement)
{
    // Pixels: about twice a label's width.
    constexpr double shortestLabelled = 110;
    const QList<dvec3>& points = measurement.points;
    for (qsizetype at = 0; at + (measurement.kind != Measurement::Kind::Area) < points.size(); ++at) {
        const dvec3& end = points[(at + 1) % points.size()];
        const dvec3 middle = (points[at] + end) / 2.0;
        const double length = glm::distance(points[at], end);
        const std::optional<QPointF> pixel = pixelOf(middle);
        if (pixel && length > shortestLabelled * m_view.pixelSize(glm::distance(middle, m_view.camera.position)))
            m_minorNotes.push_back({*pixel, [length] { return lengthText(length); }});
    }
}

void Annotations::gather(const Measurement& measurement)
{
    m_hairlines += linesOf(measurement.points, measurement.kind == Measurement::Kind::Area);
    for (const dvec3& point : measurement.points) {
        if (const std::optional<QPointF> pixel = pixelOf(point))
            m_dots.append(*pixel);
    }
}

void Annotations::outline(const Measurement& measurement)
{
    const QList<dvec3>& points = measurement.points;
    if (measurement.kind == Measurement::Kind::Distance && points.size() == 2) {
        const dvec3 up = m_ground.upAt(points[0]);
        const dvec3 corner = points[1] - up * glm::dot(points[1] - points[0], up);
        m_painter.setPen(QPen(measureColor, 1, Qt::DashLine));
        for (const dvec3& end : points) {
            if (const std::optional<QLineF> line = lineInView(m_view, m_frustum, corner, end))
                m_painter.drawLine(*line);
        }
    }
    stroke(points, measurement.kind == Measurement::Kind::Area, measureColor);
    mark(points, measureColor);
}

void Annotations::add(const Measurement& measurement, bool isLabelled)
{
    const QList<dvec3>& points = measurement.points;
    isBrief ? gather(measurement) : outline(measurement);
    if (!isLabelled)
        return;
    if (points.size() > 2)
        addLegs(measurement);
    if (points.size() < (measurement.kind == Measurement::Kind::Point ? 1 : 2))
        return;
    if (const std::optional<QPointF> anchor =
            pixelOf(measurement.kind == Measurement::Kind::Polyline ? points.last() : middleOf(points))) {
        m_notes.push_back(
            {*anchor, [this, measurement] {
                 return (measurement.name + '\n' + describe(measurement, m_ground, m_crs).join('\n')).trimmed();
             }});
    }
}

void Annotations::addControlPoints(const Finding& control)
{
    mark(control.points, findingColor);
    const qsizetype surface = control.columns.indexOf("_surface");
    qsizetype index = 0;
    for (const QVariantList& row : control.rows) {
        if (row.value(surface).isNull() || index == control.points.size())
            continue;
        const QVariant residual = row.value(surface + 1);
        if (const std::optional<QPointF> pixel = pixelOf(control.points[index++]); pixel && !residual.isNull()) {
            const QString unit = control.figures.value("heightUnit").toString();
            m_minorNotes.push_back(
                {*pixel, [residual, unit] { return QString("%L1 %2").arg(residual.toDouble(), 0, 'f', 3).arg(unit); }});
        }
    }
}

void Annotations::add(const Finding& finding)
{
    const QList<dvec3>& points = finding.points;
    if (points.isEmpty())
        return;
    switch (finding.kind) {
    case Finding::Kind::Control: return addControlPoints(finding);
    case Finding::Kind::Profile: return stroke(points, false, findingColor);
    case Finding::Kind::Viewshed: return mark(points, seenColor);
    case Finding::Kind::Sight:
        stroke({points.first(), points.last()}, false, seenColor);
        stroke(points.mid(1), false, hiddenColor);
        return mark(points.mid(0, 2), points.size() > 2 ? hiddenColor : seenColor);
    default: break;
    }
    if (const std::optional<QPointF> pixel = pixelOf(middleOf(points))) {
        QStringList lines{finding.name};
        for (const auto& [name, value] : describe(finding).mid(0, 2))
            lines.append(name + ": " + value);
        m_notes.push_back({*pixel, [text = lines.join('\n')] { return text; }});
    }
}

void Annotations::place(const Note& note)
{
    constexpr double gap = 9;
    const auto isFree = [this](const QRectF& plate) {
        return std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(plate); });
    };
    const auto plateOf = [&](const QSizeF& size, const QPointF& side) {
        const QPointF toMiddle(side.x() * (gap + size.width() / 2), side.y() * (gap + size.height() / 2));
        return QRectF(note.anchor + toMiddle - QPointF(size.width(), size.height()) / 2, size);
    };
    const std::array<QPointF, 4> sides{{{1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    constexpr QSizeF smallest(60, 20);
    if (m_taken.size() >= mostNotes ||
        std::ranges::none_of(sides, [&](const QPointF& side) { return isFree(plateOf(smallest, side)); }))
        return;
    const QString text = note.text();
    const QSizeF size = labelSizeOf(m_painter, text);
    // One that the picture's edge cuts is better than none.
    for (const bool mustFit : {true, false}) {
        for (const QPointF& side : sides) {
            const QRectF plate = plateOf(size, side);
            if (isFree(plate) && (!mustFit || QRectF({}, m_view.size).contains(plate)))
                return m_taken.push_back(paintLabel(m_painter, plate.topLeft(), Qt::AlignLeft | Qt::AlignTop, text) +
                                         QMarginsF(2, 2, 2, 2));
        }
    }
}

void Annotations::finish()
{
    m_painter.setPen(QPen(measureColor, 0));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.drawLines(m_hairlines);
    for (const QPointF& dot : std::as_const(m_dots))
        m_painter.fillRect(QRect(dot.toPoint() - QPoint(2, 2), QSize(5, 5)), measureColor);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const std::vector<Note>* notes : {&m_notes, &m_minorNotes}) {
        for (const Note& note : std::views::reverse(*notes))
            place(note);
    }
}

} // namespace tilescope
