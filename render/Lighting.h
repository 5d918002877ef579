#pragma once

#include "render/LightGrid.h"
#include "render/coat/Sheets.h"
#include "render/shader/Program.h"

namespace tilescope {

/// Where the sun's shadows lie in their atlas, as shadows.glsl reads it.
struct SunShadows {
    static constexpr size_t mostLevels = 8;

    mat4 fromEye{1};
    size_t levels = 0; ///< The coarsest first.
    std::array<vec4, mostLevels> regions{};
    std::array<vec4, mostLevels> sheets{};
    vec4 scale{0};
    bool includesBaked = false;

    /// For TS_SUN_LEVELS. There are only a few sizes, since each takes programs of its own.
    uint8_t levelsOfProgram() const { return levels <= 3 ? 3 : levels <= 5 ? 5 : mostLevels; }
    /// The program must be in use.
    void setUniforms(const Program& program) const;
};

/// What passes have prepared for the surfaces. Its arrays and atlases are bound.
struct Lighting {
    const LightGrid* lamps = nullptr; ///< Null when none lights the view.
    std::optional<SunShadows> sun;
    std::optional<vec4> lampShadows; ///< ts_lampAtlas of shadows.glsl.
    std::span<const Sheets> coats;   ///< For each of the frame's, or none.

    /// Null unless some of that coat is drawn.
    const Sheets* sheetsOf(const std::optional<size_t>& coat) const
    {
        return coat && *coat < coats.size() && coats[*coat].texture ? &coats[*coat] : nullptr;
    }
};

} // namespace tilescope
