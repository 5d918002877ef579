#include "ui/ExactPicks.h"

#include "ui/Viewport.h"

namespace tilescope {
namespace {

/// After this long without an answer, a click seems to have been lost.
constexpr int patienceMs = 400;

} // namespace

void ExactPicks::pick(const QPointF& pixel, Done done)
{
    Viewer& viewer = m_viewport.workspace().viewer();
    Display display = viewer.display;
    display.pixelRatio = m_viewport.devicePixelRatio();
    add(std::make_unique<RayQuery>(viewer, display, m_viewport.deviceView(), m_viewport.devicePixelAt(pixel)),
        std::move(done));
}

void ExactPicks::then(std::function<void()> action)
{
    add(nullptr, [action = std::move(action)](const std::optional<Pick>&) { action(); });
}

void ExactPicks::add(std::unique_ptr<RayQuery> query, Done done)
{
    m_waiting.push_back({std::move(query), std::move(done), QDeadlineTimer(patienceMs)});
    m_jobOwner = std::make_unique<QObject>();
    new ViewJob(m_viewport, m_jobOwner.get(), [this] { return step(); });
}

bool ExactPicks::cancel()
{
    m_jobOwner.reset();
    return !std::exchange(m_waiting, {}).empty();
}

std::optional<Pick> ExactPicks::resultOf(RayQuery& query)
{
    if (!query.isExact())
        emit m_viewport.workspace().failed(
            Tr::tr("The finest tile at this point could not be loaded, so the point may be inexact."));
    const auto found = attempt([&] { return query.pick(); });
    return found ? *found : std::nullopt;
}

ViewJob::Step ExactPicks::step()
{
    if (m_waiting.empty())
        return ViewJob::Step::Finished;
    Entry& first = m_waiting.front();
    if (first.query && !first.query->advance()) {
        if (first.patience.hasExpired())
            emit m_viewport.workspace().noted(Tr::tr("Loading the finest tiles at this point. Escape cancels."));
        return ViewJob::Step::Waiting;
    }
    const std::optional<Pick> found = first.query ? resultOf(*first.query) : std::nullopt;
    const Done done = std::move(first.done);
    m_waiting.pop_front();
    done(found);
    return ViewJob::Step::Working;
}

} // namespace tilescope
