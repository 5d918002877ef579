#include "ui/docks/PointClassList.h"

#include "core/base/Tr.h"

namespace tilescope {

PointClassList::PointClassList(const std::function<void()>& onChange)
{
    setAccessibleName(Tr::tr("Point classes"));
    // Queued, since the callback lists the classes again.
    connect(this, &QListWidget::itemChanged, this, onChange, Qt::QueuedConnection);
}

void PointClassList::setClasses(const QList<PointClass>& classes, const QSet<int>& hidden)
{
    const int current = currentRow();
    const QSignalBlocker blocker(this);
    clear();
    for (const PointClass& entry : classes) {
        auto* added = new QListWidgetItem(QString("%1  %2").arg(entry.code).arg(entry.name), this);
        added->setData(Qt::DecorationRole, entry.color);
        added->setData(Qt::UserRole, entry.code);
        added->setCheckState(hidden.contains(entry.code) ? Qt::Unchecked : Qt::Checked);
    }
    setCurrentRow(current);
}

QSet<int> PointClassList::hiddenCodes() const
{
    QSet<int> codes;
    for (int index = 0; index < count(); ++index) {
        if (item(index)->checkState() == Qt::Unchecked)
            codes.insert(item(index)->data(Qt::UserRole).toInt());
    }
    return codes;
}

} // namespace tilescope
