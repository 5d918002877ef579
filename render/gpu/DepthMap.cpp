#include "render/gpu/DepthMap.h"

namespace tilescope {

DepthMap::DepthMap(const QRect& area, std::vector<float> depths, const dmat4& projection)
    : m_area(area), m_depths(std::move(depths)), m_toEye(glm::inverse(projection))
{
}

std::optional<double> DepthMap::at(const QPoint& pixel) const
{
    if (!m_area.contains(pixel))
        return std::nullopt;
    const auto row = size_t(m_area.bottom() - pixel.y());
    const float depth = m_depths[row * size_t(m_area.width()) + size_t(pixel.x() - m_area.left())];
    const dvec4 eye = m_toEye * dvec4(0, 0, depth, 1);
    return depth == farthestDepth ? std::nullopt : std::optional(-eye.z / eye.w);
}

} // namespace tilescope
