#include "core/project/Measure.h"
#include "core/query/OpenGround.h"
#include "render/Annotations.h"
#include "render/Overlay.h"
#include "ui/tools/Tool.h"

#include <QPainter>

namespace tilescope {
namespace {

/// Pixels: about as exactly as a mouse is aimed.
constexpr double snapPixels = 6;

class MeasureTool : public Tool {
public:
    MeasureTool(Measurement::Kind kind, Viewport& viewport)
        : Tool(viewport), m_draft(std::make_shared<Measurement>(Measurement{kind}))
    {
    }

    QString hint() const override
    {
        return m_draft->kind <= Measurement::Kind::Distance
                   ? Tr::tr("Click to measure. Drag a point to correct it.")
                   : Tr::tr("Click each point, and double-click to finish. Drag a point to correct it.");
    }

    bool grab(const QPointF& pixel) override
    {
        const std::optional<PointRef> point = m_draft->points.isEmpty() ? pointUnder(pixel) : std::nullopt;
        m_held = point.value_or(m_held);
        return point.has_value();
    }

    void drag(const QPointF& pixel) override
    {
        if (const std::optional<dvec3> position = m_viewport.groundAt(pixel))
            movePoint(m_workspace, m_held, *position, std::nullopt);
    }

    void drop(const QPointF& pixel) override
    {
        pickExactly(
            pixel,
            [&workspace = m_workspace, held = m_held](const Pick& pick) {
                movePoint(workspace, held, pick.position, pick.layer);
            },
            m_held);
    }

    void click(const QPointF& pixel) override
    {
        pickExactly(pixel, [&workspace = m_workspace, draft = m_draft](const Pick& pick) {
            draft->layers.resize(draft->points.size());
            draft->layers.append(pick.layer);
            draft->points.append(pick.position);
            if (draft->kind <= Measurement::Kind::Distance)
                keep(workspace, *draft);
        });
    }

    void hover(const QPointF& pixel) override
    {
        m_snapped = snappedAt(pixel, {});
        m_next = m_snapped ? m_snapped->position : m_viewport.groundAt(pixel);
    }

    bool finish() override
    {
        m_viewport.exactPicks().then([&workspace = m_workspace, draft = m_draft] { keep(workspace, *draft); });
        return true;
    }

    bool cancel() override { return !std::exchange(m_draft->points, {}).isEmpty(); }

    void paint(QPainter& painter, const View& view) const override
    {
        Measurement shown = *m_draft;
        if (m_next && !shown.points.isEmpty())
            shown.points.append(*m_next);
        Annotations annotations(painter, view, m_workspace.scene().ground(), m_workspace.scene().readoutCrs());
        annotations.add(shown);
        annotations.finish();
        if (const std::optional<dvec2> at = m_snapped ? view.project(m_snapped->position) : std::nullopt) {
            painter.setPen(QPen(Qt::white, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(at->x - 8, at->y - 8, 16, 16));
        }
    }

private:
    using PointRef = std::pair<qsizetype, qsizetype>;

    std::optional<PointRef> pointUnder(const QPointF& pixel, const std::optional<PointRef>& except = {}) const
    {
        const View view = m_workspace.view();
        const QList<Measurement>& measurements = m_workspace.project().measurements;
        for (qsizetype index = 0; index < measurements.size(); ++index) {
            for (qsizetype point = 0; point < measurements[index].points.size(); ++point) {
                if (PointRef(index, point) != except && isUnder(view, pixel, measurements[index].points[point]))
                    return PointRef(index, point);
            }
        }
        return std::nullopt;
    }

    std::optional<Pick> snappedAt(const QPointF& pixel, const std::optional<PointRef>& except) const
    {
        const std::optional<PointRef> point = m_workspace.selection().snaps ? pointUnder(pixel, except) : std::nullopt;
        if (!point)
            return std::nullopt;
        const Measurement& other = m_workspace.project().measurements[point->first];
        return Pick{.position = other.points[point->second], .layer = other.layers.value(point->second)};
    }

    // These two run later, when the tool may be gone.
    static void keep(Workspace& workspace, Measurement& draft)
    {
        constexpr std::array<qsizetype, 4> fewestPoints{1, 2, 2, 3};
        if (draft.points.size() < fewestPoints[size_t(draft.kind)])
            return;
        Measurement named = draft;
        named.name = nextNameFor(draft.kind, workspace.project().measurements);
        draft.points.clear();
        workspace.document().edit(Tr::tr("Measure"), [&](Project& project) { project.measurements.append(named); });
        emit workspace.measured();
    }

    static void movePoint(Workspace& workspace, const PointRef& held, const dvec3& position,
                          std::optional<quint64> layer)
    {
        const auto move = [&](Project& project) {
            Measurement& measurement = project.measurements[held.first];
            measurement.points[held.second] = position;
            measurement.layers.resize(measurement.points.size());
            measurement.layers[held.second] = layer.value_or(measurement.layers[held.second]);
        };
        if (held.second < workspace.project().measurements.value(held.first).points.size())
            workspace.document().edit(Tr::tr("Move point"), move, "measured point");
    }

    void pickExactly(const QPointF& pixel, const std::function<void(const Pick&)>& use,
                     const std::optional<PointRef>& except = {})
    {
        if (const std::optional<Pick> other = snappedAt(pixel, except))
            return m_viewport.exactPicks().then([use, other] { use(*other); });
        m_viewport.exactPicks().pick(
            pixel,
            [&workspace = m_workspace, use,
             ray = m_workspace.view().rayThrough({pixel.x(), pixel.y()})](const std::optional<Pick>& pick) {
                const bool isOnEarth = workspace.scene().ground().isGlobe;
                const std::optional<dvec3> ground =
                    pick || !isOnEarth ? std::nullopt : OpenGround(workspace.query()).along(ray);
                if (ground) {
                    emit workspace.noted(Tr::tr("Taken on the bare ground, whose height is an estimate."));
                    return use({.position = *ground});
                }
                if (!pick)
                    return emit workspace.noted(Tr::tr("There is no surface under the cursor."));
                const QString origin = Tr::tr("Taken from %1, with a geometric error of %2 m.")
                                           .arg(pick->tileName, QLocale().toString(pick->geometricError));
                emit workspace.noted(pick->isOnCorner ? Tr::tr("Snapped to a corner.") + ' ' + origin : origin);
                use(*pick);
            },
            m_workspace.selection().snaps ? snapPixels : 0);
    }

    std::shared_ptr<Measurement> m_draft;
    std::optional<dvec3> m_next;
    std::optional<Pick> m_snapped;
    PointRef m_held;
};

} // namespace

std::unique_ptr<Tool> createMeasureTool(Measurement::Kind kind, Viewport& viewport)
{
    return std::make_unique<MeasureTool>(kind, viewport);
}

} // namespace tilescope
