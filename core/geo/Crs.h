#pragma once

#include "core/base/Result.h"
#include "core/geo/Ellipsoid.h"

#include <memory>

namespace tilescope {

/// A coordinate reference system, through PROJ. Coordinates are easting (or longitude), northing, height.
/// Heights are above the WGS84 ellipsoid unless the system has a vertical part. Safe on any thread.
class Crs {
public:
    /// Takes "EPSG:28992", a bare EPSG number, WKT or a PROJ string.
    static Result<std::shared_ptr<const Crs>> create(const QString& definition);
    ~Crs();

    QString definition() const;
    QString name() const;
    QString heightDatum() const;
    bool isGeographic() const;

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
