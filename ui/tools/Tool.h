#pragma once

#include "ui/Viewport.h"

class QPainter;

namespace tilescope {

/// What clicks in the view do. Whatever a tool does not take moves the camera.
class Tool {
public:
    explicit Tool(Viewport& viewport) : m_viewport(viewport), m_workspace(viewport.workspace()) {}
    virtual ~Tool() = default;

    /// For the status bar.
    virtual QString hint() const = 0;
    /// Returns whether the press took hold of something, which drag() then moves.
    virtual bool grab(const QPointF&) { return false; }
    virtual void drag(const QPointF&) {}
    virtual void drop(const QPointF&) {}
    virtual void click(const QPointF&) {}
    virtual void hover(const QPointF&) {}
    /// A double click, a right click or Enter. Returns whether it meant something to the tool.
    virtual bool finish() { return false; }
    /// Escape. Returns whether there was something to give up.
    virtual bool cancel() { return false; }
    virtual void paint(QPainter&, const View&) const {}

protected:
    bool isUnder(const QPointF& pixel, const dvec3& point) const { return isUnder(m_workspace.view(), pixel, point); }
    static bool isUnder(const View& view, const QPointF& pixel, const dvec3& point)
    {
        constexpr double reach = 10;
        const std::optional<dvec2> at = view.project(point);
        return at && glm::distance(*at, dvec2(pixel.x(), pixel.y())) < reach;
    }

    Ray rayThrough(const QPointF& pixel) const { return m_workspace.view().rayThrough({pixel.x(), pixel.y()}); }
    /// How far along an axis lies the point that is nearest to the pixel's ray.
    double alongAxis(const Ray& axis, const QPointF& pixel) const;

    Viewport& m_viewport;
    Workspace& m_workspace;
};

enum class ToolKind { Identify, Point, Distance, Polyline, Area, SelectArea, Section, Light, Place };

std::unique_ptr<Tool> createTool(ToolKind kind, Viewport& viewport);
std::unique_ptr<Tool> createMeasureTool(Measurement::Kind kind, Viewport& viewport);
std::unique_ptr<Tool> createSectionTool(Viewport& viewport);
std::unique_ptr<Tool> createPlaceTool(Viewport& viewport);

} // namespace tilescope
