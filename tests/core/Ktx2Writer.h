#pragma once

#include <QByteArray>

#include <zstd.h>

#include <array>
#include <cstdint>
#include <vector>

/// Writes KTX2 files field by field, so that tests can make both good and bad ones.
namespace tilescope::ktx2writer {

struct Field {
    uint64_t value;
    unsigned bits;
};

struct BitWriter {
    QByteArray bytes;
    size_t size = 0; ///< In bits.

    BitWriter& add(const std::vector<Field>& fields)
    {
        for (const Field& field : fields) {
            for (unsigned bit = 0; bit < field.bits; ++bit, ++size) {
                if (size % 8 == 0)
                    bytes.append('\0');
                bytes.back() = char(bytes.back() | (field.value >> bit & 1) << (size % 8));
            }
        }
        return *this;
    }
};

inline QByteArray packed(const std::vector<Field>& fields)
{
    return BitWriter().add(fields).bytes;
}

inline QByteArray uastcBlock(const std::vector<Field>& fields)
{
    return packed(fields).leftJustified(16, '\0');
}

inline QByteArray zstd(const QByteArray& data)
{
    QByteArray out(qsizetype(ZSTD_compressBound(size_t(data.size()))), '\0');
    out.resize(qsizetype(ZSTD_compress(out.data(), size_t(out.size()), data.data(), size_t(data.size()), 1)));
    return out;
}

struct File {
    uint32_t width = 4;
    uint32_t height = 4;
    uint32_t vkFormat = 0;
    uint32_t layerCount = 0;
    uint32_t levelCount = 1;
    uint32_t supercompression = 0;
    uint8_t colorModel = 166;
    std::vector<uint8_t> channelTypes{0};
    QByteArray globalData;
    QByteArray level; ///< Before Zstandard, if that is the supercompression.

    QByteArray bytes() const
    {
        BitWriter descriptor;
        const size_t blockSize = 24 + 16 * channelTypes.size();
        descriptor.add({{blockSize + 4, 32}, {0, 32}, {2, 16}, {blockSize, 16}});
        descriptor.add({{colorModel, 8}, {1, 8}, {2, 16}, {0x0303, 32}, {0, 64}});
        for (const uint8_t type : channelTypes)
            descriptor.add({{0, 24}, {type, 8}, {0, 64}, {0xffffffff, 32}});

        const QByteArray stored = supercompression == 2 ? zstd(level) : level;
        const size_t globalOffset = 104 + blockSize + 4;
        const auto globalLength = size_t(globalData.size());
        BitWriter header;
        header.add({{vkFormat, 32}, {1, 32}, {width, 32}, {height, 32}, {0, 32}});
        header.add({{layerCount, 32}, {1, 32}, {levelCount, 32}, {supercompression, 32}});
        header.add({{104, 32}, {blockSize + 4, 32}, {0, 64}, {globalOffset, 64}, {globalLength, 64}});
        header.add({{globalOffset + globalLength, 64}, {size_t(stored.size()), 64}, {size_t(level.size()), 64}});
        return "\xabKTX 20\xbb\r\n\x1a\n" + header.bytes + descriptor.bytes + globalData + stored;
    }
};

/// Every Huffman table here gives its 512 symbols 9 bits each, so a symbol's code is its number, highest bit first.
inline Field symbol(unsigned number)
{
    uint64_t reversed = 0;
    for (unsigned bit = 0; bit < 9; ++bit)
        reversed = reversed << 1 | (number >> bit & 1);
    return {reversed, 9};
}

inline BitWriter& addTables(BitWriter& writer, int count)
{
    for (int i = 0; i < count; ++i) {
        // The lengths are coded with 0 for "nine bits" and 1 for "repeat 7 or more times".
        writer.add({{512, 14}, {8, 5}, {0, 9}, {1, 3}, {0, 9}, {1, 3}, {0, 1}});
        for (const unsigned repeats : {134u, 134u, 134u, 109u})
            writer.add({{1, 1}, {repeats - 7, 7}});
    }
    return writer;
}

struct Etc1sImage {
    uint32_t width = 4;
    uint32_t height = 4;
    std::vector<std::array<unsigned, 4>> endpoints; ///< Intensity, then 5-bit red, green and blue.
    bool gray = false;
    std::vector<uint32_t> selectors;
    bool rawSelectors = false;
    unsigned historySize = 4;
    uint32_t flags = 0;
    std::vector<Field> colorSlice;
    std::vector<Field> alphaSlice;

    File file() const
    {
        BitWriter endpointData;
        addTables(endpointData, 4).add({{gray, 1}});
        std::array<unsigned, 4> last{0, 16, 16, 16};
        for (const auto& endpoint : endpoints) {
            for (size_t i = 0; i < (gray ? 2 : 4); ++i)
                endpointData.add({symbol((endpoint[i] - last[i]) % (i == 0 ? 8 : 32))});
            last = endpoint;
        }

        BitWriter selectorData;
        addTables(selectorData.add({{0, 2}, {rawSelectors, 1}}), rawSelectors ? 0 : 1);
        for (size_t i = 0; i < selectors.size(); ++i) {
            for (unsigned shift = 0; shift < 32; shift += 8) {
                selectorData.add({i == 0 || rawSelectors ? Field{selectors[i] >> shift, 8}
                                                         : symbol((selectors[i] ^ selectors[i - 1]) >> shift & 0xff)});
            }
        }

        BitWriter tables;
        addTables(tables, 4).add({{historySize, 13}});

        const QByteArray color = packed(colorSlice);
        const QByteArray alpha = packed(alphaSlice);
        const auto length = [](const QByteArray& bytes) { return Field{size_t(bytes.size()), 32}; };
        BitWriter header;
        header.add({{endpoints.size(), 16}, {selectors.size(), 16}});
        header.add({length(endpointData.bytes), length(selectorData.bytes), length(tables.bytes), {0, 32}});
        header.add(
            {{flags, 32}, {0, 32}, length(color), alpha.isEmpty() ? Field{0, 32} : length(color), length(alpha)});
        return {.width = width,
                .height = height,
                .supercompression = 1,
                .colorModel = 163,
                .channelTypes = alpha.isEmpty() ? std::vector<uint8_t>{0} : std::vector<uint8_t>{0, 15},
                .globalData = header.bytes + endpointData.bytes + selectorData.bytes + tables.bytes,
                .level = color + alpha};
    }
};

} // namespace tilescope::ktx2writer
