#include "core/query/Placing.h"
#include "ui/Theme.h"
#include "ui/ViewInput.h"
#include "ui/dialogs/CrsDialog.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"
#include "ui/docks/SourceForm.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace tilescope {
namespace {

class LayerSettingsPanel : public Panel {
public:
    LayerSettingsPanel(Workspace& workspace, ViewInput& input) : Panel(workspace)
    {
        // Outside the form: beside a label that wraps, Qt 6.4 gives a hidden row's height of 0 to some other row.
        m_layout->addWidget(m_state);
        m_layout->addWidget(m_source);
        m_layout->addWidget(m_details);

        m_form->setContentsMargins(2, 2, 2, 2);
        addNumber(Tr::tr("Opacity"), &LayerSettings::opacity, 0, 1, 2, {})->setSingleStep(0.1);
        QDoubleSpinBox* detail = addNumber(Tr::tr("Detail factor"), &LayerSettings::detail, 0.05, 32, 2, " ×");
        detail->setSingleStep(0.25);
        detail->setToolTip(Tr::tr("Above 1, this layer shows finer tiles than the others."));
        m_offset = addNumber(Tr::tr("Height offset"), &LayerSettings::heightOffset, -1e5, 1e5, 3, " m");
        m_shifts = {addNumber(Tr::tr("Shift east"), &LayerSettings::eastShift, -1e4, 1e4, 3, " m"),
                    addNumber(Tr::tr("Shift north"), &LayerSettings::northShift, -1e4, 1e4, 3, " m")};
        m_crs->setPlaceholderText(Tr::tr("Earth-centred or local"));
        m_crs->setToolTip(Tr::tr("For a tileset in projected coordinates, such as EPSG:3857."));
        connect(m_crs, &QLineEdit::editingFinished, this, [this] { assignCrs(); });
        QAction* searchCrs = m_crs->addAction(icon("globe"), QLineEdit::TrailingPosition);
        searchCrs->setText(Tr::tr("Search"));
        connect(searchCrs, &QAction::triggered, this,
                [this] { askCrsOfLayer(this, m_workspace, m_workspace.currentLayer()->settings().id); });
        m_form->addRow(Tr::tr("Source CRS"), m_crs);
        QToolButton* place =
            iconButton("pin", Tr::tr("Place by clicking"), [&input] { input.setTool(ToolKind::Place); });
        m_placing = row({m_isPlaced, nullptr, place});
        m_form->addRow(m_placing);
        addSiteNumber(Tr::tr("Latitude"), &Site::latitude, -90, 90, 7, "°")->setSingleStep(1e-5);
        addSiteNumber(Tr::tr("Longitude"), &Site::longitude, -180, 180, 7, "°")->setSingleStep(1e-5);
        addSiteNumber(Tr::tr("Height"), &Site::height, -1e5, 1e7, 3, " m")->setToolTip(Tr::tr("WGS 84 ellipsoid"));
        addSiteNumber(Tr::tr("Heading"), &Site::heading, -360, 360, 1, "°");
        addSiteNumber(Tr::tr("Scale"), &Site::scale, 1e-4, 1e5, 4, " ×")->setSingleStep(0.1);
        m_faults = iconButton({}, Tr::tr("For faulty data"), [this] { refresh(); });
        m_faults->setCheckable(true);
        m_faults->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_form->addRow(m_faults);
        addFlag(Tr::tr("Draw both sides of faces"), &LayerSettings::isTwoSided,
                Tr::tr("Try this if walls or roofs are missing from one side."));
        addFlag(Tr::tr("Do not cull by bounding volumes"), &LayerSettings::ignoresBounds,
                Tr::tr("Try this if content vanishes near the edge of the view."));
        addFlag(
            Tr::tr("Refine external tilesets by REPLACE"), &LayerSettings::externalRootsReplace,
            Tr::tr(
                "Try this if coarse and fine tiles show together. It applies to external tilesets that state no refinement."));

        auto* basemap = new QFormLayout;
        basemap->addRow(Tr::tr("Basemap"), m_basemap);
        m_layout->addLayout(basemap);
        m_layout->addStretch();
        follow({&Workspace::projectChanged});
        // The attributes of a tileset are known only once some of it is drawn.
        connect(&workspace, &Workspace::sceneChanged, this, [this] {
            if (isVisible())
                m_source->refresh();
        });
    }

private:
    QDoubleSpinBox* addNumber(const QString& label, double LayerSettings::* member, double least, double most,
                              int decimals, const QString& suffix)
    {
        QDoubleSpinBox* box = numberBox(least, most, decimals, suffix, [=, this](double value) {
            m_workspace.document().editLayer(label, [&](LayerSettings& layer) { layer.*member = value; }, label);
        });
        m_form->addRow(label, box);
        m_updates.emplace_back([=](const LayerSettings& layer) { showValue(box, layer.*member); });
        return box;
    }

    QDoubleSpinBox* addSiteNumber(const QString& label, double Site::* member, double least, double most, int decimals,
                                  const QString& suffix)
    {
        QDoubleSpinBox* box = numberBox(least, most, decimals, suffix, [=, this](double value) {
            m_workspace.document().editLayer(
                Tr::tr("Place layer"),
                [&](LayerSettings& layer) { layer.site.emplace(layer.site.value_or(Site())).*member = value; }, label);
        });
        m_form->addRow(label, box);
        m_updates.emplace_back([=, this](const LayerSettings& layer) {
            showValue(box, layer.site.value_or(Site()).*member);
            m_form->setRowVisible(box, bool(layer.site));
        });
        return box;
    }

    void addFlag(const QString& label, bool LayerSettings::* member, const QString& advice)
    {
        QAbstractButton* box = checkBox(label, [=, this](bool isOn) {
            m_workspace.document().editLayer(label, [&](LayerSettings& layer) { layer.*member = isOn; });
        });
        box->setToolTip(plainToolTip(advice));
        m_form->addRow(box);
        m_updates.emplace_back([=, this](const LayerSettings& layer) {
            box->setChecked(layer.*member);
            // One that is on never hides.
            m_form->setRowVisible(box, isOfTileset() && (m_faults->isChecked() || layer.*member));
        });
    }

    bool isOfTileset() const { return !m_workspace.currentLayer() || !m_workspace.currentLayer()->facts(); }

    void refresh() override
    {
        const Layer* current = m_workspace.currentLayer();
        m_form->setRowVisible(m_faults, isOfTileset());
        m_faults->setArrowType(m_faults->isChecked() ? Qt::DownArrow : Qt::RightArrow);
        const LayerSettings settings = current ? current->settings() : LayerSettings();
        m_details->setEnabled(current);
        for (const auto& show : m_updates)
            show(settings);
        m_source->refresh();
        m_form->setRowVisible(m_placing, isOfTileset());
        for (QDoubleSpinBox* shift : m_shifts)
            m_form->setRowVisible(shift, isOfTileset());
        m_form->setRowVisible(m_offset, !current || current->kind() != SourceKind::Imagery);
        m_form->setRowVisible(m_crs, isOfTileset() || !settings.crs.isEmpty());
        m_crs->setText(settings.crs);
        m_isPlaced->setChecked(bool(settings.site));
        m_isPlaced->setEnabled(settings.crs.isEmpty());
        const bool isLocal = current && current->bounds() && !current->isGeoreferenced();
        m_state->setText(current && current->failure() ? current->failure()->message
                         : isLocal                     ? Tr::tr("Not georeferenced. Give its CRS, or place it.")
                                                       : QString());
        m_state->setVisible(!m_state->text().isEmpty());
        const Basemap& basemap = m_workspace.project().basemap;
        m_basemap->setCurrentIndex(basemap.urlTemplate.isEmpty() ? 0 : basemap == Basemap::openStreetMap() ? 1 : 2);
    }

    /// For edits that take a layer somewhere else altogether.
    void editAndFollow(const QString& description, const std::function<void(LayerSettings&)>& change)
    {
        const bool wasOnGlobe = m_workspace.scene().ground().isGlobe;
        const QString crs = m_workspace.currentLayer() ? m_workspace.currentLayer()->settings().crs : QString();
        m_workspace.document().editLayer(description, change);
        const Layer* layer = m_workspace.currentLayer();
        if (m_workspace.scene().ground().isGlobe != wasOnGlobe || (layer && layer->settings().crs != crs))
            m_workspace.framer().frameWhenOpen();
    }

    void assignCrs()
    {
        const QString typed = m_crs->text().trimmed();
        if (const auto crs = typed.isEmpty() ? std::shared_ptr<const Crs>() : Crs::create(typed))
            editAndFollow(Tr::tr("Source CRS"),
                          [&](LayerSettings& layer) { layer.crs = *crs ? (*crs)->definition() : QString(); });
        else
            emit m_workspace.failed(crs.failure().message);
    }

    /// A georeferenced layer starts where it is, and any other where the camera looks.
    Site firstSiteOf(const Layer& layer) const
    {
        if (layer.isGeoreferenced())
            return presentSiteOf(m_workspace.query(), layer);
        if (!m_workspace.scene().ground().isGlobe)
            return {};
        const Camera& camera = m_workspace.camera();
        const Geodetic place =
            wgs84::toGeodetic(camera.position + camera.direction * m_workspace.viewer().distanceAhead(camera));
        return {place.longitude, place.latitude, place.height};
    }

    void setPlaced(bool isPlaced)
    {
        editAndFollow(Tr::tr("Place layer"), [&](LayerSettings& layer) {
            layer.site = isPlaced ? std::optional(firstSiteOf(*m_workspace.currentLayer())) : std::nullopt;
        });
    }

    void chooseBasemap(int choice)
    {
        const std::optional<Basemap> basemap = choice == 0   ? Basemap()
                                               : choice == 1 ? Basemap::openStreetMap()
                                                             : askBasemap(this, m_workspace.project().basemap);
        if (basemap)
            m_workspace.document().edit(Tr::tr("Basemap"), [&](Project& project) { project.basemap = *basemap; });
        refresh();
    }

    QToolButton* m_faults = nullptr;
    SourceForm* m_source = new SourceForm(m_workspace);
    QList<QDoubleSpinBox*> m_shifts;
    QDoubleSpinBox* m_offset = nullptr;
    QLayout* m_placing = nullptr;
    QWidget* m_details = new QWidget;
    QFormLayout* m_form = new QFormLayout(m_details);
    QLabel* m_state = plainLabel();
    QLineEdit* m_crs = new QLineEdit;
    QAbstractButton* m_isPlaced = checkBox(Tr::tr("Place on the globe"), [this](bool isOn) { setPlaced(isOn); });
    QComboBox* m_basemap = choiceBox({Tr::tr("None"), "OpenStreetMap", Tr::tr("XYZ or TMS template…")},
                                     [this](int choice) { chooseBasemap(choice); });
    std::vector<std::function<void(const LayerSettings&)>> m_updates;
};

} // namespace

Panel* createLayerSettingsPanel(Workspace& workspace, ViewInput& input)
{
    return new LayerSettingsPanel(workspace, input);
}

} // namespace tilescope
