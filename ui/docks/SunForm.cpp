#include "ui/docks/SunForm.h"

#include "render/SceneFrame.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QCompleter>
#include <QDateEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

namespace tilescope {
namespace {

constexpr int msPerMinute = 60'000;

} // namespace

SunForm::SunForm(Workspace& workspace)
    : m_workspace(workspace),
      m_mode(choiceBox({Tr::tr("Default"), Tr::tr("At a date and time"), Tr::tr("Night")},
                       [this](int mode) { setSun(Sun::Mode(mode), m_workspace.project().sun.zone); })),
      m_date(new QDateEdit(QDate::currentDate())), m_clock(new QTimeEdit(QTime(15, 0))),
      m_minutes(new QSlider(Qt::Horizontal)),
      m_zone(choiceBox({Tr::tr("Local mean time")}, [this](int) { chooseZone(); })), m_note(plainLabel())
{
    m_date->setCalendarPopup(true);
    m_date->setDisplayFormat("yyyy-MM-dd");
    m_clock->setDisplayFormat("HH:mm");
    m_minutes->setRange(0, 24 * 60 - 1);
    m_minutes->setPageStep(60);
    m_minutes->setSingleStep(10);
    m_minutes->setAccessibleName(Tr::tr("Time of day"));
    m_zone->setEditable(true);
    m_zone->setInsertPolicy(QComboBox::NoInsert);
    m_zone->completer()->setFilterMode(Qt::MatchContains);
    m_zone->completer()->setCompletionMode(QCompleter::PopupCompletion);
    // Half a typed year or hour is no time to show.
    m_date->setKeyboardTracking(false);
    m_clock->setKeyboardTracking(false);

    connect(m_date, &QDateEdit::dateChanged, this, [this] { setTime(); });
    connect(m_clock, &QTimeEdit::timeChanged, this, [this] { setTime(); });
    connect(m_minutes, &QSlider::valueChanged, this,
            [this](int minutes) { m_clock->setTime(QTime::fromMSecsSinceStartOfDay(minutes * msPerMinute)); });
    connect(m_zone->lineEdit(), &QLineEdit::editingFinished, this, [this] { chooseZone(); });

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(Tr::tr("Sun"), m_mode);
    form->addRow(Tr::tr("Date"), m_date);
    form->addRow(Tr::tr("Time"), m_clock);
    form->addRow(Tr::tr("Time zone"), m_zone);
    form->addRow(m_minutes);
    form->addRow(m_note);
}

/// Local mean time needs no map of zones: noon is about when the sun is highest.
QTimeZone SunForm::zoneNamed(const QString& name) const
{
    if (const QTimeZone zone(name.toUtf8()); !name.isEmpty() && zone.isValid())
        return zone;
    const Scene& scene = m_workspace.scene();
    const double longitude =
        scene.ground().isGlobe ? wgs84::toGeodetic(anchorOf(scene, m_workspace.camera())).longitude : 0;
    constexpr double minutesPerDegree = 4;
    return QTimeZone(60 * qRound(minutesPerDegree * longitude));
}

void SunForm::listZones()
{
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds())
        m_zone->addItem(id);
}

/// The clock keeps its reading, so the sun moves.
void SunForm::chooseZone()
{
    const Sun& sun = m_workspace.project().sun;
    const QString typed = m_zone->currentText().trimmed();
    const int index = typed.isEmpty() ? 0 : m_zone->findText(typed, Qt::MatchFixedString);
    const QString name = index == 0 ? QString() : index > 0 ? m_zone->itemText(index) : typed.toUpper();
    // Qt would take nearly any word for a POSIX rule.
    if (index < 0 && !(name.startsWith("UTC") && QTimeZone(name.toUtf8()).isValid()))
        emit m_workspace.failed(
            Tr::tr("\"%1\" is not a time zone. Give one such as Europe/Berlin or UTC+02:00.").arg(typed));
    else if (name != sun.zone)
        setSun(Sun::Mode::AtTime, name);
    refresh();
}

void SunForm::setSun(Sun::Mode mode, const QString& zone)
{
    const QDateTime time =
        mode == Sun::Mode::AtTime ? QDateTime(m_date->date(), m_clock->time(), zoneNamed(zone)).toUTC() : QDateTime();
    if (mode == Sun::Mode::AtTime && !time.isValid())
        return emit m_workspace.failed(Tr::tr("The clocks of that zone skip this time."));
    m_workspace.document().edit(Tr::tr("Sun"), [&](Project& project) { project.sun = {mode, time, zone}; }, "sun");
}

void SunForm::refresh()
{
    // Not before it is first shown, since reading them takes a moment.
    if (m_zone->count() == 1)
        listZones();
    const Sun& sun = m_workspace.project().sun;
    const QSignalBlocker dateBlocker(m_date);
    const QSignalBlocker clockBlocker(m_clock);
    const QSignalBlocker sliderBlocker(m_minutes);
    m_mode->setCurrentIndex(int(sun.mode));
    m_zone->setCurrentText(sun.zone.isEmpty() ? m_zone->itemText(0) : sun.zone);
    if (sun.mode == Sun::Mode::AtTime) {
        const QDateTime local = sun.time.toTimeZone(zoneNamed(sun.zone));
        m_date->setDate(local.date());
        m_clock->setTime(local.time());
    }
    m_minutes->setValue(m_clock->time().msecsSinceStartOfDay() / msPerMinute);
    m_note->setText(sun.mode == Sun::Mode::AtTime ? sun.time.toUTC().toString("yyyy-MM-dd HH:mm 'UTC'")
                                                  : Tr::tr("Drag to set the time of day."));
}

} // namespace tilescope
