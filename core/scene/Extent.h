#pragma once

#include "core/source/Georeference.h"

namespace tilescope {

/// A box around volumes. On the globe it stands upright, since one along earth-centred axes would reach far below
/// the ground.
class Extent {
public:
    bool isEmpty() const { return m_box.isEmpty(); }
    Volume volume() const { return Volume::fromBox(m_box, m_frame); }

    void add(const Volume& volume);
    /// Projected, but not placed.
    void add(const Tile& tile, const TileContent& content);

private:
    dmat3 m_frame{1};
    Box m_box;
};

/// Around all content below a tile, by what is loaded and by the stated volumes of the rest. Projected, but not placed.
/// Content that misses its volumes is left out.
Extent extentOfContent(const Tile& top, const std::shared_ptr<const Crs>& crs);

} // namespace tilescope
