#include "render/gl/RenderTarget.h"

#include "core/base/Result.h"

namespace tilescope {

namespace {

GlObject attachTexture(Gl& gl, GLenum attachment, GLenum format, const QSize& size)
{
    const bool isInteger = format == GL_RGBA32UI;
    const GLenum layout = attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT
                          : isInteger                       ? GL_RGBA_INTEGER
                                                            : GL_RGBA;
    GlObject texture(gl, GlObject::Kind::Texture);
    // Other units hold what earlier passes have left for later ones.
    gl.ActiveTexture(GL_TEXTURE0);
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GLint(format), size.width(), size.height(), 0, layout,
                  isInteger ? GL_UNSIGNED_INT : GL_FLOAT, nullptr);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    gl.BindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

} // namespace

RenderTarget::RenderTarget(Gl& gl, const QSize& size, int samples, std::initializer_list<GLenum> colorFormats,
                           Depth depth)
    : m_gl(gl), m_size(size), m_samples(samples), m_framebuffer(gl, GlObject::Kind::Framebuffer)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    const auto attach = [&](GLenum attachment, GLenum format) {
        if (samples == 1)
            return attachTexture(gl, attachment, format, size);
        GlObject buffer(gl, GlObject::Kind::Renderbuffer);
        gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width(), size.height());
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        return buffer;
    };
    std::vector<GLenum> attachments;
    for (const GLenum format : colorFormats)
        m_colors.push_back(attach(attachments.emplace_back(GLenum(GL_COLOR_ATTACHMENT0 + attachments.size())), format));
    gl.DrawBuffers(GLsizei(attachments.size()), attachments.data());
    if (attachments.empty())
        gl.ReadBuffer(GL_NONE);
    if (depth == Depth::Float)
        m_depth = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        fail(Tr::tr("the graphics driver cannot draw %1 × %2 pixels with %3 samples")
                 .arg(size.width())
                 .arg(size.height())
                 .arg(samples));
}

void RenderTarget::bind() const
{
    m_gl.BindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    m_gl.Viewport(0, 0, m_size.width(), m_size.height());
}

void RenderTarget::copyTo(GLuint framebuffer, const QRect& from, const QRect& to, GLbitfield buffers) const
{
    m_gl.BindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
    m_gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    m_gl.BlitFramebuffer(from.x(), from.y(), from.right() + 1, from.bottom() + 1, to.x(), to.y(), to.right() + 1,
                         to.bottom() + 1, buffers, from.size() == to.size() ? GL_NEAREST : GL_LINEAR);
}

} // namespace tilescope
