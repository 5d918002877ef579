#pragma once

#include "core/source/Loaded.h"

namespace tilescope {

/// Gathers what a tile's volume has to hold, in the tileset's coordinates.
class TileFit {
public:
    /// All vertices of a file, under its tile's transform.
    static TileFit of(const Loaded& loaded, const dmat4& transform);

    bool isEmpty() const { return m_corners.empty(); }
    void add(const Volume& volume) { m_corners.append_range(volume.corners()); }
    void add(const TileFit& other) { m_corners.append_range(other.m_corners); }

    /// Upright where that can be, in the coordinates of a tile with this transform. Nothing for a flat transform.
    std::optional<Volume> boxUnder(const dmat4& transform) const;

    /// Content that moves, or that is not all known, may reach beyond what was gathered.
    bool isPartial = false;

private:
    std::vector<dvec3> m_corners;
};

} // namespace tilescope
