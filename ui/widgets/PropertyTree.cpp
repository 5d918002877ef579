#include "ui/widgets/PropertyTree.h"

#include "core/analysis/FeatureScan.h"
#include "core/project/Csv.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace tilescope {
namespace {

constexpr qsizetype mostChildren = 200;
constexpr int deepestBranch = 8;

/// Makes a row as high as its wrapped value, up to a few lines.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Names from databases have no spaces, so they may also break at their humps and marks.
    QString displayText(const QVariant& value, const QLocale& locale) const override
    {
        static const QRegularExpression joint(
            R"((?<=\p{Ll})(?=\p{Lu})|(?<=[_:])|(?<=\p{L}\.)|(?<=\d)(?=\p{Lu})|(?<=\p{Ll}{14})(?=\p{Ll}{4}))");
        return QStyledItemDelegate::displayText(value, locale).replace(joint, QChar(0x200b));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int mostLines = 4;
        QStyleOptionViewItem inColumn = option;
        const auto* tree = static_cast<const QTreeView*>(parent());
        int width = tree->columnWidth(index.column());
        for (QModelIndex level = index; index.column() == 0 && level.isValid(); level = level.parent())
            width -= tree->indentation();
        // A section's title spans both columns.
        inColumn.rect = QRect(0, 0, tree->isFirstColumnSpanned(index.row(), index.parent()) ? tree->width() : width, 1);
        return QStyledItemDelegate::sizeHint(inColumn, index)
            .boundedTo({INT_MAX, mostLines * option.fontMetrics.lineSpacing() + 2});
    }
};

bool applyFilter(QTreeWidgetItem* item, const QString& text, bool parentMatches)
{
    const bool matches = parentMatches || item->text(0).contains(text, Qt::CaseInsensitive) ||
                         (item->childCount() == 0 && item->text(1).contains(text, Qt::CaseInsensitive));
    bool shows = matches;
    for (int index = 0; index < item->childCount(); ++index)
        shows |= applyFilter(item->child(index), text, matches);
    item->setHidden(!shows);
    if (shows && !matches)
        item->setExpanded(true);
    return shows;
}

} // namespace

PropertyTree::PropertyTree()
{
    setHeaderLabels({Tr::tr("Name"), Tr::tr("Value")});
    setAlternatingRowColors(true);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    setIndentation(12);
    setSelectionMode(ExtendedSelection);
    header()->resizeSection(0, 130);
}

void PropertyTree::addValue(const QString& name, const QVariant& value, QTreeWidgetItem* parent, int depth)
{
    const QString text = localText(value);
    auto* item = new QTreeWidgetItem(parent ? parent : invisibleRootItem(),
                                     {name, value.isNull() ? Tr::tr("no value") : text.left(300)});
    item->setData(1, Qt::UserRole, value);
    item->setToolTip(0, plainToolTip(name));
    if (value.isNull())
        item->setForeground(1, palette().placeholderText());
    else
        item->setToolTip(1, plainToolTip(text));
    if (depth >= deepestBranch || value.typeId() == QMetaType::QString)
        return;
    const QVariantMap members = value.toMap();
    for (auto member = members.begin(); member != members.end() && item->childCount() < mostChildren; ++member)
        addValue(member.key(), *member, item, depth + 1);
    const QVariantList items = value.toList();
    for (qsizetype index = 0; index < std::min(items.size(), mostChildren); ++index)
        addValue(QString::number(index), items[index], item, depth + 1);
    item->setExpanded(depth == 0 && !members.isEmpty());
}

void PropertyTree::add(const Properties& properties, QTreeWidgetItem* parent)
{
    // Names that share a prefix are listed below it, so that what differs has the room.
    QHash<QString, int> namesakes;
    for (const auto& [name, value] : properties)
        ++namesakes[prefixOfLongName(name)];
    QHash<QString, QTreeWidgetItem*> groups;
    for (const auto& [name, value] : properties) {
        const QString prefix = prefixOfLongName(name);
        if (prefix.isEmpty() || namesakes[prefix] < 2) {
            addValue(name, value, parent, 0);
            continue;
        }
        QTreeWidgetItem*& group = groups[prefix];
        if (!group) {
            group = new QTreeWidgetItem(parent ? parent : invisibleRootItem(), {prefix + "…"});
            group->setForeground(0, palette().placeholderText());
            group->setFirstColumnSpanned(true);
            group->setExpanded(true);
        }
        addValue(name.mid(prefix.size()), value, group, 0);
    }
}

void PropertyTree::add(const QVariantMap& map, QTreeWidgetItem* parent)
{
    for (auto member = map.begin(); member != map.end(); ++member)
        addValue(member.key(), *member, parent, 0);
}

QTreeWidgetItem* PropertyTree::addSection(const QString& title)
{
    auto* item = new QTreeWidgetItem(this, {title});
    QFont bold = font();
    bold.setBold(true);
    item->setFont(0, bold);
    item->setFirstColumnSpanned(true);
    item->setExpanded(true);
    return item;
}

void PropertyTree::setFilter(const QString& text)
{
    for (int index = 0; index < topLevelItemCount(); ++index)
        applyFilter(topLevelItem(index), text, false);
}

void PropertyTree::copy() const
{
    const QList<QTreeWidgetItem*> selected = selectedItems();
    QByteArray lines;
    const auto appendValue = [&](const QTreeWidgetItem* item) {
        const QVariant value = item->data(1, Qt::UserRole);
        numberIn(value) ? void(lines += displayText(value).toUtf8()) : appendCsvText(lines, displayText(value));
    };
    for (QTreeWidgetItemIterator item(const_cast<PropertyTree*>(this), selected.isEmpty()
                                                                           ? QTreeWidgetItemIterator::NotHidden
                                                                           : QTreeWidgetItemIterator::Selected);
         *item; ++item) {
        appendCsvText(lines, (*item)->text(0));
        lines += '\t';
        appendValue(*item);
        lines += '\n';
    }
    QApplication::clipboard()->setText(QString::fromUtf8(lines));
}

void PropertyTree::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTreeWidget::keyPressEvent(event);
}

} // namespace tilescope
