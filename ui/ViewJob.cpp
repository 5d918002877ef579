#include "ui/ViewJob.h"

#include "ui/Viewport.h"

#include <QPointer>

namespace tilescope {
namespace {

/// Nothing announces that another query has freed memory, or that the view has got a context.
constexpr int longestWaitMs = 250;

} // namespace

ViewJob::ViewJob(Viewport& viewport, QObject* parent, std::function<Step()> step)
    : QObject(parent), m_viewport(viewport), m_step(std::make_shared<std::function<Step()>>(std::move(step))),
      m_ticket(viewport.jobTicket())
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ViewJob::run);
    connect(&viewport.workspace(), &Workspace::tilesArrived, this, [this] {
        if (m_timer.interval() > 0)
            m_timer.start(0);
    });
    m_timer.start(0);
}

void ViewJob::run()
{
    if (!m_step)
        return;
    // The step may delete this job.
    const QPointer alive(this);
    const std::shared_ptr<std::function<Step()>> step = m_step;
    m_viewport.makeCurrent();
    const Step outcome = (*step)();
    if (!alive)
        return;
    if (outcome != Step::Finished)
        return m_timer.start(outcome == Step::Waiting ? longestWaitMs : 0);
    m_step.reset();
    m_ticket.reset();
    deleteLater();
}

} // namespace tilescope
