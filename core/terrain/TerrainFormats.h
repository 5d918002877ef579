#pragma once

#include "core/base/Json.h"
#include "core/model/Image.h"
#include "core/terrain/TerrainMesh.h"

namespace tilescope {

/// Which tiles a terrain has, at some of its levels.
class TerrainListing {
public:
    /// Takes the "available" of a layer.json or of a tile's metadata.
    TerrainListing(const Json& levels, int firstLevel);

    /// The row counts from the south.
    bool has(int level, const ivec2& position) const;
    /// The deepest level that has any tiles, and the columns and rows that they span there.
    std::optional<std::pair<int, Span>> finest() const;

private:
    int m_firstLevel;
    std::vector<std::vector<glm::ivec4>> m_levels; ///< First column and row, then the last ones.
};

// These throw a Failure.

struct QuantizedMesh {
    TerrainMesh mesh;
    std::shared_ptr<const TerrainListing> listing; ///< Of the levels below, where its metadata has one.
};
QuantizedMesh decodeQuantizedMesh(const Bytes& file, int level);

struct Heightmap {
    HeightGrid grid;
    uint8_t children = 0; ///< One bit each: south-west, south-east, north-west, north-east.
};
Heightmap decodeHeightmap(const Bytes& file);

/// How the colours of a picture stand for heights.
enum class HeightEncoding : uint8_t { None, Terrarium, TerrainRgb };
HeightGrid decodeHeights(const Image& picture, HeightEncoding encoding);

} // namespace tilescope
