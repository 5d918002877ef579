#pragma once

#include "ui/Workspace.h"

#include <QAbstractItemModel>

namespace tilescope {

/// The layers' tile trees. It lists a tile's children only when its row is opened, and pins what it lists.
class TileTreeModel : public QAbstractItemModel {
public:
    enum Column { Name, State, GeometricError, ScreenError, Size, ColumnCount };

    explicit TileTreeModel(Workspace& workspace, QObject* parent = nullptr);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex&) const override { return ColumnCount; }
    bool hasChildren(const QModelIndex& parent) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    TileRef referenceOf(const QModelIndex& index) const;
    /// Lists what it takes to reach the tile, as far as the tree is loaded.
    QModelIndex reach(const TileRef& reference);
    /// Adds the rows that external tilesets and subtrees have brought.
    void catchUp();

private:
    static Tile* tileOf(const QModelIndex& index) { return static_cast<Tile*>(index.internalPointer()); }
    LayerTree& treeOf(const Tile* tile) const;
    QModelIndex indexOf(Tile* tile) const;
    void list(Tile* tile, size_t count);

    Workspace& m_workspace;
    QHash<QPair<quint64, QString>, bool> m_faulty; ///< By layer and path: true where the error is the tile's own.
    QHash<Tile*, int> m_listed;                    ///< How many children of each opened tile are rows.
};

} // namespace tilescope
