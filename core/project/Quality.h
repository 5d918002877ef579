#pragma once

#include <QColor>

#include <optional>

namespace tilescope {

struct Effects {
    bool shadows = true;
    bool occlusion = true;
    bool edges = true;

    bool operator==(const Effects&) const = default;

    static constexpr Effects none() { return {false, false, false}; }
};

/// How the picture is made, apart from what is in it.
struct Quality {
    enum class Shading { Lit, Unlit, Toon };

    double screenSpaceError = 16;
    Shading shading = Shading::Lit;
    float pointSize = 0;              ///< Pixels; 0 sizes points by their spacing.
    std::optional<QColor> background; ///< Instead of sky, globe and overlays.

    /// Goes on past the screen-space error where the content still looks coarse.
    bool suitsDetail = true;
    /// By default all, but no occlusion or edges on surfaces whose light is baked in.
    std::optional<Effects> effects;

    bool operator==(const Quality&) const = default;

    Effects activeEffects() const { return shading == Shading::Unlit ? Effects::none() : effects.value_or(Effects()); }
    /// The picture that other viewers draw: also with square points, sorted blending and no smoothing.
    bool isPlain() const { return activeEffects() == Effects::none(); }
};

} // namespace tilescope
