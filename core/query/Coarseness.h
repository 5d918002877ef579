#pragma once

namespace tilescope {

/// Multiplies the screen-space error of a view that does not fit the budget. It remembers the finest detail that has
/// failed to fit, so that a still view comes to rest instead of trying it again and again.
class Coarseness {
public:
    double factor() const { return m_factor; }

    /// Returns false when it is as coarse as it gets.
    bool coarsen()
    {
        if (m_factor >= greatest)
            return false;
        m_factor *= step;
        m_least = m_factor;
        return true;
    }

    bool mayRefine() const { return m_factor > m_least; }
    void refine() { m_factor = m_factor / step > m_least ? m_factor / step : m_least; }
    /// For another view or budget, at which any detail may fit.
    void reconsider() { m_least = 1; }

private:
    /// About half as many tiles again from one step to the next.
    static constexpr double step = 1.25;
    /// Only roots are left by then.
    static constexpr double greatest = 1e5;

    double m_factor = 1;
    double m_least = 1;
};

} // namespace tilescope
