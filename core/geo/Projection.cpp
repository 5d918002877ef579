#include "core/geo/Projection.h"

#include <QRegularExpression>

namespace tilescope {

Projection Projection::webMercator()
{
    Projection projection;
    projection.m_isMercator = true;
    return projection;
}

Projection Projection::named(const QString& definition)
{
    static const QRegularExpression degrees(R"((?i)^(.*epsg.*[:/]4326|.*crs:?84)$)");
    static const QRegularExpression mercator(R"((?i)^.*(epsg.*[:/](3857|900913)|osgeo:41001)$)");
    if (degrees.match(definition).hasMatch())
        return {};
    return mercator.match(definition).hasMatch() ? webMercator() : Projection(*Crs::create(definition));
}

Projection Projection::withHeights(std::shared_ptr<const Crs> datum) const
{
    Projection projection = *this;
    projection.m_datum = std::move(datum);
    return projection;
}

double Projection::metresPerHeightUnit() const
{
    return m_datum ? m_datum->metresPerHeightUnit() : m_crs ? m_crs->metresPerHeightUnit() : 1;
}

QString Projection::name() const
{
    return m_crs ? m_crs->name() : m_isMercator ? "WGS 84 / Pseudo-Mercator" : "WGS 84";
}

std::optional<Geodetic> Projection::toGeodetic(const dvec3& coordinates) const
{
    std::optional<Geodetic> place = Geodetic{coordinates.x, coordinates.y, coordinates.z};
    if (m_crs) {
        place = m_crs->toGeodetic(coordinates);
    } else if (m_isMercator) {
        place->longitude = glm::degrees(coordinates.x / wgs84::equatorialRadius);
        place->latitude = glm::degrees(std::atan(std::sinh(coordinates.y / wgs84::equatorialRadius)));
    }
    if (!place || !(std::abs(place->latitude) <= 90) || !(std::abs(place->longitude) <= 360))
        return std::nullopt;
    return m_datum ? m_datum->toGeodetic({place->longitude, place->latitude, coordinates.z}) : place;
}

std::optional<dvec2> Projection::fromGeodetic(const Geodetic& place) const
{
    if (m_crs) {
        const std::optional<dvec3> coordinates = m_crs->fromGeodetic(place);
        return coordinates ? std::optional(dvec2(*coordinates)) : std::nullopt;
    }
    if (!m_isMercator)
        return dvec2(place.longitude, place.latitude);
    return wgs84::equatorialRadius *
           dvec2(glm::radians(place.longitude), std::asinh(std::tan(glm::radians(place.latitude))));
}

const dvec3& BulkProjection::cornerAt(const dvec2& index)
{
    const auto [entry, isNew] = m_corners.try_emplace({index.x, index.y}, infinity);
    if (const auto place = isNew ? m_projection.toGeodetic({index * m_side, 0}) : std::nullopt)
        entry->second = {place->longitude, place->latitude, place->height};
    return entry->second;
}

std::optional<Geodetic> BulkProjection::toGeodetic(const dvec3& coordinates)
{
    const dvec2 inCells = dvec2(coordinates) / m_side;
    if (!m_projection.usesProj() || !isFinite(inCells))
        return m_projection.toGeodetic(coordinates);
    if (const dvec2 cell = glm::floor(inCells); std::exchange(m_cell, cell) != cell)
        m_around = {cornerAt(cell), cornerAt(cell + dvec2(1, 0)), cornerAt(cell + dvec2(0, 1)), cornerAt(cell + 1.0)};

    // A cell across the antimeridian, at a pole, or across the border of two datum shifts is no parallelogram.
    constexpr double mostTwist = 1e-3;
    const dvec3 twist = m_around[0] + m_around[3] - m_around[1] - m_around[2];
    const double width = glm::length(dvec2(m_around[3] - m_around[0]));
    if (!(glm::length(dvec2(twist)) <= mostTwist * width) || !(width < 10))
        return m_projection.toGeodetic(coordinates);
    const dvec2 share = inCells - m_cell;
    const dvec3 place =
        glm::mix(glm::mix(m_around[0], m_around[1], share.x), glm::mix(m_around[2], m_around[3], share.x), share.y);
    return Geodetic{place.x, place.y, place.z + coordinates.z * m_metresPerUnit};
}

} // namespace tilescope
