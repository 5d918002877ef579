#pragma once

#include "core/query/ScanQuery.h"
#include "core/query/ViewQuery.h"

namespace tilescope {

/// The site at which a georeferenced layer stays exactly where it is: the ground at its middle.
Site presentSiteOf(const ViewQuery& query, const Layer& layer);

/// Finds how far to raise a layer so that it stands on the terrain, or without any, on the ellipsoid. It can go to
/// another thread.
class GroundDrop {
public:
    /// Takes the feet of the content that the query has loaded.
    GroundDrop(const ViewQuery& query, const Layer& layer);

    /// It blocks. Throws a Failure.
    double rise(Sources& sources, const ProgressCallback& onProgress) const;

private:
    std::vector<Geodetic> m_feet;
    std::vector<Target> m_terrains;
};

/// Moves the points of an edited project's measurements along with the layers that the edit moves.
void carryMeasurements(const Scene& scene, Project& edited);

} // namespace tilescope
