#pragma once

#include "render/splat/SplatFootprint.h"

#include <span>
#include <vector>

namespace tilescope {

/// A small rectangle of the picture, in which splats are blended from the front. It fits a core's nearest cache.
class SplatTile {
public:
    static constexpr int width = 64;
    static constexpr int height = 32;
    static constexpr uint32_t noSplat = UINT32_MAX;

    /// Four by four pixels, which are worked on at once.
    struct alignas(64) Block {
        static constexpr int side = 4;
        template <typename T>
        using Lanes = std::array<T, size_t(side) * side>;

        Lanes<float> red, green, blue; ///< Premultiplied.
        Lanes<float> passing;          ///< The share of what lies behind that still shows.
        Lanes<float> limit;            ///< The depth of the surface that hides the rest.
        Lanes<uint32_t> median;        ///< The footprint at which the opacity passed a half.
    };
    static constexpr int blocksAcross = width / Block::side;
    static constexpr int blocksUp = height / Block::side;

    /// Makes it clear, with no limits. The corner is its lowest pixel.
    void reset(const ivec2& lowest);
    /// The splats must come from the front.
    void blend(std::span<const SortedSplat> splats, const SplatFootprint* footprints);

    /// Pixels count from the corner.
    Block& blockAt(int x, int y) { return blocks[size_t(y / Block::side) * blocksAcross + size_t(x / Block::side)]; }
    static size_t laneAt(int x, int y) { return size_t(y % Block::side) * Block::side + size_t(x % Block::side); }

    ivec2 corner{0};
    std::array<Block, size_t(blocksAcross) * blocksUp> blocks;
};

/// Stable. spare is room to work in.
void sortFromFront(std::vector<SortedSplat>& splats, std::vector<SortedSplat>& spare);

} // namespace tilescope
