#pragma once

#include "core/geo/Camera.h"
#include "core/geo/Crs.h"

namespace tilescope {

/// Whether a picture from this camera is a map: orthographic and straight down.
bool isTopDown(const Camera& camera, const Ground& ground);

/// Degrees clockwise from true north to the north of a projected system's grid. 0 for any other system, or none.
double gridNorthAt(const dvec3& position, const Crs* crs);

/// Where the pixels of a top-down picture lie on a map.
struct MapGrid {
    dvec2 corner{0}; ///< The top left one of the picture.
    dvec2 across{0}; ///< One pixel along a row.
    dvec2 down{0};

    // Data that is not georeferenced has neither of these.
    const Crs* crs = nullptr;
    std::optional<Geodetic> center; ///< Of the picture's own orthographic projection.

    /// In the given projected system where one matrix fits it to half a pixel, and otherwise in the picture's own.
    static MapGrid of(const View& view, const Ground& ground, double groundHeight, const Crs* crs);

    bool isRotated() const { return across.y != 0 || down.x != 0; }
    /// As GDAL reads it; empty without one.
    QString system() const;
};

} // namespace tilescope
