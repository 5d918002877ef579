#include "core/model/Color.h"
#include "core/project/LightsFile.h"
#include "ui/ViewInput.h"
#include "ui/docks/Panel.h"
#include "ui/docks/SunForm.h"
#include "ui/widgets/FileDialogs.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QListView>

namespace tilescope {
namespace {

QColor colorOf(const Light& light)
{
    const vec3 srgb = srgbFromLinear(light.color);
    return QColor::fromRgbF(srgb.r, srgb.g, srgb.b);
}

class LightList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& = {}) const override { return int(m_lights.size()); }
    QVariant data(const QModelIndex& index, int role) const override
    {
        const Light& light = m_lights[index.row()];
        if (role == Qt::DecorationRole)
            return colorOf(light);
        return role == Qt::DisplayRole
                   ? Tr::tr("%L1: %L2 cd, %L3 m").arg(index.row() + 1).arg(light.intensity).arg(light.range)
                   : QVariant();
    }
    void setLights(const QList<Light>& lights)
    {
        if (lights.size() == m_lights.size()) {
            m_lights = lights;
            return;
        }
        beginResetModel();
        m_lights = lights;
        endResetModel();
    }

private:
    QList<Light> m_lights;
};

class LightsPanel : public Panel {
public:
    LightsPanel(Workspace& workspace, ViewInput& input) : Panel(workspace)
    {
        m_layout->addWidget(m_sun);

        m_list->setModel(m_model);
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({12, 12});
        m_list->setLayoutMode(QListView::Batched);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setAccessibleName(Tr::tr("Lights"));
        m_list->setMinimumHeight(60);
        setEmptyHint(m_list, Tr::tr("Place lights by clicking, or import street lamps."));
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
            if (index.row() != m_workspace.selection().currentLight())
                m_workspace.selection().setCurrentLight(index.row());
        });
        connect(m_list, &QListView::activated, this, [this](const QModelIndex& index) {
            const Light& light = m_workspace.project().lights[index.row()];
            m_workspace.cameraControl().flyTo(Volume::sphere(light.position, light.range));
        });
        m_layout->addLayout(
            row({iconButton("light", Tr::tr("Place and move lights"), [&input] { input.setTool(ToolKind::Light); }),
                 iconButton("open", Tr::tr("Import lights…"), [this] { import(); }),
                 removeButton(m_list, Tr::tr("Delete lights"), [this] { removeSelected(); }), nullptr, m_animates}));
        m_layout->addWidget(m_list, 1);
        m_layout->addWidget(m_details);
        m_form->setContentsMargins({});
        m_form->addRow(Tr::tr("Colour"), m_color);
        addNumber(Tr::tr("Intensity"), &Light::intensity, 0, 1e9, " cd")->setSingleStep(100);
        addNumber(Tr::tr("Range"), &Light::range, 0.01, 1e6, " m");
        m_form->addRow(Tr::tr("Height"), m_height);
        m_form->addRow(Tr::tr("Spot cone"), m_cone);
        m_cone->setSpecialValueText(Tr::tr("None"));
        m_form->addRow(m_castsShadows);
        m_form->addRow(m_duskToDawn);
        m_layout->addWidget(m_showsCells);

        m_animation.setInterval(16);
        connect(&m_animation, &QTimer::timeout, this, [this] {
            m_workspace.animate([this](Display& display) { display.lightSeconds = double(m_clock.elapsed()) / 1000; });
        });
        follow({&Workspace::projectChanged, &Workspace::currentLightChanged});
    }

private:
    QDoubleSpinBox* addNumber(const QString& label, float Light::* member, double least, double most,
                              const QString& suffix)
    {
        QDoubleSpinBox* box = numberBox(least, most, 2, suffix, [=, this](double value) {
            changeSelected([&](Light& light) { light.*member = float(value); });
        });
        m_form->addRow(label, box);
        m_numbers.emplace_back(box, member);
        return box;
    }

    void refresh() override
    {
        const Project& project = m_workspace.project();
        m_sun->refresh();
        const qsizetype current = m_workspace.selection().currentLight();
        m_model->setLights(project.lights);
        if (m_list->currentIndex().row() != current)
            m_list->setCurrentIndex(m_model->index(int(current)));
        m_list->viewport()->update();
        m_details->setVisible(current >= 0);
        m_showsCells->setChecked(m_workspace.viewer().display.showsLightCells);
        const Light light = project.lights.value(current);
        for (const auto& [box, member] : m_numbers)
            showValue(box, light.*member);
        showValue(m_height, m_workspace.scene().ground().heightOf(light.position));
        showValue(m_cone, light.isSpot() ? light.outerCone : 0);
        m_duskToDawn->setChecked(light.duskToDawn);
        m_castsShadows->setChecked(light.castsShadows);
        QPixmap swatch(32, 12);
        swatch.fill(colorOf(light));
        m_color->setIcon(swatch);
    }

    std::vector<int> selectedRows() const
    {
        std::vector<int> rows;
        for (const QItemSelectionRange& range : m_list->selectionModel()->selection()) {
            for (int index = range.top(); index <= range.bottom(); ++index)
                rows.push_back(index);
        }
        return rows;
    }

    void changeSelected(const std::function<void(Light&)>& change)
    {
        m_workspace.document().edit(
            Tr::tr("Change lights"),
            [&](Project& project) {
                for (const int index : selectedRows())
                    change(project.lights[index]);
            },
            "lights");
    }

    void removeSelected()
    {
        m_workspace.document().edit(Tr::tr("Delete lights"), [&](Project& project) {
            for (const int index : selectedRows())
                project.lights[index].range = 0;
            project.lights.removeIf([](const Light& light) { return light.range == 0; });
        });
        m_workspace.selection().setCurrentLight(-1);
    }

    void chooseColor()
    {
        const QColor color = QColorDialog::getColor(
            colorOf(m_workspace.project().lights.value(m_workspace.selection().currentLight())), this);
        if (color.isValid())
            changeSelected(
                [&](Light& light) { light.color = linearFromSrgb({color.redF(), color.greenF(), color.blueF()}); });
    }

    void setHeight(double height)
    {
        const Ground ground = m_workspace.scene().ground();
        changeSelected([&](Light& light) {
            light.position += ground.upAt(light.position) * (height - ground.heightOf(light.position));
        });
    }

    void setCone(double degrees)
    {
        changeSelected([&](Light& light) {
            light.direction = degrees == 0     ? vec3(0)
                              : light.isSpot() ? light.direction
                                               : vec3(-m_workspace.scene().ground().upAt(light.position));
            light.outerCone = float(std::max(degrees, 1.0));
            light.innerCone = 0.6F * light.outerCone;
        });
    }

    void import()
    {
        const QString path =
            askFileToOpen(this, Tr::tr("Import lights"), Tr::tr("Lights") + " (*.json *.geojson *.csv *.tsv *.txt)");
        if (path.isEmpty())
            return;
        if (const Result<QList<Light>> lights = readLightsFile(path))
            m_workspace.document().edit(Tr::tr("Import lights"), [&](Project& project) { project.lights += *lights; });
        else
            emit m_workspace.failed(lights.failure().message);
    }

    void setAnimated(bool isOn)
    {
        m_clock.start();
        isOn ? m_animation.start() : m_animation.stop();
        m_workspace.changeDisplay([](Display& display) { display.lightSeconds.reset(); });
    }

    SunForm* m_sun = new SunForm(m_workspace);
    LightList* m_model = new LightList(this);
    QListView* m_list = new QListView;
    QWidget* m_details = new QWidget;
    QFormLayout* m_form = new QFormLayout(m_details);
    std::vector<std::pair<QDoubleSpinBox*, float Light::*>> m_numbers;
    QAbstractButton* m_color = textButton(Tr::tr("Choose…"), [this] { chooseColor(); });
    QDoubleSpinBox* m_height = numberBox(-1e6, 1e8, 2, " m", [this](double height) { setHeight(height); });
    QDoubleSpinBox* m_cone = numberBox(0, 90, 0, "°", [this](double degrees) { setCone(degrees); });
    QAbstractButton* m_duskToDawn = checkBox(Tr::tr("Only from dusk to dawn"), [this](bool isOn) {
        changeSelected([isOn](Light& light) { light.duskToDawn = isOn; });
    });
    QAbstractButton* m_castsShadows = checkBox(Tr::tr("Casts shadows"), [this](bool isOn) {
        changeSelected([isOn](Light& light) { light.castsShadows = isOn; });
    });
    QAbstractButton* m_animates = checkBox(Tr::tr("Animate"), [this](bool isOn) { setAnimated(isOn); });
    QAbstractButton* m_showsCells = checkBox(Tr::tr("Heat map of lights per cell"), [this](bool isOn) {
        m_workspace.changeDisplay([isOn](Display& display) { display.showsLightCells = isOn; });
    });
    QTimer m_animation;
    QElapsedTimer m_clock;
};

} // namespace

Panel* createLightsPanel(Workspace& workspace, ViewInput& input)
{
    return new LightsPanel(workspace, input);
}

} // namespace tilescope
