#pragma once

#include "core/geo/Crs.h"

namespace tilescope {

/// Takes the world to east, north and height on a map. Safe on any thread.
class MapPlane {
public:
    /// A projected or geographic system's own coordinates.
    explicit MapPlane(std::shared_ptr<const Crs> crs) : m_crs(std::move(crs)) {}
    /// Metres on the plane that touches the ellipsoid below a position, with the heights of a system that may be null.
    MapPlane(const dvec3& position, std::shared_ptr<const Crs> heights);
    /// That system where it is projected. Otherwise the UTM zone of the position, with that system's heights.
    static MapPlane projectedAt(const dvec3& position, const std::shared_ptr<const Crs>& crs);

    /// These give NaN outside the system's reach.
    dvec3 fromWorld(const dvec3& position) const;
    dvec3 toWorld(const dvec3& coordinates) const;

    /// Null for a touching plane with heights above the ellipsoid.
    const Crs* crs() const { return m_crs.get(); }
    double metresPerHeightUnit() const { return m_crs ? m_crs->metresPerHeightUnit() : 1; }
    /// Eastwards and northwards. Only for degrees does it depend on the place.
    dvec2 metresPerUnitAt(const dvec2& coordinates) const;

private:
    std::shared_ptr<const Crs> m_crs;
    std::optional<dvec3> m_touched;
    dmat3 m_frame{1};
};

/// A height above the ellipsoid in a system's datum and unit. The system may be null.
double heightIn(const Crs* crs, const Geodetic& place);

} // namespace tilescope
