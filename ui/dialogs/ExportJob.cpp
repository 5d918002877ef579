#include "ui/dialogs/ExportJob.h"

#include "core/analysis/Phrases.h"

namespace tilescope {
namespace {

class Run {
public:
    Run(const ExportJob& job, Viewer& viewer) : m_job(job), m_viewer(viewer) {}

    ViewJob::Step step()
    {
        const Result<bool> drew = attempt([this] { return drawNext(); });
        if (drew && m_taken < m_job.shots.size()) {
            if (m_job.onProgress)
                m_job.onProgress((double(m_taken) + (m_capture ? m_capture->progress() : 0)) /
                                 double(m_job.shots.size()));
            return *drew ? ViewJob::Step::Working : ViewJob::Step::Waiting;
        }
        m_capture.reset();
        m_job.onDone(drew ? Result(m_image) : drew.failure(), m_shortfall);
        return ViewJob::Step::Finished;
    }

private:
    bool drawNext()
    {
        const Shot& shot = m_job.shots[m_taken];
        if (!m_capture)
            shot.path.isEmpty() ? m_capture.emplace(m_viewer, shot.camera, m_job.options)
                                : m_capture.emplace(m_viewer, shot.camera, m_job.options, shot.path);
        const bool drew = m_capture->step();
        if (!m_capture->isDone())
            return drew;
        if (m_capture->hasGaps())
            m_shortfall = Tr::tr("The picture is incomplete: some tiles failed. The Problems panel lists them.");
        else if (m_capture->isLimitedByBudget())
            m_shortfall = Tr::tr("The picture lacks detail, because of the memory budget.");
        else if (m_capture->isLimitedByTerms())
            m_shortfall = basemapTermsNotice();
        if (shot.path.isEmpty())
            m_image = m_capture->image();
        m_capture.reset();
        ++m_taken;
        return true;
    }

    const ExportJob m_job;
    Viewer& m_viewer;
    std::optional<Capture> m_capture;
    qsizetype m_taken = 0;
    QImage m_image;
    QString m_shortfall;
};

} // namespace

void ExportJob::start(Viewport& viewport, QObject* owner) const
{
    new ViewJob(viewport, owner,
                [run = std::make_shared<Run>(*this, viewport.workspace().viewer())] { return run->step(); });
}

} // namespace tilescope
