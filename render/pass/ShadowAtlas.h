#pragma once

#include "render/Casters.h"
#include "render/pass/Pass.h"

namespace tilescope {

/// Depth as lights see it, in sheets side by side on one texture.
class ShadowAtlas {
public:
    explicit ShadowAtlas(Gl& gl);

    /// Loses what it holds when the size is another. An empty size frees it.
    void resize(const QSize& size);
    QSize size() const { return m_target ? m_target->size() : QSize(); }
    /// Replaces one sheet, whose corner counts from the bottom left. The canvas is bound afterwards.
    void draw(Drawing& drawing, const View& view, const QPoint& corner, const std::vector<Caster>& casters,
              bool includesBaked);
    /// For a sampler2DShadow.
    void bind(const GpuContext& gpu, int unit) const;

private:
    Gl& m_gl;
    std::optional<RenderTarget> m_target;
    GlObject m_sampler;
};

} // namespace tilescope
