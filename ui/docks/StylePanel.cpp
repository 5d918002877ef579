#include "core/analysis/Phrases.h"
#include "core/analysis/ValueScan.h"
#include "core/io/OutputFile.h"
#include "core/metadata/Values.h"
#include "core/project/Palettes.h"
#include "core/project/StyleFile.h"
#include "core/query/OpenGround.h"
#include "ui/BackgroundTask.h"
#include "ui/docks/DrawnValues.h"
#include "ui/docks/FilterBuilder.h"
#include "ui/docks/Panel.h"
#include "ui/docks/PointClassList.h"
#include "ui/widgets/BarChart.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/FileDialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QJsonDocument>
#include <QPainter>
#include <QProgressBar>
#include <QTabWidget>

namespace tilescope {
namespace {

enum Mode { OwnColors, Categories, Graduated, Height, Intensity, PointClasses, Custom };

constexpr int progressMs = 200;

bool isOfPoints(int mode)
{
    return mode == Intensity || mode == PointClasses;
}

bool needsValues(int mode)
{
    return mode == Categories || mode == Graduated || isOfPoints(mode);
}

class StylePanel : public Panel {
public:
    explicit StylePanel(Workspace& workspace) : Panel(workspace)
    {
        for (const ColorRamp& ramp : colorRamps()) {
            QPixmap strip(48, 12);
            QPainter painter(&strip);
            for (int x = 0; x < strip.width(); ++x)
                painter.fillRect(x, 0, 1, strip.height(), colorAlong(ramp.colors, x / 47.0));
            m_ramp->addItem(strip, ramp.name);
        }
        m_ramp->setIconSize({48, 12});
        showValue(m_classes, 5);
        auto* colors = new QWidget;
        auto* colorsLayout = new QVBoxLayout(colors);
        m_form = new QFormLayout;
        colorsLayout->addLayout(m_form);
        m_form->addRow(Tr::tr("Colour by"), m_mode);
        m_form->addRow(Tr::tr("Attribute"), m_attribute);
        m_form->addRow(Tr::tr("Classes"), m_classes);
        m_form->addRow(Tr::tr("Class breaks"), m_breaks);
        m_form->addRow(Tr::tr("Lowest"), m_low);
        m_form->addRow(Tr::tr("Highest"), m_high);
        m_form->addRow(Tr::tr("Colour ramp"), m_ramp);
        m_progress->setAccessibleName(Tr::tr("Reading the whole layer"));
        m_progress->setTextVisible(false);
        m_form->addRow(m_progress);
        m_form->addRow(m_histogram);
        m_form->addRow(m_pointClasses);
        m_form->addRow(m_replaces);
        m_pointSize->setSpecialValueText(Tr::tr("By spacing"));
        m_form->addRow(Tr::tr("Point size"), m_pointSize);
        // Outside the form, as in the Layers panel, since it wraps.
        colorsLayout->addWidget(m_note);
        colorsLayout->addStretch();

        auto* source = new QWidget;
        auto* sourceLayout = new QVBoxLayout(source);
        m_json->setPlaceholderText(R"json({"color": "${height} > 30 ? color('red') : color('white')"})json");
        m_error->setObjectName("styleError");
        sourceLayout->addWidget(m_json);
        sourceLayout->addWidget(m_error);
        sourceLayout->addLayout(row({textButton(Tr::tr("Apply"), [this] { applyText(m_json->toPlainText()); }), nullptr,
                                     iconButton("open", Tr::tr("Load style…"), [this] { load(); }),
                                     iconButton("save", Tr::tr("Save style…"), [this] { save(); })}));
        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->addTab(colors, Tr::tr("Colour"));
        tabs->addTab(m_filter, Tr::tr("Filter"));
        tabs->addTab(source, "JSON");
        m_layout->addWidget(tabs);
        connect(&workspace, &Workspace::layersChanged, this, [this] { forgetValues(); });
        follow({&Workspace::projectChanged, &Workspace::sceneChanged});
    }

private:
    void refresh() override
    {
        const Layer* layer = m_workspace.currentLayer();
        setEnabled(layer);
        const LayerSettings settings = layer ? layer->settings() : LayerSettings();
        m_replaces->setChecked(settings.styleReplacesColor);
        // Another layer, an undo or a typed style: the controls no longer describe it.
        if (settings.id != m_shown.id || settings.style != m_shown.style || settings.heightRamp != m_shown.heightRamp) {
            m_json->setPlainText(settings.style);
            const bool setsColor = layer && layer->appearance().style && layer->appearance().style->setsColor();
            m_mode->setCurrentIndex(settings.heightRamp ? Height : setsColor ? Custom : OwnColors);
            showValue(m_low, settings.heightRamp.value_or(HeightRamp()).low);
            showValue(m_high, settings.heightRamp.value_or(HeightRamp()).high);
            m_filter->reset();
            m_pointClasses->clear();
            showValue(m_pointSize,
                      QJsonDocument::fromJson(settings.style.toUtf8())["pointSize"].toVariant().toDouble());
            m_awaitsValues = false;
            if (settings.id != m_shown.id) {
                forgetValues();
                m_namer.cancel();
                m_attribute->clear();
            }
            m_shown = settings;
        }
        m_hasPoints = layer && (drawsPoints(m_workspace.query(), *layer) || m_pointSize->value() > 0);
        showControls();
        if (layer && !m_namer.isRunning())
            findAttributes(*layer);
    }

    void findAttributes(const Layer& layer)
    {
        m_namer.start([this, tables = drawnTables(m_workspace.query(), layer)](BackgroundTask::Channel& channel) {
            channel.post([this, names = sampleNames(tables)] { addAttributes(names); });
        });
    }

    void addAttributes(const QStringList& names)
    {
        QStringList listed;
        for (int index = 0; index < m_attribute->count(); ++index)
            listed.append(m_attribute->itemText(index));
        const qsizetype before = listed.size();
        listed += names;
        listed.removeDuplicates();
        m_attribute->addItems(listed.mid(before));
        m_filter->setProperties(listed);
    }

    void showControls()
    {
        const int mode = m_mode->currentIndex();
        const bool usesAttribute = needsValues(mode);
        m_note->setVisible(usesAttribute);
        const std::pair<QWidget*, bool> rows[]{{m_attribute, usesAttribute},
                                               {m_progress, usesAttribute && m_sampler.isRunning() && !m_values},
                                               {m_histogram, mode == Categories || mode == Graduated},
                                               {m_pointClasses, mode == PointClasses},
                                               {m_pointSize, m_hasPoints},
                                               {m_classes, mode == Graduated},
                                               {m_breaks, mode == Graduated},
                                               {m_low, mode == Height},
                                               {m_high, mode == Height},
                                               {m_ramp, mode == Graduated || mode == Height},
                                               {m_replaces, usesAttribute || mode == Custom}};
        for (const auto& [widget, isShown] : rows) {
            if (widget->isHidden() == isShown)
                m_form->setRowVisible(widget, isShown);
        }
    }

    void change(const std::function<void(LayerSettings&)>& apply)
    {
        m_workspace.document().editLayer(Tr::tr("Change style"), apply);
        m_shown = m_workspace.currentLayer() ? m_workspace.currentLayer()->settings() : LayerSettings();
        m_json->setPlainText(m_shown.style);
        m_error->clear();
    }

    void chooseMode(int mode)
    {
        if (const Layer* layer = m_workspace.currentLayer(); layer && mode == Height) {
            const auto [low, high] = OpenGround(m_workspace.query(), layer).heights().value_or(std::pair(0.0, 100.0));
            showValue(m_low, std::floor(low));
            showValue(m_high, std::floor(high) + 1);
        }
        if (isOfPoints(mode)) {
            const int named = m_attribute->findText(mode == Intensity ? "intens" : "class", Qt::MatchContains);
            m_attribute->setCurrentIndex(named);
        }
        if (isOfPoints(mode) != m_isOfPoints)
            forgetValues();
        showControls();
        recolor();
    }

    void recolor()
    {
        const int mode = m_mode->currentIndex();
        const Layer* layer = m_workspace.currentLayer();
        m_awaitsValues = layer && needsValues(mode);
        if (!m_awaitsValues && !m_values)
            forgetValues();
        if (layer && (mode == OwnColors || mode == Height)) {
            change([&](LayerSettings& settings) {
                settings.style = withStyleKey(settings.style, "color", QJsonValue::Undefined);
                settings.heightRamp =
                    mode == Height ? std::optional(HeightRamp{m_low->value(), m_high->value(), ramp()}) : std::nullopt;
                settings.legend = {mode == Height ? Tr::tr("Height") : QString()};
                for (int step = 4; step >= 0 && mode == Height; --step)
                    settings.legend.classes.append(
                        {colorAlong(ramp(), step / 4.0),
                         Tr::tr("%L1 m").arg(glm::mix(m_low->value(), m_high->value(), step / 4.0))});
            });
        } else if (m_awaitsValues) {
            if (mode == Graduated && !m_hasChosenAttribute)
                chooseNumericAttribute(*layer);
            if (m_property != m_attribute->currentText())
                readValues(*layer);
            else if (m_values)
                classify();
        }
    }

    void chooseNumericAttribute(const Layer& layer)
    {
        FeatureTables tables = drawnTables(m_workspace.query(), layer);
        const auto isNumeric = [&](int index) {
            // A few rows of a few tiles are enough to tell, and quick enough for the window's thread.
            return sampleValues(tables, m_attribute->itemText(index), 200).isNumeric();
        };
        tables.resize(std::min<size_t>(tables.size(), 4));
        for (int index = std::max(m_attribute->currentIndex(), 0); index < m_attribute->count(); ++index) {
            if (isNumeric(index))
                return m_attribute->setCurrentIndex(index);
        }
    }

    void forgetValues()
    {
        m_sampler.cancel();
        m_property.reset();
        m_values.reset();
    }

    /// From the whole layer, so that no class is missing for lack of being in view.
    void readValues(const Layer& layer)
    {
        forgetValues();
        m_property = m_attribute->currentText();
        // A scan has too many points to wait for, and any of its levels is a fair sample.
        m_isOfPoints = isOfPoints(m_mode->currentIndex());
        m_isOfView = m_isOfPoints || !layer.access()->allowsScanning();
        m_histogram->setBars({}, 1, {}, {});
        showProgress({});
        m_sampler.start([this, property = *m_property,
                         tables = m_isOfView ? drawnTables(m_workspace.query(), layer) : FeatureTables(),
                         isOfView = m_isOfView,
                         target = Target::of(m_workspace.scene(), layer)](BackgroundTask::Channel& channel) {
            QDeadlineTimer nextShown(progressMs);
            const auto onProgress = [&](const ScanQuery::Progress& progress) {
                if (nextShown.hasExpired()) {
                    nextShown.setRemainingTime(progressMs);
                    channel.post([this, progress] { showProgress(progress); });
                }
                return !channel.isCancelled();
            };
            const Result<ScannedValues> values = isOfView
                                                     ? ScannedValues{sampleValues(tables, property, 100'000)}
                                                     : scanValues(m_workspace.sources(), target, property, onProgress);
            channel.post([this, values] { takeValues(values); });
        });
        showControls();
    }

    void showProgress(const ScanQuery::Progress& progress)
    {
        setProgress(m_progress, progress.known ? int(100 * progress.done / progress.known) : 0);
        m_note->setText(Tr::tr("Reading the whole layer") + ": " + filesRead(progress.done) + "…");
    }

    void takeValues(const Result<ScannedValues>& values)
    {
        if (values) {
            m_values = *values;
            addAttributes(values->names);
        } else {
            forgetValues();
            m_note->setText(values.failure().message);
        }
        showControls();
        // A panel that cannot be seen has not followed the user to another layer.
        const Layer* layer = m_workspace.currentLayer();
        if (values && m_awaitsValues && layer && layer->settings().id == m_shown.id)
            recolor();
    }

    QList<QColor> ramp() const { return colorRamps()[m_ramp->currentIndex()].colors; }

    Classification classesOf(const QString& property, const Distribution& values) const
    {
        switch (m_mode->currentIndex()) {
        case Graduated:
            return graduate(property, values, int(m_classes->value()), Breaks(m_breaks->currentIndex()), ramp());
        case Intensity: return shadeByIntensity(property, values);
        case PointClasses: return colorByPointClass(property, values, m_pointClasses->hiddenCodes());
        default: return categorize(property, values);
        }
    }

    void classify()
    {
        const QString& property = *m_property;
        const Distribution& values = m_values->distribution;
        const bool isGraduated = m_mode->currentIndex() == Graduated;
        m_histogram->setBars({}, 1, {}, {});
        if (values.total == 0 || ((isGraduated || m_isOfPoints) && !values.isNumeric()))
            return m_note->setText(values.total ? Tr::tr("This attribute does not hold numbers. Choose another.")
                                                : Tr::tr("The layer has no attributes."));
        const QString source =
            m_isOfView
                ? Tr::tr("From %Ln feature(s) in view, %L1 without a value.", nullptr, numerus(values.total))
                : Tr::tr("From the layer's %Ln feature(s), %L1 without a value.", nullptr, numerus(values.total));
        m_note->setText((source.arg(values.missing) + ' ' + filesMissed(m_values->missedFiles)).trimmed());
        if (m_mode->currentIndex() == PointClasses)
            m_pointClasses->setClasses(pointClassesIn(values));
        const Classification classes = classesOf(property, values);
        isGraduated ? showHistogram(values.numbers, classes) : showCounts(values);
        change([&](LayerSettings& settings) {
            settings.styleReplacesColor |= settings.legend == Legend();
            settings.style = withStyleKey(settings.style, "color", classes.color);
            settings.legend = classes.legend;
            settings.heightRamp.reset();
        });
    }

    void showHistogram(const std::vector<double>& numbers, const Classification& classes)
    {
        constexpr size_t bins = 40;
        const double step = std::max(numbers.back() - numbers.front(), 1e-12) / bins;
        std::vector<BarChart::Bar> bars;
        for (size_t bin = 0; bin < bins; ++bin) {
            const double middle = numbers.front() + (double(bin) + 0.5) * step;
            bars.push_back({0, classes.legend
                                   .classes[std::upper_bound(classes.breaks.begin(), classes.breaks.end(), middle) -
                                            classes.breaks.begin()]
                                   .first});
        }
        for (const double number : numbers)
            ++bars[std::min(size_t((number - numbers.front()) / step), bins - 1)].value;
        m_histogram->setBars(bars, 1, QLocale().toString(numbers.front()), QLocale().toString(numbers.back()));
    }

    void showCounts(const Distribution& values)
    {
        std::vector<BarChart::Bar> bars;
        for (const auto& entry : values.frequent)
            bars.push_back({double(entry.second), categoryColor(qsizetype(bars.size()))});
        const QString count = Tr::tr("%Ln distinct value(s)", nullptr, numerus(values.distinct));
        m_histogram->setBars(bars, 1, {}, values.distinct < Tally::mostDistinct ? count : "≥ " + count);
    }

    /// A style that does not parse leaves the last good one in place.
    void applyText(const QString& text)
    {
        const Result<Style> style = Style::parse(text.trimmed().isEmpty() ? QByteArray("{}") : text.toUtf8());
        m_error->setText(style ? QString() : style.failure().message);
        if (!style)
            return;
        m_workspace.document().editLayer(Tr::tr("Change style"), [&](LayerSettings& settings) {
            const auto colorOf = [](const QString& json) { return QJsonDocument::fromJson(json.toUtf8())["color"]; };
            if (colorOf(settings.style) != colorOf(text)) {
                settings.legend = {};
                settings.heightRamp.reset();
            }
            settings.style = text.trimmed().isEmpty() ? QString() : text;
        });
    }

    void load()
    {
        const QString path = askFileToOpen(this, Tr::tr("Load style…"), "JSON (*.json)");
        if (path.isEmpty())
            return;
        if (const Result<QString> text = readStyleFile(path))
            applyText(*text);
        else
            m_error->setText(text.failure().message);
    }

    void save()
    {
        if (const QString path = askFileToSave(this, Tr::tr("Save style…"), "JSON (*.json)", "style.json");
            !path.isEmpty())
            m_workspace.succeeded(writeAtomically(
                path, m_json->toPlainText().isEmpty() ? QByteArray("{}") : m_json->toPlainText().toUtf8()));
    }

    QFormLayout* m_form = nullptr;
    QComboBox* m_mode =
        choiceBox({Tr::tr("Own colours"), Tr::tr("Categories"), Tr::tr("Graduated classes"), Tr::tr("Height"),
                   Tr::tr("Intensity", "of a laser's return"), Tr::tr("Point classes"), Tr::tr("The style's JSON")},
                  [this](int mode) { chooseMode(mode); });
    bool m_hasChosenAttribute = false;
    QComboBox* m_attribute = choiceBox({}, [this](int) {
        m_hasChosenAttribute = true;
        recolor();
    });
    QComboBox* m_breaks = choiceBox({Tr::tr("Quantiles"), Tr::tr("Equal intervals")}, [this](int) { recolor(); });
    QComboBox* m_ramp = choiceBox({}, [this](int) { recolor(); });
    QDoubleSpinBox* m_classes = numberBox(2, 12, 0, {}, [this](double) { recolor(); });
    QDoubleSpinBox* m_low = numberBox(-1e6, 1e6, 1, " m", [this](double) { recolor(); });
    QDoubleSpinBox* m_high = numberBox(-1e6, 1e6, 1, " m", [this](double) { recolor(); });
    QAbstractButton* m_replaces = checkBox(Tr::tr("Replace the features' own colours"), [this](bool isOn) {
        change([isOn](LayerSettings& settings) { settings.styleReplacesColor = isOn; });
    });
    QDoubleSpinBox* m_pointSize = numberBox(0, 64, 1, " px", [this](double pixels) {
        change([&](LayerSettings& settings) {
            settings.style =
                withStyleKey(settings.style, "pointSize", pixels > 0 ? QJsonValue(pixels) : QJsonValue::Undefined);
        });
    });
    PointClassList* m_pointClasses = new PointClassList([this] { recolor(); });
    QProgressBar* m_progress = new QProgressBar;
    BarChart* m_histogram = new BarChart(Tr::tr("Histogram"));
    QLabel* m_note = plainLabel();
    FilterBuilder* m_filter = new FilterBuilder([this](const QString& expression) {
        change([&](LayerSettings& settings) {
            settings.style = withStyleKey(settings.style, "show",
                                          expression.isEmpty() ? QJsonValue(QJsonValue::Undefined) : expression);
        });
    });
    CodeView* m_json = new CodeView(Tr::tr("The style's JSON"), true);
    QLabel* m_error = plainLabel();
    LayerSettings m_shown;
    std::optional<QString> m_property; ///< Whose values are there, or being read.
    std::optional<ScannedValues> m_values;
    bool m_isOfView = false;
    bool m_isOfPoints = false; ///< The mode that those values are for.
    bool m_hasPoints = false;
    bool m_awaitsValues = false; ///< The user has asked for classes, and no other style has been set since.
    BackgroundTask m_namer, m_sampler;
};

} // namespace

Panel* createStylePanel(Workspace& workspace)
{
    return new StylePanel(workspace);
}

} // namespace tilescope
