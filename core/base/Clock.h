#pragma once

#include <QElapsedTimer>

namespace tilescope {

inline double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

} // namespace tilescope
