#include "core/gltf/Meshopt.h"

#include "core/base/Result.h"

#include <meshoptimizer.h>

#include <bit>
#include <cmath>
#include <span>

namespace tilescope::gltf {
namespace {

[[noreturn]] void failAsDamaged()
{
    fail(Tr::tr("the meshopt data is damaged or cut short"));
}

/// Attributes in version 1 of the stream, which the library reads from its release 0.23 on.
class VersionOneDecoder {
public:
    VersionOneDecoder(const Bytes& source, size_t stride) : m_stride(stride)
    {
        constexpr size_t leastTail = 24;
        const size_t tail = stride + stride / 4;
        if (source.size() < 1 + std::max(tail, leastTail))
            failAsDamaged();
        m_rest = {source.data() + 1, source.size() - 1 - std::max(tail, leastTail)};
        m_baseline = source.data() + source.size() - tail;
        m_channels = m_baseline + stride;
    }

    void decodeInto(uint8_t* out, size_t count)
    {
        const size_t mostOfBlock = std::min(8192 / m_stride / groupSize * groupSize, mostElements);
        for (size_t first = 0; first < count; first += mostOfBlock) {
            const size_t elements = std::min(count - first, mostOfBlock);
            uint8_t* block = out + first * m_stride;
            const std::span<const uint8_t> controls = take(m_stride / 4);
            for (size_t channel = 0; channel < controls.size(); ++channel) {
                for (size_t byte = 0; byte < 4; ++byte)
                    readDeltas(controls[channel] >> 2 * byte & 3, elements, m_deltas[byte].data());
                const uint8_t* before = (first ? block - m_stride : m_baseline) + 4 * channel;
                addUp(m_channels[channel], loadUnaligned<uint32_t>(before), elements, block + 4 * channel);
            }
        }
        if (!m_rest.empty())
            failAsDamaged();
    }

private:
    static constexpr size_t groupSize = 16;
    static constexpr size_t mostElements = 256;

    std::span<const uint8_t> take(size_t count)
    {
        if (count > m_rest.size())
            failAsDamaged();
        return std::exchange(m_rest, m_rest.subspan(count)).first(count);
    }

    void readDeltas(int control, size_t elements, uint8_t* deltas)
    {
        if (control == 2) {
            std::fill_n(deltas, elements, 0);
        } else if (control == 3) {
            std::ranges::copy(take(elements), deltas);
        } else {
            constexpr std::array<unsigned, 5> widths{0, 1, 2, 4, 8};
            const size_t groups = (elements + groupSize - 1) / groupSize;
            const std::span<const uint8_t> modes = take((groups + 3) / 4);
            for (size_t group = 0; group < groups; ++group)
                readGroup(widths[size_t(control) + (modes[group / 4] >> 2 * (group % 4) & 3U)],
                          deltas + group * groupSize);
        }
    }

    /// A value with all its bits set stands for a whole byte that follows the group.
    void readGroup(unsigned bits, uint8_t* deltas)
    {
        const std::span<const uint8_t> packed = take(groupSize * bits / 8);
        const unsigned escape = (1U << bits) - 1;
        for (unsigned at = 0; at < groupSize; ++at) {
            const unsigned shift = bits == 1 ? at % 8 : 8 - bits - at * bits % 8;
            const unsigned value = bits ? packed[at * bits / 8] >> shift & escape : 0;
            deltas[at] = bits % 8 && value == escape ? take(1).front() : uint8_t(value);
        }
    }

    template <typename Lane>
    static uint32_t withZigzagsAdded(uint32_t before, uint32_t deltas)
    {
        uint32_t sum = 0;
        for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Lane)) {
            const uint32_t zigzag = Lane(deltas >> shift);
            sum |= uint32_t(Lane((before >> shift) + (zigzag >> 1 ^ (0 - (zigzag & 1))))) << shift;
        }
        return sum;
    }

    void addUp(uint8_t mode, uint32_t value, size_t elements, uint8_t* out) const
    {
        if (mode > 1 && (mode & 15) != 2)
            failAsDamaged();
        for (size_t at = 0; at < elements; ++at) {
            const auto deltas =
                std::bit_cast<uint32_t>(std::array{m_deltas[0][at], m_deltas[1][at], m_deltas[2][at], m_deltas[3][at]});
            value = mode == 0   ? withZigzagsAdded<uint8_t>(value, deltas)
                    : mode == 1 ? withZigzagsAdded<uint16_t>(value, deltas)
                                : value ^ std::rotr(deltas, mode >> 4);
            std::memcpy(out + at * m_stride, &value, sizeof(value));
        }
    }

    const size_t m_stride;
    std::span<const uint8_t> m_rest;
    const uint8_t* m_baseline;
    const uint8_t* m_channels;
    std::array<std::array<uint8_t, mostElements>, 4> m_deltas{};
};

/// From luma, two chromas and alpha to RGBA. The library has it from its release 0.25 on.
template <typename Channel>
void undoColorFilter(uint8_t* data, size_t count)
{
    for (; count > 0; --count, data += 4 * sizeof(Channel)) {
        auto color = loadUnaligned<std::array<Channel, 4>>(data);
        const int luma = color[0];
        const int orange = std::make_signed_t<Channel>(color[1]); // NOLINT(bugprone-signed-char-misuse)
        const int green = std::make_signed_t<Channel>(color[2]);  // NOLINT(bugprone-signed-char-misuse)
        // The highest bit of alpha tells how many bits all have.
        const int white = std::max((1 << std::bit_width(color[3])) - 1, 1);
        const int alpha = color[3] & white >> 1;
        const std::array values{luma + orange - green, luma + green, luma - orange - green, alpha << 1 | (alpha & 1)};
        const double scale = double(std::numeric_limits<Channel>::max()) / white;
        std::ranges::transform(values, color.begin(),
                               [&](int value) { return Channel(std::lround(std::clamp(value, 0, white) * scale)); });
        std::memcpy(data, color.data(), sizeof(color));
    }
}

} // namespace

Bytes decodeMeshopt(const MeshoptStream& stream)
{
    const auto& [source, count, stride, mode, filter] = stream;
    const bool isVertices = mode == "ATTRIBUTES";
    // The library asserts these instead of returning an error.
    const bool strideFits = isVertices ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4;
    const bool takesBytes = filter == "OCTAHEDRAL" || filter == "COLOR";
    const bool filterFits =
        filter == "NONE" || (isVertices && (filter == "EXPONENTIAL" || (takesBytes && stride == 4) ||
                                            ((takesBytes || filter == "QUATERNION") && stride == 8)));
    if (!strideFits || !filterFits || (mode == "TRIANGLES" && count % 3))
        fail(Tr::tr("the meshopt parameters are invalid"));

    QByteArray bytes(qsizetype(count * stride), Qt::Uninitialized);
    auto* out = reinterpret_cast<uint8_t*>(bytes.data());
    using Decoder = int (*)(void*, size_t, size_t, const unsigned char*, size_t);
    const Decoder decode = isVertices            ? meshopt_decodeVertexBuffer
                           : mode == "TRIANGLES" ? Decoder(meshopt_decodeIndexBuffer)
                                                 : Decoder(meshopt_decodeIndexSequence);
    if (isVertices && source.startsWith("\xa1"))
        VersionOneDecoder(source, stride).decodeInto(out, count);
    else if (decode(out, count, stride, source.data(), source.size()) != 0)
        failAsDamaged();

    if (filter == "OCTAHEDRAL")
        meshopt_decodeFilterOct(out, count, stride);
    else if (filter == "QUATERNION")
        meshopt_decodeFilterQuat(out, count, stride);
    else if (filter == "EXPONENTIAL")
        meshopt_decodeFilterExp(out, count, stride);
    else if (filter == "COLOR")
        (stride == 4 ? undoColorFilter<uint8_t> : undoColorFilter<uint16_t>)(out, count);
    return bytes;
}

} // namespace tilescope::gltf
