#pragma once

#include "core/query/ViewQuery.h"

namespace tilescope {

/// The site at which a georeferenced layer stays exactly where it is: the ground at its middle.
Site presentSiteOf(const ViewQuery& query, const Layer& layer);

/// Moves the points of an edited project's measurements along with the layers that the edit moves.
void carryMeasurements(const Scene& scene, Project& edited);

} // namespace tilescope
