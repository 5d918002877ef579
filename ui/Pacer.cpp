#include "ui/Pacer.h"

#include <algorithm>
#include <cmath>

namespace tilescope {
namespace {

/// Twenty frames a second, with room for frames that take longer than the one before.
constexpr double slowestMs = 42;
/// Only this far below it does quality return, so that it does not swing back and forth.
constexpr double fastestMs = 28;
/// The screen-space error is then 13 times as large, which leaves little but roots.
constexpr double mostRelief = 9;
/// Lower resolution shows less than coarser tiles do, so it goes first, for this many halvings.
constexpr double reliefBeforeCoarsening = 1.5;
/// Much of a frame's time does not shrink with its pixels, so an excess is answered twice over.
constexpr double gain = 2;
/// Added to that, so that the next frame is surely quick enough: for the first slow frame, and for later ones.
constexpr double firstMargin = 0.5;
constexpr double laterMargin = 0.2;
/// For each quick frame. Quality returns slowly, since one slow frame is felt more than many coarse ones.
constexpr double recovery = 0.15;
/// In steps, so that the target is not made anew for every frame.
constexpr double resolutionSteps = 8;
/// With fewer, the picture no longer tells where one is.
constexpr double fewestSteps = 3;

} // namespace

double Pacer::resolution() const
{
    return std::max(std::round(std::exp2(-m_relief / 2) * resolutionSteps), fewestSteps) / resolutionSteps;
}

double Pacer::coarseness() const
{
    return std::exp2(std::max(m_relief - reliefBeforeCoarsening, 0.0) / 2);
}

float Pacer::instanceShare() const
{
    return float(1 / coarseness());
}

void Pacer::record(double milliseconds, bool wasReduced)
{
    const double excess = std::log2(milliseconds / slowestMs);
    if (!wasReduced)
        m_relief = excess > 0 ? firstMargin + gain * excess : 0;
    else if (excess > 0)
        m_relief += laterMargin + gain * excess;
    else if (milliseconds < fastestMs)
        m_relief -= recovery;
    m_relief = std::clamp(m_relief, 0.0, mostRelief);
}

} // namespace tilescope
