#pragma once

#include <QColor>

#include <optional>

namespace tilescope {

/// How the picture is made, apart from what is in it.
struct Quality {
    enum class Shading { Lit, Unlit, Toon };

    double screenSpaceError = 16;
    Shading shading = Shading::Lit;
    float pointSize = 0;              ///< Pixels; 0 sizes points by their spacing and adds eye-dome lighting.
    std::optional<QColor> background; ///< Instead of sky, globe and overlays.

    bool operator==(const Quality&) const = default;
};

} // namespace tilescope
