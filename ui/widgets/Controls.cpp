#include "ui/widgets/Controls.h"

#include "ui/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

namespace tilescope {
namespace {

class EmptyHint : public QObject {
public:
    EmptyHint(QAbstractItemView* view, QString hint) : QObject(view), m_view(view), m_hint(std::move(hint)) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Paint || (m_view->model() && m_view->model()->rowCount() > 0))
            return false;
        QPainter painter(m_view->viewport());
        painter.setPen(m_view->palette().placeholderText().color());
        painter.drawText(m_view->viewport()->rect().adjusted(14, 4, -14, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         m_hint);
        return true;
    }

private:
    QAbstractItemView* m_view;
    QString m_hint;
};

class DeleteKey : public QObject {
public:
    explicit DeleteKey(QAbstractButton* button) : QObject(button), m_button(button) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete))
            return false;
        m_button->click();
        return true;
    }

private:
    QAbstractButton* m_button;
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

QToolButton* iconButton(const QString& iconName, const QString& text, const std::function<void()>& onClick)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QToolButton* removeButton(QAbstractItemView* view, const QString& text, const std::function<void()>& onClick)
{
    QToolButton* button = iconButton("remove", text, onClick);
    const auto followSelection = [=] { button->setEnabled(view->selectionModel()->hasSelection()); };
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, button, followSelection);
    QObject::connect(view->model(), &QAbstractItemModel::modelReset, button, followSelection);
    followSelection();
    view->installEventFilter(new DeleteKey(button));
    return button;
}

QAbstractButton* textButton(const QString& text, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QAbstractButton* checkBox(const QString& text, const std::function<void(bool)>& onToggle)
{
    auto* box = new QCheckBox(text);
    QObject::connect(box, &QCheckBox::clicked, box, onToggle);
    return box;
}

QDoubleSpinBox* numberBox(double least, double most, int decimals, const QString& suffix,
                          const std::function<void(double)>& onChange)
{
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    // The widest number that it can hold would otherwise set the width of the whole dock.
    box->setMinimumWidth(70);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, onChange);
    return box;
}

QComboBox* choiceBox(const QStringList& choices, const std::function<void(int)>& onChoice)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    QObject::connect(box, &QComboBox::activated, box, onChoice);
    return box;
}

QBoxLayout* row(std::initializer_list<QWidget*> widgets)
{
    auto* layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return layout;
}

int topLevelRowOf(const QModelIndex& index)
{
    return (index.parent().isValid() ? index.parent() : index).row();
}

void showValue(QDoubleSpinBox* box, double value)
{
    const QSignalBlocker blocker(box);
    if (box->value() != value)
        box->setValue(value);
}

void setEmptyHint(QAbstractItemView* view, const QString& hint)
{
    view->viewport()->installEventFilter(new EmptyHint(view, hint));
    view->setAccessibleDescription(hint);
}

QString prefixOfLongName(const QString& name)
{
    static const QRegularExpression prefix(R"(\A.{8,}[_.:](?=[^_.:]{3}))");
    constexpr qsizetype longName = 20;
    return name.size() > longName ? prefix.match(name).captured() : QString();
}

QString formatCount(size_t count)
{
    return QLocale().toString(qulonglong(count));
}

QString formatBytes(size_t bytes)
{
    return QLocale().formattedDataSize(qint64(bytes), bytes < (1 << 20) ? 0 : 1, QLocale::DataSizeTraditionalFormat);
}

void setProgress(QProgressBar* bar, int value)
{
    if (bar->value() == value)
        return;
    bar->setUpdatesEnabled(false);
    bar->setValue(value);
    bar->setUpdatesEnabled(true);
}

} // namespace tilescope
