#include "render/Overlay.h"
#include "ui/tools/Tool.h"

#include <QPainter>

namespace tilescope {
namespace {

/// A square slides a face along its axis. A disc turns the whole about the vertical, or tilts the plane.
struct Handle {
    enum class Kind { Slide, Turn, Tilt };

    Kind kind;
    bool isOfBox;
    int axis = 2;
    double side = 1;

    dvec3 position(const Section::Cut& cut) const
    {
        if (kind == Kind::Slide)
            return cut.center + cut.axes[axis] * (isOfBox ? side * cut.half[axis] : 0);
        return cut.center + cut.axes * (cut.half * (isOfBox              ? dvec3(1)
                                                    : kind == Kind::Turn ? dvec3(1, 0, 0)
                                                                         : dvec3(0, 1, 0)));
    }
};

std::vector<Handle> handlesOf(const Section& section)
{
    std::vector<Handle> handles;
    if (section.plane)
        handles = {{Handle::Kind::Slide, false}, {Handle::Kind::Turn, false}, {Handle::Kind::Tilt, false}};
    for (int face = 0; section.box && face < 7; ++face)
        handles.push_back({face < 6 ? Handle::Kind::Slide : Handle::Kind::Turn, true, face / 2, face % 2 ? 1.0 : -1.0});
    return handles;
}

class SectionTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override
    {
        return Tr::tr("Drag a square to move a face of the section, or a disc to turn it.");
    }

    bool grab(const QPointF& pixel) override
    {
        const Section& section = m_workspace.project().section;
        for (const Handle& handle : handlesOf(section)) {
            m_before = *(handle.isOfBox ? section.box : section.plane);
            m_held = handle;
            m_pressed = pixel;
            if (isUnder(pixel, handle.position(m_before)))
                return true;
        }
        return false;
    }

    void drag(const QPointF& pixel) override
    {
        const Section::Cut cut = m_held.kind == Handle::Kind::Slide ? slid(pixel) : turned(pixel);
        m_workspace.document().edit(
            Tr::tr("Move section"),
            [&](Project& project) { (m_held.isOfBox ? project.section.box : project.section.plane) = cut; }, "section");
    }

    void paint(QPainter& painter, const View& view) const override
    {
        const QColor color(255, 110, 60);
        const Section& section = m_workspace.project().section;
        painter.setPen(QPen(color, 1.5));
        if (section.plane)
            paintVolume(painter, view,
                        {section.plane->center, section.plane->axes, section.plane->half * dvec3(1, 1, 0)});
        if (section.box)
            paintVolume(painter, view, {section.box->center, section.box->axes, section.box->half});
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(color);
        for (const Handle& handle : handlesOf(section)) {
            const std::optional<dvec2> at =
                view.project(handle.position(*(handle.isOfBox ? section.box : section.plane)));
            const double rounding = handle.kind == Handle::Kind::Slide ? 0 : 6;
            if (at)
                painter.drawRoundedRect(QRectF(at->x - 6, at->y - 6, 12, 12), rounding, rounding);
        }
    }

private:
    Section::Cut slid(const QPointF& pixel) const
    {
        Section::Cut cut = m_before;
        const Ray axis{m_held.position(cut), cut.axes[m_held.axis] * m_held.side};
        double shift = alongAxis(axis, pixel) - alongAxis(axis, m_pressed);
        if (m_held.isOfBox) {
            shift = std::max(shift / 2, -0.999 * cut.half[m_held.axis]);
            cut.half[m_held.axis] += shift;
        }
        cut.center += axis.direction * shift;
        return cut;
    }

    Section::Cut turned(const QPointF& pixel) const
    {
        Section::Cut cut = m_before;
        const dvec3 axis =
            m_held.kind == Handle::Kind::Tilt ? cut.axes[0] : m_workspace.scene().ground().upAt(cut.center);
        const QPointF moved = pixel - m_pressed;
        const double degrees = (m_held.kind == Handle::Kind::Tilt ? moved.y() : moved.x()) / 2;
        cut.axes = glm::mat3_cast(glm::angleAxis(glm::radians(std::round(degrees)), axis)) * cut.axes;
        return cut;
    }

    Handle m_held{};
    Section::Cut m_before;
    QPointF m_pressed;
};

} // namespace

std::unique_ptr<Tool> createSectionTool(Viewport& viewport)
{
    return std::make_unique<SectionTool>(viewport);
}

} // namespace tilescope
