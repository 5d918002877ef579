#pragma once

#include "ui/docks/Panel.h"

class QTableWidget;

namespace tilescope {

class ProfileChart;

/// The chart or the table of the finding that is chosen in the Analysis panel.
class ResultPanel : public Panel {
public:
    ResultPanel(Workspace& workspace, ViewInput& input);

    void setFinding(const Finding& finding);

private:
    void refresh() override;

    Finding m_finding;
    ProfileChart* m_chart;
    QTableWidget* m_table;
};

} // namespace tilescope
