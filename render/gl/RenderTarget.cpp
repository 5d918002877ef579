#include "render/gl/RenderTarget.h"

#include "core/base/Result.h"

namespace tilescope {

RenderTarget::RenderTarget(Gl& gl, const QSize& size, int samples, std::initializer_list<GLenum> colorFormats)
    : m_gl(gl), m_size(size), m_samples(samples), m_framebuffer(gl, GlObject::Kind::Framebuffer)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    const auto attach = [&](GLenum attachment, GLenum format) {
        GlObject buffer(gl, GlObject::Kind::Renderbuffer);
        gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.width(),
                                          size.height());
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        return buffer;
    };
    std::vector<GLenum> attachments;
    for (const GLenum format : colorFormats)
        m_colors.push_back(attach(attachments.emplace_back(GLenum(GL_COLOR_ATTACHMENT0 + attachments.size())), format));
    gl.DrawBuffers(GLsizei(attachments.size()), attachments.data());
    if (attachments.empty())
        gl.ReadBuffer(GL_NONE);
    if (samples > 1) {
        m_depth = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
    } else {
        m_depth = GlObject(gl, GlObject::Kind::Texture);
        gl.BindTexture(GL_TEXTURE_2D, m_depth);
        gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        gl.TexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size.width(), size.height(), 0, GL_DEPTH_COMPONENT,
                      GL_FLOAT, nullptr);
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, m_depth, 0);
        gl.BindTexture(GL_TEXTURE_2D, 0);
    }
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
