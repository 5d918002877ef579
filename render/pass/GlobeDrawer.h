#pragma once

#include "render/Frame.h"
#include "render/gpu/GpuContext.h"

namespace tilescope {

/// Lays land and sea over the backdrop's globe, from high enough for its one picture to be sharp.
class GlobeDrawer {
public:
    void draw(GpuContext& gpu, const Frame& frame);

private:
    std::optional<Program> m_program;
    TextureRef m_picture;
};

} // namespace tilescope
