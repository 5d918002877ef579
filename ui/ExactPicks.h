#pragma once

#include "render/RayQuery.h"
#include "ui/BackgroundTask.h"
#include "ui/ViewJob.h"

#include <QDeadlineTimer>

#include <deque>

namespace tilescope {

/// Picks in the finest tiles, in the order in which they were asked for, while the view goes on.
class ExactPicks {
public:
    using Done = std::function<void(const std::optional<Pick>&)>;

    explicit ExactPicks(Viewport& viewport) : m_viewport(viewport) {}

    /// At a logical pixel of the view as it is now. The position moves to a corner within so many pixels of it.
    void pick(const QPointF& pixel, Done done, double snapPixels = 0);
    /// Runs in its turn after the picks that are waiting.
    void then(std::function<void()> action);
    /// Gives up all that waits. Returns whether there was any.
    bool cancel();

private:
    struct Entry {
        std::unique_ptr<RayQuery> query; ///< Null for an action, and once it has answered.
        Done done;
        QDeadlineTimer patience;
        View view;
        double snapPixels = 0;
        std::optional<Pick> found;
    };

    void add(std::unique_ptr<RayQuery> query, Done done);
    ViewJob::Step step();
    std::optional<Pick> resultOf(RayQuery& query);
    void resume();
    void snap(const Entry& entry);

    Viewport& m_viewport;
    std::deque<Entry> m_waiting;
    std::unique_ptr<QObject> m_jobOwner;
    BackgroundTask m_snapping;
    bool m_isSnapping = false;
};

} // namespace tilescope
