#include "ui/docks/TileTreeModel.h"

#include "core/query/Explain.h"
#include "ui/Theme.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>

namespace tilescope {
namespace {

constexpr size_t rowsAtOnce = 500;

size_t positionOf(const Tile* tile)
{
    const auto& siblings = tile->parent->children;
    if (tile->number < siblings.size() && siblings[tile->number].get() == tile)
        return tile->number;
    return size_t(
        std::find_if(siblings.begin(), siblings.end(), [tile](const auto& other) { return other.get() == tile; }) -
        siblings.begin());
}

/// Without folders such as "content/", where numbers after them tell the tiles apart.
QString shortened(QString path)
{
    static const QRegularExpression folders(R"(\A[^\d]*/(?=[^.]*\d))");
    return path.remove(folders);
}

size_t positionOfTop(const LayerTrees& trees, const Tile* top)
{
    return size_t(std::ranges::find(trees, top, [](const auto& tree) { return &tree->top(); }) - trees.begin());
}

} // namespace

TileTreeModel::TileTreeModel(Workspace& workspace, QObject* parent) : QAbstractItemModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::treesAboutToChange, this, [this] {
        beginResetModel();
        m_listed.clear();
    });
    connect(&workspace, &Workspace::treesChanged, this, [this] { endResetModel(); });
}

LayerTree& TileTreeModel::treeOf(const Tile* tile) const
{
    while (tile->parent)
        tile = tile->parent;
    const LayerTrees& trees = m_workspace.query().trees();
    return *trees[positionOfTop(trees, tile)];
}

QModelIndex TileTreeModel::indexOf(Tile* tile) const
{
    return createIndex(int(tile->parent ? positionOf(tile) : positionOfTop(m_workspace.query().trees(), tile)), 0,
                       tile);
}

QModelIndex TileTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column,
                       parent.isValid() ? tileOf(parent)->children[size_t(row)].get()
                                        : &m_workspace.query().trees()[size_t(row)]->top());
}

QModelIndex TileTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() && tileOf(child)->parent ? indexOf(tileOf(child)->parent) : QModelIndex();
}

int TileTreeModel::rowCount(const QModelIndex& parent) const
{
    return !parent.isValid()      ? int(m_workspace.query().layerTrees().size())
           : parent.column() == 0 ? m_listed.value(tileOf(parent))
                                  : 0;
}

bool TileTreeModel::hasChildren(const QModelIndex& parent) const
{
    const Tile* tile = tileOf(parent);
    return !tile || (parent.column() == 0 &&
                     (tile->mayHaveChildren() || (tile->isLink() && !tile->contents.front().isSettled())));
}

bool TileTreeModel::canFetchMore(const QModelIndex& parent) const
{
    Tile* tile = tileOf(parent);
    return tile && hasChildren(parent) && (!m_listed.contains(tile) || size_t(m_listed[tile]) < tile->children.size());
}

void TileTreeModel::fetchMore(const QModelIndex& parent)
{
    Tile* tile = tileOf(parent);
    if (!tile)
        return;
    list(tile, size_t(m_listed.value(tile)) + rowsAtOnce);
    if (tile->isLink() && !tile->contents.front().isSettled())
        m_workspace.selection().demand(referenceOf(parent));
}

void TileTreeModel::list(Tile* tile, size_t count)
{
    tile->pin();
    treeOf(tile).expand(*tile);
    const int before = m_listed[tile];
    const int after = int(std::min(count, tile->children.size()));
    if (after <= before)
        return;
    beginInsertRows(indexOf(tile), before, after - 1);
    m_listed[tile] = after;
    endInsertRows();
}

void TileTreeModel::catchUp()
{
    m_faulty.clear();
    for (const std::shared_ptr<Layer>& layer : m_workspace.scene().layers()) {
        for (const Problem& problem : layer->problems().list()) {
            const QString& path = problem.tile;
            for (qsizetype end = path.size(); problem.isError() && end > 0; end = path.lastIndexOf('/', end - 1))
                m_faulty[{layer->settings().id, path.left(end)}] |= end == path.size();
        }
    }
    for (Tile* tile : m_listed.keys())
        list(tile, rowsAtOnce);
}

QModelIndex TileTreeModel::reach(const TileRef& reference)
{
    LayerTree* tree = m_workspace.query().treeOf(reference.layer);
    if (!tree)
        return {};
    std::vector<Tile*> line;
    for (Tile* tile = &tree->tileNearest(reference.path); tile; tile = tile->parent)
        line.push_back(tile);
    for (auto tile = line.rbegin() + 1; tile != line.rend(); ++tile)
        list((*tile)->parent, positionOf(*tile) + rowsAtOnce);
    return indexOf(line.front());
}

TileRef TileTreeModel::referenceOf(const QModelIndex& index) const
{
    return index.isValid() ? TileRef{treeOf(tileOf(index)).layer().settings().id, tileOf(index)->path()} : TileRef();
}

QVariant TileTreeModel::data(const QModelIndex& index, int role) const
{
    Tile& tile = *tileOf(index);
    const LayerTree& tree = treeOf(&tile);
    const Layer& layer = tree.layer();
    const auto fileName = [&] {
        return tile.contents.empty() ? Tr::tr("Tile %1").arg(tile.number) : layer.nameOf(tile, tile.contents.front());
    };
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            fileName() + '\n' +
            explain(tree, tile, m_workspace.view(), m_workspace.viewer().display.quality.screenSpaceError));
    if (role == Qt::DecorationRole && index.column() == Name && tile.parent) {
        const auto fault = m_faulty.constFind({layer.settings().id, tile.path()});
        return fault == m_faulty.cend() ? QVariant() : icon(*fault ? "error" : "warning");
    }
    if (role == Qt::TextAlignmentRole && index.column() > State)
        return QVariant(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::ForegroundRole && !tile.contents.empty() && !tree.peek(tile, tile.contents.front()))
        return tile.contents.front().state == TileContent::State::Failed
                   ? QColor(0xe0, 0x4b, 0x3c)
                   : QApplication::palette().placeholderText().color();
    if (role != Qt::DisplayRole)
        return {};
    size_t bytes = 0;
    switch (index.column()) {
    case Name:
        return !tile.parent ? layer.settings().name
                            : shortened(fileName()) +
                                  (tile.contents.size() > 1 ? QString(" +%1").arg(tile.contents.size() - 1) : "");
    case State: return stateOf(tree, tile);
    case GeometricError:
        return tile.parent ? QLocale().toString(tile.geometricError, 'g', tile.geometricError < 999 ? 3 : 7)
                           : QString();
    case ScreenError: {
        const double pixels = screenErrorOf(tree, tile, m_workspace.view());
        return !tile.parent ? QString() : pixels > 1e5 ? "∞" : QLocale().toString(pixels, 'f', pixels < 10);
    }
    default:
        for (const TileContent& content : tile.contents) {
            if (const Lease loaded = tree.peek(tile, content))
                bytes += loaded->bytes();
        }
        return bytes ? formatBytes(bytes) : QString();
    }
}

QVariant TileTreeModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::ToolTipRole)
        return QStringList{Tr::tr("File"), Tr::tr("State"), Tr::tr("Geometric error, in metres"),
                           Tr::tr("Screen-space error, in pixels"), Tr::tr("Memory")}[section];
    if (role == Qt::DisplayRole)
        return QStringList{Tr::tr("Tile"), Tr::tr("State"), Tr::tr("Error", "short for geometric error"),
                           Tr::tr("Pixels"), Tr::tr("Memory")}[section];
    return {};
}

} // namespace tilescope
