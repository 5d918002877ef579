#pragma once

#include "core/project/Project.h"

namespace tilescope {

/// How a raster that an analysis wrote is coloured. The file says so itself, under these keys.
class ValueColors {
public:
    static constexpr const char* kindKey = "TILESCOPE_KIND";
    static constexpr const char* rangeKey = "TILESCOPE_RANGE";
    static constexpr const char* unitKey = "TILESCOPE_UNIT";

    /// From the values of the keys. Nothing for any other raster.
    static std::optional<ValueColors> of(const QString& kind, double range, const QString& heightUnit);

    /// Red, green, blue and alpha; transparent for NaN.
    std::array<uint8_t, 4> at(float value) const;
    const Legend& legend() const { return m_legend; }

private:
    ValueColors(double low, double high, const QList<QColor>& colors);

    double m_low;
    double m_high;
    std::array<std::array<uint8_t, 4>, 257> m_table{};
    Legend m_legend;
};

} // namespace tilescope
