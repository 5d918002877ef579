#include "core/splat/SplatPacker.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

/// In the natural logarithm. Nothing so small can be seen, and larger ones would overflow when they are drawn.
constexpr float leastLogScale = -30;
constexpr float mostLogScale = 18;
constexpr double farthestSplat = 1e12;

uint8_t nearestByte(float value)
{
    return uint8_t(std::lrint(std::clamp(value, 0.0F, 255.0F)));
}

bool isUsable(const PlainSplat& splat)
{
    // An opacity or a scale may be infinite in a file, which stores their logarithms.
    const float finite = std::accumulate(splat.harmonics.begin(), splat.harmonics.end(), 0.0F) +
                         glm::dot(splat.rotation, vec4(1)) + glm::dot(splat.color, vec3(1));
    return std::isfinite(finite) && !std::isnan(splat.opacity) && glm::length(splat.position) < farthestSplat &&
           glm::all(glm::lessThan(splat.logScale, vec3(mostLogScale)));
}

} // namespace

SplatPacker::SplatPacker(size_t count, int degree) : m_degree(degree)
{
    limits::enforce(count, limits::splatCount, Tr::tr("the number of splats"));
    m_positions.reserve(count);
    m_logScales.reserve(count);
    m_rotations.reserve(count);
    m_opacities.reserve(count);
    m_colors.reserve(3 * count);
    m_harmonics.reserve(count * Splats::harmonicsOfDegree(degree));
}

void SplatPacker::add(const PlainSplat& splat)
{
    if (!isUsable(splat)) {
        ++m_lost;
        return;
    }
    if (!m_origin)
        m_origin = splat.position;
    m_positions.emplace_back(splat.position - dvec3(*m_origin));
    m_logScales.push_back(glm::max(splat.logScale, leastLogScale));
    m_rotations.push_back(Splats::packedRotation(splat.rotation));
    m_opacities.push_back(nearestByte(255 * splat.opacity));
    for (int channel = 0; channel < 3; ++channel)
        m_colors.push_back(nearestByte(255 * (splat.color[channel] * Splats::colorFactor + 0.5F)));
    for (size_t index = 0; index < Splats::harmonicsOfDegree(m_degree); ++index)
        m_harmonics.push_back(nearestByte(128 * splat.harmonics[index] + 128));
}

Geometry SplatPacker::finish(Problems& problems, bool isLinear)
{
    const QString cause = Tr::tr("some splats have a value that is too large, or not a number");
    if (m_lost && m_positions.empty())
        fail(cause);
    if (m_lost)
        problems.lost({cause});

    float largest = leastLogScale;
    for (const vec3& scale : m_logScales)
        largest = std::max({largest, scale.x, scale.y, scale.z});
    // The range of a byte ends at the largest, so that data in any unit fits.
    const float least = largest - 255 * Splats::scaleStep;
    std::vector<uint8_t> scales;
    scales.reserve(3 * m_logScales.size());
    for (const vec3& scale : m_logScales) {
        for (int axis = 0; axis < 3; ++axis)
            scales.push_back(nearestByte((scale[axis] - least) / Splats::scaleStep));
    }
    return geometryOfSplats({.opacities = Bytes::adopt(std::move(m_opacities)),
                             .colors = Bytes::adopt(std::move(m_colors)),
                             .scales = Bytes::adopt(std::move(scales)),
                             .rotations = Bytes::adopt(std::move(m_rotations)),
                             .harmonics = Bytes::adopt(std::move(m_harmonics)),
                             .degree = m_degree,
                             .leastLogScale = least,
                             .isLinear = isLinear},
                            std::move(m_positions), m_origin.value_or(vec3(0)));
}

Geometry geometryOfSplats(Splats splats, std::vector<vec3> positions, const vec3& origin)
{
    if (positions.empty())
        fail(Tr::tr("the file holds nothing to draw"));
    uint8_t largest = 0;
    for (const char scale : splats.scales.text())
        largest = std::max(largest, uint8_t(scale));
    splats.reach = Splats::cutOff * splats.scaleOfByte(largest);

    Geometry geometry{.topology = Topology::Points, .vertexCount = positions.size()};
    Attribute& stored = geometry.attributes.emplace_back(Attribute::fromFloats(std::move(positions)));
    stored.offset = vec4(origin, 0);
    geometry.bounds = stored.bounds();
    if (geometry.bounds.isEmpty())
        fail(Tr::tr("a mesh has no position that is a number"));
    geometry.splats = std::make_shared<const Splats>(std::move(splats));
    return geometry;
}

} // namespace tilescope
