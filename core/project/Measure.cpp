#include "core/project/Measure.h"

#include "core/geo/MapGrid.h"
#include "core/project/Coordinates.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QSet>
#include <numeric>

namespace tilescope {
namespace {

/// At right angles to a flat outline, and as long as its area.
dvec3 areaVectorOf(const QList<dvec3>& points)
{
    dvec3 twice(0);
    for (qsizetype at = 1; at + 1 < points.size(); ++at)
        twice += glm::cross(points[at] - points[0], points[at + 1] - points[0]);
    return twice / 2.0;
}

/// Positive when counter-clockwise from above.
double signedArea(const QList<dvec3>& points, const Ground& ground)
{
    const dvec3 middle = std::accumulate(points.begin(), points.end(), dvec3(0)) / double(points.size());
    return glm::dot(areaVectorOf(points), ground.upAt(middle));
}

/// For a flat outline this is its area, convex or not. Over a roof's ridge it follows the slopes.
double leastSpanningArea(const QList<dvec3>& points)
{
    // The time grows with the cube of this. A longer outline is taken as flat.
    constexpr qsizetype mostCorners = 200;
    const qsizetype count = points.size();
    if (count > mostCorners)
        return glm::length(areaVectorOf(points));
    // For each stretch of corners, closed by a straight line.
    std::vector<double> least(size_t(count * count));
    const auto of = [&](qsizetype first, qsizetype last) -> double& { return least[size_t(first * count + last)]; };
    for (qsizetype span = 2; span < count; ++span) {
        for (qsizetype first = 0, last = span; last < count; ++first, ++last) {
            of(first, last) = infinity;
            for (qsizetype apex = first + 1; apex < last; ++apex) {
                const double triangle =
                    glm::length(glm::cross(points[apex] - points[first], points[last] - points[first])) / 2;
                of(first, last) = std::min(of(first, last), of(first, apex) + triangle + of(apex, last));
            }
        }
    }
    return of(0, count - 1);
}

/// As seen from the side where it looks largest. Its area vector will not do for that: two equal loops cancel out.
bool crossesItself(const QList<dvec3>& points)
{
    dvec3 normal(0);
    for (qsizetype at = 1; at + 1 < points.size(); ++at) {
        const dvec3 triangle = glm::cross(points[at] - points[0], points[at + 1] - points[0]);
        normal += glm::dot(triangle, normal) < 0 ? -triangle : triangle;
    }
    const auto separates = [&](qsizetype edge, qsizetype other) {
        const auto corner = [&](qsizetype index) { return points[index % points.size()] - points[edge]; };
        const dvec3 across = glm::cross(normal, corner(edge + 1));
        return glm::dot(across, corner(other)) * glm::dot(across, corner(other + 1)) < 0;
    };
    for (qsizetype first = 0; first < points.size(); ++first) {
        for (qsizetype second = first + 2; second < points.size() - (first == 0); ++second) {
            if (separates(first, second) && separates(second, first))
                return true;
        }
    }
    return false;
}

QString squareMetres(double area)
{
    return area < 1e6 ? Tr::tr("%L1 m²").arg(area, 0, 'f', 2) : Tr::tr("%L1 km²").arg(area / 1e6, 0, 'f', 4);
}

} // namespace

QString lengthText(double metres)
{
    return std::abs(metres) < 10'000 ? Tr::tr("%L1 m").arg(metres, 0, 'f', 3)
                                     : Tr::tr("%L1 km").arg(metres / 1000, 0, 'f', 3);
}

QList<Leg> legsOf(const Measurement& measurement, const Ground& ground, const Crs* crs)
{
    const QList<dvec3>& points = measurement.points;
    const bool isClosed = measurement.kind == Measurement::Kind::Area && points.size() > 2;
    QList<Leg> legs;
    for (qsizetype at = 0; at + !isClosed < points.size(); ++at) {
        const dvec3& end = points[(at + 1) % points.size()];
        const dvec3 middle = (points[at] + end) / 2.0;
        const dvec3 way = (end - points[at]) * ground.frameAt(middle);
        const double north = ground.isGlobe ? gridNorthAt(middle, crs) : 0;
        legs.append({.length = glm::length(way),
                     .horizontal = glm::length(dvec2(way)),
                     .rise = ground.heightOf(end) - ground.heightOf(points[at]),
                     .bearing = glm::mod(glm::degrees(std::atan2(way.x, way.y)) - north, 360.0)});
    }
    return legs;
}

QStringList describe(const Leg& leg, const Crs* crs)
{
    // Metres. A plumb line has neither.
    constexpr double leastHorizontal = 0.002;
    if (leg.horizontal < leastHorizontal)
        return {lengthText(leg.length)};
    const double degrees = glm::degrees(std::atan2(leg.rise, leg.horizontal));
    const QString bearing = crs && crs->isProjected() ? Tr::tr("grid bearing %L1°") : Tr::tr("bearing %L1°");
    return {lengthText(leg.length),
            Tr::tr("slope %L1% (%L2°)").arg(leg.slopePercent(), 0, 'f', 1).arg(degrees, 0, 'f', 1),
            bearing.arg(leg.bearing, 0, 'f', 2)};
}

QString nameOf(const Measurement& measurement)
{
    return measurement.name.isEmpty() ? kindName(measurement.kind) : measurement.name;
}

QString nextNameFor(Measurement::Kind kind, const QList<Measurement>& others)
{
    QSet<QString> taken;
    for (const Measurement& other : others)
        taken.insert(other.name);
    for (int number = 1;; ++number) {
        if (QString name = QString("%1 %2").arg(kindName(kind)).arg(number); !taken.contains(name))
            return name;
    }
}

Measures measure(const Measurement& measurement, const Ground& ground)
{
    const QList<dvec3>& points = measurement.points;
    const bool isClosed = measurement.kind == Measurement::Kind::Area && points.size() > 2;
    Measures result;
    for (const Leg& leg : legsOf(measurement, ground, nullptr)) {
        result.slope += leg.length;
        result.horizontal += leg.horizontal;
    }
    if (!points.isEmpty())
        result.vertical = ground.heightOf(points.last()) - ground.heightOf(points.first());
    result.crossesItself = isClosed && crossesItself(points);
    if (isClosed && !result.crossesItself) {
        result.planArea = std::abs(signedArea(points, ground));
        result.surfaceArea = leastSpanningArea(points);
    }
    return result;
}

QStringList describe(const Measurement& measurement, const Ground& ground, const Crs* crs)
{
    const Measures measures = measure(measurement, ground);
    switch (measurement.kind) {
    case Measurement::Kind::Point: {
        const Readout readout = readoutOf(measurement.points.value(0), ground, crs);
        return {readout.position, readout.height};
    }
    case Measurement::Kind::Area:
        if (measures.crossesItself)
            return {Tr::tr("no area: the outline crosses itself"),
                    Tr::tr("perimeter %1").arg(lengthText(measures.slope))};
        return {Tr::tr("surface area %1").arg(squareMetres(measures.surfaceArea)),
                Tr::tr("plan area %1").arg(squareMetres(measures.planArea)),
                Tr::tr("perimeter %1").arg(lengthText(measures.slope))};
    default: break;
    }
    const QStringList lines{lengthText(measures.slope), Tr::tr("horizontal %1").arg(lengthText(measures.horizontal)),
                            Tr::tr("vertical %1").arg(lengthText(measures.vertical))};
    return measurement.points.size() == 2 ? lines + describe(legsOf(measurement, ground, crs).first(), crs).mid(1)
                                          : lines;
}

QString kindName(Measurement::Kind kind)
{
    return QStringList{Tr::tr("Point"), Tr::tr("Distance"), Tr::tr("Polyline"), Tr::tr("Area")}[int(kind)];
}

Result<QByteArray> toGeoJson(const QList<Measurement>& measurements, const Ground& ground)
{
    if (!ground.isGlobe)
        return Failure{
            Tr::tr("GeoJSON needs longitude and latitude; place the layer or assign its coordinate system first")};
    QJsonArray features;
    for (const Measurement& measurement : measurements) {
        QList<dvec3> points = measurement.points;
        if (points.isEmpty())
            continue;
        const bool isArea = measurement.kind == Measurement::Kind::Area && points.size() > 2;
        if (isArea && signedArea(points, ground) < 0)
            std::reverse(points.begin(), points.end());
        if (isArea)
            points.append(points.first());
        QJsonArray coordinates;
        for (const dvec3& point : points) {
            const Geodetic place = wgs84::toGeodetic(point);
            coordinates.append(QJsonArray{place.longitude, place.latitude, place.height});
        }
        const Measures measures = measure(measurement, ground);
        QJsonObject properties{{"kind", measurementKeys[size_t(measurement.kind)]}};
        if (!measurement.name.isEmpty())
            properties.insert("name", measurement.name);
        QJsonObject geometry{{"type", "Point"}, {"coordinates", coordinates.first()}};
        if (isArea) {
            geometry = {{"type", "Polygon"}, {"coordinates", QJsonArray() << coordinates}};
            properties.insert("planArea", measures.crossesItself ? QJsonValue() : measures.planArea);
            properties.insert("surfaceArea", measures.crossesItself ? QJsonValue() : measures.surfaceArea);
            properties.insert("perimeter", measures.slope);
        } else if (points.size() > 1) {
            geometry = {{"type", "LineString"}, {"coordinates", coordinates}};
            properties.insert("slope", measures.slope);
            properties.insert("horizontal", measures.horizontal);
            properties.insert("vertical", measures.vertical);
        }
        features.append(QJsonObject{{"type", "Feature"}, {"geometry", geometry}, {"properties", properties}});
    }
    return QJsonDocument({{"type", "FeatureCollection"}, {"features", features}}).toJson();
}

} // namespace tilescope
