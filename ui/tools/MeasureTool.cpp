#include "core/project/Measure.h"
#include "core/query/OpenGround.h"
#include "render/Overlay.h"
#include "ui/tools/Tool.h"

namespace tilescope {
namespace {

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
        const QList<Measurement>& measurements = m_workspace.project().measurements;
        for (qsizetype index = 0; index < measurements.size() && m_draft->points.isEmpty(); ++index) {
            for (qsizetype point = 0; point < measurements[index].points.size(); ++point) {
                if (isUnder(pixel, measurements[index].points[point])) {
                    m_held = {index, point};
                    return true;
                }
            }
        }
        return false;
    }

    void drag(const QPointF& pixel) override
    {
        if (const std::optional<dvec3> position = m_viewport.groundAt(pixel))
            movePoint(m_workspace, m_held, *position, std::nullopt);
    }

    void drop(const QPointF& pixel) override
    {
        pickExactly(pixel, [&workspace = m_workspace, held = m_held](const Pick& pick) {
            movePoint(workspace, held, pick.position, pick.layer);
        });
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

    void hover(const QPointF& pixel) override { m_next = m_viewport.groundAt(pixel); }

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
        if (!shown.points.isEmpty())
            paintMeasurement(painter, m_workspace.viewer(), view, shown);
    }

private:
    using PointRef = std::pair<qsizetype, qsizetype>;

    // These two run later, when the tool may be gone.
    static void keep(Workspace& workspace, Measurement& draft)
    {
        constexpr std::array<qsizetype, 4> fewestPoints{1, 2, 2, 3};
        if (draft.points.size() < fewestPoints[size_t(draft.kind)])
            return;
        workspace.document().edit(Tr::tr("Measure"), [&](Project& project) { project.measurements.append(draft); });
        draft.points.clear();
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

    void pickExactly(const QPointF& pixel, const std::function<void(const Pick&)>& use)
    {
        m_viewport.exactPicks().pick(
            pixel, [&workspace = m_workspace, use,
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
                emit workspace.noted(Tr::tr("Taken from %1, with a geometric error of %2 m.")
                                         .arg(pick->tileName, QLocale().toString(pick->geometricError)));
                use(*pick);
            });
    }

    std::shared_ptr<Measurement> m_draft;
    std::optional<dvec3> m_next;
    PointRef m_held;
};

} // namespace

std::unique_ptr<Tool> createMeasureTool(Measurement::Kind kind, Viewport& viewport)
{
    return std::make_unique<MeasureTool>(kind, viewport);
}

} // namespace tilescope
