#pragma once

#include "core/base/Result.h"
#include "core/geo/Ellipsoid.h"

#include <memory>

namespace tilescope {

/// A coordinate reference system, through PROJ. Coordinates are easting (or longitude), northing, height.
/// Heights are above the WGS84 ellipsoid unless the system has a vertical part. They are in its vertical unit where
/// it states one, and otherwise in the unit of its eastings. Safe on any thread.
class Crs {
public:
    /// Takes "EPSG:28992", a bare EPSG number, WKT or a PROJ string.
    static Result<std::shared_ptr<const Crs>> create(const QString& definition);
    /// Longitude and latitude with the heights of a vertical system, such as "EPSG:5773" or "EGM96". Null for an empty
    /// definition and for "ellipsoid". Throws a Failure.
    static std::shared_ptr<const Crs> ofHeights(const QString& definition);
    ~Crs();

    QString definition() const;
    QString name() const;
    QString heightDatum() const;
    /// "m", "ft", "ftUS" or PROJ's name for it.
    QString heightUnit() const;
    double metresPerHeightUnit() const;
    /// Of the eastings and northings of a projected system.
    double metresPerUnit() const;
    bool isGeographic() const;
    bool isProjected() const;
    bool hasVerticalDatum() const;
    /// Whether its authority lists northing or latitude first, as map services then do. This class never does.
    bool listsNorthFirst() const;
    /// Not empty when its datum had to be taken for that of WGS 84.
    QString caveat() const;

    /// Of its horizontal part. The code is 0 where there is none.
    int epsgCode() const;
    QByteArray wkt() const;
    /// The EPSG code of its vertical part, or 0.
    int verticalCode() const;

    std::optional<Geodetic> toGeodetic(const dvec3& coordinates) const;
    std::optional<dvec3> fromGeodetic(const Geodetic& place) const;
    std::optional<dvec3> fromWorld(const dvec3& earthCentred) const;
    std::optional<dvec3> toWorld(const dvec3& coordinates) const;
    /// The affine map to earth-centred coordinates that holds near a point of this system.
    std::optional<dmat4> toWorldNear(const dvec3& coordinates) const;

private:
    struct Impl;
    explicit Crs(std::unique_ptr<Impl> impl);
    std::unique_ptr<Impl> m_impl;
};

} // namespace tilescope
