#pragma once

#include "ui/ViewInput.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace tilescope {

/// The tool's hint, the cursor's coordinates, progress, and what keeps the view from being whole.
class StatusBar : public QStatusBar {
public:
    StatusBar(Workspace& workspace, ViewInput& input, const std::function<void()>& showProblems);

private:
    void showPosition(const std::optional<dvec3>& position, bool isOnSurface);
    void showProgress();

    Workspace& m_workspace;
    QLabel* m_hint;
    QLabel* m_notice;
    QLabel* m_position;
    QToolButton* m_problems;
    QProgressBar* m_progress;
    size_t m_mostMissing = 0;
};

} // namespace tilescope
