#pragma once

#include "core/query/ViewQuery.h"

namespace tilescope {

/// The ground that the loaded content stands on, for the places where no surface is drawn. Stated volumes cannot tell:
/// one along earth-centred axes reaches kilometres down.
class OpenGround {
public:
    /// Of one layer, or else of all that show.
    explicit OpenGround(const ViewQuery& query, const Layer* only = nullptr);

    /// The terrain's, unless it is of one layer; or else that of the lowest content nearby.
    /// Far from all content it is the ellipsoid's.
    double heightNear(const dvec3& place) const;
    /// Below this there is nothing to see: the terrain, or any content around there that lies lower.
    double floorAt(const dvec3& place) const;
    /// The lowest place of the content in each square of that side.
    std::vector<dvec3> feet(double cellSide) const;
    /// Nothing for a ray into the sky.
    std::optional<dvec3> along(const Ray& ray) const;
    /// The lowest and the highest of the content; nothing while none is loaded.
    std::optional<std::pair<double, double>> heights() const;

private:
    struct Placed {
        const Part* part;
        dmat4 toWorld;
        Volume volume;
    };
    /// Of the lowest landmark among the nearest, and how far away that is, on the level.
    std::pair<double, double> lowestNear(const dvec3& place, size_t among) const;

    double contentHeightNear(const dvec3& place) const;

    const ViewQuery* m_terrain;
    Ground m_ground;
    std::optional<Volume> m_bounds;
    bool m_hasTilesets = false;
    std::vector<Placed> m_parts;
    std::vector<Lease> m_leases;
};

} // namespace tilescope
