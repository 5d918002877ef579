#pragma once

#include "core/metadata/FeatureTable.h"

#include <QTreeWidget>

namespace tilescope {

/// Names and values, with lists and objects as branches. Ctrl+C copies the selected rows.
class PropertyTree : public QTreeWidget {
public:
    PropertyTree();

    /// A null parent is the top.
    void add(const Properties& properties, QTreeWidgetItem* parent = nullptr);
    void add(const QVariantMap& map, QTreeWidgetItem* parent = nullptr);
    QTreeWidgetItem* addSection(const QString& title);
    /// Hides the rows that hold the text in neither name nor value.
    void setFilter(const QString& text);
    /// The selected rows, or else all that show, as lines that a spreadsheet takes for text.
    void copy() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addValue(const QString& name, const QVariant& value, QTreeWidgetItem* parent, int depth);
};

} // namespace tilescope
