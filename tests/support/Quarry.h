#pragma once

#include "tests/support/Grounds.h"

/// Made-up sites with known answers, in metres east, north and up from a place that is 50 m high.
namespace tilescope::scenes {

constexpr double quarryHeight = 50;

dvec3 inQuarry(const dvec3& local);
/// Longitude and latitude, with a comma.
QByteArray degreesInQuarry(const dvec2& local);
/// Level ground that reaches 100 m each way, as feature 0. On it, a pyramid of 20 m by 20 m and this height, as 1.
Mesh pyramidOnGround(float height);
/// Its features are named "ground" and "thing".
QUrl writeQuarry(const Folder& folder, const QString& name, const Mesh& mesh, const QByteArray& png = {});
/// A GeoJSON Polygon or LineString.
QByteArray shapeInQuarry(const char* type, QList<dvec2> corners);
QByteArray squareInQuarry(const dvec2& center, double half);

} // namespace tilescope::scenes
