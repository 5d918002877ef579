#include "core/analysis/Describe.h"
#include "core/query/Explain.h"
#include "ui/BackgroundTask.h"
#include "ui/docks/Panel.h"
#include "ui/widgets/CodeView.h"
#include "ui/widgets/PropertyTree.h"

#include <QListWidget>
#include <QScrollBar>
#include <QTabWidget>

namespace tilescope {
namespace {

class TileInspectorPanel : public Panel {
public:
    explicit TileInspectorPanel(Workspace& workspace) : Panel(workspace)
    {
        m_summary->setAccessibleName(Tr::tr("Tile inspector"));
        setEmptyHint(m_summary, Tr::tr("Click a surface, or select a tile in the tile tree."));
        m_tabs->addTab(m_summary, Tr::tr("Summary"));
        m_tabs->setDocumentMode(true);
        m_layout->addWidget(m_reason);
        m_layout->addWidget(m_tabs, 1);
        connect(&workspace, &Workspace::layersChanged, this, [this] { m_inspected.reset(); });
        connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
            // Highlighting a long text takes a moment, so it waits until its tab is opened.
            if (auto* code = dynamic_cast<CodeView*>(m_tabs->widget(index)); code && code->document()->isEmpty())
                code->setPlainText(code->property("text").toString());
        });
        follow({&Workspace::selectedTileChanged, &Workspace::layersChanged, &Workspace::sceneChanged});
    }

private:
    void refresh() override
    {
        const TileRef selected = m_workspace.selection().selectedTile();
        const LayerTree* tree = m_workspace.query().treeOf(selected.layer);
        Tile* tile = tree ? tree->find(selected.path) : nullptr;
        m_reason->setVisible(tile);
        if (const TileRef found = tile ? selected : TileRef(); std::exchange(m_inspected, found) != found)
            startReading(tree, tile);
        if (!tile)
            return m_summary->clear();
        m_reason->setText(
            explain(*tree, *tile, m_workspace.view(), m_workspace.viewer().display.quality.screenSpaceError));
        if (const Properties state = describe(*tree, *tile); state != m_state || m_summary->topLevelItemCount() == 0) {
            m_state = state;
            showSummary(*tile);
        }
    }

    Properties describe(const LayerTree& tree, Tile& tile) const
    {
        Properties state{{Tr::tr("Path"), tile.path()},
                         {Tr::tr("State"), stateOf(tree, tile)},
                         {Tr::tr("Refinement"), tile.isAdditive ? "ADD" : "REPLACE"},
                         {Tr::tr("Geometric error"), Tr::tr("%L1 m").arg(tile.geometricError)},
                         {Tr::tr("Screen-space error"),
                          Tr::tr("%L1 px").arg(screenErrorOf(tree, tile, m_workspace.view()), 0, 'g', 3)}};
        for (const TileContent& content : tile.contents) {
            state.append({Tr::tr("File"), tree.layer().nameOf(tile, content)});
            if (const Lease loaded = tree.peek(tile, content))
                state += Properties{{Tr::tr("GPU memory"), formatBytes(loaded->bytes())},
                                    {Tr::tr("Decoding time"), Tr::tr("%L1 ms").arg(loaded->decodeMs, 0, 'f', 1)}};
        }
        return state;
    }

    void showSummary(const Tile& tile)
    {
        const int scrolled = m_summary->verticalScrollBar()->value();
        m_summary->clear();
        const auto addSection = [this](const QString& title, const Properties& properties) {
            if (!properties.isEmpty())
                m_summary->add(properties, m_summary->addSection(title));
        };
        const TileMetadata metadata = tile.source->metadataOf(nullptr);
        addSection(Tr::tr("Tile"), m_state + metadata.tile.properties);
        for (const TileContent& content : tile.contents) {
            const TileMetadata ofContent = tile.source->metadataOf(&content);
            addSection(Tr::tr("Content"), ofContent.content.properties);
            addSection(Tr::tr("Group"), ofContent.group.properties);
        }
        addSection(Tr::tr("Subtree"), metadata.subtree.properties);
        addSection(Tr::tr("Tileset"), metadata.tileset.properties);
        for (const FileDetails& file : m_files)
            m_summary->add(file.summary, m_summary->addSection(file.summary["file"].toString()));
        m_summary->verticalScrollBar()->setValue(scrolled);
    }

    void startReading(const LayerTree* tree, const Tile* tile)
    {
        showFiles({});
        if (!tile || tile->contents.empty())
            return m_task.cancel();
        m_task.start([this, target = Target::of(m_workspace.scene(), tree->layer()),
                      path = tile->path()](BackgroundTask::Channel& channel) {
            if (const auto files = inspectTile(m_workspace.sources(), target, path))
                channel.post([this, files = *files] {
                    showFiles(files);
                    refresh();
                });
        });
    }

    void showFiles(const QList<FileDetails>& files)
    {
        m_files = files;
        m_summary->clear();
        while (m_tabs->count() > 1)
            delete m_tabs->widget(m_tabs->count() - 1);
        for (const FileDetails& file : files) {
            for (const auto& [title, text] : file.texts) {
                auto* code = new CodeView(title);
                code->setProperty("text", text);
                m_tabs->addTab(code, title);
            }
            if (file.previews.isEmpty())
                continue;
            auto* textures = new QListWidget;
            textures->setAccessibleName(Tr::tr("Textures"));
            textures->setViewMode(QListView::IconMode);
            textures->setResizeMode(QListView::Adjust);
            textures->setIconSize({192, 192});
            for (const auto& [label, image] : file.previews)
                textures->addItem(new QListWidgetItem(QPixmap::fromImage(image), label));
            m_tabs->addTab(textures, Tr::tr("Textures"));
        }
    }

    QLabel* m_reason = plainLabel();
    QTabWidget* m_tabs = new QTabWidget;
    PropertyTree* m_summary = new PropertyTree;
    std::optional<TileRef> m_inspected;
    Properties m_state;
    QList<FileDetails> m_files;
    BackgroundTask m_task;
};

} // namespace

Panel* createTileInspectorPanel(Workspace& workspace)
{
    return new TileInspectorPanel(workspace);
}

} // namespace tilescope
