#pragma once

#include "core/query/Selection.h"

namespace tilescope {

/// What a view sees of one layer's tiles. It points to its arguments, apart from the view.
class Sight {
public:
    Sight(const View& view, const Georeference& georeference, const SelectionRules& rules);

    bool sees(Tile& tile) const;
    bool sees(const Tile& tile, const TileContent& content) const;
    /// Whether the camera is in the tile's request volume, if it has one.
    bool mayRequest(const Tile& tile) const;
    /// Metres.
    double distanceTo(Tile& tile) const;
    /// These two are in pixels, as seen from a distance.
    double errorOf(const Tile& tile, double distance) const;
    double diameterOf(Tile& tile, double distance) const;

private:
    bool isBehindEarth(const Volume& bounds) const;

    const View m_view;
    const Georeference& m_georeference;
    const SelectionRules& m_rules;
    const double m_scale;
    std::vector<Plane> m_planes;
};

} // namespace tilescope
