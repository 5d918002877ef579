#pragma once

#include "core/geo/Crs.h"
#include "core/project/Project.h"

namespace tilescope {

/// How files name each Measurement::Kind.
inline constexpr std::array measurementKeys{"point", "distance", "polyline", "area"};

/// Metres and square metres. Horizontal and vertical are taken at the middle of each leg.
struct Measures {
    double slope = 0; ///< Along the legs; around an area.
    double horizontal = 0;
    double vertical = 0;        ///< From the first point up to the last.
    double planArea = 0;        ///< Seen from above.
    double surfaceArea = 0;     ///< Of the smallest surface of triangles that the outline spans.
    bool crossesItself = false; ///< Such an outline has no area.
};

/// From one point to the next, in metres.
struct Leg {
    double length;
    double horizontal;
    double rise;
    double bearing; ///< Degrees clockwise from north.

    double slopePercent() const { return 100 * rise / horizontal; }
};

/// Bearings are from the grid's north in a projected system, and otherwise from true north.
QList<Leg> legsOf(const Measurement& measurement, const Ground& ground, const Crs* crs);
/// Its length, slope and bearing.
QStringList describe(const Leg& leg, const Crs* crs);
QString lengthText(double metres);
/// Its own, or else that of its kind.
QString nameOf(const Measurement& measurement);
/// The name of its kind, and the lowest number that leaves it unique.
QString nextNameFor(Measurement::Kind kind, const QList<Measurement>& others);
Measures measure(const Measurement& measurement, const Ground& ground);
/// The lines of its label.
QStringList describe(const Measurement& measurement, const Ground& ground, const Crs* crs);
QString kindName(Measurement::Kind kind);
/// Fails for a scene that is not georeferenced, since GeoJSON has only longitude and latitude.
Result<QByteArray> toGeoJson(const QList<Measurement>& measurements, const Ground& ground);

} // namespace tilescope
