#pragma once

#include "core/base/Bytes.h"
#include "core/geo/Math.h"
#include <bit>

namespace tilescope {

/// Gaussians around the vertices of a geometry. They stay packed as SPZ format 3 packs them, and on the processor.
struct Splats {
    static constexpr int highestDegree = 3;
    /// Of a byte of scales, in the natural logarithm.
    static constexpr float scaleStep = 1.0F / 16;
    /// A byte of colors holds the first coefficient times this, plus a half.
    static constexpr float colorFactor = 0.15F;
    /// The spherical harmonic of degree 0.
    static constexpr float constantHarmonic = 0.28209479F;
    /// A Gaussian ends so many standard deviations from its centre.
    static constexpr float cutOff = 3;
    /// What one takes beside its own bytes while it is drawn.
    static constexpr size_t bytesToDraw = 56;

    Bytes opacities; ///< One byte each.
    Bytes colors;    ///< Three.
    Bytes scales;    ///< Three.
    Bytes rotations; ///< Four.
    Bytes harmonics; ///< Red, green and blue for each coefficient above degree 0, from -1 to 1.
    int degree = 0;
    float leastLogScale = -10; ///< What a byte of 0 in scales stands for.
    float reach = 0;           ///< The furthest that any extends from its centre.
    bool isLinear = false;     ///< Its colours are; otherwise they are display values.

    static constexpr size_t harmonicsOfDegree(int of) { return 3 * size_t(of) * (size_t(of) + 2); }
    static uint32_t packedRotation(const vec4& xyzw);

    size_t count() const { return opacities.size(); }
    size_t bytes() const;
    float scaleOfByte(int byte) const { return std::exp(leastLogScale + scaleStep * float(byte)); }

    /// It has no branches, so that a loop can run it on many at once.
    static glm::quat unpackedRotation(uint32_t packed)
    {
        // The two highest bits name the largest component. The others have a sign and nine bits each.
        const auto small = [packed](int shift) {
            const float size = float(int32_t(packed >> shift & 511)) * (std::numbers::sqrt2_v<float> / 2 / 511);
            return std::bit_cast<float>(std::bit_cast<uint32_t>(size) | (packed >> (shift + 9)) << 31);
        };
        const float first = small(20);
        const float second = small(10);
        const float third = small(0);
        const float large = std::sqrt(std::max(1 - first * first - second * second - third * third, 0.0F));
        const uint32_t which = packed >> 30;
        const float x = which == 0 ? large : first;
        const float y = which == 1 ? large : which < 1 ? first : second;
        const float z = which == 2 ? large : which < 2 ? second : third;
        const float w = which == 3 ? large : third;
        return {w, x, y, z};
    }

    /// Its principal axes, each one standard deviation long.
    mat3 axesOf(size_t index) const;
};

} // namespace tilescope
