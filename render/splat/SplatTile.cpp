#include "render/splat/SplatTile.h"
#include <bit>
#include <numeric>

namespace tilescope {
namespace {

using Block = SplatTile::Block;
/// A bit for each block of each row that still lets something through.
using OpenBlocks = std::array<uint32_t, SplatTile::blocksUp>;

/// What shows through less cannot change a byte.
constexpr float leastPassing = 0.5F / 255;
constexpr Block::Lanes<float> laneX{0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3};
constexpr Block::Lanes<float> laneY{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};

/// exp(-8 × eighth), within 0.001 for exponents down to -4.5.
inline float fallenBy(float eighth)
{
    float root = 1 + eighth * (-1 + eighth * (0.4965F - 0.142F * eighth));
    root *= root;
    root *= root;
    return root * root;
}

/// A footprint, ready for its blocks.
struct Stamp {
    float uByX, uByY, vByY;
    float eighthOfFalloff;
    float depth, depthByU, depthByV;
    float red, green, blue, opacity;
    uint32_t number;
};

/// The offset is from the splat's centre to that of the block's first pixel.
inline void blendIntoBlock(const Stamp stamp, float offsetX, float offsetY, Block& __restrict block)
{
    const float firstU = offsetX * stamp.uByX + offsetY * stamp.uByY;
    const float firstV = offsetY * stamp.vByY;
#pragma GCC unroll 1
    for (size_t lane = 0; lane < laneX.size(); ++lane) {
        const float u = firstU + (laneX[lane] * stamp.uByX + laneY[lane] * stamp.uByY);
        const float v = firstV + laneY[lane] * stamp.vByY;
        const float squared = u * u + v * v;
        const float depth = stamp.depth + u * stamp.depthByU + v * stamp.depthByV;
        const int shows = int(squared <= 1) & int(depth < block.limit[lane]);
        const float opacity = stamp.opacity * fallenBy(std::min(squared, 1.0F) * stamp.eighthOfFalloff);
        const float before = block.passing[lane];
        const float weight = before * (shows ? opacity : 0);
        block.red[lane] += weight * stamp.red;
        block.green[lane] += weight * stamp.green;
        block.blue[lane] += weight * stamp.blue;
        block.passing[lane] = before - weight;
        // The last one to be written here is the one that passes a half, if any does.
        const uint32_t median = block.median[lane];
        block.median[lane] = before > 0.5F ? stamp.number : median;
    }
}

/// The blocks whose pixel centres lie between two places, as bits.
inline uint32_t blocksBetween(float low, float high, int count)
{
    const auto most = float(count);
    // Cut off towards zero, which is downwards for these.
    const int first = int(std::clamp((low + 0.5F) / Block::side, 0.0F, most));
    const int end = int(std::clamp((high - 0.5F) / Block::side + 1, 0.0F, most));
    return ((1U << end) - 1) & ~((1U << first) - 1);
}

/// Returns the number of blocks that it worked on.
inline int blendIntoTile(const SplatFootprint& footprint, uint32_t number, const OpenBlocks& open, SplatTile& tile)
{
    const float x = footprint.x - float(tile.corner.x);
    const float y = footprint.y - float(tile.corner.y);
    const float across = footprint.reachAcross();
    const uint32_t columns = blocksBetween(x - across, x + across, SplatTile::blocksAcross);
    const Stamp stamp{1 / footprint.halfWidth,
                      -footprint.slope / footprint.halfWidth,
                      1 / footprint.halfHeight,
                      footprint.falloff / 8,
                      footprint.depth,
                      footprint.depthByU,
                      footprint.depthByV,
                      float(footprint.color[0]) / SplatFootprint::colorUnit,
                      float(footprint.color[1]) / SplatFootprint::colorUnit,
                      float(footprint.color[2]) / SplatFootprint::colorUnit,
                      float(footprint.opacity) / SplatFootprint::opacityUnit,
                      number};
    // A row of blocks cuts a slanted band out of the splat.
    const float band = footprint.halfWidth + std::abs(footprint.slope) * (Block::side - 1) / 2;
    int work = 0;
    uint32_t rows = blocksBetween(y - footprint.halfHeight, y + footprint.halfHeight, SplatTile::blocksUp);
    for (; rows; rows &= rows - 1) {
        const auto row = size_t(std::countr_zero(rows));
        const float offsetY = float(row * Block::side) + 0.5F - y;
        const float middle = x + footprint.slope * (offsetY + float(Block::side - 1) / 2);
        uint32_t wanted = columns & open[row] & blocksBetween(middle - band, middle + band, SplatTile::blocksAcross);
        for (; wanted; wanted &= wanted - 1, ++work) {
            const auto column = size_t(std::countr_zero(wanted));
            blendIntoBlock(stamp, float(column * Block::side) + 0.5F - x, offsetY,
                           tile.blocks[row * SplatTile::blocksAcross + column]);
        }
    }
    return work;
}

inline OpenBlocks openBlocksOf(const SplatTile& tile)
{
    OpenBlocks open{};
    for (size_t index = 0; index < tile.blocks.size(); ++index) {
        uint32_t isOpen = 0;
#pragma GCC unroll 1
        for (const float passing : tile.blocks[index].passing)
            isOpen |= uint32_t(passing > leastPassing);
        open[index / SplatTile::blocksAcross] |= isOpen << index % SplatTile::blocksAcross;
    }
    return open;
}

TILESCOPE_WIDEST_VECTORS void blendAll(std::span<const SortedSplat> splats, const SplatFootprint* footprints,
                                       SplatTile& tile)
{
    // Looking for closed blocks costs about as much as blending into a third of them.
    constexpr int workBetweenLooks = 1024;
    constexpr size_t fetchedAhead = 8;
    OpenBlocks open;
    open.fill(UINT32_MAX);
    int work = 0;
    for (size_t at = 0; at < splats.size(); ++at) {
        const SplatFootprint* later = footprints + splats[std::min(at + fetchedAhead, splats.size() - 1)].footprint;
        __builtin_prefetch(later);
        __builtin_prefetch(&later->opacity);
        work += 1 + blendIntoTile(footprints[splats[at].footprint], splats[at].footprint, open, tile);
        if (work < workBetweenLooks)
            continue;
        work = 0;
        open = openBlocksOf(tile);
        if (open == OpenBlocks{})
            return;
    }
}

} // namespace

void SplatTile::reset(const ivec2& lowest)
{
    corner = lowest;
    Block clear{};
    clear.passing.fill(1);
    clear.limit.fill(INFINITY);
    clear.median.fill(noSplat);
    blocks.fill(clear);
}

void SplatTile::blend(std::span<const SortedSplat> splats, const SplatFootprint* footprints)
{
    blendAll(splats, footprints, *this);
}

void sortFromFront(std::vector<SortedSplat>& splats, std::vector<SortedSplat>& spare)
{
    constexpr int digits = 4;
    const auto digitOf = [](const SortedSplat& splat, int digit) { return splat.key >> 8 * digit & 255; };
    std::array<std::array<uint32_t, 256>, digits> counts{};
    for (const SortedSplat& splat : splats) {
        for (int digit = 0; digit < digits; ++digit)
            ++counts[size_t(digit)][digitOf(splat, digit)];
    }
    spare.resize(splats.size());
    for (int digit = 0; digit < digits && !splats.empty(); ++digit) {
        std::array<uint32_t, 256>& next = counts[size_t(digit)];
        if (next[digitOf(splats.front(), digit)] == splats.size())
            continue;
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const SortedSplat& splat : splats)
            spare[next[digitOf(splat, digit)]++] = splat;
        splats.swap(spare);
    }
}

} // namespace tilescope
