#pragma once

#include "ui/BackgroundTask.h"
#include "ui/Workspace.h"
#include "ui/docks/FeatureTableModel.h"

#include <QLabel>

class QTableView;

namespace tilescope {

/// The menu of the attribute table's header, and the lines below the table that it leads to: a column's statistics,
/// and how a joined file matches.
class TableColumns : public QLabel {
public:
    TableColumns(Workspace& workspace, QTableView& view, const FeatureTableModel& model);

    /// After each new listing. Its blocks are whole once the scan has read the layer to its end.
    void refresh(bool isWhole);

private:
    void showMenu(const QPoint& at);
    void hideColumns();
    void sumUp();
    void join(int column);
    void showLines();

    Workspace& m_workspace;
    QTableView& m_view;
    const FeatureTableModel& m_model;
    QSet<QString> m_hidden;
    bool m_hidesEmpty = true;
    std::optional<QString> m_summed;
    QString m_statistics;
    QString m_matches;
    SharedBlocks m_matched; ///< That m_matches is of.
    BackgroundTask m_summer, m_matcher, m_joiner;
};

} // namespace tilescope
