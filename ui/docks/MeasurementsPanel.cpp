#include "core/project/Measure.h"
#include "core/survey/SurveyExport.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/PropertyTree.h"

#include <QBoxLayout>
#include <QInputDialog>

namespace tilescope {

namespace {

class MeasurementsPanel : public Panel {
public:
    explicit MeasurementsPanel(Workspace& workspace) : Panel(workspace)
    {
        m_tree->setAccessibleName(Tr::tr("Measurements"));
        m_tree->setColumnWidth(0, 110);
        setEmptyHint(m_tree, Tr::tr("Choose a measuring tool in the toolbar, and click in the view."));
        QAbstractButton* snap =
            checkBox(Tr::tr("Snap"), [&workspace](bool isOn) { workspace.selection().snaps = isOn; });
        snap->setChecked(workspace.selection().snaps);
        snap->setToolTip(Tr::tr("Points move to a corner or to another measurement's point that is under the cursor."));
        QToolButton* renaming = iconButton("edit", Tr::tr("Rename…"), [this] { rename(); });
        m_layout->addLayout(
            row({m_export, iconButton("copy", Tr::tr("Copy"), [this] { m_tree->copy(); }), renaming, snap, nullptr,
                 removeButton(m_tree, Tr::tr("Delete measurements"), [this] { removeSelected(); })}));
        m_layout->addWidget(m_tree);
        connect(m_tree, &QTreeWidget::activated, this,
                [this] { flyToPoints(m_workspace, m_workspace.project().measurements.value(currentRow()).points); });
        follow({&Workspace::projectChanged});
    }

private:
    void refresh() override
    {
        m_export->setEnabled(!m_workspace.project().measurements.isEmpty());
        const Ground ground = m_workspace.scene().ground();
        const std::tuple wanted(m_workspace.project().measurements, m_workspace.project().readoutCrs, ground.isGlobe);
        if (std::exchange(m_listed, wanted) == wanted)
            return;
        m_tree->clear();
        const Crs* crs = m_workspace.scene().readoutCrs();
        for (const Measurement& measurement : m_workspace.project().measurements) {
            m_tree->add(Properties{{nameOf(measurement), describe(measurement, ground, crs).join("; ")}});
            if (measurement.points.size() < 3)
                continue;
            Properties legs;
            for (const Leg& leg : legsOf(measurement, ground, crs))
                legs.append({Tr::tr("Segment %1").arg(legs.size() + 1), describe(leg, crs).join("; ")});
            m_tree->add(legs, m_tree->topLevelItem(m_tree->topLevelItemCount() - 1));
        }
    }

    int currentRow() const { return topLevelRowOf(m_tree->currentIndex()); }

    void rename()
    {
        const int index = currentRow();
        if (index < 0)
            return;
        const QString before = m_workspace.project().measurements.value(index).name;
        const QString name =
            QInputDialog::getText(this, Tr::tr("Rename"), Tr::tr("Name"), QLineEdit::Normal, before).simplified();
        if (!name.isEmpty() && index < m_workspace.project().measurements.size())
            m_workspace.document().edit(Tr::tr("Rename"),
                                        [&](Project& project) { project.measurements[index].name = name; });
    }

    void removeSelected()
    {
        m_workspace.document().edit(Tr::tr("Delete measurements"), [this](Project& project) {
            for (int index = m_tree->topLevelItemCount(); index-- > 0;) {
                if (m_tree->topLevelItem(index)->isSelected())
                    project.measurements.remove(index);
            }
        });
    }

    void save()
    {
        const Scene& scene = m_workspace.scene();
        const QString filters =
            QString(scene.ground().isGlobe ? "GeoJSON (*.geojson);;" : "") + "CSV (*.csv);;DXF (*.dxf)";
        if (const QString path = askFileToSave(this, Tr::tr("Export measurements"), filters, "measurements");
            !path.isEmpty())
            m_workspace.succeeded(attempt([&] {
                exportMeasurements(scene.project().measurements, scene.ground(), scene.sharedReadoutCrs(), path);
            }));
    }

    QAbstractButton* m_export = textButton(Tr::tr("Export…"), [this] { save(); });
    PropertyTree* m_tree = new PropertyTree;
    std::tuple<QList<Measurement>, QString, bool> m_listed;
};

} // namespace

void flyToPoints(Workspace& workspace, const QList<dvec3>& points)
{
    Box box;
    for (const dvec3& point : points)
        box.add(point);
    if (!box.isEmpty())
        workspace.cameraControl().flyTo(Volume::sphere(box.center(), std::max(glm::length(box.size()), 5.0)));
}

Panel* createMeasurementsPanel(Workspace& workspace)
{
    return new MeasurementsPanel(workspace);
}

} // namespace tilescope
