#pragma once

#include "core/base/Bytes.h"
#include "core/base/MemoryLedger.h"
#include "core/geo/Math.h"
#include "core/model/Handover.h"

namespace tilescope {

/// RGBA8 pixels, top row first, followed by their mip levels.
struct Texels {
    ivec2 size{0};
    int skippedLevels = 0; ///< The finest levels are left out while no view samples them.
    int levels = 1;
    Bytes pixels;

    ivec2 levelSize(int level) const { return glm::max(size >> level, 1); }
    /// Where a level starts in pixels, in bytes. levelOffset(levels) is the total.
    size_t levelOffset(int level) const;
};

/// An image's way to the renderer: first as it was decoded, then sharper whenever a view needs that. Safe on any
/// thread.
class TexelFeed {
public:
    /// Ignored unless they are sharper than those before. The charge stands for them here, and then on the GPU.
    void offer(Texels texels, Charge charge) const;
    std::optional<Texels> take() const { return m_waiting.take(); }
    /// Without their pixels.
    Texels latest() const;

    /// After sharper ones could not be decoded.
    void close() const { m_isClosed = true; }
    bool isClosed() const { return m_isClosed; }

private:
    Handover<Texels> m_waiting;
    mutable std::mutex m_mutex;
    mutable Texels m_latest;
    mutable Charge m_charge;
    mutable std::atomic<bool> m_isClosed = false;
};

/// Its pixels are on the processor, or else in its feed.
struct Image : Texels {
    ivec2 sourceSize{0};
    Bytes source; ///< The compressed file, kept to decode the finest levels when a view samples them.
    bool isOpaque = false;
    Charge charge; ///< For the pixels.
    Charge sourceCharge;
    TexelFeed feed;

    /// Moves the pixels into the feed. It must not be shared yet.
    void stage();
    size_t bytes() const;
};

} // namespace tilescope
