#include "core/terrain/TerrainFormats.h"

#include "core/model/Geometry.h"

#include <QtEndian>

#include <bit>

namespace tilescope {
namespace {

/// Metres: far beyond any relief, even another planet's.
constexpr float highestRelief = 1e6F;
constexpr float largestQuantized = 32767;

/// Reads a quantized mesh from its start to its end.
class MeshReader {
public:
    explicit MeshReader(const Bytes& file) : m_file(file) {}

    QuantizedMesh read(int level)
    {
        constexpr size_t heightsAt = 24;
        const auto heights = m_file.read<vec2>(heightsAt);
        if (!(std::abs(heights.x) < highestRelief && std::abs(heights.y) < highestRelief))
            fail(Tr::tr("it is not a quantized mesh, or its heights are not numbers"));
        readVertices(heights);
        readIndices();
        // The vertices on each edge, which their places tell as well.
        for (int edge = 0; edge < 4; ++edge)
            take(next<uint32_t>() * m_indexSize);
        while (m_at < m_file.size())
            readExtension(level);
        return std::move(m_result);
    }

private:
    template <typename T>
    T next()
    {
        return m_file.read<T>(std::exchange(m_at, m_at + sizeof(T)));
    }
    Bytes take(size_t bytes) { return m_file.slice(std::exchange(m_at, m_at + bytes), bytes); }

    void readVertices(const vec2& heights)
    {
        const size_t count = next<uint32_t>();
        const Bytes deltas = take(3 * count * sizeof(uint16_t));
        m_mesh.vertices.resize(count);
        for (size_t axis = 0; axis < 3; ++axis) {
            uint16_t value = 0;
            for (size_t index = 0; index < count; ++index) {
                const auto zigzag = loadUnaligned<uint16_t>(deltas.data() + 2 * (axis * count + index));
                value = uint16_t(value + ((zigzag >> 1) ^ -(zigzag & 1)));
                m_mesh.vertices[index][int(axis)] = std::clamp(float(int16_t(value)) / largestQuantized, 0.0F, 1.0F);
            }
        }
        for (vec3& vertex : m_mesh.vertices)
            vertex = {vertex.x, 1 - vertex.y, glm::mix(heights.x, heights.y, vertex.z)};
    }

    void readIndices()
    {
        m_indexSize = m_mesh.vertices.size() > 65536 ? 4 : 2;
        m_at += (m_indexSize - m_at % m_indexSize) % m_indexSize;
        const size_t count = size_t(3) * next<uint32_t>();
        const Bytes codes = take(count * m_indexSize);
        m_mesh.indices.reserve(count);
        // Each says how far it lies below the first vertex that is not used yet.
        uint32_t unused = 0;
        for (const uint8_t* at = codes.data(); at != codes.data() + codes.size(); at += m_indexSize) {
            const uint32_t code = m_indexSize == 2 ? loadUnaligned<uint16_t>(at) : loadUnaligned<uint32_t>(at);
            m_mesh.indices.push_back(m_indexSize == 2 ? uint16_t(unused - code) : unused - code);
            unused += code == 0;
            if (m_mesh.indices.back() >= m_mesh.vertices.size())
                fail(Tr::tr("a triangle names a vertex that is not there"));
        }
    }

    void readExtension(int level)
    {
        enum : uint8_t { Normals = 1, Metadata = 4 };
        const auto id = next<uint8_t>();
        auto length = next<uint32_t>();
        // The withdrawn "vertexnormals" wrote its lengths the other way round.
        if (length > m_file.size() - m_at)
            length = qbswap(length);
        const Bytes data = take(length);
        if (id == Normals && data.size() == 2 * m_mesh.vertices.size() && m_mesh.normals.empty()) {
            for (size_t at = 0; at < data.size(); at += 2)
                m_mesh.normals.push_back(decodeOctahedral(vec2(data.data()[at], data.data()[at + 1]) / 127.5F - 1.0F));
        } else if (id == Metadata) {
            const JsonDocument document(data.slice(4, data.read<uint32_t>(0)));
            if (const Json levels = document.root()["available"])
                m_result.listing = std::make_shared<TerrainListing>(levels, level + 1);
        }
    }

    const Bytes& m_file;
    size_t m_at = 88; ///< After the header.
    size_t m_indexSize = 2;
    QuantizedMesh m_result;
    TerrainMesh& m_mesh = m_result.mesh;
};

} // namespace

TerrainListing::TerrainListing(const Json& levels, int firstLevel) : m_firstLevel(firstLevel)
{
    for (const Json& level : levels.items()) {
        if (firstLevel + int(m_levels.size()) > TileGrid::mostLevels)
            break;
        std::vector<glm::ivec4>& blocks = m_levels.emplace_back();
        for (const Json& block : level.items())
            blocks.emplace_back(block["startX"].integer(), block["startY"].integer(), block["endX"].integer(),
                                block["endY"].integer());
    }
}

bool TerrainListing::has(int level, const ivec2& position) const
{
    const auto holds = [&](const glm::ivec4& block) {
        return position.x >= block.x && position.y >= block.y && position.x <= block.z && position.y <= block.w;
    };
    const auto index = size_t(level - m_firstLevel);
    return index < m_levels.size() && std::ranges::any_of(m_levels[index], holds);
}

std::optional<std::pair<int, Span>> TerrainListing::finest() const
{
    for (size_t index = m_levels.size(); index-- > 0;) {
        Box box;
        for (const glm::ivec4& block : m_levels[index])
            box.add(Box{{block.x, block.y, 0}, {block.z + 1.0, block.w + 1.0, 0}});
        if (!box.isEmpty())
            return std::pair(m_firstLevel + int(index), Span{box.low, box.high});
    }
    return std::nullopt;
}

QuantizedMesh decodeQuantizedMesh(const Bytes& file, int level)
{
    return MeshReader(file).read(level);
}

Heightmap decodeHeightmap(const Bytes& file)
{
    Heightmap map{HeightGrid(64)};
    std::vector<float>& heights = map.grid.heights;
    map.children = file.read<uint8_t>(2 * heights.size());
    for (size_t index = 0; index < heights.size(); ++index)
        heights[index] = float(file.read<uint16_t>(2 * index)) / 5 - 1000;
    return map;
}

HeightGrid decodeHeights(const Image& picture, HeightEncoding encoding)
{
    const ivec2 size = picture.size;
    if (std::min(size.x, size.y) < 2)
        fail(Tr::tr("the picture is too small to hold heights"));
    const auto heightOf = [&](const ivec2& pixel) {
        const uint8_t* color = picture.pixels.data() + 4 * (size_t(pixel.y) * size_t(size.x) + size_t(pixel.x));
        const double number = color[0] * 65536 + color[1] * 256 + color[2];
        return color[3] == 0 ? NAN : encoding == HeightEncoding::Terrarium ? number / 256 - 32768 : number / 10 - 10000;
    };
    constexpr unsigned mostSteps = 512;
    HeightGrid grid(int(std::min(std::bit_floor(unsigned(size.x)), mostSteps)));
    for (int y = 0; y <= grid.steps; ++y) {
        for (int x = 0; x <= grid.steps; ++x) {
            // Heights are those of pixel centres. The slope of the last two goes on to the tile's edge.
            const dvec2 inPixels = dvec2(x, y) * dvec2(size) / double(grid.steps) - 0.5;
            const ivec2 first = glm::clamp(ivec2(inPixels), ivec2(0), size - 2);
            const dvec2 share = inPixels - dvec2(first);
            const auto along = [&](int row) {
                return glm::mix(heightOf({first.x, row}), heightOf({first.x + 1, row}), share.x);
            };
            grid.heights[grid.indexOf({x, y})] = float(glm::mix(along(first.y), along(first.y + 1), share.y));
        }
    }
    return grid;
}

} // namespace tilescope
