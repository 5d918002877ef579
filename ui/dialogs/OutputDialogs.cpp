#include "core/analysis/Phrases.h"
#include "core/analysis/ProblemReport.h"
#include "core/base/Parallel.h"
#include "core/output/CopyJob.h"
#include "core/output/CopySink.h"
#include "core/output/ExtractJob.h"
#include "ui/BackgroundTask.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QElapsedTimer>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tilescope {

namespace {

/// Asks for a job, runs it beside the window, and says how it went. Closing it cancels.
class OutputDialog : public QDialog {
public:
    OutputDialog(QWidget* parent, Workspace& workspace, const QString& title, const QList<dvec3>& polygon)
        : QDialog(parent), m_workspace(workspace),
          m_target(Target::shownOf(workspace.scene(), *workspace.currentLayer())),
          m_polygon(workspace.scene().ground().isGlobe ? polygon : QList<dvec3>()),
          m_marks(workspace.selection().highlight())
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(460);
        m_part->addItem(Tr::tr("All of it"), int(Share::All));
        if (!m_polygon.isEmpty())
            m_part->addItem(Tr::tr("The drawn area"), int(Share::Area));
        if (!m_marks.isEmpty())
            m_part->addItem(Tr::tr("The selected features"), int(Share::Selection));
        m_part->setCurrentIndex(m_part->count() - 1);
        m_form->addRow(Tr::tr("Layer"), plainLabel(m_target.name));
        m_form->addRow(Tr::tr("Part"), m_part);
        m_status->setObjectName("outputStatus");
        m_report->setReadOnly(true);
        m_report->hide();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_start = buttons->addButton(Tr::tr("Save as…"), QDialogButtonBox::AcceptRole);
        m_close = buttons->button(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { start(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);

        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : QWidgetList{m_fields, m_status, m_report, buttons})
            layout->addWidget(widget);
    }

protected:
    enum class Share { All, Area, Selection };

    /// On another thread. It returns a sentence, and adds what else there is to read. It throws a Failure.
    using Work = std::function<QString(Sources&, const ProgressCallback&, ProblemReport&)>;

    virtual void start() = 0;
    virtual void changed() {}

    Share part() const { return Share(m_part->currentData().toInt()); }
    std::vector<Region> area() const
    {
        std::vector<Region> regions(part() == Share::Area);
        for (Region& region : regions)
            region.paths.emplace_back(std::from_range, m_polygon);
        return regions;
    }

    /// Work that writes locks the form.
    void run(const Work& work, bool writes)
    {
        showBusy(writes);
        m_task.start([this, work, &sources = m_workspace.sources()](BackgroundTask::Channel& channel) {
            constexpr int progressMs = 200;
            moveThreadToBackground();
            QElapsedTimer sinceShown;
            sinceShown.start();
            const auto onProgress = [&](const ScanQuery::Progress& progress) {
                if (sinceShown.hasExpired(progressMs) && sinceShown.restart())
                    channel.post([this, progress] { m_status->setText(filesRead(progress.done)); });
                return !channel.isCancelled();
            };
            ProblemReport report;
            const Result<QString> said = attempt([&] { return work(sources, onProgress, report); });
            channel.post([this, said, text = report.text(ProblemReport::usualOfEach)] {
                showBusy(false);
                m_status->setText(said ? *said : said.failure().message);
                m_report->setPlainText(text);
                m_report->setVisible(!text.isEmpty());
            });
        });
    }

    Workspace& m_workspace;
    const Target m_target;
    const QList<dvec3> m_polygon;
    const QList<FeatureMark> m_marks;
    QWidget* m_fields = new QWidget;
    QFormLayout* m_form = new QFormLayout(m_fields);

private:
    void showBusy(bool isBusy)
    {
        m_ticket = isBusy ? m_workspace.exportTicket() : nullptr;
        m_fields->setEnabled(!isBusy);
        m_start->setEnabled(!isBusy);
        m_close->setText(isBusy ? Tr::tr("Cancel") : Tr::tr("Close"));
        m_status->clear();
    }

    QComboBox* m_part = choiceBox({}, [this](int) { changed(); });
    QLabel* m_status = plainLabel();
    QPlainTextEdit* m_report = new QPlainTextEdit;
    QPushButton* m_start;
    QPushButton* m_close;
    std::shared_ptr<const void> m_ticket;
    BackgroundTask m_task;
};

class CopyDialog : public OutputDialog {
public:
    CopyDialog(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon)
        : OutputDialog(parent, workspace, Tr::tr("Copy the tileset"), polygon)
    {
        m_error->setSpecialValueText(Tr::tr("The finest"));
        m_repairs->setToolTip(Tr::tr("Fit volumes, mend errors and flaws, and write the layer's placement."));
        m_form->addRow(Tr::tr("Down to an error of"), m_error);
        m_form->addRow(Tr::tr("Into"), m_kind);
        m_form->addRow(m_repairs);
        m_form->addRow(m_upgrades);
        showSize();
    }

private:
    CopyJob job() const
    {
        CopyJob made{.target = m_target,
                     .area = area(),
                     .maxError = m_error->value(),
                     .repairs = m_repairs->isChecked(),
                     .upgrades = m_upgrades->isChecked()};
        for (const FeatureMark& mark : part() == Share::Selection ? m_marks : QList<FeatureMark>())
            made.tiles.insert(mark.tile);
        return made;
    }

    void changed() override { showSize(); }

    void showSize()
    {
        run(
            [copy = job()](Sources& sources, const ProgressCallback& onProgress, ProblemReport&) mutable {
                copy.onProgress = onProgress;
                return Tr::tr("About %1.").arg(describe(copy.estimate(sources)));
            },
            false);
    }

    void start() override
    {
        CopyJob copy = job();
        const bool isPackage = m_kind->currentIndex() == 0;
        copy.path = isPackage ? askFileToSave(this, windowTitle(), "3D Tiles (*.3tz)", "copy")
                              : askFolder(this, Tr::tr("Choose a new or empty folder"));
        if (copy.path.isEmpty())
            return;
        run(
            [copy](Sources& sources, const ProgressCallback& onProgress, ProblemReport& report) mutable {
                copy.onProgress = onProgress;
                copy.onProblem = std::bind_front(&ProblemReport::add, &report);
                const CopyJob::Outcome outcome = copy.run(sources);
                if (!outcome.isFinished || !copy.repairs)
                    return describe(outcome, copy.path);
                sources.files.closePackages();
                const CheckSummary left =
                    *checkTileset(sources, {QUrl::fromLocalFile(copy.path)}, copy.onProblem, onProgress);
                return describe(outcome, copy.path) + '\n' + totalsOf(left);
            },
            true);
    }

    QDoubleSpinBox* m_error = numberBox(0, 1e6, 2, " m", [this](double) { showSize(); });
    QComboBox* m_kind = choiceBox({Tr::tr("One .3tz file"), Tr::tr("A folder")}, [](int) {});
    QAbstractButton* m_repairs = checkBox(Tr::tr("Repair"), [](bool) {});
    QAbstractButton* m_upgrades = checkBox(Tr::tr("Upgrade to 3D Tiles 1.1"), [](bool) {});
};

class ExtractDialog : public OutputDialog {
public:
    ExtractDialog(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon)
        : OutputDialog(parent, workspace, Tr::tr("Extract geometry"), polygon)
    {
        if (m_crs)
            m_form->addRow(m_isInSystem = checkBox(Tr::tr("OBJ and PLY in %1").arg(m_crs->name()).replace('&', "&&"),
                                                   [](bool) {}));
        if (m_isInSystem)
            m_isInSystem->setChecked(true);
    }

private:
    void start() override
    {
        ExtractJob extract{.targets = {m_target}, .area = area()};
        extract.path =
            askFileToSave(this, windowTitle(), "glTF (*.glb);;OBJ (*.obj);;PLY (*.ply);;LAS (*.las)", "extract");
        if (extract.path.isEmpty())
            return;
        if (m_isInSystem && (m_isInSystem->isChecked() || extract.path.endsWith(".las", Qt::CaseInsensitive)))
            extract.crs = m_crs;
        if (part() == Share::Selection) {
            const auto chosen = std::make_shared<Appearance>(m_target.appearance ? *m_target.appearance : Appearance());
            chosen->isolated = MarkIndex(m_marks);
            extract.targets.front().appearance = chosen;
        }
        run(
            [extract](Sources& sources, const ProgressCallback& onProgress, ProblemReport& report) mutable {
                extract.onProgress = onProgress;
                extract.onProblem = std::bind_front(&ProblemReport::add, &report);
                const ExtractJob::Outcome outcome = extract.run(sources);
                return (describe(outcome) + ' ' + filesMissed(outcome.missedFiles)).trimmed();
            },
            true);
    }

    const std::shared_ptr<const Crs> m_crs =
        m_workspace.scene().ground().isGlobe ? m_workspace.scene().sharedReadoutCrs() : nullptr;
    QAbstractButton* m_isInSystem = nullptr;
};

} // namespace

void askToCopy(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon)
{
    (new CopyDialog(parent, workspace, polygon))->show();
}

void askToExtract(QWidget* parent, Workspace& workspace, const QList<dvec3>& polygon)
{
    (new ExtractDialog(parent, workspace, polygon))->show();
}

} // namespace tilescope
