#include "core/analysis/Phrases.h"
#include "core/analysis/ProblemReport.h"
#include "core/io/OutputFile.h"
#include "ui/BackgroundTask.h"
#include "ui/Theme.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/FileDialogs.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

namespace tilescope {

namespace {

class ProblemsPanel : public Panel {
public:
    explicit ProblemsPanel(Workspace& workspace) : Panel(workspace)
    {
        m_tree->setAccessibleName(Tr::tr("Problems"));
        m_tree->setHeaderLabels({Tr::tr("Problem"), Tr::tr("Details"), Tr::tr("Fix")});
        m_tree->setUniformRowHeights(true);
        m_tree->header()->resizeSection(0, 380);
        m_tree->header()->resizeSection(1, 260);
        setEmptyHint(m_tree,
                     Tr::tr("No problems in the tiles loaded so far. Check the whole tileset to read the rest."));
        m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QBoxLayout* top =
            row({m_check, textButton(Tr::tr("Retry failed tiles"), [this] { m_workspace.layerWatch().retry(); }),
                 m_status, m_export});
        top->setStretch(2, 1);
        m_layout->addLayout(top);
        m_layout->addWidget(m_tree);

        connect(m_tree, &QTreeWidget::itemExpanded, this, &ProblemsPanel::fill);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (!item || !item->parent())
                return;
            const TileRef tile{item->data(0, Qt::UserRole).toULongLong(), item->data(1, Qt::UserRole).toString()};
            m_workspace.selection().selectTile(tile);
            m_workspace.cameraControl().flyTo(tile);
        });
        connect(&workspace, &Workspace::layersChanged, this, [this] {
            m_tree->clear();
            stopChecking({});
        });
        follow({&Workspace::sceneChanged, &Workspace::projectChanged});
    }

private:
    static QString keyOf(const Problem& problem) { return QString::number(problem.isError()) + problem.cause; }

    ProblemReport report() const
    {
        ProblemReport all;
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layersAndBasemap())
            std::ranges::for_each(layer->problems().list(), std::bind_front(&ProblemReport::add, &all));
        return all;
    }

    void refresh() override
    {
        m_check->setEnabled(m_workspace.currentLayer());
        uint64_t revision = 1;
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layersAndBasemap())
            revision += layer->problems().revision();
        if (std::exchange(m_shownRevision, revision) == revision)
            return;
        const std::vector<ProblemReport::Group> groups = report().groups();
        m_export->setEnabled(!groups.empty());

        // Groups that have not changed keep their rows, and with them the selection.
        const auto isShownBy = [](const QTreeWidgetItem* item, const ProblemReport::Group& group) {
            return item && item->data(0, Qt::UserRole) == keyOf(group.front()) &&
                   item->data(1, Qt::UserRole).toULongLong() == group.size();
        };
        for (int index = 0; index < std::ssize(groups); ++index) {
            const auto isStillDue = [&](const QTreeWidgetItem* item) {
                return std::any_of(groups.begin() + index, groups.end(), std::bind_front(isShownBy, item));
            };
            while (m_tree->topLevelItem(index) && !isStillDue(m_tree->topLevelItem(index)))
                removeGroup(index);
            if (!isShownBy(m_tree->topLevelItem(index), groups[size_t(index)]))
                insertGroup(index, groups[size_t(index)]);
        }
        while (m_tree->topLevelItemCount() > std::ssize(groups))
            removeGroup(m_tree->topLevelItemCount() - 1);
    }

    void removeGroup(int index)
    {
        const QSignalBlocker blocker(m_tree);
        delete m_tree->takeTopLevelItem(index);
    }

    void insertGroup(int index, const ProblemReport::Group& problems)
    {
        const Problem& first = problems.front();
        auto* group = new QTreeWidgetItem({QString("%L1 × %2").arg(problems.size()).arg(first.cause), {}, first.fix});
        group->setIcon(0, icon(first.isError() ? "error" : "warning"));
        group->setToolTip(0, plainToolTip(first.cause));
        group->setToolTip(2, plainToolTip(first.fix));
        group->setData(0, Qt::UserRole, keyOf(first));
        group->setData(1, Qt::UserRole, qulonglong(problems.size()));
        group->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        m_tree->insertTopLevelItem(index, group);
        group->setExpanded(problems.size() <= 3);
    }

    /// Only once it is opened, since a cause may have a row for every tile.
    void fill(QTreeWidgetItem* group)
    {
        if (group->childCount() > 0)
            return;
        const QString key = group->data(0, Qt::UserRole).toString();
        std::vector<std::pair<quint64, const Problem*>> entries;
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layersAndBasemap()) {
            for (const Problem& problem : layer->problems().list()) {
                if (keyOf(problem) == key)
                    entries.emplace_back(layer->settings().id, &problem);
            }
        }
        std::ranges::stable_sort(entries, std::greater(), [](const auto& entry) { return entry.second->size; });
        QList<QTreeWidgetItem*> items;
        for (const auto& [layer, problem] : entries) {
            auto* item = items.emplace_back(
                new QTreeWidgetItem({withTile(problem->file, *problem),
                                     problem->detail.isEmpty() ? problem->cause : problem->detail, problem->fix}));
            item->setData(0, Qt::UserRole, layer);
            item->setData(1, Qt::UserRole, problem->tile);
            item->setToolTip(0, plainToolTip(item->text(0)));
            item->setToolTip(1, plainToolTip(problem->text()));
        }
        group->addChildren(items);
    }

    void save()
    {
        const QString path =
            askFileToSave(this, Tr::tr("Problems"), Tr::tr("Text") + " (*.txt);;CSV (*.csv)", "problems");
        if (!path.isEmpty())
            m_workspace.succeeded(
                writeAtomically(path, path.endsWith(".csv", Qt::CaseInsensitive)
                                          ? report().csv()
                                          : (report().text(SIZE_MAX) + m_status->text() + '\n').toUtf8()));
    }

    void toggleCheck()
    {
        const Layer* layer = m_workspace.currentLayer();
        if (m_task.isRunning() || !layer)
            return stopChecking(Tr::tr("Cancelled; the list is incomplete."));
        m_check->setText(Tr::tr("Cancel"));
        m_task.start([this, id = layer->settings().id,
                      target = Target::of(m_workspace.scene(), *layer)](BackgroundTask::Channel& channel) {
            QElapsedTimer sinceShown;
            sinceShown.start();
            // They join the layer's own, so that the status bar counts what this lists.
            const auto onProblem = [&](const Problem& problem) {
                channel.post([this, id, problem] { m_workspace.scene().layer(id)->noteChecked(problem); });
            };
            const auto summary =
                checkTileset(m_workspace.sources(), target, onProblem, [&](const ScanQuery::Progress& progress) {
                    if (sinceShown.elapsed() > 250 && sinceShown.restart())
                        channel.post([this, progress] { showStatus(filesRead(progress.done)); });
                    return !channel.isCancelled();
                });
            const QString outcome = summary ? totalsOf(*summary) : summary.failure().message;
            channel.post([this, outcome] { stopChecking(outcome); });
        });
    }

    void showStatus(const QString& status)
    {
        m_status->setText(status);
        emit m_workspace.sceneChanged();
    }

    void stopChecking(const QString& status)
    {
        m_task.cancel();
        m_check->setText(Tr::tr("Check whole tileset"));
        m_shownRevision = 0;
        m_status->setText(status);
        refresh();
        QMetaObject::invokeMethod(&m_workspace, &Workspace::sceneChanged, Qt::QueuedConnection);
    }

    QTreeWidget* m_tree = new QTreeWidget;
    QAbstractButton* m_check = textButton(Tr::tr("Check whole tileset"), [this] { toggleCheck(); });
    QAbstractButton* m_export = textButton(Tr::tr("Export…"), [this] { save(); });
    QLabel* m_status = plainLabel();
    uint64_t m_shownRevision = 0;
    BackgroundTask m_task;
};

} // namespace

Panel* createProblemsPanel(Workspace& workspace)
{
    return new ProblemsPanel(workspace);
}

} // namespace tilescope
