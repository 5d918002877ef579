#include "core/project/Coordinates.h"
#include "ui/ViewInput.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/Controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace tilescope {

namespace {

class SectionPanel : public Panel {
public:
    SectionPanel(Workspace& workspace, ViewInput& input) : Panel(workspace), m_input(input)
    {
        m_layout->addWidget(textButton(Tr::tr("Cut along a line"), [this] {
            m_input.setTool(ToolKind::Distance);
            m_awaitsLine = true;
            emit m_workspace.noted(Tr::tr("Click two points. What lies on their right is cut away."));
        }));
        connect(&input, &ViewInput::toolChanged, this, [this] { m_awaitsLine = false; });
        connect(&workspace, &Workspace::measured, this, &SectionPanel::takeLine);

        m_position->setObjectName("sectionPosition");
        m_thickness->setObjectName("sectionThickness");
        m_thickness->setSpecialValueText(Tr::tr("All behind it"));
        m_facing->setWrapping(true);
        connect(m_position, &QLineEdit::editingFinished, this, &SectionPanel::takePosition);
        auto* form = new QFormLayout(m_details);
        form->setContentsMargins({});
        form->addRow(Tr::tr("Position"), m_position);
        form->addRow(Tr::tr("Looking towards"), m_facing);
        form->addRow(Tr::tr("Looking down"), m_tilt);
        form->addRow(Tr::tr("Thickness"), m_thickness);
        form->addRow(textButton(Tr::tr("Look at the cut"), [this] { face(); }));
        m_layout->addWidget(m_details);
        m_layout->addStretch();
        follow({&Workspace::projectChanged});
    }

private:
    Section::Cut plane() const { return m_workspace.project().section.plane.value_or(Section::Cut()); }
    dmat3 frameAt(const dvec3& position) const { return m_workspace.scene().ground().frameAt(position); }

    void refresh() override
    {
        const Section& section = m_workspace.project().section;
        m_details->setEnabled(section.plane.has_value());
        m_position->setText(
            section.plane
                ? readoutOf(plane().center, m_workspace.scene().ground(), m_workspace.scene().readoutCrs()).plain
                : QString());
        const Camera ahead{.direction = -plane().axes[2], .up = plane().axes[1]};
        const Orientation orientation = section.plane ? ahead.orientation(frameAt(plane().center)) : Orientation{0, 0};
        showValue(m_facing, glm::mod(orientation.heading, 360.0));
        showValue(m_tilt, 0 - orientation.pitch);
        showValue(m_thickness, section.thickness);
    }

    void edit(const std::function<void(Section&)>& change)
    {
        m_workspace.document().edit(
            Tr::tr("Move section"), [&](Project& project) { change(project.section); }, "section");
    }

    void turn()
    {
        Camera ahead;
        ahead.orient(frameAt(plane().center), {m_facing->value(), -m_tilt->value()});
        edit([&](Section& section) {
            section.plane = {plane().center, {ahead.right(), ahead.up, -ahead.direction}, plane().half};
        });
    }

    void takePosition()
    {
        if (!m_position->isModified())
            return;
        m_position->setModified(false);
        const Ground ground = m_workspace.scene().ground();
        const Result<TypedPlace> place = parseCoordinate(m_position->text(), ground, m_workspace.scene().readoutCrs(),
                                                         ground.heightOf(plane().center));
        if (!place)
            return emit m_workspace.failed(place.failure().message);
        edit([&](Section& section) { section.plane = {place->position, plane().axes, plane().half}; });
    }

    void takeLine()
    {
        if (!m_awaitsLine)
            return;
        const QList<dvec3> ends = m_workspace.project().measurements.last().points;
        const dvec3 center = (ends.first() + ends.last()) / 2.0;
        const dvec3 up = frameAt(center)[2];
        const dvec3 rightwards = glm::cross(ends.last() - ends.first(), up);
        const double length = glm::length(rightwards);
        if (length < 0.001)
            return emit m_workspace.failed(Tr::tr("the line has no length, seen from above"));
        const dvec3 away = rightwards / length;
        m_workspace.document().edit(Tr::tr("Section"), [&](Project& project) {
            project.measurements.removeLast();
            project.section.plane = {
                center, {glm::cross(up, away), up, away}, dvec3(length / 2, length / 6, length / 6)};
        });
        m_input.setTool(ToolKind::Section);
    }

    void face()
    {
        const Section::Cut cut = plane();
        const View view = m_workspace.view();
        const double height = 2.4 * cut.half.x * view.size.height() / view.size.width();
        m_workspace.cameraControl().setCamera({.position = cut.center + cut.axes[2] * height,
                                               .direction = -cut.axes[2],
                                               .up = cut.axes[1],
                                               .orthoHeight = height});
    }

    ViewInput& m_input;
    bool m_awaitsLine = false;
    QWidget* m_details = new QWidget;
    QLineEdit* m_position = new QLineEdit;
    QDoubleSpinBox* m_facing = numberBox(0, 360, 2, "°", [this](double) { turn(); });
    QDoubleSpinBox* m_tilt = numberBox(-90, 90, 2, "°", [this](double) { turn(); });
    QDoubleSpinBox* m_thickness = numberBox(
        0, 1e5, 3, " m", [this](double metres) { edit([&](Section& section) { section.thickness = metres; }); });
};

} // namespace

Panel* createSectionPanel(Workspace& workspace, ViewInput& input)
{
    return new SectionPanel(workspace, input);
}

} // namespace tilescope
