#include "core/project/Measure.h"

#include "core/project/Coordinates.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tilescope {
namespace {

/// Positive when counter-clockwise from above.
double signedArea(const QList<dvec3>& points, const Ground& ground)
{
    dvec3 twice(0);
    dvec3 sum(0);
    for (qsizetype at = 0; at < points.size(); ++at) {
        twice += glm::cross(points[at] - points[0], points[(at + 1) % points.size()] - points[0]);
        sum += points[at];
    }
    return glm::dot(twice, ground.upAt(sum / double(points.size()))) / 2;
}

QString metres(double length)
{
    return std::abs(length) < 10'000 ? Tr::tr("%1 m").arg(length, 0, 'f', 3)
                                     : Tr::tr("%1 km").arg(length / 1000, 0, 'f', 3);
}

} // namespace

Measures measure(const Measurement& measurement, const Ground& ground)
{
    const QList<dvec3>& points = measurement.points;
    const bool isClosed = measurement.kind == Measurement::Kind::Area && points.size() > 2;
    Measures result;
    for (qsizetype at = 0; at + !isClosed < points.size(); ++at) {
        const dvec3 leg = points[(at + 1) % points.size()] - points[at];
        result.slope += glm::length(leg);
        result.horizontal += glm::length(glm::cross(leg, ground.upAt(points[at] + leg / 2.0)));
    }
    if (!points.isEmpty())
        result.vertical = ground.heightOf(points.last()) - ground.heightOf(points.first());
    if (isClosed)
        result.area = std::abs(signedArea(points, ground));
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
        return {measures.area < 1e6 ? Tr::tr("%1 m²").arg(measures.area, 0, 'f', 2)
                                    : Tr::tr("%1 km²").arg(measures.area / 1e6, 0, 'f', 4),
                Tr::tr("perimeter %1").arg(metres(measures.slope))};
    default:
        return {metres(measures.slope), Tr::tr("horizontal %1").arg(metres(measures.horizontal)),
                Tr::tr("vertical %1").arg(metres(measures.vertical))};
    }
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
        QJsonObject geometry{{"type", "Point"}, {"coordinates", coordinates.first()}};
        if (isArea) {
            geometry = {{"type", "Polygon"}, {"coordinates", QJsonArray() << coordinates}};
            properties.insert("area", measures.area);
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
