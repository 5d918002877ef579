#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace tilescope {

/// RGBA from a keyword, #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba(), hsl() or hsla(), in any case.
std::optional<std::array<uint8_t, 4>> parseCssColor(const QString& text);

namespace style {

/// Hue is in turns and wraps; everything else runs from 0 to 1.
std::array<double, 4> fromHsla(double hue, double saturation, double lightness, double alpha);
/// Clamps to 0..1 and rounds. Gives nothing when a channel is NaN.
std::optional<std::array<uint8_t, 4>> toColorBytes(const std::array<double, 4>& channels);

} // namespace style
} // namespace tilescope
