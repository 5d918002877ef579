#include "ui/survey/SurveyForm.h"

#include "core/project/Measure.h"
#include "core/survey/ControlPoints.h"
#include "core/survey/MapJob.h"
#include "core/survey/Profile.h"
#include "core/survey/Stockpile.h"
#include "ui/ViewInput.h"
#include "ui/dialogs/CrsDialog.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QComboBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLabel>

namespace tilescope {

namespace {

using enum Finding::Kind;

/// In a list of layers, whose other entries have their ids.
enum LayerChoice { AllLayers = 0, OutlineBase = -1, LevelBase = -2 };

bool isOneOf(Finding::Kind kind, std::initializer_list<Finding::Kind> kinds)
{
    return std::ranges::contains(kinds, kind);
}

bool writesMap(Finding::Kind kind)
{
    return !isOneOf(kind, {Control, Profile, Finding::Kind::Volume, Sight});
}

Measurement::Kind shapeFor(Finding::Kind kind)
{
    return kind == Profile ? Measurement::Kind::Polyline
           : kind == Sight ? Measurement::Kind::Distance
                           : Measurement::Kind::Area;
}

Region regionOf(const Measurement& measurement)
{
    return {nameOf(measurement), {{measurement.points.begin(), measurement.points.end()}}};
}

/// Keeps the choice where it is still there.
void refill(QComboBox* box, const QList<QPair<QString, int>>& entries)
{
    const QString chosen = box->currentText();
    const QVariant data = box->currentData();
    box->clear();
    for (const auto& [text, value] : entries)
        box->addItem(text, value);
    const int same = box->findData(data);
    box->setCurrentIndex(std::max(box->itemText(same) == chosen ? same : box->findText(chosen), 0));
}

} // namespace

SurveyForm::SurveyForm(Workspace& workspace, ViewInput& input)
    : m_workspace(workspace), m_input(input), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    const auto choices = [this](const char* name, const QStringList& texts = {}) {
        QComboBox* box = choiceBox(texts, [this](int) { refresh(); });
        box->setObjectName(name);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return box;
    };
    const auto addNumber = [this](const char* name, const QString& label, double least, double most, double value,
                                  const QString& suffix) {
        QDoubleSpinBox* box = numberBox(least, most, 3, suffix, [](double) {});
        box->setObjectName(name);
        showValue(box, value);
        m_form->addRow(label, box);
        return box;
    };
    const auto addDrawn = [this](const QString& label, QComboBox* box, const std::function<void()>& onDraw) {
        QBoxLayout* layout = row({box, textButton(Tr::tr("Draw"), onDraw)});
        layout->setStretch(0, 1);
        box->setAccessibleName(label);
        m_form->addRow(label, layout);
        return layout;
    };

    QStringList kinds;
    for (size_t index = 0; index < findingKeys.size(); ++index)
        kinds.append(kindName(Finding::Kind(index)));
    m_form->addRow(Tr::tr("Analysis"), m_kind = choices("surveyKind", kinds));
    m_form->addRow(Tr::tr("Measured on"), m_surface = choices("surveySurface"));
    m_whereRow = addDrawn(Tr::tr("Where"), m_where = choices("surveyWhere"), [this] { draw(shapeFor(kind())); });
    m_eyeRow = addDrawn(Tr::tr("Eye"), m_eye = choices("surveyEye"), [this] { draw(Measurement::Kind::Point); });
    m_form->addRow(Tr::tr("Base"), m_base = choices("surveyBase"));
    m_level = addNumber("surveyLevel", Tr::tr("Height"), -1e5, 1e5, 0, {});
    m_eyeHeight = addNumber("surveyEyeHeight", Tr::tr("Eye height"), 0, 1e4, 1.6, " m");
    m_targetHeight = addNumber("surveyTargetHeight", Tr::tr("Target height"), 0, 1e4, 0, " m");
    m_interval = addNumber("surveyInterval", Tr::tr("Interval"), 0.001, 1e4, 1, {});
    m_form->addRow(Tr::tr("Day"), m_day = new QDateEdit(QDate::currentDate()));
    m_day->setCalendarPopup(true);
    m_day->setDisplayFormat("yyyy-MM-dd");
    m_cell = addNumber("surveyCell", Tr::tr("Resolution"), 0, 1e4, 0, " m");
    m_cell->setSpecialValueText(Tr::tr("To suit the size"));
    m_cell->setSingleStep(0.01);
    m_crs = textButton({}, [this] { askReadoutCrs(this, m_workspace); });
    m_crs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(Tr::tr("System"), m_crs);
    m_kind->setCurrentIndex(int(Finding::Kind::Volume));

    connect(&input, &ViewInput::toolChanged, this, [this] { m_awaited.reset(); });
    connect(&workspace, &Workspace::measured, this, &SurveyForm::takeDrawn);
}

Finding::Kind SurveyForm::kind() const
{
    return Finding::Kind(m_kind->currentIndex());
}

void SurveyForm::choose(Finding::Kind chosen)
{
    m_kind->setCurrentIndex(int(chosen));
    refresh();
    if (isOneOf(chosen, {Profile, Finding::Kind::Volume, Sight}))
        draw(shapeFor(chosen));
    else if (chosen == Viewshed && !chosenIn(m_eye))
        draw(Measurement::Kind::Point);
}

void SurveyForm::draw(Measurement::Kind shape)
{
    m_input.setTool(ToolKind(int(ToolKind::Point) + int(shape)));
    m_awaited = shape;
}

void SurveyForm::takeDrawn()
{
    if (!m_awaited)
        return;
    refresh();
    QComboBox* box = m_awaited == Measurement::Kind::Point ? m_eye : m_where;
    const int index = box->findData(int(m_workspace.project().measurements.size() - 1));
    if (index < 0)
        return;
    box->setCurrentIndex(index);
    if (writesMap(kind()))
        m_input.setTool(ToolKind::Identify);
    else
        emit ready();
}

void SurveyForm::fillMeasurements(QComboBox* box, const std::function<bool(const Measurement&)>& fits,
                                  const QString& otherwise)
{
    QList<QPair<QString, int>> entries;
    const QList<Measurement>& measurements = m_workspace.project().measurements;
    for (auto index = int(measurements.size()); index-- > 0;) {
        if (fits(measurements[index]))
            entries.append({nameOf(measurements[index]), index});
    }
    if (!otherwise.isEmpty())
        entries.append({otherwise, -1});
    refill(box, entries);
}

void SurveyForm::fillLayers(QComboBox* box, const QList<QPair<QString, int>>& first)
{
    QList<QPair<QString, int>> entries = first;
    for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layers()) {
        if (hasSurface(*layer))
            entries.append({layer->settings().name, int(layer->settings().id)});
    }
    refill(box, entries);
}

void SurveyForm::refresh()
{
    const Finding::Kind chosen = kind();
    const auto fits = [shape = shapeFor(chosen)](const Measurement& measurement) {
        return measurement.kind == shape ||
               (shape == Measurement::Kind::Polyline && measurement.kind == Measurement::Kind::Distance);
    };
    fillMeasurements(m_where, fits, writesMap(chosen) ? Tr::tr("All of the data") : QString());
    fillMeasurements(m_eye, [](const Measurement& measurement) { return measurement.kind == Measurement::Kind::Point; },
                     {});
    fillLayers(m_surface, {{Tr::tr("All visible layers"), AllLayers}});
    const QList<QPair<QString, int>> plainBases{{Tr::tr("The outline"), OutlineBase}, {Tr::tr("A level"), LevelBase}};
    fillLayers(m_base, plainBases.first(chosen == Finding::Kind::Volume ? 2 : 0));

    const Crs* crs = m_workspace.scene().readoutCrs();
    m_crs->setText((crs ? crs->name() : QString("WGS 84")).replace('&', "&&"));
    for (QDoubleSpinBox* box : {m_level, m_interval})
        box->setSuffix(' ' + (crs ? crs->heightUnit() : "m"));
    m_form->setRowVisible(m_whereRow, chosen != Control);
    m_form->setRowVisible(m_eyeRow, chosen == Viewshed);
    m_form->setRowVisible(m_base, isOneOf(chosen, {Finding::Kind::Volume, Change}));
    m_form->setRowVisible(m_level, chosen == Finding::Kind::Volume && m_base->currentData() == int(LevelBase));
    m_form->setRowVisible(m_eyeHeight, isOneOf(chosen, {Sight, Viewshed}));
    m_form->setRowVisible(m_targetHeight, chosen == Sight);
    m_form->setRowVisible(m_interval, chosen == Contours);
    m_form->setRowVisible(m_day, chosen == Finding::Kind::Sun);
    m_form->setRowVisible(m_cell, !isOneOf(chosen, {Control, Sight}));
}

const Measurement* SurveyForm::chosenIn(const QComboBox* box) const
{
    const int index = box->count() ? box->currentData().toInt() : -1;
    return index < 0 ? nullptr : &m_workspace.project().measurements[index];
}

const Measurement& SurveyForm::required(const QComboBox* box) const
{
    if (!chosenIn(box))
        fail(Tr::tr("Press Draw, and click the place in the view."));
    return *chosenIn(box);
}

/// Returns the targets of the base.
std::vector<Target> SurveyForm::takeLayers(SurveyOrder& order) const
{
    const Scene& scene = m_workspace.scene();
    const int chosen = m_surface->currentData().toInt();
    const Layer* base = isOneOf(kind(), {Finding::Kind::Volume, Change})
                            ? scene.layer(quint64(m_base->currentData().toInt()))
                            : nullptr;
    for (const std::shared_ptr<Layer>& layer : scene.layers()) {
        const bool isWanted =
            chosen == AllLayers ? layer->settings().isVisible : layer->settings().id == quint64(chosen);
        if (!isWanted || !hasSurface(*layer) || layer.get() == base)
            continue;
        if (!layer->isSettled())
            fail(Tr::tr("%1 is still opening.").arg(layer->settings().name));
        if (!layer->failure() && !layer->isGeoreferenced())
            fail(layer->settings().name + ": " + Tr::tr("Not georeferenced. Give its CRS, or place it."));
        order.targets.push_back(Target::shownOf(scene, *layer));
        order.layers.append(layer->settings().id);
    }
    if (order.targets.empty() || (kind() == Change && !base))
        fail(base ? Tr::tr("The base must be another layer than the one that is measured.")
                  : Tr::tr("No visible layer has a surface."));
    if (!base)
        return {};
    order.layers.append(base->settings().id);
    return {Target::shownOf(scene, *base)};
}

std::function<Finding(Survey&)> SurveyForm::lineWork() const
{
    const Measurement& line = required(m_where);
    if (kind() == Profile)
        return [lines = std::vector{regionOf(line)}, step = m_cell->value()](Survey& survey) {
            return measureProfile(survey, lines, step);
        };
    const Lookout eye{line.points.first(), m_eyeHeight->value(), false};
    const Lookout target{line.points.last(), m_targetHeight->value(), false};
    return [=](Survey& survey) { return measureSight(survey, eye, target); };
}

std::function<Finding(Survey&)> SurveyForm::volumeWork(std::vector<Target> earlier) const
{
    const bool isLevel = m_base->currentData() == int(LevelBase);
    const VolumeBase base{isLevel ? std::optional(m_level->value()) : std::nullopt, std::move(earlier)};
    return [base, outline = required(m_where), cell = m_cell->value()](Survey& survey) {
        Finding finding = measureVolume(survey, regionOf(outline), base, cell);
        if (finding.figures["above"].isNull())
            failOffTheData();
        finding.points = outline.points;
        return finding;
    };
}

std::function<Finding(Survey&)> SurveyForm::mapWork(std::vector<Target> earlier, const QString& path) const
{
    MapJob job{.kind = kind(),
               .path = path,
               .cell = m_cell->value(),
               .earlier = std::move(earlier),
               .eyeHeight = m_eyeHeight->value(),
               .day = m_day->date(),
               .interval = m_interval->value()};
    if (const Measurement* area = chosenIn(m_where))
        job.area = {regionOf(*area)};
    if (kind() == Viewshed)
        job.eyePlace = required(m_eye).points.first();
    return [job](Survey& survey) { return job.run(survey); };
}

std::optional<SurveyOrder> SurveyForm::order()
{
    refresh();
    SurveyOrder order;
    std::vector<Target> earlier = takeLayers(order);
    if (kind() == Control) {
        const QString path = askFileToOpen(this, kindName(Control), "CSV (*.csv *.txt *.tsv)");
        order.run = [path](Survey& survey) { return ControlPoints(path, survey.crs).measure(survey); };
        return path.isEmpty() ? std::nullopt : std::optional(order);
    }
    if (writesMap(kind())) {
        // Mistakes are named before a file is asked for.
        if (const Measurement* area = chosenIn(m_where))
            regionOf(*area).requireSimple();
        if (kind() == Viewshed)
            required(m_eye);
        const QString filters =
            kind() == Contours ? "GeoPackage (*.gpkg);;DXF (*.dxf);;GeoJSON (*.geojson)" : "GeoTIFF (*.tif *.tiff)";
        const QString path = askFileToSave(this, kindName(kind()), filters, findingKeys[size_t(kind())]);
        if (path.isEmpty())
            return std::nullopt;
        refresh();
        order.run = mapWork(std::move(earlier), path);
        const bool isShown = !isOneOf(kind(), {Surface, Ortho}) && !path.endsWith(".dxf", Qt::CaseInsensitive);
        order.layerToAdd = isShown ? path : QString();
    } else {
        order.run = kind() == Finding::Kind::Volume ? volumeWork(std::move(earlier)) : lineWork();
    }
    if (const Measurement* where = chosenIn(m_where)) {
        order.run = [run = order.run, place = nameOf(*where)](Survey& survey) {
            Finding finding = run(survey);
            finding.name += ": " + place;
            return finding;
        };
    }
    return order;
}

} // namespace tilescope
