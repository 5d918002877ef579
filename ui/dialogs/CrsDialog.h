#pragma once

#include "ui/Workspace.h"

class QWidget;

namespace tilescope {

struct CrsQuestion {
    QString explanation;
    QString present;
    bool wantsHeights = false; ///< Only vertical systems are offered.
};

/// Searches systems by name, and offers those of the place that the camera is at. Gives a definition that can be used,
/// which is empty for none; or nothing when cancelled.
std::optional<QString> askCrs(QWidget* parent, Workspace& workspace, const CrsQuestion& question);

void askCrsOfLayer(QWidget* parent, Workspace& workspace, quint64 layer);
void askReadoutCrs(QWidget* parent, Workspace& workspace);

} // namespace tilescope
