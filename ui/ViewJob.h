#pragma once

#include <QTimer>

#include <functional>
#include <memory>

namespace tilescope {

class Viewport;

/// Drives a query that draws, such as an export, between the window's events. The view goes on meanwhile. It ends by
/// itself, or is cancelled by being deleted.
class ViewJob : public QObject {
public:
    enum class Step { Waiting, Working, Finished };

    /// step runs with the viewport's context current: at once after Working, and when tiles arrive after Waiting. It
    /// must not throw. What it holds must not outlive the workspace.
    ViewJob(Viewport& viewport, QObject* parent, std::function<Step()> step);

private:
    void run();

    Viewport& m_viewport;
    std::shared_ptr<std::function<Step()>> m_step;
    std::shared_ptr<const void> m_ticket;
    QTimer m_timer;
};

} // namespace tilescope
