#pragma once

#include "core/geo/Camera.h"
#include "render/gl/RenderTarget.h"
#include "render/gpu/DepthMap.h"

#include <QImage>

namespace tilescope {

/// What passes draw on, and the ways to get the drawing out. Pixels count from its top left corner.
class Canvas {
public:
    struct Format {
        QSize size;
        int samples = 1;
        bool hasColor = true;

        bool operator==(const Format&) const = default;
    };

    Canvas(Gl& gl, const Format& format);

    const Format& format() const { return m_format; }
    /// Binds it, for a drawing of this view.
    void begin(const View& view);
    /// After drawing elsewhere.
    void bind() const { m_target.bind(); }
    /// Textures of some buffers as they are now, which can be read while drawing goes on.
    const RenderTarget& copyOf(GLbitfield buffers);
    /// Gives a target of the same size, with one sample, its depth. That target is left bound.
    void shareDepthWith(const RenderTarget& target) const;

    void present(GLuint framebuffer, const QSize& size);
    /// Each pixel is the mean of factor × factor drawn ones.
    QImage image(int factor = 1);
    DepthMap depths(const QRect& area);

private:
    /// The area counts from the bottom left.
    const RenderTarget& copy(GLbitfield buffers, const QRect& area);
    const RenderTarget& singleSampled(GLbitfield buffers, const QRect& area);
    QRect whole() const { return {{}, m_format.size}; }

    Gl& m_gl;
    const Format m_format;
    RenderTarget m_target;
    std::optional<RenderTarget> m_copy;
    dmat4 m_projection{1};
};

} // namespace tilescope
