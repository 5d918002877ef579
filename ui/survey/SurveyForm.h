#pragma once

#include "core/survey/Survey.h"
#include "ui/Workspace.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QDateEdit;
class QDoubleSpinBox;
class QFormLayout;

namespace tilescope {

class ViewInput;

/// An analysis, ready to go to another thread.
struct SurveyOrder {
    std::vector<Target> targets;
    QList<quint64> layers; ///< Those of the targets, and then any base.
    std::function<Finding(Survey&)> run;
    QString layerToAdd; ///< The path of a map that it writes, to be shown.
};

/// Asks what to analyse. Lines and areas are the project's measurements.
class SurveyForm : public QWidget {
    Q_OBJECT

public:
    SurveyForm(Workspace& workspace, ViewInput& input);

    Finding::Kind kind() const;
    /// Also takes up the tool that draws its line or area, if there is none yet.
    void choose(Finding::Kind kind);
    void refresh();
    /// It may ask for a file, and gives nothing when that is cancelled. Throws a Failure.
    std::optional<SurveyOrder> order();

signals:
    /// A line or area was just drawn for an analysis that needs nothing more.
    void ready();

private:
    void draw(Measurement::Kind shape);
    void takeDrawn();
    void fillMeasurements(QComboBox* box, const std::function<bool(const Measurement&)>& fits,
                          const QString& otherwise);
    void fillLayers(QComboBox* box, const QList<QPair<QString, int>>& first);
    const Measurement* chosenIn(const QComboBox* box) const;
    const Measurement& required(const QComboBox* box) const;
    std::vector<Target> takeLayers(SurveyOrder& order) const;
    std::function<Finding(Survey&)> lineWork() const;
    std::function<Finding(Survey&)> volumeWork(std::vector<Target> earlier) const;
    std::function<Finding(Survey&)> mapWork(std::vector<Target> earlier, const QString& path) const;

    Workspace& m_workspace;
    ViewInput& m_input;
    std::optional<Measurement::Kind> m_awaited;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QComboBox* m_surface;
    QComboBox* m_where;
    QComboBox* m_eye;
    QComboBox* m_base;
    QLayout* m_whereRow;
    QLayout* m_eyeRow;
    QDoubleSpinBox* m_level;
    QDoubleSpinBox* m_eyeHeight;
    QDoubleSpinBox* m_targetHeight;
    QDoubleSpinBox* m_interval;
    QDoubleSpinBox* m_cell;
    QDateEdit* m_day;
    QAbstractButton* m_crs;
};

} // namespace tilescope
