#pragma once

#include "core/geo/TileGrid.h"

namespace tilescope {

/// Triangles over one tile.
struct TerrainMesh {
    std::vector<vec3> vertices; ///< The place in the tile, and the height as the source states it.
    std::vector<vec3> normals;  ///< In earth-centred axes. Empty where the source has none.
    std::vector<uint32_t> indices;

    /// NaN where no triangle is. It goes through the triangles once.
    std::vector<double> heightsAt(const std::vector<dvec2>& places) const;
    /// The part of it that a child covers, in that child's places.
    TerrainMesh quarter(const ivec2& which) const;
    size_t bytes() const;
};

/// Heights at the corners of a square lattice over one tile, in rows from the top. NaN where there is none.
struct HeightGrid {
    int steps = 0; ///< Along each side. A power of two, or 0 without any heights.
    std::vector<float> heights;

    HeightGrid() = default;
    explicit HeightGrid(int count) : steps(count), heights(size_t(count + 1) * size_t(count + 1), NAN) {}

    size_t indexOf(const ivec2& corner) const { return size_t(corner.y) * size_t(steps + 1) + size_t(corner.x); }
    float operator[](const ivec2& corner) const { return heights[indexOf(corner)]; }

    /// Bilinear.
    double heightAt(const dvec2& at) const;
    /// Few triangles where it is flat. A corner is left out only within about the tolerance of an edge, and no
    /// triangle spans more than so many steps.
    TerrainMesh triangulated(float tolerance, int longestSide) const;
};

} // namespace tilescope
