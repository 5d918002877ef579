#pragma once

#include "core/geo/Projection.h"
#include "core/project/Project.h"

namespace tilescope {

/// The terrain's height above the ellipsoid at each place, or NaN. It blocks, on any thread. Throws a Failure.
using GroundHeights = std::function<std::vector<double>(const std::vector<Geodetic>& places)>;

/// What a layer's settings say about reading its source.
struct SourceSetup {
    Reading reading;
    std::shared_ptr<const Crs> crs; ///< For a source that names none.
    GroundHeights ground;           ///< Empty without terrain.

    /// For a file that names these two systems; either may be empty. Throws a Failure.
    Projection projectionFor(const QString& ownCrs, const QString& ownHeights = {}) const
    {
        if (ownCrs.isEmpty() && !crs)
            fail(
                Tr::tr(
                    "the file does not say which coordinate system it is in; give that in the Layer panel, or with --source-crs"),
                Failure::Kind::Unplaced);
        const Projection projection = ownCrs.isEmpty() ? Projection(crs) : Projection::named(ownCrs);
        return projection.withHeights(heightsOr(ownHeights));
    }

    std::shared_ptr<const Crs> heightsOr(const QString& ownHeights) const
    {
        return Crs::ofHeights(reading.heightDatum.isEmpty() ? ownHeights : reading.heightDatum);
    }
};

} // namespace tilescope
