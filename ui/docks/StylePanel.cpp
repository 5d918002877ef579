#include "core/analysis/Phrases.h"
#include "core/analysis/ValueScan.h"
#include "core/io/OutputFile.h"
#include "core/metadata/Values.h"
#include "core/project/Palettes.h"
#include "core/project/StyleFile.h"
#include "core/query/OpenGround.h"
#include "ui/BackgroundTask.h"
#include "ui/docks/ClassEditor.h"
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
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QTabWidget>

namespace tilescope {
namespace {

enum Mode { OwnColors, Categories, Graduated, Continuous, Intensity, PointClasses, Height, Custom };
static_assert(int(ColorScheme::Kind::PointClasses) == PointClasses, "the first modes are the kinds of scheme");

constexpr int progressMs = 200;

bool isOfPoints(int mode)
{
    return mode == Intensity || mode == PointClasses;
}

bool hasClasses(int mode)
{
    return mode == Categories || mode == Graduated || mode == Continuous;
}

bool needsValues(int mode)
{
    return hasClasses(mode) || isOfPoints(mode);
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
        m_form->addRow(m_editor);
        m_form->addRow(Tr::tr("Title"), m_title);
        m_form->addRow(Tr::tr("Units"), m_units);
        for (const QLineEdit* field : {m_title, m_units})
            connect(field, &QLineEdit::editingFinished, this, [this] { recolorIfEdited(); });
        m_form->addRow(m_pointClasses);
        m_form->addRow(m_replaces);
        m_pointSize->setSpecialValueText(Tr::tr("By spacing"));
        m_form->addRow(Tr::tr("Point size"), m_pointSize);
        // Outside the form, as in the Layer panel, since it wraps.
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
        connect(&workspace, &Workspace::colorsWanted, this, [this](const QString& attribute) { colorBy(attribute); });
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
        const auto formOf = [](const LayerSettings& of) {
            return std::tie(of.id, of.style, of.heightRamp, of.scheme, of.rules, of.joined);
        };
        if (formOf(settings) != formOf(m_shown)) {
            if (settings.id != m_shown.id || settings.joined != m_shown.joined) {
                forgetValues();
                m_namer.cancel();
                m_attribute->clear();
            }
            m_shown = settings;
            m_awaitsValues = false;
            showSettings(layer && layer->appearance().style && layer->appearance().style->setsColor());
        }
        m_hasPoints = layer && (drawsPoints(m_workspace.query(), *layer) || m_pointSize->value() > 0);
        showControls();
        if (layer && !m_namer.isRunning())
            findAttributes(*layer);
    }

    void showSettings(bool setsColor)
    {
        const ColorScheme& scheme = m_shown.scheme;
        const QJsonDocument style = QJsonDocument::fromJson(m_shown.style.toUtf8());
        m_json->setPlainText(m_shown.style);
        showValue(m_pointSize, style["pointSize"].toVariant().toDouble());
        m_filter->setRules(m_shown.rules, displayText(style["show"].toVariant()));

        const int withoutScheme = m_shown.heightRamp ? Height : setsColor ? Custom : OwnColors;
        m_mode->setCurrentIndex(scheme.kind == ColorScheme::Kind::None ? withoutScheme : int(scheme.kind));
        showValue(m_low, m_shown.heightRamp.value_or(HeightRamp()).low);
        showValue(m_high, m_shown.heightRamp.value_or(HeightRamp()).high);
        if (!scheme.attribute.isEmpty())
            chooseAttribute(scheme.attribute);
        if (m_property != scheme.attribute) {
            m_histogram->setBars({}, 1, {}, {});
            m_note->clear();
        }
        showValue(m_classes, scheme.classCount);
        m_breaks->setCurrentIndex(int(scheme.breaks));
        m_ramp->setCurrentIndex(scheme.ramp);
        m_title->setText(scheme.title);
        m_units->setText(scheme.units);
        m_editor->setScheme(hasClasses(m_mode->currentIndex()) ? scheme : ColorScheme());

        QList<PointClass> present;
        QSet<int> hidden;
        for (const ColorClass& entry : m_mode->currentIndex() == PointClasses ? scheme.classes : QList<ColorClass>()) {
            present.append(PointClass::of(entry.value.toInt()));
            if (entry.color.alpha() == 0)
                hidden.insert(present.last().code);
        }
        m_pointClasses->setClasses(present, hidden);
    }

    ColorScheme chosenScheme() const
    {
        const int mode = m_mode->currentIndex();
        if (!needsValues(mode))
            return {.ramp = mode == Height ? m_ramp->currentIndex() : 0};
        return {ColorScheme::Kind(mode),          m_attribute->currentText(), int(m_classes->value()),
                Breaks(m_breaks->currentIndex()), m_ramp->currentIndex(),     m_title->text().trimmed(),
                m_units->text().trimmed(),        m_editor->classes()};
    }

    void chooseAttribute(const QString& attribute)
    {
        addAttributes({attribute});
        m_attribute->setCurrentIndex(m_attribute->findText(attribute));
        m_hasChosenAttribute = true;
    }

    void colorBy(const QString& attribute)
    {
        refresh();
        chooseAttribute(attribute);
        m_title->clear();
        m_units->clear();
        FeatureTables tables = drawnTables(m_workspace.query(), *m_workspace.currentLayer());
        tables.resize(std::min<size_t>(tables.size(), 32));
        m_mode->setCurrentIndex(sampleValues(tables, attribute, 2000).isNumeric() ? Graduated : Categories);
        chooseMode(m_mode->currentIndex());
    }

    void makeClassesAnew()
    {
        m_editor->setScheme({});
        recolor();
    }

    void recolorIfEdited()
    {
        if (m_title->text().trimmed() != m_shown.scheme.title || m_units->text().trimmed() != m_shown.scheme.units)
            recolor();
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
        const std::pair<QWidget*, bool> rows[]{
            {m_attribute, usesAttribute},
            {m_progress, usesAttribute && m_sampler.isRunning() && !m_values},
            {m_histogram, hasClasses(mode) && m_values && m_property == m_attribute->currentText()},
            {m_editor, hasClasses(mode) && !m_editor->classes().isEmpty()},
            {m_title, hasClasses(mode)},
            {m_units, mode == Graduated || mode == Continuous},
            {m_pointClasses, mode == PointClasses},
            {m_pointSize, m_hasPoints},
            {m_classes, mode == Graduated},
            {m_breaks, mode == Graduated},
            {m_low, mode == Height},
            {m_high, mode == Height},
            {m_ramp, mode == Graduated || mode == Continuous || mode == Height},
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
        if (mode == Categories)
            m_units->clear();
        makeClassesAnew();
        showControls();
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
                settings.scheme = chosenScheme();
                settings.heightRamp =
                    mode == Height ? std::optional(HeightRamp{m_low->value(), m_high->value(), ramp()}) : std::nullopt;
                settings.legend = {mode == Height ? Tr::tr("Height") : QString()};
                for (int step = 4; step >= 0 && mode == Height; --step)
                    settings.legend.classes.append(
                        {colorAlong(ramp(), step / 4.0),
                         Tr::tr("%L1 m").arg(glm::mix(m_low->value(), m_high->value(), step / 4.0))});
            });
        } else if (m_awaitsValues) {
            if ((mode == Graduated || mode == Continuous) && !m_hasChosenAttribute)
                chooseNumericAttribute(*layer);
            if (m_property != m_attribute->currentText())
                readValues(*layer);
            else if (m_values)
                applyClasses();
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

    /// Also gives the scheme its classes, where it has none yet.
    Classification classesOf(ColorScheme& scheme, const Distribution& values)
    {
        if (scheme.kind == ColorScheme::Kind::Intensity)
            return shadeByIntensity(scheme.attribute, values);
        if (scheme.kind == ColorScheme::Kind::PointClasses) {
            const QSet<int> hidden = m_pointClasses->hiddenCodes();
            const QList<PointClass> all = pointClassesIn(values);
            m_pointClasses->setClasses(all, hidden);
            for (const PointClass& present : all)
                scheme.classes.append(
                    {qlonglong(present.code), hidden.contains(present.code) ? QColor(Qt::transparent) : present.color});
            return colorByPointClass(scheme.attribute, values, hidden);
        }
        if (scheme.classes.isEmpty())
            scheme.classes = classesFor(scheme, values);
        m_editor->setScheme(scheme);
        scheme.kind == ColorScheme::Kind::Categories ? showCounts(values, scheme)
                                                     : showHistogram(values.numbers, scheme);
        return classify(scheme, values);
    }

    void applyClasses()
    {
        const Distribution& values = m_values->distribution;
        m_histogram->setBars({}, 1, {}, {});
        if (values.total == 0 || (m_mode->currentIndex() != Categories && !values.isNumeric()))
            return m_note->setText(values.total ? Tr::tr("This attribute does not hold numbers. Choose another.")
                                                : Tr::tr("The layer has no attributes."));
        const QString source =
            m_isOfView
                ? Tr::tr("From %Ln feature(s) in view, %L1 without a value.", nullptr, numerus(values.total))
                : Tr::tr("From the layer's %Ln feature(s), %L1 without a value.", nullptr, numerus(values.total));
        m_note->setText((source.arg(values.missing) + ' ' + filesMissed(m_values->missedFiles)).trimmed());
        ColorScheme scheme = chosenScheme();
        const Classification classes = classesOf(scheme, values);
        showControls();
        change([&](LayerSettings& settings) {
            settings.scheme = scheme;
            settings.styleReplacesColor |= settings.legend == Legend();
            settings.style = withStyleKey(settings.style, "color", classes.color);
            settings.legend = classes.legend;
            settings.heightRamp.reset();
        });
    }

    void showHistogram(const std::vector<double>& numbers, const ColorScheme& scheme)
    {
        constexpr size_t bins = 40;
        const double step = std::max(numbers.back() - numbers.front(), 1e-12) / bins;
        std::vector<BarChart::Bar> bars;
        for (size_t bin = 0; bin < bins; ++bin) {
            const double middle = numbers.front() + (double(bin) + 0.5) * step;
            const auto above = std::ranges::upper_bound(scheme.classes.begin() + 1, scheme.classes.end(), middle, {},
                                                        [](const ColorClass& entry) { return entry.value.toDouble(); });
            bars.push_back({0, std::prev(above)->color});
        }
        for (const double number : numbers)
            ++bars[std::min(size_t((number - numbers.front()) / step), bins - 1)].value;
        m_histogram->setBars(bars, 1, QLocale().toString(numbers.front()), QLocale().toString(numbers.back()));
    }

    void showCounts(const Distribution& values, const ColorScheme& scheme)
    {
        std::vector<BarChart::Bar> bars;
        for (const auto& entry : values.frequent)
            bars.push_back({double(entry.second), scheme.classes.value(qsizetype(bars.size())).color});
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
                settings.legend = legendAfterEdit(settings.style, settings.legend, text);
                settings.scheme = {};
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
    QComboBox* m_mode = choiceBox({Tr::tr("Own colours"), Tr::tr("Categories"), Tr::tr("Graduated classes"),
                                   Tr::tr("Continuous ramp"), Tr::tr("Intensity", "of a laser's return"),
                                   Tr::tr("Point classes"), Tr::tr("Height"), Tr::tr("The style's JSON")},
                                  [this](int mode) { chooseMode(mode); });
    bool m_hasChosenAttribute = false;
    QComboBox* m_attribute = choiceBox({}, [this](int) {
        m_hasChosenAttribute = true;
        m_title->clear();
        m_units->clear();
        makeClassesAnew();
    });
    QComboBox* m_breaks = choiceBox({Tr::tr("Quantiles"), Tr::tr("Equal intervals"), Tr::tr("Natural breaks")},
                                    [this](int) { makeClassesAnew(); });
    QComboBox* m_ramp = choiceBox({}, [this](int) {
        m_editor->spread(ramp());
        recolor();
    });
    QDoubleSpinBox* m_classes = numberBox(2, 12, 0, {}, [this](double) { makeClassesAnew(); });
    ClassEditor* m_editor = new ClassEditor([this] { recolor(); });
    QLineEdit* m_title = new QLineEdit;
    QLineEdit* m_units = new QLineEdit;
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
    FilterBuilder* m_filter = new FilterBuilder([this](const FilterRules& rules) {
        change([&](LayerSettings& settings) {
            settings.rules = rules;
            settings.style = withFilter(settings.style, rules.expression());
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
