#include "core/base/Limits.h"
#include "core/io/Inflate.h"
#include "core/splat/SplatFormats.h"
#include "core/splat/SplatPacker.h"

#include <glm/gtc/packing.hpp>

namespace tilescope {
namespace {

struct SpzHeader {
    std::array<char, 4> magic;
    uint32_t version;
    uint32_t count;
    uint8_t degree;
    uint8_t fractionalBits;
    uint8_t flags;
    uint8_t streamCount; ///< From format 4 on.

    bool hasExtensions() const { return flags & 2; }
};

/// The arrays of a file, in its order, and its extension records.
struct SpzArrays {
    enum Name { Positions, Opacities, Colors, Scales, Rotations, Harmonics, Count };

    std::array<Bytes, Count> arrays;
    Bytes extensions;
};

[[noreturn]] void failAsCut()
{
    fail(Tr::tr("the splats are cut short, or fewer than stated"));
}

std::array<size_t, SpzArrays::Count> sizesOfArrays(const SpzHeader& header)
{
    const size_t count = header.count;
    return {count * (header.version == 1 ? 6 : 9),
            count,
            count * 3,
            count * 3,
            count * (header.version < 3 ? 3 : 4),
            count * Splats::harmonicsOfDegree(header.degree)};
}

SpzArrays plainArrays(const Bytes& file, const SpzHeader& header)
{
    SpzArrays found;
    Bytes rest = file.from(sizeof(SpzHeader));
    const auto sizes = sizesOfArrays(header);
    for (size_t array = 0; array < sizes.size(); ++array) {
        if (rest.size() < sizes[array])
            failAsCut();
        found.arrays[array] = rest.slice(0, sizes[array]);
        rest = rest.from(sizes[array]);
    }
    // With a count that is too low, every array but the first would be read from the wrong place.
    if (!header.hasExtensions() && !rest.empty())
        fail(Tr::tr("there are more splats than stated"));
    found.extensions = rest;
    return found;
}

SpzArrays streamedArrays(const Bytes& file, const SpzHeader& header)
{
    constexpr size_t headerSize = 32;
    struct Stream {
        uint64_t packedSize;
        uint64_t size;
    };
    const size_t table = file.read<uint32_t>(sizeof(SpzHeader));
    SpzArrays found{.extensions = file.slice(0, table).from(headerSize)};
    size_t offset = table + header.streamCount * sizeof(Stream);
    const auto sizes = sizesOfArrays(header);
    for (size_t array = 0; array < sizes.size() && sizes[array] > 0; ++array) {
        if (array >= header.streamCount || offset > file.size())
            failAsCut();
        const auto stream = file.read<Stream>(table + array * sizeof(Stream));
        if (stream.size > sizes[array])
            fail(Tr::tr("there are more splats than stated"));
        if (stream.size < sizes[array] || stream.packedSize > file.size() - offset)
            failAsCut();
        found.arrays[array] = unzstd(file.slice(offset, stream.packedSize), sizes[array]);
        offset += stream.packedSize;
    }
    return found;
}

std::vector<vec3> centresOf(const Bytes& packed, const SpzHeader& header)
{
    std::vector<vec3> positions(header.count);
    const float unit = std::ldexp(1.0F, -header.fractionalBits);
    const uint8_t* next = packed.data();
    for (vec3& position : positions) {
        for (int axis = 0; axis < 3; ++axis) {
            position[axis] = header.version == 1 ? glm::unpackHalf1x16(loadUnaligned<uint16_t>(next))
                                                 : float(next[0] + next[1] * 256 + int8_t(next[2]) * 65536) * unit;
            next += header.version == 1 ? 2 : 3;
        }
    }
    if (header.version == 1 && !std::ranges::all_of(positions, isFinite<vec3>))
        fail(Tr::tr("some splats have a value that is too large, or not a number"));
    return positions;
}

/// Before format 3, a rotation was x, y and z in a byte each.
Bytes repackedRotations(const Bytes& triples)
{
    std::vector<uint32_t> packed(triples.size() / 3);
    for (size_t index = 0; index < packed.size(); ++index) {
        const vec3 xyz = vec3(triples.read<glm::u8vec3>(3 * index)) / 127.5F - 1.0F;
        packed[index] = Splats::packedRotation({xyz, std::sqrt(std::max(1 - glm::dot(xyz, xyz), 0.0F))});
    }
    return Bytes::adopt(std::move(packed));
}

Bytes harmonicsUpTo(int degree, const Bytes& stored, const SpzHeader& header)
{
    const size_t kept = Splats::harmonicsOfDegree(degree);
    std::vector<uint8_t> bytes;
    bytes.reserve(header.count * kept);
    for (size_t index = 0; index < header.count && kept > 0; ++index) {
        const uint8_t* first = stored.data() + index * Splats::harmonicsOfDegree(header.degree);
        bytes.insert(bytes.end(), first, first + kept);
    }
    return Bytes::adopt(std::move(bytes));
}

/// Right, up and back, unless SPZ_ADOBE_coordinate_system says otherwise.
dmat3 turnToZUp(Bytes records)
{
    constexpr uint32_t coordinateSystem = 0xADBE0003;
    constexpr uint32_t rightUpBack = 4;
    uint32_t system = rightUpBack;
    for (; records.size() >= 8; records = records.from(size_t(8) + records.read<uint32_t>(4))) {
        if (records.read<uint32_t>(0) == coordinateSystem && records.read<uint32_t>(8) - 1 < 16)
            system = records.read<uint32_t>(8);
    }
    const auto signOfBit = [system](int bit) { return (system - 1) >> bit & 1 ? 1.0 : -1.0; };
    const dvec3 x(signOfBit(0), 0, 0);
    const dvec3 vertical(0, 0, signOfBit(1));
    const dvec3 level(0, signOfBit(2), 0);
    return system <= 8 ? dmat3(x, vertical, level) : dmat3(x, -level, vertical);
}

} // namespace

SplatFile decodeSpz(const Bytes& stored, Problems& problems)
{
    const Bytes file = gunzipped(stored);
    if (!file.startsWith("NGSP") || file.size() < sizeof(SpzHeader))
        fail(Tr::tr("the splats are not in the SPZ format"));
    const auto header = file.read<SpzHeader>(0);
    constexpr uint32_t newestVersion = 4;
    if (header.version < 1 || header.version > newestVersion)
        fail(Tr::tr("SPZ format %1").arg(header.version), Failure::Kind::Unsupported);
    if (header.degree > Splats::highestDegree + 1)
        fail(Tr::tr("%1 cannot be \"%2\"").arg("shDegree").arg(int(header.degree)));
    if (header.degree > Splats::highestDegree)
        problems.repaired(Tr::tr("the splats' colours are of degree 4, and are drawn to degree 3"),
                          Tr::tr("Leave out the fourth degree."));
    limits::enforce(header.count, limits::splatCount, Tr::tr("the number of splats"));
    const auto sizes = sizesOfArrays(header);
    if (header.version == newestVersion)
        limits::enforce(std::accumulate(sizes.begin(), sizes.end(), size_t(0)), limits::decodedBytes(file.size()),
                        Tr::tr("the model's decoded size"));

    const auto [arrays, extensions] =
        header.version == newestVersion ? streamedArrays(file, header) : plainArrays(file, header);
    const int degree = std::min<int>(header.degree, Splats::highestDegree);
    const Bytes& rotations = arrays[SpzArrays::Rotations];
    Splats splats{.opacities = arrays[SpzArrays::Opacities].detached(),
                  .colors = arrays[SpzArrays::Colors].detached(),
                  .scales = arrays[SpzArrays::Scales].detached(),
                  .rotations = header.version < 3 ? repackedRotations(rotations) : rotations.detached(),
                  .harmonics = harmonicsUpTo(degree, arrays[SpzArrays::Harmonics], header),
                  .degree = degree};
    return {geometryOfSplats(std::move(splats), centresOf(arrays[SpzArrays::Positions], header)),
            turnToZUp(header.hasExtensions() ? extensions : Bytes())};
}

} // namespace tilescope
