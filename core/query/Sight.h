#pragma once

#include "core/query/Selection.h"

namespace tilescope {

/// What a view sees of one layer's tiles. It points to its arguments, apart from the view.
class Sight {
public:
    Sight(const View& view, const Georeference& georeference, const SelectionRules& rules);

    /// Shadows fall no lower than the bottom of this tile.
    void standOn(Tile& root);

    /// A tile whose shadow may fall into the view counts as seen.
    bool sees(Tile& tile) const;
    bool sees(const Tile& tile, const TileContent& content) const;
    /// Whether the camera is in the tile's request volume, if it has one.
    bool mayRequest(const Tile& tile) const;
    /// Metres.
    double distanceTo(Tile& tile) const;
    /// These are in pixels, as seen from a distance. The length is in the tileset's units.
    double pixelsOf(double length, double distance) const;
    double errorOf(const Tile& tile, double distance) const;
    double diameterOf(Tile& tile, double distance) const;

private:
    /// In the world. Nothing for a tile that has no ground to lie on.
    std::optional<Volume> boundsOf(Tile& tile) const;
    bool isBehindEarth(const Volume& bounds) const;
    bool matters(const Volume& bounds) const;
    bool mayShadeFromSun(const Volume& bounds) const;

    const View m_view;
    const Georeference& m_georeference;
    const SelectionRules& m_rules;
    const double m_scale;
    const std::vector<Plane> m_frustum;
    mutable std::pair<const Tile*, std::optional<Volume>>
        m_latest;               ///< Each tile is asked about several times in a row.
    std::vector<dvec4> m_lamps; ///< Those that reach the view.
    double m_floor = -infinity; ///< Along the casters' vertical.
};

} // namespace tilescope
