#pragma once

#include "render/gl/Gl.h"

#include <QRect>

namespace tilescope {

/// A framebuffer with float depth. Rectangles count from the bottom left, as in OpenGL.
class RenderTarget {
public:
    enum class Depth : uint8_t { Float, None };

    /// With one sample, its depth and colours are textures. It need have no colours.
    RenderTarget(Gl& gl, const QSize& size, int samples, std::initializer_list<GLenum> colorFormats,
                 Depth depth = Depth::Float);

    QSize size() const { return m_size; }
    int samples() const { return m_samples; }
    GLuint framebuffer() const { return m_framebuffer; }
    GLuint depthTexture() const { return m_depth; }
    GLuint colorTexture(size_t index = 0) const { return m_colors[index]; }

    void bind() const;
    /// Resolves samples, which needs both rectangles to be the same; or else scales.
    void copyTo(GLuint framebuffer, const QRect& from, const QRect& to, GLbitfield buffers) const;

private:
    Gl& m_gl;
    QSize m_size;
    int m_samples;
    GlObject m_framebuffer;
    std::vector<GlObject> m_colors;
    GlObject m_depth;
};

} // namespace tilescope
