#pragma once

#include "core/query/ViewQuery.h"

namespace tilescope {

/// The ground that the loaded content stands on, for the places where no surface is drawn. Stated volumes cannot tell:
/// one along earth-centred axes reaches kilometres down.
class OpenGround {
public:
    /// Of one layer, or else of all that show.
    explicit OpenGround(const ViewQuery& query, const Layer* only = nullptr);

    /// That of the lowest content nearby. Far from all content it is the ellipsoid's.
    double heightNear(const dvec3& place) const;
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
    std::pair<double, double> lowestNear(const dvec3& place) const;

    Ground m_ground;
    std::optional<Volume> m_bounds;
    std::vector<Placed> m_parts;
    std::vector<Lease> m_leases;
};

} // namespace tilescope
