#include "core/model/Subdivide.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"

#include <unordered_map>

namespace tilescope {
namespace {

/// Several times what one flat tile can need, so that only a heap of huge triangles is refused.
constexpr size_t mostAddedVertices = 8'000'000;

class Subdivider {
public:
    Subdivider(Geometry& geometry, const dmat3& toMetres, double longest)
        : m_geometry(geometry), m_toMetres(toMetres), m_longest(longest)
    {
        for (const Attribute& attribute : geometry.attributes) {
            const Bytes packed = attribute.detached().data;
            m_arrays.emplace_back(packed.data(), packed.data() + packed.size());
            if (attribute.slot == Slot::Position)
                m_positionArray = m_arrays.size() - 1;
        }
    }

    void run()
    {
        const std::vector<uint32_t> corners = m_geometry.indexList();
        for (size_t index = 0; index < m_geometry.primitiveCount(); ++index) {
            if (m_geometry.topology == Topology::Lines)
                addLine(corners[2 * index], corners[2 * index + 1]);
            else
                addTriangle({corners[3 * index], corners[3 * index + 1], corners[3 * index + 2]});
        }
        if (m_middles.empty())
            return;
        m_geometry.vertexCount += m_middles.size();
        for (size_t index = 0; index < m_arrays.size(); ++index) {
            Attribute& attribute = m_geometry.attributes[index];
            attribute.data = Bytes::adopt(std::move(m_arrays[index]));
            attribute.count = m_geometry.vertexCount;
            attribute.stride = uint32_t(attribute.elementSize());
        }
        m_geometry.setIndices(std::move(m_indices));
    }

private:
    double lengthOf(uint32_t from, uint32_t to) const
    {
        const auto position = [this](uint32_t vertex) {
            return dvec3(loadUnaligned<vec3>(&m_arrays[m_positionArray][vertex * sizeof(vec3)]));
        };
        const double length = glm::length(m_toMetres * (position(to) - position(from)));
        return std::isfinite(length) ? length : 0;
    }

    /// Appends the mean of two elements, in their own number type.
    static void appendMean(const Attribute& attribute, std::vector<uint8_t>& array, uint32_t first, uint32_t second)
    {
        const size_t size = attribute.elementSize();
        const size_t end = array.size();
        array.resize(end + size);
        withNumberType(attribute.type, [&]<typename T>(T) {
            for (size_t at = 0; at < size; at += sizeof(T)) {
                const auto a = double(loadUnaligned<T>(&array[first * size + at]));
                const auto b = double(loadUnaligned<T>(&array[second * size + at]));
                const auto mean = T(attribute.slot == Slot::FeatureId ? a : (a + b) / 2);
                std::memcpy(&array[end + at], &mean, sizeof(T));
            }
        });
    }

    uint32_t middleOf(uint32_t from, uint32_t to)
    {
        const uint64_t edge = uint64_t(std::min(from, to)) << 32 | std::max(from, to);
        const auto [middle, isNew] = m_middles.try_emplace(edge, uint32_t(m_geometry.vertexCount + m_middles.size()));
        for (size_t index = 0; isNew && index < m_arrays.size(); ++index)
            appendMean(m_geometry.attributes[index], m_arrays[index], from, to);
        if (m_middles.size() > mostAddedVertices || m_indices.size() > limits::elementCount)
            fail(Tr::tr("its triangles are too many and too large to be laid on the globe"));
        return middle->second;
    }

    void addLine(uint32_t from, uint32_t to)
    {
        if (lengthOf(from, to) <= m_longest)
            return void(m_indices.insert(m_indices.end(), {from, to}));
        const uint32_t middle = middleOf(from, to);
        addLine(from, middle);
        addLine(middle, to);
    }

    void addTriangle(std::array<uint32_t, 3> corners)
    {
        const std::array lengths{lengthOf(corners[0], corners[1]), lengthOf(corners[1], corners[2]),
                                 lengthOf(corners[2], corners[0])};
        const auto longest = std::max_element(lengths.begin(), lengths.end());
        if (*longest <= m_longest)
            return void(m_indices.insert(m_indices.end(), corners.begin(), corners.end()));
        std::rotate(corners.begin(), corners.begin() + (longest - lengths.begin()), corners.end());
        const uint32_t middle = middleOf(corners[0], corners[1]);
        addTriangle({corners[0], middle, corners[2]});
        addTriangle({middle, corners[1], corners[2]});
    }

    Geometry& m_geometry;
    const dmat3 m_toMetres;
    const double m_longest;
    std::vector<std::vector<uint8_t>> m_arrays; ///< Parallel to the attributes.
    size_t m_positionArray = 0;
    std::unordered_map<uint64_t, uint32_t> m_middles; ///< By the two ends of their edge.
    std::vector<uint32_t> m_indices;
};

} // namespace

void subdivide(Geometry& geometry, const dmat3& toMetres, double longest)
{
    Subdivider(geometry, toMetres, longest).run();
}

} // namespace tilescope
