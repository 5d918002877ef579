#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The block layouts of the UASTC chapter of the Khronos Data Format Specification.
namespace tilescope::uastc {

/// How the pixels of a block are divided among pairs of endpoints.
struct Partition {
    std::array<uint8_t, 16> subsets{};
    uint32_t anchors = 0; ///< A bit for each pixel that is the first of its subset.

    /// From four rows of four digits.
    constexpr Partition(const char* rows)
    {
        uint32_t seen = 0;
        for (size_t pixel = 0; pixel < subsets.size(); ++pixel) {
            subsets[pixel] = uint8_t(rows[pixel + pixel / 4] - '0');
            if (!(seen >> subsets[pixel] & 1))
                anchors |= 1u << pixel;
            seen |= 1u << subsets[pixel];
        }
    }
};

inline constexpr std::array<Partition, 1> undivided{"0000 0000 0000 0000"};

inline constexpr std::array<Partition, 30> twoWay{
    "0011 0011 0011 0011", "0001 0001 0001 0001", "1000 1000 1000 1000", "0001 0011 0011 0111", "1111 1110 1110 1100",
    "0011 0111 0111 1111", "1110 1100 1000 0000", "1111 1110 1100 1000", "0000 0000 0001 0011", "1100 1000 0000 0000",
    "0000 0001 0111 1111", "1111 1111 1110 1000", "1110 1000 0000 0000", "1111 1111 0000 0000", "0000 1111 1111 1111",
    "1111 1111 1111 0000", "1000 1110 1111 1111", "1111 1111 0111 0001", "0111 0011 0001 0000", "0011 0001 0000 0000",
    "0000 1000 1100 1110", "1111 1111 0111 0011", "1000 1100 1100 1110", "0011 0001 0001 0000", "1111 0111 0111 0011",
    "0110 0110 0110 0110", "1111 0000 0000 1111", "1010 1010 1010 1010", "1111 0000 1111 0000", "1001 0011 0110 1100",
};

inline constexpr std::array<Partition, 19> twoWayOfMode7{
    "0000 1111 0000 0000", "0010 0010 0010 0010", "1100 1100 1000 0000", "0000 0001 0011 0011", "1111 1111 0000 1111",
    "0100 0100 0100 0100", "0001 0011 1111 1111", "0111 0011 0011 0011", "1100 0000 0011 1100", "0111 0111 0000 0000",
    "0000 0000 1110 1110", "1100 0000 0000 1100", "0111 0011 0000 0000", "0000 0001 1111 1111", "1111 1111 1111 0110",
    "1100 1100 1100 1000", "1111 1111 1000 1000", "0011 0110 1100 1000", "1111 0111 0000 0000",
};

inline constexpr std::array<Partition, 11> threeWay{
    "0000 0000 1122 1122", "1111 1111 0000 2222", "1111 0000 0000 2222", "1111 2222 0000 0000",
    "1120 1120 1120 1120", "0112 0112 0112 0112", "0211 0211 0211 0211", "2000 2000 2111 2111",
    "2012 2012 2012 2012", "1111 0000 2222 1111", "0022 0011 0011 0022",
};

/// A block holds, from its lowest bit: the mode's code, hints for other transcoders, the partition or the channel of
/// the second plane, the endpoints' packed digits, their low bits, and the weights.
struct Mode {
    unsigned code;
    unsigned codeBits;
    unsigned hintBits;
    unsigned channels; ///< 2 is gray and alpha.
    unsigned subsets;
    unsigned planes; ///< Weights for each pixel.
    unsigned radix;  ///< Of the digit that an endpoint value has beside its bits; 1 for none.
    unsigned endpointBits;
    unsigned weightBits;
    std::span<const Partition> partitions = undivided;
};

constexpr size_t solidMode = 8;

inline constexpr std::array<Mode, 19> modes{{
    {0x01, 4, 15, 3, 1, 1, 3, 6, 4},                // 0
    {0x35, 6, 15, 3, 1, 1, 1, 8, 2},                // 1
    {0x1d, 5, 15, 3, 2, 1, 1, 4, 3, twoWay},        // 2
    {0x03, 5, 15, 3, 3, 1, 3, 2, 2, threeWay},      // 3
    {0x13, 5, 15, 3, 2, 1, 5, 3, 2, twoWay},        // 4
    {0x0b, 5, 15, 3, 1, 1, 1, 8, 3},                // 5
    {0x1b, 5, 15, 3, 1, 2, 5, 5, 2},                // 6
    {0x07, 5, 15, 3, 2, 1, 5, 3, 2, twoWayOfMode7}, // 7
    {0x17, 5, 0, 4, 1, 0, 1, 8, 0},                 // 8
    {0x0f, 5, 23, 4, 2, 1, 1, 4, 2, twoWay},        // 9
    {0x02, 3, 17, 4, 1, 1, 3, 4, 4},                // 10
    {0x00, 2, 17, 4, 1, 2, 3, 4, 2},                // 11
    {0x06, 3, 17, 4, 1, 1, 3, 6, 3},                // 12
    {0x1f, 5, 23, 4, 1, 2, 1, 8, 1},                // 13
    {0x0d, 5, 23, 4, 1, 1, 1, 8, 2},                // 14
    {0x05, 7, 23, 2, 1, 1, 1, 8, 4},                // 15
    {0x15, 6, 23, 2, 2, 1, 1, 8, 2, twoWay},        // 16
    {0x25, 6, 23, 2, 1, 2, 1, 8, 2},                // 17
    {0x09, 4, 15, 3, 1, 1, 1, 5, 5},                // 18
}};

} // namespace tilescope::uastc
