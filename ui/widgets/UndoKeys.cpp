#include "ui/widgets/UndoKeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tilescope {
namespace {

bool isBeingTypedIn(const QObject* field)
{
    if (const auto* text = qobject_cast<const QPlainTextEdit*>(field))
        return text->document()->isUndoAvailable() || text->document()->isRedoAvailable();
    const auto* own = qobject_cast<const QLineEdit*>(field);
    const QLineEdit* line = own ? own : field->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    return line && line->isModified();
}

class UndoKeys : public QObject {
public:
    using QObject::QObject;

    /// A field claims a key by accepting this event, so it does not get to see it.
    bool eventFilter(QObject* field, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && !isBeingTypedIn(field);
    }
};

} // namespace

void passUndoKeysTo(QWidget* window)
{
    auto* keys = new UndoKeys(window);
    QObject::connect(qApp, &QApplication::focusChanged, keys, [keys](QWidget* before, QWidget* now) {
        if (before)
            before->removeEventFilter(keys);
        if (now)
            now->installEventFilter(keys);
    });
}

} // namespace tilescope
