#pragma once

#include "render/Frame.h"
#include "render/gl/RenderTarget.h"
#include "render/gpu/GpuContext.h"

namespace tilescope {

/// Draws the items near one pixel again, with the same programs, so that what it finds agrees with the picture. It
/// answers a question instead of adding to a drawing, so it has a target of its own.
class PickPass {
public:
    explicit PickPass(GpuContext& gpu);

    std::optional<Hit> pick(Frame frame, const QPoint& pixel, const Lighting& lighting);
    ShaderReport inspect(Frame frame, const Hit& hit);

private:
    GpuContext& m_gpu;
    RenderTarget m_target;
};

} // namespace tilescope
