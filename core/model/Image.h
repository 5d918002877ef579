#pragma once

#include "core/base/Bytes.h"
#include "core/base/MemoryLedger.h"
#include "core/geo/Math.h"

namespace tilescope {

/// RGBA8 pixels, top row first, followed by their mip levels.
struct Image {
    ivec2 size{0};
    ivec2 sourceSize{0};
    int skippedLevels = 0; ///< The finest levels are left out while no view samples them.
    Bytes source;          ///< The compressed file, kept to decode them when one does.
    int revision = 0;      ///< Counts the times that the pixels were replaced.
    int levels = 1;
    bool isOpaque = false;
    Bytes pixels; ///< The renderer drops them after upload.
    Charge charge;

    ivec2 levelSize(int level) const { return glm::max(size >> level, 1); }
    /// Where a level starts in pixels, in bytes. levelOffset(levels) is the total.
    size_t levelOffset(int level) const
    {
        size_t offset = 0;
        for (int before = 0; before < level; ++before)
            offset += size_t(levelSize(before).x) * size_t(levelSize(before).y) * 4;
        return offset;
    }
};

} // namespace tilescope
