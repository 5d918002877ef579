#include "core/geo/MapPlane.h"

namespace tilescope {

double heightIn(const Crs* crs, const Geodetic& place)
{
    return crs ? crs->fromGeodetic(place).value_or(dvec3(NAN)).z : place.height;
}

MapPlane::MapPlane(const dvec3& position, std::shared_ptr<const Crs> heights)
    : m_crs(std::move(heights)), m_touched(wgs84::footOf(position)), m_frame(wgs84::eastNorthUp(position))
{
}

MapPlane MapPlane::projectedAt(const dvec3& position, const std::shared_ptr<const Crs>& crs)
{
    if (crs && crs->isProjected())
        return MapPlane(crs);
    constexpr int northernZones = 32600;
    constexpr int southernZones = 32700;
    const Geodetic place = wgs84::toGeodetic(position);
    const int zone = std::clamp(int((place.longitude + 180) / 6) + 1, 1, 60);
    QString definition = QString("EPSG:%1").arg((place.latitude < 0 ? southernZones : northernZones) + zone);
    if (crs && crs->hasVerticalDatum())
        definition += QString("+%1").arg(crs->verticalCode());
    return MapPlane(*Crs::create(definition));
}

dvec3 MapPlane::fromWorld(const dvec3& position) const
{
    if (!m_touched)
        return m_crs->fromWorld(position).value_or(dvec3(NAN));
    const Geodetic place = wgs84::toGeodetic(position);
    const dvec3 foot = (wgs84::toCartesian({place.longitude, place.latitude}) - *m_touched) * m_frame;
    const bool isOnFarSide = foot.z < -wgs84::polarRadius;
    return isOnFarSide ? dvec3(NAN) : dvec3(foot.x, foot.y, heightIn(crs(), place));
}

dvec3 MapPlane::toWorld(const dvec3& coordinates) const
{
    if (!m_touched)
        return m_crs->toWorld(coordinates).value_or(dvec3(NAN));
    const Ray downwards{*m_touched + m_frame * dvec3(coordinates.x, coordinates.y, 1), -m_frame[2]};
    Geodetic place = wgs84::toGeodetic(wgs84::intersect(downwards).value_or(dvec3(NAN)));
    place.height = 0;
    place.height = (coordinates.z - heightIn(crs(), place)) * metresPerHeightUnit();
    return wgs84::toCartesian(place);
}

dvec2 MapPlane::metresPerUnitAt(const dvec2& coordinates) const
{
    if (m_touched || !m_crs->isGeographic())
        return dvec2(m_touched ? 1 : m_crs->metresPerUnit());
    const dmat4 toEarth = m_crs->toWorldNear({coordinates, 0}).value_or(dmat4(NAN));
    return {glm::length(toEarth[0]), glm::length(toEarth[1])};
}

} // namespace tilescope
