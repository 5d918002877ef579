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
    /// A texture of the depth so far, which can be read while drawing goes on.
    GLuint copyOfDepth();

    void present(GLuint framebuffer, const QSize& size);
    QImage image();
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
