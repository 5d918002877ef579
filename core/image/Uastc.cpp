#include "core/image/Uastc.h"

#include "core/image/UastcTables.h"

#include <bit>
#include <utility>

namespace tilescope {
namespace {

using uastc::Mode;

/// The bits of one block, held in registers.
class BlockBits {
public:
    explicit BlockBits(const uint8_t* block)
        : m_low(loadUnaligned<uint64_t>(block)), m_high(loadUnaligned<uint64_t>(block + 8))
    {
    }

    /// Takes 0 to 32 bits.
    uint32_t read(unsigned count)
    {
        const auto value = uint32_t(m_low & ((uint64_t(1) << count) - 1));
        m_low = m_low >> count | m_high << 1 << (63 - count);
        m_high >>= count;
        return value;
    }

private:
    uint64_t m_low;
    uint64_t m_high;
};

/// Widens a value by repeating its bits.
constexpr unsigned replicated(unsigned value, unsigned bits, unsigned width)
{
    unsigned result = 0;
    unsigned filled = 0;
    for (; filled < width; filled += bits)
        result = result << bits | value;
    return result >> (filled - width);
}

/// ASTC's endpoint unquantization, for the ranges that UASTC uses. The lowest bit mirrors the value, the other bits
/// place it coarsely and the digit finely.
constexpr uint8_t endpointValue(const Mode& mode, unsigned digit, unsigned bits)
{
    if (mode.radix == 1)
        return uint8_t(replicated(bits, mode.endpointBits, 8));
    const unsigned upper = bits >> 1;
    unsigned value = 0;
    switch (mode.radix << mode.endpointBits) {
    case 12: value = digit * 93 + upper * 0b100010110; break;
    case 40: value = digit * 26 + (upper << 7 | upper << 1 | upper >> 1); break;
    case 48: value = digit * 22 + (upper << 6 | upper); break;
    case 160: value = digit * 6 + (upper << 5 | upper >> 3); break;
    case 192: value = digit * 5 + (upper << 4 | upper >> 4); break;
    }
    return uint8_t(bits & 1 ? 255 - (value >> 2) : value >> 2);
}

/// Indexed by the digit above the bits.
template <size_t ModeIndex>
constexpr auto endpointValues = [] {
    constexpr Mode mode = uastc::modes[ModeIndex];
    std::array<uint8_t, (mode.radix << mode.endpointBits)> values{};
    for (unsigned i = 0; i < values.size(); ++i)
        values[i] = endpointValue(mode, i >> mode.endpointBits, i % (1u << mode.endpointBits));
    return values;
}();

/// From 0 to 64.
template <unsigned Bits>
constexpr auto weightValues = [] {
    std::array<uint8_t, (1u << Bits)> values{};
    for (unsigned i = 0; i < values.size(); ++i) {
        const unsigned weight = replicated(i, Bits, 6);
        values[i] = uint8_t(weight > 32 ? weight + 1 : weight);
    }
    return values;
}();

/// A colour with 16 bits for each channel, so that one multiplication scales all four. From the lowest lane: red, blue,
/// green, alpha, which fold into a pixel with one shift.
using Lanes = uint64_t;
constexpr Lanes eachLane = 0x0001'0001'0001'0001;
constexpr std::array<unsigned, 4> laneShifts{0, 32, 16, 48};

struct Endpoints {
    Lanes low = 0;
    Lanes high = 0;
};

/// ASTC blends endpoints widened to 16 bits and keeps the top byte: (257 × sum + 32) >> 14, here without leaving a
/// lane. Like Basis Universal, this widens sRGB data no differently.
uint32_t blend(const Endpoints& endpoints, unsigned weight)
{
    constexpr Lanes lowBytes = 0xff * eachLane;
    const Lanes sum = endpoints.low * (64 - weight) + endpoints.high * weight;
    const Lanes color = (sum + ((sum + 32 * eachLane) >> 8 & lowBytes)) >> 6 & lowBytes;
    return uint32_t(color | color >> 24);
}

template <size_t ModeIndex>
auto readEndpoints(BlockBits& bits)
{
    constexpr Mode mode = uastc::modes[ModeIndex];
    constexpr unsigned count = mode.subsets * mode.channels * 2;

    std::array<unsigned, count> digits{};
    if constexpr (mode.radix > 1) {
        // Each group is one number in that radix, in the fewest bits that hold it.
        constexpr unsigned groupSize = mode.radix == 3 ? 5 : 3;
        constexpr auto groupBits =
            mode.radix == 3 ? std::array<uint8_t, 6>{0, 2, 4, 5, 7, 8} : std::array<uint8_t, 6>{0, 3, 5, 7};
        for (unsigned first = 0; first < count; first += groupSize) {
            const unsigned size = std::min(groupSize, count - first);
            uint32_t group = bits.read(groupBits[size]);
            for (unsigned i = 0; i < size; ++i, group /= mode.radix)
                digits[first + i] = group % mode.radix;
        }
    }

    size_t next = 0;
    const auto readValue = [&] {
        return endpointValues<ModeIndex>[digits[next++] << mode.endpointBits | bits.read(mode.endpointBits)];
    };
    constexpr Lanes alphaLane = Lanes(1) << laneShifts[3];
    std::array<Endpoints, mode.subsets> subsets;
    for (Endpoints& endpoints : subsets) {
        if (mode.channels == 3)
            endpoints = {255 * alphaLane, 255 * alphaLane};
        for (unsigned channel = 0; channel < mode.channels; ++channel) {
            Lanes lanes = Lanes(1) << laneShifts[channel];
            if (mode.channels == 2)
                lanes = channel == 0 ? eachLane - alphaLane : alphaLane;
            endpoints.low |= readValue() * lanes;
            endpoints.high |= readValue() * lanes;
        }
    }
    return subsets;
}

PixelBlock filled(uint32_t color)
{
    PixelBlock block;
    block.fill(color);
    return block;
}

PixelBlock decodeInvalid(BlockBits)
{
    return filled(0xffff00ff);
}

/// Compiled for each mode, which turns the field sizes into constants.
template <size_t ModeIndex>
PixelBlock decodeBlock(BlockBits bits)
{
    constexpr Mode mode = uastc::modes[ModeIndex];
    bits.read(mode.codeBits + mode.hintBits);
    if constexpr (ModeIndex == uastc::solidMode) {
        return filled(bits.read(32));
    } else {
        const size_t pattern = bits.read(unsigned(std::bit_width(mode.partitions.size() - 1)));
        if (pattern >= mode.partitions.size())
            return decodeInvalid(bits);
        const uastc::Partition& partition = mode.partitions[pattern];
        const unsigned secondPlaneChannel = mode.planes == 2 && mode.channels > 2 ? bits.read(2) : 3;
        const uint32_t secondPlaneMask = 0xffu << (8 * secondPlaneChannel);
        const auto subsets = readEndpoints<ModeIndex>(bits);

        PixelBlock block;
        for (size_t pixel = 0; pixel < block.size(); ++pixel) {
            const Endpoints& endpoints = subsets[mode.subsets > 1 ? partition.subsets[pixel] : 0];
            // An anchor's weights lack their top bit, which is zero.
            const unsigned weightBits = mode.weightBits - (partition.anchors >> pixel & 1);
            const auto readColor = [&] {
                return blend(endpoints, weightValues<uastc::modes[ModeIndex].weightBits>[bits.read(weightBits)]);
            };
            block[pixel] = readColor();
            if (mode.planes == 2)
                block[pixel] = (block[pixel] & ~secondPlaneMask) | (readColor() & secondPlaneMask);
        }
        return block;
    }
}

using BlockDecoder = PixelBlock (*)(BlockBits);

/// Indexed by a block's lowest seven bits, which hold the longest mode code.
template <size_t... ModeIndices>
constexpr std::array<BlockDecoder, 128> decodersByCode(std::index_sequence<ModeIndices...>)
{
    const std::array<BlockDecoder, sizeof...(ModeIndices)> byMode{decodeBlock<ModeIndices>...};
    std::array<BlockDecoder, 128> byCode{};
    byCode.fill(decodeInvalid);
    for (size_t index = 0; index < byMode.size(); ++index) {
        const Mode& mode = uastc::modes[index];
        for (size_t code = mode.code; code < byCode.size(); code += size_t(1) << mode.codeBits)
            byCode[code] = byMode[index];
    }
    return byCode;
}

} // namespace

void decodeUastc(const Bytes& blocks, const BlockImage& image)
{
    static constexpr auto decoders = decodersByCode(std::make_index_sequence<uastc::modes.size()>());
    blocks.require(0, image.columns() * image.rows() * uastcBlockBytes);
    const uint8_t* block = blocks.data();
    for (size_t row = 0; row < image.rows(); ++row) {
        for (size_t column = 0; column < image.columns(); ++column, block += uastcBlockBytes)
            image.store(column, row, decoders[block[0] % decoders.size()](BlockBits(block)));
    }
}

} // namespace tilescope
