#include "core/io/OutputFile.h"
#include "core/project/Measure.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/PropertyTree.h"

namespace tilescope {
namespace {

class MeasurementsPanel : public Panel {
public:
    explicit MeasurementsPanel(Workspace& workspace) : Panel(workspace)
    {
        m_tree->setAccessibleName(Tr::tr("Measurements"));
        m_tree->setRootIsDecorated(false);
        m_tree->setColumnWidth(0, 80);
        setEmptyHint(m_tree, Tr::tr("Choose a measuring tool in the toolbar, and click in the view."));
        m_layout->addLayout(row({m_export, iconButton("copy", Tr::tr("Copy"), [this] { m_tree->copy(); }), nullptr,
                                 removeButton(m_tree, Tr::tr("Delete measurements"), [this] { removeSelected(); })}));
        m_layout->addWidget(m_tree);
        connect(m_tree, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
            Box box;
            for (const dvec3& point : m_workspace.project().measurements[index.row()].points)
                box.add(point);
            m_workspace.cameraControl().flyTo(Volume::sphere(box.center(), std::max(glm::length(box.size()), 5.0)));
        });
        follow({&Workspace::projectChanged});
    }

private:
    void refresh() override
    {
        m_export->setEnabled(!m_workspace.project().measurements.isEmpty());
        m_tree->clear();
        for (const Measurement& measurement : m_workspace.project().measurements)
            m_tree->add(Properties{
                {kindName(measurement.kind),
                 describe(measurement, m_workspace.scene().ground(), m_workspace.scene().readoutCrs()).join("; ")}});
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
        const Result<QByteArray> json = toGeoJson(m_workspace.project().measurements, m_workspace.scene().ground());
        if (!json)
            return emit m_workspace.failed(json.failure().message);
        if (const QString path =
                askFileToSave(this, Tr::tr("Export measurements"), "GeoJSON (*.geojson)", "measurements.geojson");
            !path.isEmpty())
            m_workspace.succeeded(writeAtomically(path, *json));
    }

    QAbstractButton* m_export = textButton(Tr::tr("Export…"), [this] { save(); });
    PropertyTree* m_tree = new PropertyTree;
};

} // namespace

Panel* createMeasurementsPanel(Workspace& workspace)
{
    return new MeasurementsPanel(workspace);
}

} // namespace tilescope
