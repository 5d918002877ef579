#pragma once

#include "core/geo/Camera.h"
#include "core/model/Light.h"

namespace tilescope {

/// Lights sorted into screen cells and depth slices, laid out as lighting.glsl reads them.
/// Each cell lists its lights once, nearest first, and a slice is a stretch of that list. Memory therefore grows with
/// cells × lights at worst, not with slices as well, and no cell has a limit.
struct LightGrid {
    static constexpr int cellSize = 32;

    std::vector<vec4> lamps; ///< Three for each light. Those with shadows have the slots of their atlas in turn.
    std::vector<uint32_t> cellLamps;    ///< Positions in lamps.
    std::vector<glm::uvec2> cellRanges; ///< By cell row from the bottom, column and slice.
    std::vector<uint32_t> lightsPerCell;
    ivec2 cells{0};
    int slices = 0;
    vec2 sliceScale{0};
    bool hasSpots = false;

    size_t lightCount() const { return lamps.size() / 3; }
    /// Keeps the lights that can reach the view's piece, and bins them.
    void bin(const std::vector<Light>& lights, const View& view);
    /// Keeps every light, and bins none.
    void listAll(const std::vector<Light>& lights, const View& view);

private:
    void append(const Light& light, const dvec3& eye, const dmat3& rotation, int shadowSlot);
};

} // namespace tilescope
