#include "ui/tools/Tool.h"

#include "render/Overlay.h"

#include <QPainter>

namespace tilescope {
namespace {

class IdentifyTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr(
            "Click to identify. Drag to pan, right-drag to orbit, scroll to zoom, double-click to fly there.");
    }
    void click(const QPointF& pixel) override { m_viewport.pickAt(pixel); }
    bool cancel() override
    {
        m_workspace.selection().setPick({});
        m_workspace.selection().setArea({});
        return true;
    }
};

class SelectAreaTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr("Click the corners of an area, and double-click to select the features in it.");
    }
    void click(const QPointF& pixel) override
    {
        if (const std::optional<dvec3> corner = m_viewport.groundAt(pixel))
            m_corners.append(*corner);
        else
            emit m_workspace.noted(Tr::tr("There is no surface under the cursor."));
    }
    void hover(const QPointF& pixel) override
    {
        m_next = m_corners.isEmpty() ? std::nullopt : m_viewport.groundAt(pixel);
    }
    bool finish() override
    {
        if (m_corners.size() >= 3)
            m_workspace.selection().setArea(std::exchange(m_corners, {}));
        return true;
    }
    bool cancel() override { return !std::exchange(m_corners, {}).isEmpty(); }
    void paint(QPainter& painter, const View& view) const override
    {
        painter.setPen(QPen(QColor(0, 200, 255), 2));
        for (qsizetype at = 0; at < m_corners.size(); ++at)
            paintLine(painter, view, m_corners[at], m_corners.value(at + 1, m_next.value_or(m_corners[at])));
    }

private:
    QList<dvec3> m_corners;
    std::optional<dvec3> m_next;
};

class LightTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr("Click a surface to place a light above it. Drag a light to move it.");
    }

    bool grab(const QPointF& pixel) override
    {
        const QList<Light>& lights = m_workspace.project().lights;
        const auto found = std::find_if(lights.begin(), lights.end(),
                                        [&](const Light& light) { return isUnder(pixel, light.position); });
        if (found != lights.end())
            m_workspace.selection().setCurrentLight(found - lights.begin());
        return found != lights.end();
    }

    void drag(const QPointF& pixel) override
    {
        const qsizetype index = m_workspace.selection().currentLight();
        if (index < 0)
            return;
        const dvec3 position = m_workspace.project().lights[index].position;
        const dvec3 up = m_workspace.scene().ground().upAt(position);
        const Ray ray = rayThrough(pixel);
        if (const double distance = glm::dot(position - ray.origin, up) / glm::dot(ray.direction, up);
            distance > 0 && distance < 1e6)
            m_workspace.document().edit(
                Tr::tr("Move light"), [&](Project& project) { project.lights[index].position = ray.at(distance); },
                "light position");
    }

    void click(const QPointF& pixel) override
    {
        // The next light is like the selected one, or else suits the size of the data.
        const qsizetype current = m_workspace.selection().currentLight();
        Light light = m_workspace.project().lights.value(current, {.castsShadows = true});
        if (const std::optional<Volume> bounds = m_workspace.scene().bounds();
            current < 0 && bounds && bounds->radius() < light.range) {
            light.intensity *= float(std::pow(bounds->radius() / light.range, 2));
            light.range = float(bounds->radius());
        }
        const dvec3 foot = m_viewport.anchorAt(pixel);
        light.position = foot + m_workspace.scene().ground().upAt(foot) * (light.range / 6.0);
        m_workspace.document().edit(Tr::tr("Add light"), [&](Project& project) { project.lights.append(light); });
        m_workspace.selection().setCurrentLight(m_workspace.project().lights.size() - 1);
    }
};

} // namespace

double Tool::alongAxis(const Ray& axis, const QPointF& pixel) const
{
    const Ray ray = rayThrough(pixel);
    const dvec3 across = axis.direction - ray.direction * glm::dot(axis.direction, ray.direction);
    return glm::dot(ray.origin - axis.origin, across) / std::max(glm::dot(across, across), 1e-4);
}

std::unique_ptr<Tool> createTool(ToolKind kind, Viewport& viewport)
{
    switch (kind) {
    case ToolKind::Identify: return std::make_unique<IdentifyTool>(viewport);
    case ToolKind::SelectArea: return std::make_unique<SelectAreaTool>(viewport);
    case ToolKind::Section: return createSectionTool(viewport);
    case ToolKind::Light: return std::make_unique<LightTool>(viewport);
    case ToolKind::Place: return createPlaceTool(viewport);
    default: return createMeasureTool(Measurement::Kind(int(kind) - int(ToolKind::Point)), viewport);
    }
}

} // namespace tilescope
