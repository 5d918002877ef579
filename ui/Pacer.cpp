#include "ui/Pacer.h"

#include <algorithm>
#include <cmath>

namespace tilescope {
namespace {

/// Twenty frames a second, with room for frames that take longer than the one before.
constexpr double slowestMs = 42;
constexpr double fastestMs = 28;
constexpr double mostRelief = 9;
/// In steps, so that the target is not made anew for every frame.
constexpr double resolutionSteps = 8;

} // namespace

double Pacer::resolution() const
{
    return std::max(std::round(std::exp2(-m_relief / 2) * resolutionSteps), 3.0) / resolutionSteps;
}

double Pacer::coarseness() const
{
    return std::exp2(std::max(m_relief - 1.5, 0.0) / 2);
}

float Pacer::instanceShare() const
{
    return float(1 / coarseness());
}

void Pacer::record(double milliseconds, bool wasReduced)
{
    const double excess = std::log2(milliseconds / slowestMs);
    if (!wasReduced)
        m_relief = excess > 0 ? 0.5 + 2 * excess : 0;
    else if (excess > 0)
        m_relief += 0.2 + 2 * excess;
    else if (milliseconds < fastestMs)
        m_relief -= 0.15;
    m_relief = std::clamp(m_relief, 0.0, mostRelief);
}

} // namespace tilescope
