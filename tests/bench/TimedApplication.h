#pragma once

#include "core/base/Clock.h"
#include "ui/Viewport.h"

#include <QApplication>
#include <QThread>

namespace tilescope {

/// Times each event, apart from those that draw and composite the window.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (QThread::currentThread() != thread() || m_isNested || event->type() == QEvent::UpdateRequest ||
            event->type() == QEvent::Expose || (event->type() == QEvent::Paint && qobject_cast<Viewport*>(receiver)))
            return QApplication::notify(receiver, event);
        m_isNested = true;
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longestEventMs = std::max(longestEventMs, millisecondsOf(timer));
        m_isNested = false;
        return handled;
    }

    double longestEventMs = 0;

private:
    bool m_isNested = false;
};

inline void runUntil(const std::function<bool()>& isDone)
{
    while (!isDone())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

inline void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace tilescope
