#pragma once

#include "render/Walker.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace tilescope {

class Viewport;

/// Moves the window's camera as someone on foot, for as long as it lives.
class WalkMode {
public:
    /// Starts on that point.
    WalkMode(Viewport& viewport, const dvec3& start);

    /// These return whether it is a key for walking.
    bool press(int key);
    bool release(int key);
    void releaseAll() { m_held.clear(); }
    void stepAhead(double metres);
    void goTo(const dvec3& point);

private:
    void tick();
    void move(const dvec2& metres);

    Viewport& m_viewport;
    Walker m_walker;
    QSet<int> m_held;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace tilescope
