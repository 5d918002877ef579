#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace tilescope {

/// 4 × 4 pixels, row by row; red is the lowest byte of each and alpha the highest.
using PixelBlock = std::array<uint32_t, 16>;

/// An RGBA8 image that is filled block by block. It does not own its pixels.
struct BlockImage {
    uint8_t* rgba = nullptr;
    size_t width = 0;
    size_t height = 0;

    size_t columns() const { return (width + 3) / 4; }
    size_t rows() const { return (height + 3) / 4; }

    /// Drops the pixels that hang over the right or bottom edge.
    void store(size_t column, size_t row, const PixelBlock& block) const
    {
        const size_t across = std::min<size_t>(4, width - column * 4);
        const size_t down = std::min<size_t>(4, height - row * 4);
        for (size_t y = 0; y < down; ++y) {
            uint8_t* line = rgba + ((row * 4 + y) * width + column * 4) * 4;
            if (across == 4) // A constant size compiles to one move.
                std::memcpy(line, &block[y * 4], 16);
            else
                std::memcpy(line, &block[y * 4], across * 4);
        }
    }
};

} // namespace tilescope
