#pragma once

#include "core/query/LayerTree.h"

namespace tilescope {

/// The surfaces that a view draws and that one layer lies on, for selecting that layer's tiles.
class GroundInView {
public:
    /// It points into the tree's selection.
    void add(const LayerTree& tree);
    /// A level surface everywhere.
    void addBareGround(double height) { m_bare = dvec2(height); }

    /// As SelectionRules::groundOver.
    dvec2 heightsOver(const Volume& volume) const;

private:
    struct Patch {
        dvec3 foot; ///< On the ellipsoid.
        double radius;
        dvec2 heights;
        const TerrainSurface* surface; ///< Null for a tileset's content.
        double offset;                 ///< Of the surface's layer.
    };

    std::vector<Patch> m_patches;
    dvec2 m_bare{infinity, -infinity};
};

/// Above the ellipsoid, in the finest tile of a terrain that its tree holds. Nothing where it has no data.
std::optional<double> loadedHeightAt(const LayerTree& terrain, const Geodetic& place);

} // namespace tilescope
