#pragma once

#include "render/Viewer.h"

namespace tilescope {

/// Carries a camera at eye height over floors, stairs and terrain. It passes through walls, since a model's doors do
/// not open. It loads what lies under it with a query of its own, and needs the viewer's context current.
class Walker {
public:
    static constexpr double eyeHeight = 1.7; ///< Metres.

    explicit Walker(Viewer& viewer);

    /// Level, in perspective, and with its feet on that point.
    Camera standingOn(const dvec3& point, Camera camera) const;
    /// After a move of so many metres to its right and ahead. Where the floor is not known yet, it keeps its height.
    Camera moved(Camera camera, const dvec2& move);
    /// Whether all that lies under its latest place had arrived.
    bool knowsFloor() const { return m_probe.query.isFinished(); }

private:
    std::optional<double> floorUnder(const dvec3& feet);

    Viewer m_probe;
};

} // namespace tilescope
