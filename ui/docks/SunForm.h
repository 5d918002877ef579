#pragma once

#include "ui/Workspace.h"

#include <QTimeZone>
#include <QWidget>

class QComboBox;
class QDateEdit;
class QLabel;
class QSlider;
class QTimeEdit;

namespace tilescope {

/// Sets the project's sun by date, clock time and time zone.
class SunForm : public QWidget {
public:
    explicit SunForm(Workspace& workspace);

    void refresh();

private:
    QTimeZone zoneNamed(const QString& name) const;
    void listZones();
    void chooseZone();
    void setSun(Sun::Mode mode, const QString& zone);
    void setTime() { setSun(Sun::Mode::AtTime, m_workspace.project().sun.zone); }

    Workspace& m_workspace;
    QComboBox* m_mode;
    QDateEdit* m_date;
    QTimeEdit* m_clock;
    QSlider* m_minutes;
    QComboBox* m_zone;
    QLabel* m_note;
};

} // namespace tilescope
