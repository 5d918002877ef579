#pragma once

#include "render/gpu/GpuContext.h"
#include "render/pass/Backdrop.h"

namespace tilescope {

/// Draws coloured vertices that are already in clip space. It writes no depth.
class FlatDrawer {
public:
    /// Points are halos, which surfaces hide. Nothing hides the others.
    void draw(GpuContext& gpu, GLenum mode, const std::vector<FlatVertex>& vertices, bool blends);

private:
    std::optional<Program> m_flat;
    std::optional<Program> m_halo;
};

} // namespace tilescope
