#include "ui/docks/Panel.h"
#include "ui/docks/TileTreeModel.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeView>

namespace tilescope {
namespace {

class TileTreePanel : public Panel {
public:
    explicit TileTreePanel(Workspace& workspace) : Panel(workspace), m_model(new TileTreeModel(workspace, this))
    {
        m_view->setModel(m_model);
        m_view->setAccessibleName(Tr::tr("Tile tree"));
        m_view->setUniformRowHeights(true);
        m_view->setExpandsOnDoubleClick(false);
        m_view->setTextElideMode(Qt::ElideMiddle);
        m_view->setIndentation(8);
        m_view->header()->setMinimumSectionSize(30);
        m_view->header()->setResizeContentsPrecision(0);
        connect(m_view, &QTreeView::expanded, this, [this] { fitNames(); }, Qt::QueuedConnection);
        const int letter = fontMetrics().averageCharWidth();
        for (int column = 0; column < TileTreeModel::ColumnCount; ++column)
            m_view->header()->resizeSection(column, letter * std::array{17, 10, 8, 8, 11}[size_t(column)]);
        setEmptyHint(m_view, Tr::tr("Open a tileset, or drop one on the window."));
        m_layout->addWidget(m_view);
        connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    if (!m_isRevealing && index.isValid())
                        m_workspace.selection().selectTile(m_revealed = m_model->referenceOf(index));
                });
        connect(m_view, &QTreeView::clicked, this,
                [this](const QModelIndex& index) { m_workspace.selection().selectTile(m_model->referenceOf(index)); });
        for (const auto signal : {&QTreeView::doubleClicked, &QTreeView::activated})
            connect(m_view, signal, this, [this](const QModelIndex& index) {
                m_workspace.cameraControl().flyTo(m_model->referenceOf(index));
            });
        connect(&workspace, &Workspace::treesChanged, this, [this] {
            m_revealed = {};
            m_opensTop = true;
        });
        follow({&Workspace::sceneChanged, &Workspace::selectedTileChanged, &Workspace::projectChanged});
    }

private:
    /// Up to most of the panel, since the other columns are of no use without the names.
    void fitNames()
    {
        const int needed = static_cast<QAbstractItemView*>(m_view)->sizeHintForColumn(0);
        m_view->setColumnWidth(0, std::max(m_view->columnWidth(0), std::min(needed, width() * 4 / 5)));
    }

    void refresh() override
    {
        m_model->catchUp();
        if (const Layer* layer = m_workspace.currentLayer(); m_opensTop && layer && layer->isSettled()) {
            m_opensTop = false;
            const QModelIndex root = m_model->reach({layer->settings().id, "0"});
            m_view->expand(root.parent());
            m_view->expand(root);
        }
        if (const TileRef& wanted = m_workspace.selection().selectedTile(); wanted != m_revealed) {
            const QModelIndex index = m_model->reach(wanted);
            m_revealed = m_model->referenceOf(index);
            m_isRevealing = true;
            m_view->setCurrentIndex(index);
            m_view->scrollTo(index);
            m_view->horizontalScrollBar()->setValue(0);
            fitNames();
            m_isRevealing = false;
        }
        m_view->viewport()->update();
    }

    TileTreeModel* m_model;
    QTreeView* m_view = new QTreeView;
    TileRef m_revealed;
    bool m_isRevealing = false;
    bool m_opensTop = true;
};

} // namespace

Panel* createTileTreePanel(Workspace& workspace)
{
    return new TileTreePanel(workspace);
}

} // namespace tilescope
