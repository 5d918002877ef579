#pragma once

#include <QAbstractItemView>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QBoxLayout;
class QComboBox;
class QProgressBar;

/// Small makers for the controls that every panel has. Their callbacks fire only for what the user does.
namespace tilescope {

/// Shows any text as text, never as markup.
QLabel* plainLabel(const QString& text = {});
/// The same for a tool tip.
QString plainToolTip(const QString& text);
QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& onClick);
/// For a view's selected rows. The Delete key in the view presses it. The view must have its model.
QToolButton* removeButton(QAbstractItemView* view, const QString& text, const std::function<void()>& onClick);
QAbstractButton* textButton(const QString& text, const std::function<void()>& onClick);
QAbstractButton* checkBox(const QString& text, const std::function<void(bool)>& onToggle);
QDoubleSpinBox* numberBox(double least, double most, int decimals, const QString& suffix,
                          const std::function<void(double)>& onChange);
QComboBox* choiceBox(const QStringList& choices, const std::function<void(int)>& onChoice);
/// Side by side. A null one is a gap that stretches.
QBoxLayout* row(std::initializer_list<QWidget*> widgets);
/// In a tree of two levels: its own row, or its parent's. -1 for no index.
int topLevelRowOf(const QModelIndex& index);
/// Sets a value without calling back.
void showValue(QDoubleSpinBox* box, double value);
/// Says what to do, for as long as the view has no rows.
void setEmptyHint(QAbstractItemView* view, const QString& hint);
/// Up to its last mark, as in "Pset_WallCommon_". Empty for a name that is short, or has none.
QString prefixOfLongName(const QString& name);
QString formatCount(size_t count);
QString formatBytes(size_t bytes);

/// QProgressBar::setValue paints at once, which composites the whole window. This waits for the next update.
void setProgress(QProgressBar* bar, int value);

} // namespace tilescope
