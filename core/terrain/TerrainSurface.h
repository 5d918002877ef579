#pragma once

#include "core/model/DecodeContext.h"
#include "core/terrain/TerrainFormats.h"

namespace tilescope {

/// Display values: pale earth, against which white buildings and dark shadows both stand out.
constexpr vec4 bareEarth(0.78F, 0.77F, 0.71F, 1);

/// One tile of a terrain, as it stays on the processor: for heights, and for children that have no file.
struct TerrainSurface {
    std::shared_ptr<const TileGrid> grid;
    GridCell cell;
    TerrainMesh mesh;
    HeightGrid samples; ///< Where the mesh only approximates a raster.

    std::shared_ptr<const TerrainListing> listing; ///< As in QuantizedMesh.
    uint8_t children = 0xf;                        ///< As in Heightmap.

    /// Of all that finer tiles may hold too.
    Volume bounds;
    dvec2 possibleHeights{0};
    /// The lowest and highest height above the ellipsoid in each square of the tile, in rows from the top.
    static constexpr int squaresAcross = 16;
    std::vector<vec2> squares;

    /// The same for a part of the tile. The first is the larger where it has no data.
    dvec2 heightsWithin(const Span& part) const;
    /// Whether a place from TileGrid::locate() lies in the tile.
    bool covers(const dvec2& located) const;
    /// Above the ellipsoid, for such places. NaN where the terrain has no data.
    std::vector<double> heightsAt(std::vector<dvec2> located) const;
    size_t bytes() const
    {
        return sizeof(*this) + squares.size() * sizeof(vec2) + mesh.bytes() + samples.heights.size() * sizeof(float);
    }
};

/// Makes the surface to draw, and fills in the squares. Skirts hang so many metres from its edges, to close the gaps
/// between tiles of different levels. It must have triangles. Throws a Failure.
Part buildTerrainPart(TerrainSurface& surface, double skirt, const DecodeContext& context);

} // namespace tilescope
