#include "ui/survey/SurveyPanel.h"

#include "core/base/Parallel.h"
#include "core/survey/ControlPoints.h"
#include "core/survey/SurveyExport.h"
#include "ui/Theme.h"
#include "ui/survey/ResultPanel.h"
#include "ui/survey/SurveyForm.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"
#include "ui/widgets/PropertyTree.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QLabel>

namespace tilescope {

namespace {

/// On the task's thread.
Result<Finding> carryOut(const SurveyOrder& order, Survey& survey, BackgroundTask::Channel& channel, QLabel* progress,
                         Workspace& workspace)
{
    constexpr int progressMs = 150;
    moveThreadToBackground();
    QElapsedTimer sinceShown;
    sinceShown.start();
    survey.onProgress = [&](const QString& text) {
        if (!text.isEmpty() && sinceShown.hasExpired(progressMs)) {
            sinceShown.restart();
            channel.post([progress, text] { progress->setText(text); });
        }
        return !channel.isCancelled();
    };
    bool hasTold = false;
    survey.onProblem = [&](const Problem& problem) {
        if (problem.isError() && !std::exchange(hasTold, true))
            channel.post([&workspace, text = problem.text()] {
                emit workspace.failed(Tr::tr("The result is incomplete: %1").arg(text));
            });
    };
    return attempt([&] { return order.run(survey); });
}

} // namespace

SurveyPanel::SurveyPanel(Workspace& workspace, ViewInput& input, ResultPanel& result)
    : Panel(workspace), m_result(result), m_form(new SurveyForm(workspace, input)),
      m_run(textButton(Tr::tr("Run"), [this] { start(); })),
      m_cancel(textButton(Tr::tr("Cancel"), [this] { showRunning(false); })),
      m_export(textButton(Tr::tr("Export…"), [this] { save(); })),
      m_shift(textButton(Tr::tr("Apply the shift"), [this] { applyShift(); })), m_progress(plainLabel()),
      m_tree(new PropertyTree)
{
    m_progress->setWordWrap(false);
    m_shift->setToolTip(Tr::tr("Raises the layers by the mean residual."));
    m_tree->setObjectName("findings");
    m_tree->setAccessibleName(Tr::tr("Results"));
    m_tree->setColumnWidth(0, 165);
    setEmptyHint(m_tree, Tr::tr("Results are listed here, and saved with the project."));
    m_layout->addWidget(m_form);
    m_layout->addLayout(row({m_progress, nullptr, m_cancel, m_run}));
    m_layout->addWidget(m_tree, 1);
    m_layout->addLayout(row({m_export, iconButton("copy", Tr::tr("Copy"), [this] { m_tree->copy(); }), m_shift, nullptr,
                             removeButton(m_tree, Tr::tr("Delete results"), [this] { removeSelected(); })}));
    showRunning(false);

    connect(m_form, &SurveyForm::ready, this, &SurveyPanel::start);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &SurveyPanel::showCurrent);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this] {
        if (!m_listed.value(currentIndex()).rows.isEmpty())
            emit resultWanted();
    });
    connect(&workspace, &Workspace::projectReplaced, this, [this] { showRunning(false); });
    follow({&Workspace::projectChanged});
}

void SurveyPanel::choose(Finding::Kind kind)
{
    m_form->choose(kind);
}

void SurveyPanel::showRunning(bool isRunning)
{
    if (!isRunning)
        m_task.cancel();
    m_ticket = isRunning ? m_workspace.exportTicket() : nullptr;
    m_cancel->setVisible(isRunning);
    m_run->setEnabled(!isRunning);
    m_progress->setText(isRunning ? Tr::tr("Loading") : QString());
}

void SurveyPanel::start()
{
    const Result<std::optional<SurveyOrder>> asked = attempt([this] { return m_form->order(); });
    if (!asked)
        return emit m_workspace.failed(asked.failure().message);
    if (!*asked)
        return;
    showRunning(true);
    const SurveyOrder& order = **asked;
    m_task.start([this, order, crs = m_workspace.scene().sharedReadoutCrs(),
                  state = stateOf(m_workspace.project(), order.layers)](BackgroundTask::Channel& channel) {
        Survey survey(m_workspace.sources(), order.targets, crs);
        Result<Finding> finding = carryOut(order, survey, channel, m_progress, m_workspace);
        if (finding) {
            finding->layers = order.layers;
            finding->state = state;
        }
        channel.post([this, finding, path = order.layerToAdd] {
            showRunning(false);
            if (finding)
                keep(*finding, path);
            else
                emit m_workspace.failed(finding.failure().message);
        });
    });
}

void SurveyPanel::keep(Finding finding, const QString& layerToAdd)
{
    m_workspace.document().edit(kindName(finding.kind), [&](Project& project) {
        project.findings.append(finding);
        if (layerToAdd.isEmpty())
            return;
        // A layer of the file that was there has to read it anew.
        LayerSettings layer = LayerSettings::forSource(QUrl::fromLocalFile(layerToAdd));
        project.layers.removeIf([&](const LayerSettings& other) { return other.source == layer.source; });
        layer.liesOnTilesets = true;
        constexpr double opacityOfMap = 0.8;
        layer.opacity = finding.kind == Finding::Kind::Contours ? 1 : opacityOfMap;
        project.layers.append(layer);
    });
    refresh();
    if (!finding.rows.isEmpty())
        emit resultWanted();
}

bool SurveyPanel::isOutdated(const Finding& finding) const
{
    return finding.state != stateOf(m_workspace.project(), finding.layers);
}

/// The newest is listed first.
qsizetype SurveyPanel::currentIndex() const
{
    const QModelIndex index = m_tree->currentIndex();
    return index.isValid() ? m_listed.size() - 1 - topLevelRowOf(index) : -1;
}

void SurveyPanel::refresh()
{
    m_form->refresh();
    const QList<Finding>& findings = m_workspace.project().findings;
    const qsizetype current =
        findings.size() == m_listed.size() && currentIndex() >= 0 ? currentIndex() : findings.size() - 1;
    {
        const QSignalBlocker blocker(m_tree);
        m_listed = findings;
        m_tree->clear();
        for (qsizetype index = findings.size(); index-- > 0;) {
            const Finding& finding = findings[index];
            const bool isStale = isOutdated(finding);
            Properties lines;
            if (isStale)
                lines.append({Tr::tr("Outdated"), Tr::tr("Its layers or the section have changed since.")});
            for (const auto& [name, value] : describe(finding))
                lines.append({name, value});
            QTreeWidgetItem* item = m_tree->addSection(finding.name);
            m_tree->add(lines, item);
            if (isStale || finding.hasMissedFiles())
                item->setIcon(0, icon(isStale ? "warning" : "error"));
            item->setExpanded(index == current);
            if (index == current)
                m_tree->setCurrentItem(item);
        }
    }
    showCurrent();
}

void SurveyPanel::showCurrent()
{
    const Finding finding = m_listed.value(currentIndex());
    m_export->setEnabled(currentIndex() >= 0);
    m_shift->setVisible(finding.kind == Finding::Kind::Control && finding.figures.value("count").toInt() > 0);
    m_shift->setEnabled(finding.figures.value("mean").toDouble() != 0 && !finding.hasMissedFiles() &&
                        !isOutdated(finding));
    m_result.setFinding(finding);
}

void SurveyPanel::applyShift()
{
    const qsizetype index = currentIndex();
    m_workspace.document().edit(Tr::tr("Apply the shift"), [&](Project& project) {
        Finding& control = project.findings[index];
        const double metresPerUnit = control.figures.value("metresPerHeightUnit", 1).toDouble();
        const double shift = control.figures.value("mean").toDouble();
        for (LayerSettings& layer : project.layers) {
            if (control.layers.contains(layer.id))
                layer.heightOffset += shift * metresPerUnit;
        }
        control = afterShift(control, shift, metresPerUnit);
        control.state = stateOf(project, control.layers);
    });
}

void SurveyPanel::save()
{
    const Finding finding = m_listed.value(currentIndex());
    const QString filters = finding.points.isEmpty() ? "CSV (*.csv)" : "CSV (*.csv);;DXF (*.dxf)";
    if (const QString path = askFileToSave(this, finding.name, filters, findingKeys[size_t(finding.kind)]);
        !path.isEmpty())
        m_workspace.succeeded(attempt([&] { exportFinding(finding, m_workspace.scene().sharedReadoutCrs(), path); }));
}

void SurveyPanel::removeSelected()
{
    if (const qsizetype index = currentIndex(); index >= 0)
        m_workspace.document().edit(Tr::tr("Delete results"),
                                    [&](Project& project) { project.findings.remove(index); });
}

} // namespace tilescope
