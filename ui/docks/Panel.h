#pragma once

#include "ui/Workspace.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>

namespace tilescope {

class Viewport;
class ViewInput;

/// The content of a dock. It follows the workspace, but does no work while it cannot be seen.
class Panel : public QWidget {
public:
    explicit Panel(Workspace& workspace);

    /// The least instead of the preferred height, or a label that wraps would make the whole panel scroll.
    int heightForWidth(int width) const override;

protected:
    /// Has refresh() called after each of these.
    void follow(std::initializer_list<void (WorkspaceEvents::*)()> changes);
    virtual void refresh() = 0;
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

    Workspace& m_workspace;
    QVBoxLayout* m_layout;

private:
    void refreshIfSeen();

    bool m_isStale = true;
    QTimer m_refreshTimer;
};

Panel* createLayerListPanel(Workspace& workspace);
Panel* createLayerSettingsPanel(Workspace& workspace, ViewInput& input);
Panel* createTileTreePanel(Workspace& workspace);
Panel* createPropertiesPanel(Workspace& workspace);
Panel* createStatisticsPanel(Viewport& viewport);
Panel* createStylePanel(Workspace& workspace);
Panel* createTablePanel(Workspace& workspace, ViewInput& input);
Panel* createProblemsPanel(Workspace& workspace);
Panel* createTileInspectorPanel(Workspace& workspace);
Panel* createShaderPanel(Workspace& workspace);
Panel* createLightsPanel(Workspace& workspace, ViewInput& input);
Panel* createMeasurementsPanel(Workspace& workspace);
Panel* createSectionPanel(Workspace& workspace, ViewInput& input);
Panel* createBookmarksPanel(Viewport& viewport);
Panel* createMotionPanel(Workspace& workspace);

void flyToPoints(Workspace& workspace, const QList<dvec3>& points);
/// Saves the current view under a name of its own.
void addBookmark(Viewport& viewport);

} // namespace tilescope
