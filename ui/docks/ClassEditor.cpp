#include "ui/docks/ClassEditor.h"

#include "core/metadata/Values.h"
#include "core/project/Classify.h"
#include "core/project/Palettes.h"

#include <QColorDialog>
#include <QHeaderView>
#include <QTimer>

namespace tilescope {
namespace {

enum ClassColumn { SwatchColumn, ValueColumn, LabelColumn };

} // namespace

ClassEditor::ClassEditor(std::function<void()> onChange) : QTableWidget(0, 3), m_onChange(std::move(onChange))
{
    setAccessibleName(Tr::tr("Classes"));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(AllEditTriggers & ~EditTriggers(CurrentChanged));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setStretchLastSection(true);
    setColumnWidth(SwatchColumn, 28);
    setColumnWidth(ValueColumn, 80);
    connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
        column == SwatchColumn ? chooseColor(row) : void(edit(model()->index(row, column), AllEditTriggers, nullptr));
    });
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* edited) { take(*edited); });
}

void ClassEditor::setScheme(const ColorScheme& scheme)
{
    m_scheme = scheme;
    const bool isGraduated = scheme.kind == ColorScheme::Kind::Graduated;
    const QSignalBlocker blocker(this);
    setHorizontalHeaderLabels(
        {QString(), isGraduated ? Tr::tr("From", "where a class begins") : Tr::tr("Value"), Tr::tr("Label")});
    setRowCount(int(scheme.classes.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const ColorClass& entry = scheme.classes[row];
        const bool isOpen = isGraduated && row == 0;
        const auto cell = [&](int column, const QString& text, bool isEditable) {
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(text);
            item(row, column)->setFlags(isEditable ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::ItemIsEnabled);
            return item(row, column);
        };
        cell(SwatchColumn, {}, false)->setBackground(entry.color);
        cell(ValueColumn, isOpen ? QString() : localText(entry.value),
             !isOpen && scheme.kind != ColorScheme::Kind::Categories);
        cell(LabelColumn, entry.label.isEmpty() ? madeLabelOf(scheme, row) : entry.label, true);
    }
    const int rowsShown = std::clamp(rowCount(), 1, 8);
    setFixedHeight(horizontalHeader()->sizeHint().height() + rowsShown * verticalHeader()->defaultSectionSize() +
                   2 * frameWidth());
}

void ClassEditor::spread(const QList<QColor>& ramp)
{
    QList<ColorClass>& all = m_scheme.classes;
    for (qsizetype index = 0; index < all.size(); ++index)
        all[index].color = colorAlong(ramp, double(index) / double(std::max<qsizetype>(all.size() - 1, 1)));
}

void ClassEditor::chooseColor(int row)
{
    const QColor color = QColorDialog::getColor(m_scheme.classes[row].color, this);
    if (!color.isValid() || row >= m_scheme.classes.size())
        return;
    m_scheme.classes[row].color = color;
    m_onChange();
}

void ClassEditor::take(const QTableWidgetItem& edited)
{
    QList<ColorClass>& all = m_scheme.classes;
    const QString text = edited.text().trimmed();
    bool isNumber = false;
    const double number = QString(text).replace(QLocale().decimalPoint(), ".").toDouble(&isNumber);
    if (edited.column() == LabelColumn) {
        all[edited.row()].label = text == madeLabelOf(m_scheme, edited.row()) ? QString() : text;
    } else if (isNumber && std::isfinite(number)) {
        all[edited.row()].value = number;
        // Colours and labels stay in their rows, so that breaks can be typed from the top, past those below.
        const qsizetype first = m_scheme.kind == ColorScheme::Kind::Graduated ? 1 : 0;
        for (qsizetype row = first; row < all.size(); ++row) {
            if (row < edited.row() ? all[row].value.toDouble() > number : all[row].value.toDouble() < number)
                all[row].value = number;
        }
    }
    // Later, since it fills in the cells again.
    QTimer::singleShot(0, this, m_onChange);
}

} // namespace tilescope
