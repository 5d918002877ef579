#pragma once

#include "core/geo/Crs.h"

namespace tilescope {

/// A position in words. The height always names its datum.
struct Readout {
    QString position;
    QString height;
    QString plain; ///< Only the numbers, to paste elsewhere or into parseCoordinate().
};

/// Without a crs: latitude and longitude, or the scene's own x, y and z when it is not georeferenced.
Readout readoutOf(const dvec3& position, const Ground& ground, const Crs* crs);

struct TypedPlace {
    dvec3 position;
    bool hasHeight;
};

/// Reads "52.37, 4.89", "52°22'12"N 4°53'24"E", "N 52 22.2 E 4 53.4", "lon=4.89 lat=52.37" and the like, with an
/// optional height. Bare degrees are latitude first. With a projected crs, bare numbers are easting and northing.
/// defaultHeight applies where none is typed.
Result<TypedPlace> parseCoordinate(const QString& text, const Ground& ground, const Crs* crs, double defaultHeight);

} // namespace tilescope
