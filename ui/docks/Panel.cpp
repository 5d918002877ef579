#include "ui/docks/Panel.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace tilescope {

Panel::Panel(Workspace& workspace) : m_workspace(workspace), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(4, 4, 4, 4);
    m_layout->setSpacing(4);
    // Changes come in bursts, and often from a control that refresh() would rebuild under its own callback.
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Panel::refreshIfSeen);
}

void Panel::follow(std::initializer_list<void (WorkspaceEvents::*)()> changes)
{
    for (const auto change : changes) {
        connect(&m_workspace, change, this, [this] {
            m_isStale = true;
            m_refreshTimer.start(0);
        });
    }
}

void Panel::refreshIfSeen()
{
    if (isVisible() && std::exchange(m_isStale, false))
        refresh();
}

int Panel::heightForWidth(int width) const
{
    return m_layout->totalMinimumHeightForWidth(width);
}

bool Panel::event(QEvent* event)
{
    // In a list, Home goes to the first row instead of moving the camera.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Home &&
        qobject_cast<QAbstractItemView*>(focusWidget())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void Panel::showEvent(QShowEvent*)
{
    m_refreshTimer.start(0);
}

} // namespace tilescope
