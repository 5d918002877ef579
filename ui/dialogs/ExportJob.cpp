#include "ui/dialogs/ExportJob.h"

#include "core/analysis/Phrases.h"
#include "render/export/VideoFile.h"

namespace tilescope {
namespace {

class Run {
public:
    Run(const ExportJob& job, Viewer& viewer) : m_job(job), m_viewer(viewer) {}

    ViewJob::Step step()
    {
        const Result<bool> drew = attempt([this] { return drawNext(); });
        if (drew && (m_taken < m_job.shots.size() || m_video)) {
            if (m_job.onProgress)
                m_job.onProgress((double(m_taken) + (m_capture ? m_capture->progress() : 0)) /
                                 double(m_job.shots.size()));
            return *drew ? ViewJob::Step::Working : ViewJob::Step::Waiting;
        }
        m_capture.reset();
        m_scenario.reset();
        m_job.onDone(drew ? Result(m_image) : drew.failure(), m_shortfall);
        return ViewJob::Step::Finished;
    }

private:
    void feedVideo()
    {
        if (m_framesDue > 0)
            m_framesDue -= m_video->add(m_frame);
        else if (m_video->finish())
            m_video.reset();
    }

    bool drawNext()
    {
        if (!m_job.video.isEmpty() && m_taken == 0 && !m_video)
            m_video.emplace(m_job.video, m_job.options.size);
        if (m_framesDue > 0 || m_taken == m_job.shots.size()) {
            feedVideo();
            return true;
        }
        const Shot& shot = m_job.shots[m_taken];
        if (!m_capture && (m_taken == 0 || shot.scenario != m_job.shots[m_taken - 1].scenario))
            m_scenario.emplace(m_viewer.scene, shot.scenario);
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
            (m_video ? m_frame : m_image) = m_capture->image();
        m_framesDue = m_video ? shot.frames : 0;
        m_capture.reset();
        ++m_taken;
        return true;
    }

    const ExportJob m_job;
    Viewer& m_viewer;
    std::optional<ShownScenario> m_scenario;
    std::optional<Capture> m_capture;
    std::optional<VideoFile> m_video;
    QImage m_frame;
    int m_framesDue = 0;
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
