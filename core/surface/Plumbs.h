#pragma once

#include "core/surface/SurfacePiece.h"
#include "core/surface/TerrainLeaf.h"

#include <map>
#include <set>

namespace tilescope {

/// The vertical through a place.
struct Plumb {
    dvec3 foot; ///< On the ellipsoid.
    dvec3 up;
    size_t index; ///< Of the place.
};

/// Finds the verticals that pass through a volume.
class PlumbIndex {
public:
    explicit PlumbIndex(const std::vector<Geodetic>& places);

    std::vector<Plumb> through(const Volume& volume, size_t most = SIZE_MAX) const;

private:
    std::vector<Plumb> m_plumbs;
    int m_axis = 0;
};

/// What one file has on one vertical.
struct Sounding {
    size_t index;
    double height;                  ///< NaN where a terrain has no data.
    std::optional<double> offPlumb; ///< Of a point of a cloud.
    std::optional<double> opacity;  ///< Of a splat, where it is densest on the vertical.
};

/// Sounds the pieces of one part. It works in metres east, north and up from the part's middle.
class PartSounder {
public:
    /// The volume is the part's, in the world.
    PartSounder(const PlumbIndex& index, const Volume& volume, const Cuts& cuts, std::vector<Sounding>& found);

    void sound(const SurfacePiece& piece);

private:
    template <typename Visit>
    void forEachNear(const Box& box, double margin, Visit&& visit) const;
    void note(const Sounding& sounding, const dvec3& where);
    void soundPoint(const dvec3& point);
    void soundSplat(const dvec3& center, const dmat3& axes, double opacity);
    void soundTriangle(const dvec3& a, const dvec3& b, const dvec3& c);

    const dmat4 m_toWorld;
    const dmat4 m_toLocal = glm::inverse(m_toWorld);
    const Cuts& m_cuts;
    std::vector<Plumb> m_plumbs;
    std::vector<dvec2> m_places; ///< Where each passes the level of the part's middle.
    double m_slant = 0;          ///< The most that any leans.
    std::vector<Sounding>& m_found;
    /// For each of m_plumbs, how far the nearest points so far are from it.
    std::vector<std::set<double>> m_nearest{m_plumbs.size()};
};

/// The places are those of the index.
std::vector<Sounding> soundTerrain(const TerrainLeaf& leaf, const std::vector<Geodetic>& places,
                                   const PlumbIndex& index, const Cuts& cuts);

/// The top of one source over one place.
class SoundedTop {
public:
    void add(const Sounding& sounding);
    /// Metres above the ellipsoid, or NaN.
    double height() const;

private:
    double m_height = NAN;
    std::set<std::pair<double, double>> m_points;
    std::multimap<double, double, std::greater<>> m_splats; ///< Their opacities, from the top down.
};

} // namespace tilescope
