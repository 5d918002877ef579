#include "render/MapFurniture.h"
#include "ui/Theme.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/docks/Panel.h"

#include <QDropEvent>
#include <QTreeWidget>

namespace tilescope {
namespace {

/// Leaves it to its owner to move a row that was dragged.
class LayerRows : public QTreeWidget {
public:
    std::function<void(int toRow)> onDrop;

protected:
    void dropEvent(QDropEvent* event) override
    {
        const int row = topLevelRowOf(indexAt(event->position().toPoint()));
        event->setDropAction(Qt::IgnoreAction);
        setState(NoState);
        viewport()->update();
        onDrop(row < 0 ? topLevelItemCount() - 1 : row);
    }
};

QString iconNameOf(const Layer& layer)
{
    constexpr std::array byKind{"tileset", "terrain", "imagery", "polygon"};
    return layer.isFaulty() ? "error" : byKind[size_t(layer.kind())];
}

class LayerListPanel : public Panel {
public:
    explicit LayerListPanel(Workspace& workspace) : Panel(workspace)
    {
        m_rows->setAccessibleName(Tr::tr("Layers"));
        m_rows->setHeaderHidden(true);
        m_rows->setIndentation(14);
        m_rows->setTextElideMode(Qt::ElideMiddle);
        m_rows->setMinimumHeight(3 * fontMetrics().height());
        m_rows->setExpandsOnDoubleClick(false);
        m_rows->setDragDropMode(QAbstractItemView::InternalMove);
        m_rows->setEditTriggers(QAbstractItemView::EditKeyPressed);
        m_rows->onDrop = [this](int row) { moveLayerTo(row); };
        setEmptyHint(m_rows, Tr::tr("Open a tileset, or drop one on the window."));
        connect(m_rows, &QTreeWidget::currentItemChanged, this, [this] {
            m_workspace.document().setCurrentLayer(m_workspace.project().layers.value(currentRow()).id);
        });
        connect(m_rows, &QTreeWidget::itemDoubleClicked, this, [this] { zoomToLayer(); });
        connect(m_rows, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
            m_workspace.document().edit(Tr::tr("Change layer"), [&](Project& project) {
                LayerSettings& layer = project.layers[m_rows->indexOfTopLevelItem(item)];
                layer.name = item->text(0);
                layer.isVisible = item->checkState(0) == Qt::Checked;
            });
        });

        m_layout->addLayout(
            row({iconButton("add", Tr::tr("Add layer from file…"), [this] { askLayerFromFile(this, m_workspace); }),
                 iconButton("link", Tr::tr("Add layer from URL…"), [this] { askLayerFromUrl(this, m_workspace); }),
                 iconButton("edit", Tr::tr("Change source…"), [this] { changeSource(); }),
                 iconButton("target", Tr::tr("Zoom to layer"), [this] { zoomToLayer(); }),
                 iconButton("up", Tr::tr("Move earlier: later layers lie on top"),
                            [this] { moveLayerTo(currentRow() - 1); }),
                 iconButton("down", Tr::tr("Move later: later layers lie on top"),
                            [this] { moveLayerTo(currentRow() + 1); }),
                 nullptr, removeButton(m_rows, Tr::tr("Remove layer"), [this] { removeLayer(); })}));
        m_layout->addWidget(m_rows);
        follow({&Workspace::projectChanged});
    }

private:
    int currentRow() const { return topLevelRowOf(m_rows->currentIndex()); }

    static void showLegend(QTreeWidgetItem* item, const Legend& legend)
    {
        const bool isNew = item->childCount() == 0;
        qDeleteAll(item->takeChildren());
        if (legend.classes.isEmpty())
            return;
        const auto addRow = [item](const QString& text) {
            auto* child = new QTreeWidgetItem(item, {text});
            child->setFlags(Qt::ItemIsEnabled);
            return child;
        };
        if (!legend.title.isEmpty())
            addRow(legend.title)->setForeground(0, item->treeWidget()->palette().placeholderText());
        for (const auto& [color, label] : legend.classes)
            addRow(label)->setData(0, Qt::DecorationRole, color);
        if (isNew)
            item->setExpanded(true);
    }

    void refresh() override
    {
        const QSignalBlocker blocker(m_rows);
        const auto& layers = m_workspace.scene().layers();
        // Rows are kept, since the first click of a double click already comes here.
        if (size_t(m_rows->topLevelItemCount()) != layers.size()) {
            m_rows->clear();
            m_legends = QList<Legend>(qsizetype(layers.size()));
        }
        for (int index = 0; index < m_legends.size(); ++index) {
            const Layer& layer = *layers[size_t(index)];
            QTreeWidgetItem* item =
                index < m_rows->topLevelItemCount() ? m_rows->topLevelItem(index) : new QTreeWidgetItem(m_rows);
            item->setText(0, layer.settings().name);
            item->setIcon(0, icon(iconNameOf(layer)));
            item->setFlags((item->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable) & ~Qt::ItemIsDropEnabled);
            item->setCheckState(0, layer.settings().isVisible ? Qt::Checked : Qt::Unchecked);
            item->setToolTip(0, plainToolTip(displayName(layer.settings().source)));
            if (std::exchange(m_legends[index], legendOf(layer)) != legendOf(layer))
                showLegend(item, legendOf(layer));
            if (&layer == m_workspace.currentLayer() && !item->isSelected())
                m_rows->setCurrentItem(item);
        }
    }

    void moveLayerTo(int to)
    {
        const int from = currentRow();
        if (from >= 0 && to >= 0 && to < m_workspace.project().layers.size())
            m_workspace.document().edit(Tr::tr("Change layer"),
                                        [&](Project& project) { project.layers.move(from, to); });
    }

    void changeSource()
    {
        const Layer* layer = m_workspace.currentLayer();
        const std::optional<LayerSettings> typed =
            layer ? askSource(this, m_workspace, layer->settings()) : std::nullopt;
        if (!typed)
            return;
        m_workspace.document().editLayer(Tr::tr("Change layer"), [&](LayerSettings& settings) {
            settings.source = typed->source;
            settings.headers = typed->headers;
            settings.withheld = {};
            if (typed->reading.encoding != HeightEncoding::None)
                settings.reading.encoding = typed->reading.encoding;
        });
    }

    void removeLayer()
    {
        if (const Layer* layer = m_workspace.currentLayer())
            m_workspace.document().edit(Tr::tr("Remove layer"),
                                        [&](Project& project) { project.layers.removeOne(layer->settings()); });
    }

    void zoomToLayer()
    {
        if (const Layer* layer = m_workspace.currentLayer())
            m_workspace.framer().flyToLayer(layer->settings().id);
    }

    LayerRows* m_rows = new LayerRows;
    QList<Legend> m_legends; ///< That the rows show.
};

} // namespace

Panel* createLayerListPanel(Workspace& workspace)
{
    return new LayerListPanel(workspace);
}

} // namespace tilescope
