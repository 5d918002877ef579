#pragma once

#include "ui/BackgroundTask.h"
#include "ui/docks/Panel.h"

class QAbstractButton;
class QLabel;

namespace tilescope {

class PropertyTree;
class ResultPanel;
class SurveyForm;
struct SurveyOrder;

/// Runs analyses beside the view, and lists the project's findings.
class SurveyPanel : public Panel {
    Q_OBJECT

public:
    SurveyPanel(Workspace& workspace, ViewInput& input, ResultPanel& result);

    void choose(Finding::Kind kind);

signals:
    /// The result panel has something new.
    void resultWanted();

private:
    void refresh() override;
    void showCurrent();
    void showRunning(bool isRunning);
    void start();
    void keep(Finding finding, const QString& layerToAdd);
    qsizetype currentIndex() const;
    bool isOutdated(const Finding& finding) const;
    void applyShift();
    void save();
    void removeSelected();

    ResultPanel& m_result;
    SurveyForm* m_form;
    QAbstractButton* m_run;
    QAbstractButton* m_cancel;
    QAbstractButton* m_export;
    QAbstractButton* m_shift;
    QLabel* m_progress;
    PropertyTree* m_tree;
    QList<Finding> m_listed;
    std::shared_ptr<const void> m_ticket;
    BackgroundTask m_task;
};

} // namespace tilescope
