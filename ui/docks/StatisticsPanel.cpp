#include "ui/Viewport.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/BarChart.h"
#include "ui/widgets/PropertyTree.h"

#include <QProgressBar>

namespace tilescope {
namespace {

class StatisticsPanel : public Panel {
public:
    explicit StatisticsPanel(Viewport& viewport) : Panel(viewport.workspace()), m_viewport(viewport)
    {
        m_rows->setAccessibleName(Tr::tr("Statistics"));
        m_rows->setRootIsDecorated(false);
        m_rows->setHeaderHidden(true);
        m_rows->setColumnWidth(0, 21 * fontMetrics().averageCharWidth());
        m_memory->setAccessibleName(Tr::tr("Memory"));
        m_memory->setRange(0, 1000);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_chart, m_memory, m_rows})
            m_layout->addWidget(widget);
        follow({&Workspace::sceneChanged});
    }

private:
    Properties rows() const
    {
        const Scene& scene = m_workspace.scene();
        const ViewQuery& query = m_workspace.query();
        const FrameStats& stats = m_viewport.stats();
        const GpuInfo gpu = m_viewport.gpu().value_or(GpuInfo());
        const Loader::Counts requests = query.requests();
        QSet<QString> failed;
        for (const std::shared_ptr<Layer>& layer : scene.layersAndBasemap()) {
            for (const Problem& problem : layer->problems().list()) {
                if (problem.severity == Problem::Severity::Error)
                    failed.insert(problem.file);
            }
        }
        return {{Tr::tr("Draw calls"), formatCount(stats.drawCalls)},
                {Tr::tr("Triangles"), formatCount(stats.triangles)},
                {Tr::tr("Points"), formatCount(stats.points)},
                {Tr::tr("Tiles drawn"), formatCount(m_workspace.query().drawnTiles())},
                {Tr::tr("Tiles loaded"), formatCount(m_workspace.sources().store.size())},
                {Tr::tr("Tiles to load"), formatCount(query.missing())},
                {Tr::tr("Tiles failed"), formatCount(size_t(failed.size()))},
                {Tr::tr("Files queued"), formatCount(requests.queued)},
                {Tr::tr("Files downloading"), formatCount(requests.downloading)},
                {Tr::tr("Files decoding"), formatCount(requests.decoding)},
                {Tr::tr("Buffers"), formatBytes(gpu.bufferBytes)},
                {Tr::tr("Textures"), formatBytes(gpu.textureBytes)},
                {Tr::tr("Saved by packing"), formatBytes(stats.bytesSaved)},
                {Tr::tr("Shader programs"), formatCount(gpu.programs)},
                {Tr::tr("Lights in view"), formatCount(stats.lightsInView)},
                {Tr::tr("Lights per cell"),
                 Tr::tr("mean %L1, most %L2").arg(stats.meanLightsPerCell, 0, 'f', 1).arg(stats.mostLightsPerCell)},
                {Tr::tr("Light binning"), Tr::tr("%L1 ms").arg(stats.binningMs, 0, 'f', 2)},
                {Tr::tr("Driver"), gpu.renderer}};
    }

    void refresh() override
    {
        constexpr size_t shownFrames = 60;
        const std::deque<double>& times = m_viewport.frameTimes();
        std::vector<BarChart::Bar> bars(shownFrames);
        for (size_t age = 0; age < std::min(times.size(), shownFrames); ++age)
            bars[shownFrames - 1 - age].value = times[times.size() - 1 - age];
        m_chart->setBars(bars, 50, Tr::tr("Frame time"), Tr::tr("%L1 ms").arg(bars.back().value, 0, 'f', 1));
        const MemoryLedger& memory = *m_workspace.sources().store.ledger();
        setProgress(m_memory, int(std::min(1000.0 * double(memory.used) / double(memory.budget), 1000.0)));
        m_memory->setFormat(Tr::tr("%1 of %2").arg(formatBytes(memory.used), formatBytes(memory.budget)));

        const Properties current = rows();
        if (m_rows->topLevelItemCount() == 0)
            m_rows->add(current);
        for (int index = 0; index < current.size(); ++index) {
            QTreeWidgetItem* item = m_rows->topLevelItem(index);
            item->setText(1, current[index].second.toString());
            item->setData(1, Qt::UserRole, current[index].second);
            item->setToolTip(1, plainToolTip(item->text(1)));
        }
    }

    Viewport& m_viewport;
    BarChart* m_chart = new BarChart(Tr::tr("Frame time"));
    QProgressBar* m_memory = new QProgressBar;
    PropertyTree* m_rows = new PropertyTree;
};

} // namespace

Panel* createStatisticsPanel(Viewport& viewport)
{
    return new StatisticsPanel(viewport);
}

} // namespace tilescope
