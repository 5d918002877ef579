#pragma once

#include "core/output/MeshData.h"
#include "core/survey/Region.h"

namespace tilescope {

/// Cuts meshes and points at the edge of an area, seen from above, and at a section. Safe on any thread.
class AreaCutter {
public:
    /// An empty area holds everything. Throws a Failure.
    explicit AreaCutter(const std::vector<Region>& area);

    bool mayTouch(const Volume& volume) const;
    /// The mesh is the piece's. Holes take whole triangles.
    void cut(MeshData& mesh, const SurfacePiece& piece, const Cuts& cuts) const;

private:
    /// Counter-clockwise, in the lattice.
    using Patch = std::array<dvec2, 3>;
    enum class Side : uint8_t { Outside, Inside, Edge };
    class Cutting;

    void addPatches(const Region& region);
    void markEdge(const dvec2& from, const dvec2& to);
    size_t indexOf(const ivec2& cell) const { return size_t(cell.y) * size_t(m_lattice->size.x) + size_t(cell.x); }
    Side sideOf(const dvec2& low, const dvec2& high) const;

    std::vector<Footprint> m_footprints;
    /// Coarse. Only what touches its cells along the edge has to be cut.
    std::optional<Lattice> m_lattice;
    std::vector<Side> m_sides;
    std::vector<Patch> m_patches; ///< Together, the area.
};

} // namespace tilescope
