#pragma once

#include "core/base/SharedCache.h"
#include "render/Frame.h"

namespace tilescope {

/// Metres from the camera, on the globe. A tower's shadow there is under a pixel.
constexpr double farthestShadow = 150'000;

/// An item that casts shadows.
struct Caster {
    const FrameItem* item;
    Volume volume; ///< In the world.
};

/// Terrain counts as baked: under the default sun, its slopes are shade enough.
std::vector<Caster> castersOf(const Frame& frame, bool includesBaked);
/// Differs whenever their shadows may, wherever the camera is.
Digest signatureOf(const Frame& frame, const std::vector<Caster>& casters);

} // namespace tilescope
