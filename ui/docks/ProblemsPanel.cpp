#include "core/analysis/Check.h"
#include "core/analysis/Phrases.h"
#include "ui/BackgroundTask.h"
#include "ui/Theme.h"
#include "ui/docks/Panel.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace tilescope {
namespace {

constexpr int mostRowsOfOneCause = 300;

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
                 m_status});
        top->setStretch(2, 1);
        m_layout->addLayout(top);
        m_layout->addWidget(m_tree);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (!item || !item->parent())
                return;
            const TileRef tile{item->data(0, Qt::UserRole).toULongLong(), item->data(1, Qt::UserRole).toString()};
            m_workspace.selection().selectTile(tile);
            m_workspace.cameraControl().flyTo(tile);
        });
        connect(&workspace, &Workspace::layersChanged, this, [this] {
            m_found.clear();
            m_tree->clear();
            stopChecking({});
        });
        follow({&Workspace::sceneChanged, &Workspace::projectChanged});
    }

private:
    using Entry = std::pair<quint64, Problem>;

    void refresh() override
    {
        m_check->setEnabled(m_workspace.currentLayer());
        uint64_t revision = 1 + m_found.size();
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layersAndBasemap())
            revision += layer->problems().revision();
        if (std::exchange(m_shownRevision, revision) == revision)
            return;
        std::map<std::pair<bool, QString>, std::vector<Entry>> byCause;
        QSet<QString> seen;
        const auto add = [&](quint64 layer, const Problem& problem) {
            const QString key = QString::number(layer) + problem.file + problem.tile + problem.cause + problem.detail;
            if (!seen.contains(key))
                byCause[{problem.severity != Problem::Severity::Error, problem.cause}].emplace_back(layer, problem);
            seen.insert(key);
        };
        for (const Entry& entry : m_found)
            add(entry.first, entry.second);
        for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layersAndBasemap()) {
            for (const Problem& problem : layer->problems().list())
                add(layer->settings().id, problem);
        }
        // Groups that have not changed keep their rows, and with them the selection.
        for (int index = m_tree->topLevelItemCount(); index-- > 0;) {
            const QTreeWidgetItem* group = m_tree->topLevelItem(index);
            const auto now =
                byCause.find({group->data(2, Qt::UserRole).toBool(), group->data(0, Qt::UserRole).toString()});
            if (now != byCause.end() && now->second.size() == group->data(1, Qt::UserRole).toULongLong())
                byCause.erase(now);
            else
                removeGroup(index);
        }
        for (const auto& [key, entries] : byCause)
            addGroup(key.first, entries);
    }

    void removeGroup(int index)
    {
        const QSignalBlocker blocker(m_tree);
        delete m_tree->takeTopLevelItem(index);
    }

    void addGroup(bool isWarning, const std::vector<Entry>& entries)
    {
        const Problem& first = entries.front().second;
        auto* group = new QTreeWidgetItem({QString("%L1 × %2").arg(entries.size()).arg(first.cause), {}, first.fix});
        group->setIcon(0, icon(isWarning ? "warning" : "error"));
        group->setToolTip(0, plainToolTip(first.cause));
        group->setToolTip(2, plainToolTip(first.fix));
        group->setData(0, Qt::UserRole, first.cause);
        group->setData(1, Qt::UserRole, qulonglong(entries.size()));
        group->setData(2, Qt::UserRole, isWarning);
        for (size_t index = 0; index < std::min<size_t>(entries.size(), mostRowsOfOneCause); ++index) {
            const auto& [layer, problem] = entries[index];

            auto* item =
                new QTreeWidgetItem(group, {withTile(problem.file, problem),
                                            problem.detail.isEmpty() ? problem.cause : problem.detail, problem.fix});
            item->setData(0, Qt::UserRole, layer);
            item->setData(1, Qt::UserRole, problem.tile);
            item->setToolTip(0, plainToolTip(item->text(0)));
            item->setToolTip(1, plainToolTip(problem.text()));
        }
        if (entries.size() > mostRowsOfOneCause)
            group->setText(1,
                           Tr::tr("The first %L1 are listed; \"tilescope check\" lists all.").arg(mostRowsOfOneCause));
        m_tree->insertTopLevelItem(isWarning ? m_tree->topLevelItemCount() : 0, group);
        group->setExpanded(entries.size() <= 3);
    }

    void toggleCheck()
    {
        const Layer* layer = m_workspace.currentLayer();
        if (m_task.isRunning() || !layer)
            return stopChecking(Tr::tr("Cancelled; the list is incomplete."));
        m_found.clear();
        m_check->setText(Tr::tr("Cancel"));
        m_task.start([this, id = layer->settings().id,
                      target = Target::of(m_workspace.scene(), *layer)](BackgroundTask::Channel& channel) {
            QElapsedTimer sinceShown;
            sinceShown.start();
            const auto onProblem = [&](const Problem& problem) {
                channel.post([this, id, problem] { m_found.emplace_back(id, problem); });
            };
            const auto summary =
                checkTileset(m_workspace.sources(), target, onProblem, [&](const ScanQuery::Progress& progress) {
                    if (sinceShown.elapsed() > 250 && sinceShown.restart())
                        channel.post([this, progress] { m_status->setText(filesRead(progress.done)); });
                    return !channel.isCancelled();
                });
            const QString outcome = summary ? totalsOf(*summary) : summary.failure().message;
            channel.post([this, outcome] { stopChecking(outcome); });
        });
    }

    void stopChecking(const QString& status)
    {
        m_task.cancel();
        m_check->setText(Tr::tr("Check whole tileset"));
        m_status->setText(status);
        m_shownRevision = 0;
        refresh();
    }

    QTreeWidget* m_tree = new QTreeWidget;
    QAbstractButton* m_check = textButton(Tr::tr("Check whole tileset"), [this] { toggleCheck(); });
    QLabel* m_status = plainLabel();
    std::vector<Entry> m_found;
    uint64_t m_shownRevision = 0;
    BackgroundTask m_task;
};

} // namespace

Panel* createProblemsPanel(Workspace& workspace)
{
    return new ProblemsPanel(workspace);
}

} // namespace tilescope
