#pragma once

#include "core/geo/Math.h"

#include <QRect>

#include <optional>
#include <span>
#include <vector>

namespace tilescope {

/// Depth is reversed.
constexpr float farthestDepth = 0;

/// Distances along the view direction, for some pixels of a drawing.
class DepthMap {
public:
    DepthMap(const QRect& area, std::vector<float> depths, const dmat4& projection);

    /// Nothing where no surface is, or outside its area.
    std::optional<double> at(const QPoint& pixel) const;
    std::span<const float> values() const { return m_depths; }

private:
    QRect m_area;
    std::vector<float> m_depths; ///< As the driver gives them: reversed, and the bottom row first.
    dmat4 m_toEye;
};

} // namespace tilescope
