#include "ui/ExactPicks.h"

#include "core/query/CornerQuery.h"
#include "ui/Viewport.h"

namespace tilescope {
namespace {

/// After this long without an answer, a click seems to have been lost.
constexpr int patienceMs = 400;
/// A corner is found by reading the tile again. A point does not wait longer for a slow server.
constexpr int longestSnapMs = 1500;

} // namespace

void ExactPicks::pick(const QPointF& pixel, Done done, double snapPixels)
{
    Viewer& viewer = m_viewport.workspace().viewer();
    Display display = viewer.display;
    display.pixelRatio = m_viewport.devicePixelRatio();
    add(std::make_unique<RayQuery>(viewer, display, m_viewport.deviceView(), m_viewport.devicePixelAt(pixel)),
        std::move(done));
    m_waiting.back().snapPixels = snapPixels;
}

void ExactPicks::then(std::function<void()> action)
{
    add(nullptr, [action = std::move(action)](const std::optional<Pick>&) { action(); });
}

void ExactPicks::add(std::unique_ptr<RayQuery> query, Done done)
{
    m_waiting.push_back({std::move(query), std::move(done), QDeadlineTimer(patienceMs), m_viewport.workspace().view()});
    resume();
}

void ExactPicks::resume()
{
    m_jobOwner = std::make_unique<QObject>();
    new ViewJob(m_viewport, m_jobOwner.get(), [this] { return step(); });
}

bool ExactPicks::cancel()
{
    m_jobOwner.reset();
    m_snapping.cancel();
    m_isSnapping = false;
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

void ExactPicks::snap(const Entry& entry)
{
    Workspace& workspace = m_viewport.workspace();
    const Pick& pick = *entry.found;
    const Layer* layer = workspace.scene().layer(pick.layer);
    if (!layer || !layer->hasFeatures() || !layer->hasUnbakedContent())
        return;
    const double reach =
        entry.snapPixels * entry.view.pixelSize(glm::distance(pick.position, entry.view.camera.position));
    const CornerQuery query{Target::shownOf(workspace.scene(), *layer), pick.mark.tile, pick.position, reach};
    m_isSnapping = true;
    m_snapping.start([this, query, &sources = workspace.sources()](BackgroundTask::Channel& channel) {
        const QDeadlineTimer deadline(longestSnapMs);
        const auto goesOn = [&](const ScanQuery::Progress&) {
            return !channel.isCancelled() && !deadline.hasExpired();
        };
        const std::optional<dvec3> corner = query.run(sources, goesOn);
        channel.post([this, corner] {
            Pick& snapped = *m_waiting.front().found;
            snapped.position = corner.value_or(snapped.position);
            snapped.isOnCorner = corner.has_value();
            m_isSnapping = false;
            resume();
        });
    });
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
    if (const std::unique_ptr<RayQuery> query = std::move(first.query)) {
        first.found = resultOf(*query);
        if (first.found && first.snapPixels > 0)
            snap(first);
    }
    if (m_isSnapping)
        return ViewJob::Step::Waiting;
    const std::optional<Pick> found = std::move(first.found);
    const Done done = std::move(first.done);
    m_waiting.pop_front();
    done(found);
    return ViewJob::Step::Working;
}

} // namespace tilescope
