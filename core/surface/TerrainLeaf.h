#pragma once

#include "core/source/Georeference.h"
#include "core/terrain/TerrainSurface.h"

namespace tilescope {

/// A tile of a terrain with none below it.
struct TerrainLeaf {
    const TerrainSurface& tile;
    const TerrainSurface& heights; ///< Its own, or its parent's where it has no file.
    const Georeference& georeference;

    Volume bounds() const { return georeference.place(tile.bounds, true); }
    /// Metres by which its layer raises it over a point of the ellipsoid.
    double riseAt(const dvec3& foot, const dvec3& up) const { return glm::dot(georeference.placed(foot) - foot, up); }
};

} // namespace tilescope
