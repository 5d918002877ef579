#include "core/image/Etc1s.h"

#include "core/base/Result.h"
#include "core/image/BitReader.h"

#include <optional>
#include <span>

// The bitstream is defined by the BasisLZ/ETC1S appendix of the KTX 2.0 specification.

namespace tilescope {
namespace {

[[noreturn]] void failDamaged()
{
    fail(Tr::tr("the ETC1S data is damaged or cut short"));
}

/// A canonical prefix code, assigned as in Deflate. It may be incomplete, or empty if a stream never uses it.
class HuffmanCode {
public:
    static constexpr unsigned longestCode = 16;

    explicit HuffmanCode(std::span<const uint8_t> lengths)
    {
        std::array<uint32_t, longestCode + 1> counts{};
        for (const uint8_t length : lengths) {
            ++counts[length];
            m_lookupBits = std::max<unsigned>(m_lookupBits, length);
        }
        std::array<uint32_t, longestCode + 1> nextCode{};
        for (unsigned length = 2; length <= longestCode; ++length)
            nextCode[length] = (nextCode[length - 1] + counts[length - 1]) * 2;

        m_entries.resize(size_t(1) << m_lookupBits);
        for (size_t symbol = 0; symbol < lengths.size(); ++symbol) {
            const uint8_t length = lengths[symbol];
            if (length == 0)
                continue;
            const uint32_t code = nextCode[length]++;
            if (code >> length)
                failDamaged();
            size_t reversed = 0; // Codes arrive highest bit first.
            for (unsigned bit = 0; bit < length; ++bit)
                reversed = reversed << 1 | (code >> bit & 1);
            for (size_t index = reversed; index < m_entries.size(); index += size_t(1) << length)
                m_entries[index] = {uint16_t(symbol), length};
        }
    }

    uint32_t decode(BitReader& bits) const
    {
        const Entry entry = m_entries[bits.peek(m_lookupBits)];
        if (entry.length == 0)
            failDamaged();
        bits.skip(entry.length);
        return entry.symbol;
    }

private:
    struct Entry {
        uint16_t symbol = 0;
        uint8_t length = 0; ///< 0 where no code starts with these bits.
    };

    unsigned m_lookupBits = 0;
    std::vector<Entry> m_entries;
};

HuffmanCode readHuffmanCode(BitReader& bits)
{
    std::vector<uint8_t> lengths;
    const size_t symbolCount = bits.read(14);
    if (symbolCount == 0)
        return HuffmanCode(lengths);

    constexpr std::array<uint8_t, 21> order{17, 18, 19, 20, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15, 16};
    std::array<uint8_t, order.size()> lengthCodeLengths{};
    const size_t stored = bits.read(5);
    if (stored > order.size())
        failDamaged();
    for (size_t i = 0; i < stored; ++i)
        lengthCodeLengths[order[i]] = uint8_t(bits.read(3));
    const HuffmanCode lengthCode(lengthCodeLengths);

    struct Run {
        unsigned shortest;
        unsigned extraBits;
        bool repeats; ///< The last length, rather than zeros.
    };
    constexpr std::array<Run, 4> runs{{{3, 3, false}, {11, 7, false}, {3, 2, true}, {7, 7, true}}};
    while (lengths.size() < symbolCount) {
        const uint32_t symbol = lengthCode.decode(bits);
        if (symbol <= HuffmanCode::longestCode) {
            lengths.push_back(uint8_t(symbol));
            continue;
        }
        const Run& run = runs[symbol - HuffmanCode::longestCode - 1];
        const uint8_t length = run.repeats && !lengths.empty() ? lengths.back() : 0;
        if (run.repeats && length == 0)
            failDamaged();
        lengths.resize(lengths.size() + run.shortest + bits.read(run.extraBits), length);
    }
    if (lengths.size() != symbolCount)
        failDamaged();
    return HuffmanCode(lengths);
}

/// A number of any size, lowest digit first; the bit above each digit says whether another follows.
uint64_t readDigits(BitReader& bits, unsigned digitBits)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 32; shift += digitBits) {
        value |= uint64_t(bits.read(digitBits)) << shift;
        if (!bits.read(1))
            return value;
    }
    failDamaged();
}

/// The four opaque colours that an endpoint offers, darkest first.
using Palette = std::array<uint32_t, 4>;

Palette paletteOf(const std::array<uint32_t, 3>& color5, uint32_t intensity)
{
    constexpr std::array<int, 8> smallSteps{2, 5, 9, 13, 18, 24, 33, 47};
    constexpr std::array<int, 8> largeSteps{8, 17, 29, 42, 60, 80, 106, 183};
    const std::array steps{-largeSteps[intensity], -smallSteps[intensity], smallSteps[intensity],
                           largeSteps[intensity]};
    Palette palette;
    palette.fill(0xff000000);
    for (size_t channel = 0; channel < 3; ++channel) {
        const int base = int(color5[channel] << 3 | color5[channel] >> 2);
        for (size_t i = 0; i < 4; ++i)
            palette[i] |= uint32_t(std::clamp(base + steps[i], 0, 255)) << (8 * channel);
    }
    return palette;
}

std::vector<Palette> readEndpoints(BitReader bits, size_t count)
{
    // Chosen by the channel's last value: 0-9, 10-21 or 22-31.
    const std::array colorCodes{readHuffmanCode(bits), readHuffmanCode(bits), readHuffmanCode(bits)};
    const HuffmanCode intensityCode = readHuffmanCode(bits);
    const bool gray = bits.read(1);

    std::vector<Palette> palettes(count);
    std::array<uint32_t, 3> color{16, 16, 16};
    uint32_t intensity = 0;
    for (Palette& palette : palettes) {
        intensity = (intensity + intensityCode.decode(bits)) % 8;
        for (uint32_t& value : std::span(color).first(gray ? 1 : 3))
            value = (value + colorCodes[size_t(value >= 10) + size_t(value >= 22)].decode(bits)) % 32;
        if (gray)
            color[1] = color[2] = color[0];
        palette = paletteOf(color, intensity);
    }
    bits.requireInBounds();
    return palettes;
}

/// Each selector holds a 2-bit palette index for every pixel of a block, the top left one lowest.
std::vector<uint32_t> readSelectors(BitReader bits, size_t count)
{
    if (bits.read(2) != 0)
        failDamaged();
    std::optional<HuffmanCode> differenceCode;
    if (const bool raw = bits.read(1); !raw)
        differenceCode = readHuffmanCode(bits);

    std::vector<uint32_t> selectors(count);
    for (size_t i = 0; i < count; ++i) {
        if (i == 0 || !differenceCode) {
            selectors[i] = bits.read(32);
            continue;
        }
        selectors[i] = selectors[i - 1];
        for (unsigned y = 0; y < 4; ++y)
            selectors[i] ^= (differenceCode->decode(bits) & 0xff) << (8 * y);
    }
    bits.requireInBounds();
    return selectors;
}

/// What all slices of a file share.
struct Codebook {
    HuffmanCode predictionCode;
    HuffmanCode endpointStepCode;
    HuffmanCode selectorCode;
    HuffmanCode selectorRunCode;
    size_t historySize;
    std::vector<Palette> palettes;
    std::vector<uint32_t> selectors;
};

Codebook readCodebook(const Etc1sStreams& streams)
{
    if (streams.endpointCount == 0 || streams.selectorCount == 0)
        failDamaged();
    BitReader bits(streams.tables);
    Codebook book{readHuffmanCode(bits),
                  readHuffmanCode(bits),
                  readHuffmanCode(bits),
                  readHuffmanCode(bits),
                  bits.read(13),
                  readEndpoints(BitReader(streams.endpoints), streams.endpointCount),
                  readSelectors(BitReader(streams.selectors), streams.selectorCount)};
    bits.requireInBounds();
    return book;
}

/// Yields the blocks of one slice, which must be asked for in raster order.
class SliceReader {
public:
    SliceReader(const Codebook& book, const Bytes& slice, size_t columns)
        : m_book(book), m_bits(slice), m_groupPredictions((columns + 1) / 2), m_endpointsAbove(columns),
          m_history(book.historySize, book.selectors.front()), m_historySlot(book.historySize / 2)
    {
    }

    PixelBlock readBlock(size_t column, size_t row)
    {
        const Palette& palette = m_book.palettes[readEndpoint(column, row)];
        const uint32_t selector = readSelector();
        PixelBlock block;
        for (size_t y = 0; y < 4; ++y) {
            const uint32_t line = selector >> (8 * y);
            block[y * 4] = palette[line & 3];
            block[y * 4 + 1] = palette[line >> 2 & 3];
            block[y * 4 + 2] = palette[line >> 4 & 3];
            block[y * 4 + 3] = palette[line >> 6 & 3];
        }
        return block;
    }

    void requireInBounds() const { m_bits.requireInBounds(); }

private:
    static constexpr unsigned shortestRun = 3;

    enum Prediction { Left, Above, AboveLeft, Step };

    /// One byte predicts a group of 2 × 2 blocks, two bits each.
    Prediction readPrediction(size_t column, size_t row)
    {
        uint8_t& group = m_groupPredictions[column / 2];
        if (column % 2 == 0 && row % 2 == 0) {
            constexpr uint32_t runSymbol = 256;
            if (m_groupRun > 0)
                --m_groupRun;
            else if (const uint32_t symbol = m_book.predictionCode.decode(m_bits); symbol == runSymbol)
                m_groupRun = readDigits(m_bits, 4) + shortestRun - 1;
            else
                m_lastGroup = uint8_t(symbol);
            group = m_lastGroup;
        }
        return Prediction(group >> (row % 2 * 4 + column % 2 * 2) & 3);
    }

    size_t readEndpoint(size_t column, size_t row)
    {
        const size_t count = m_book.palettes.size();
        const size_t above = m_endpointsAbove[column];
        bool valid = false;
        switch (readPrediction(column, row)) {
        case Left: valid = column > 0; break;
        case Above:
            valid = row > 0;
            m_endpoint = above;
            break;
        case AboveLeft:
            valid = column > 0 && row > 0;
            m_endpoint = m_endpointAboveLeft;
            break;
        case Step:
            m_endpoint += m_book.endpointStepCode.decode(m_bits);
            m_endpoint -= m_endpoint >= count ? count : 0;
            valid = m_endpoint < count;
            break;
        }
        if (!valid)
            failDamaged();
        m_endpointAboveLeft = above;
        m_endpointsAbove[column] = m_endpoint;
        return m_endpoint;
    }

    /// The symbols are the codebook's entries, then the history's, then one for a run of the history's first.
    uint32_t readSelector()
    {
        if (m_selectorRun > 0) {
            --m_selectorRun;
            return m_history.front();
        }
        const size_t symbol = m_book.selectorCode.decode(m_bits);
        if (symbol < m_book.selectors.size()) {
            remember(m_book.selectors[symbol]);
            return m_book.selectors[symbol];
        }
        const size_t slot = symbol - m_book.selectors.size();
        if (slot < m_history.size()) {
            std::swap(m_history[slot], m_history[slot / 2]);
            return m_history[slot / 2];
        }
        if (slot > m_history.size() || m_history.empty())
            failDamaged();
        constexpr uint32_t longRunSymbol = 63;
        const uint32_t run = m_book.selectorRunCode.decode(m_bits);
        m_selectorRun = (run == longRunSymbol ? readDigits(m_bits, 7) : run) + shortestRun - 1;
        return m_history.front();
    }

    /// New entries cycle through the back half; only reuse moves them to the front.
    void remember(uint32_t selector)
    {
        if (m_history.empty())
            return;
        m_history[m_historySlot] = selector;
        if (++m_historySlot == m_history.size())
            m_historySlot = m_history.size() / 2;
    }

    const Codebook& m_book;
    BitReader m_bits;

    std::vector<uint8_t> m_groupPredictions;
    uint8_t m_lastGroup = 0;
    uint64_t m_groupRun = 0;

    std::vector<size_t> m_endpointsAbove;
    size_t m_endpointAboveLeft = 0;
    size_t m_endpoint = 0;

    std::vector<uint32_t> m_history;
    size_t m_historySlot;
    uint64_t m_selectorRun = 0;
};

} // namespace

void decodeEtc1s(const Etc1sStreams& streams, const BlockImage& image)
{
    const Codebook book = readCodebook(streams);
    SliceReader colors(book, streams.colorSlice, image.columns());
    SliceReader alphas(book, streams.alphaSlice, image.columns());
    for (size_t row = 0; row < image.rows(); ++row) {
        for (size_t column = 0; column < image.columns(); ++column) {
            PixelBlock block = colors.readBlock(column, row);
            if (!streams.alphaSlice.empty()) {
                // The slices share endpoints, so alpha is not always pure gray. Basis Universal takes its green.
                const PixelBlock alpha = alphas.readBlock(column, row);
                for (size_t i = 0; i < block.size(); ++i)
                    block[i] &= alpha[i] << 16 | 0x00ffffff;
            }
            image.store(column, row, block);
        }
        colors.requireInBounds();
        alphas.requireInBounds();
    }
}

} // namespace tilescope
