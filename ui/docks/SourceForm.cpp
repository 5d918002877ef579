#include "ui/docks/SourceForm.h"

#include "core/gis/MapService.h"
#include "core/query/Placing.h"
#include "ui/dialogs/CrsDialog.h"
#include "ui/docks/DrawnValues.h"
#include "ui/widgets/Controls.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFormLayout>

namespace tilescope {
namespace {

/// Stands in the list of datums for the dialog.
const QString otherDatum = "?";

QList<QPair<QString, QString>> noneOr(const QStringList& names)
{
    QList<QPair<QString, QString>> choices{{{}, Tr::tr("None")}};
    for (const QString& name : names)
        choices.append({name, name});
    return choices;
}

} // namespace

SourceForm::SourceForm(Workspace& workspace) : m_workspace(workspace), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(2, 2, 2, 2);
    m_part = addChoice(Tr::tr("Show"), [](LayerSettings& layer, const QString& name) {
        layer.reading.part = name;
        // They name features of the other table.
        layer.hidden = layer.isolated = {};
        layer.reading.extrusion.clear();
    });
    m_encoding = addChoice(Tr::tr("Tiles hold"), [](LayerSettings& layer, const QString& number) {
        layer.reading.encoding = HeightEncoding(number.toInt());
    });
    m_label = addChoice(Tr::tr("Label by"), [](LayerSettings& layer, const QString& name) { layer.label = name; });
    m_extrusion = addChoice(Tr::tr("Extrude by"), [](LayerSettings& layer, const QString& name) {
        layer.reading.extrusion = name;
        // Features move to other tiles, so their marks would name others.
        layer.hidden = layer.isolated = {};
    });
    m_heights = choiceBox({}, [this](int) { chooseHeights(); });
    m_form->addRow(Tr::tr("Heights above"), m_heights);
    m_flattens = addSwitch(Tr::tr("Ignore heights, and lay on the ground"), [](LayerSettings& layer, bool isOn) {
        layer.reading.isFlattened = isOn;
        layer.hidden = layer.isolated = {};
    });
    m_liesOnTilesets = addSwitch(Tr::tr("Also lay on the tilesets listed before"),
                                 [](LayerSettings& layer, bool isOn) { layer.liesOnTilesets = isOn; });
    m_drop = textButton(Tr::tr("Drop onto the ground"), [this] { dropOntoGround(); });
    m_drop->setToolTip(Tr::tr("Finds the height offset at which the layer stands on the terrain."));
    m_form->addRow(m_drop);
    m_closeHoles = textButton(Tr::tr("Close its holes"), [this] {
        m_workspace.document().editLayer(Tr::tr("Close its holes"), [](LayerSettings& layer) { layer.holes.clear(); });
    });
    m_form->addRow(m_closeHoles);
    m_unjoin = textButton(Tr::tr("Remove the joined file"), [this] {
        m_workspace.document().editLayer(Tr::tr("Remove the joined file"),
                                         [](LayerSettings& layer) { layer.joined.reset(); });
    });
    m_form->addRow(m_unjoin);
}

QComboBox* SourceForm::addChoice(const QString& label, const std::function<void(LayerSettings&, const QString&)>& set)
{
    auto* box = new QComboBox;
    // A service's titles are long, and must not widen the panel.
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [=, this] {
        m_workspace.document().editLayer(label,
                                         [&](LayerSettings& layer) { set(layer, box->currentData().toString()); });
    });
    m_form->addRow(label, box);
    return box;
}

QAbstractButton* SourceForm::addSwitch(const QString& label, const std::function<void(LayerSettings&, bool)>& set)
{
    QAbstractButton* box = checkBox(label, [=, this](bool isOn) {
        m_workspace.document().editLayer(label, [&](LayerSettings& layer) { set(layer, isOn); });
    });
    m_form->addRow(box);
    return box;
}

void SourceForm::offer(QComboBox* box, bool applies, QList<QPair<QString, QString>> choices, const QString& present)
{
    m_form->setRowVisible(box, applies);
    if (std::ranges::none_of(choices, [&](const auto& choice) { return choice.first == present; }))
        choices.prepend({present, present});
    // It is refreshed while tiles arrive, which must not upset an open list.
    bool isSame = box->count() == choices.size();
    for (int index = 0; isSame && index < box->count(); ++index)
        isSame = box->itemData(index) == choices[index].first && box->itemText(index) == choices[index].second;
    if (!isSame) {
        box->clear();
        for (const auto& [value, text] : std::as_const(choices))
            box->addItem(text, value);
    }
    if (box->currentData() != present)
        box->setCurrentIndex(box->findData(present));
}

void SourceForm::refresh()
{
    const Layer* layer = m_workspace.currentLayer();
    setVisible(layer);
    if (!layer || !m_workspace.query().treeOf(layer->settings().id))
        return;
    const LayerSettings& settings = layer->settings();
    const SourceFacts facts = layer->facts() ? *layer->facts() : SourceFacts{SourceKind::Tileset};
    const bool isVectors = facts.kind == SourceKind::Vectors;

    QList<QPair<QString, QString>> parts{{{}, isVectors ? Tr::tr("All tables") : Tr::tr("The first layer")}};
    for (const auto& [name, title] : facts.parts)
        parts.append({name, title.isEmpty() || title == name ? name : QString("%1 (%2)").arg(title, name)});
    offer(m_part, facts.parts.size() > 1 || !settings.reading.part.isEmpty(), parts, settings.reading.part);
    offer(m_encoding, isTemplate(settings.source),
          {{"0", Tr::tr("Pictures")}, {"1", "Terrarium"}, {"2", "Terrain-RGB"}},
          QString::number(int(settings.reading.encoding)));
    const QStringList attributes = isVectors ? facts.attributes : sampleNames(drawnTables(m_workspace.query(), *layer));
    offer(m_label, layer->hasFeatures(), noneOr(attributes), settings.label);
    offer(m_extrusion, isVectors || !settings.reading.extrusion.isEmpty(), noneOr(attributes),
          settings.reading.extrusion);
    offer(m_heights, facts.kind != SourceKind::Imagery,
          {{{}, Tr::tr("What the source says")},
           {"ellipsoid", Tr::tr("WGS 84 ellipsoid")},
           {"EGM96", Tr::tr("Sea level (EGM96)")},
           {otherDatum, Tr::tr("A national datum…")}},
          settings.reading.heightDatum);

    m_flattens->setChecked(settings.reading.isFlattened);
    m_form->setRowVisible(m_flattens, isVectors && (settings.reading.isFlattened || !facts.placesInSpace.empty()));
    m_liesOnTilesets->setChecked(settings.liesOnTilesets.value_or(false));
    m_form->setRowVisible(m_liesOnTilesets, layer->restsOnGround());
    m_form->setRowVisible(m_drop, !layer->facts() && layer->isGeoreferenced());
    m_drop->setEnabled(!m_dropping.isRunning());
    m_form->setRowVisible(m_unjoin, bool(settings.joined));
    m_form->setRowVisible(m_closeHoles, !settings.holes.isEmpty());
}

void SourceForm::chooseHeights()
{
    std::optional<QString> datum = m_heights->currentData().toString();
    if (datum == otherDatum)
        datum = askCrs(this, m_workspace, {Tr::tr("What are the layer's heights above?"), {}, true});
    if (datum)
        m_workspace.document().editLayer(Tr::tr("Heights above"),
                                         [&](LayerSettings& layer) { layer.reading.heightDatum = *datum; });
    refresh();
}

void SourceForm::dropOntoGround()
{
    const Layer& layer = *m_workspace.currentLayer();
    const auto apply = [this, id = layer.settings().id,
                        before = layer.settings().heightOffset](const Result<double>& rise) {
        m_drop->setEnabled(true);
        if (!rise)
            return emit m_workspace.failed(rise.failure().message);
        if (!m_workspace.scene().layer(id))
            return;
        const double offset = std::round((before + *rise) * 100) / 100;
        m_workspace.document().edit(Tr::tr("Drop onto the ground"),
                                    [&](Project& project) { project.layer(id)->heightOffset = offset; });
        emit m_workspace.noted(Tr::tr("The height offset is now %L1 m.").arg(offset));
    };
    m_drop->setEnabled(false);
    m_dropping.start([drop = GroundDrop(m_workspace.query(), layer), &sources = m_workspace.sources(),
                      apply](BackgroundTask::Channel& channel) {
        const Result<double> rise = attempt(
            [&] { return drop.rise(sources, [&](const ScanQuery::Progress&) { return !channel.isCancelled(); }); });
        channel.post([apply, rise] { apply(rise); });
    });
}

} // namespace tilescope
