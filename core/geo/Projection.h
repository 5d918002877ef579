#pragma once

#include "core/geo/Crs.h"

#include <functional>
#include <map>

namespace tilescope {

/// From the coordinates of a map or a file to the ellipsoid. The two usual systems need no PROJ. Safe on any thread.
class Projection {
public:
    /// Longitude and latitude, in degrees.
    Projection() = default;
    static Projection webMercator();
    /// Takes what Crs::create() does, and the OGC's URNs. Throws a Failure.
    static Projection named(const QString& definition);
    explicit Projection(std::shared_ptr<const Crs> crs) : m_crs(std::move(crs)) {}

    /// Takes a system from Crs::ofHeights(), or null. One that it has of its own gives way to it.
    Projection withHeights(std::shared_ptr<const Crs> datum) const;

    bool isInDegrees() const { return m_crs ? m_crs->isGeographic() : !m_isMercator; }
    bool isMercator() const { return m_isMercator; }
    bool usesProj() const { return m_crs || m_datum; }
    double metresPerHeightUnit() const;
    QString name() const;

    /// These give nothing outside the system's reach.
    std::optional<Geodetic> toGeodetic(const dvec3& coordinates) const;
    std::optional<dvec2> fromGeodetic(const Geodetic& place) const;

private:
    std::shared_ptr<const Crs> m_crs;
    std::shared_ptr<const Crs> m_datum;
    bool m_isMercator = false;
};

/// Projects many points that lie close together. It asks PROJ only for the corners of square cells, which at 250 m is
/// right to 2 mm. It belongs to one thread.
class BulkProjection {
public:
    /// The side is in the system's units.
    BulkProjection(const Projection& projection, double cellSide) : m_projection(projection), m_side(cellSide) {}

    std::optional<Geodetic> toGeodetic(const dvec3& coordinates);

private:
    /// Longitude, latitude, and the height of a level 0. Not finite outside the system's reach.
    const dvec3& cornerAt(const dvec2& index);

    const Projection& m_projection;
    const double m_side;
    const double m_metresPerUnit = m_projection.metresPerHeightUnit();
    std::map<std::pair<double, double>, dvec3> m_corners;
    dvec2 m_cell{infinity};
    std::array<dvec3, 4> m_around{};
};

} // namespace tilescope
