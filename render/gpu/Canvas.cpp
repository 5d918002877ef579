#include "render/gpu/Canvas.h"

namespace tilescope {
namespace {

RenderTarget targetOf(Gl& gl, const Canvas::Format& format)
{
    if (!format.hasColor)
        return {gl, format.size, format.samples, {}};
    return {gl, format.size, format.samples, {GL_RGBA8}};
}

} // namespace

Canvas::Canvas(Gl& gl, const Format& format) : m_gl(gl), m_format(format), m_target(targetOf(gl, format)) {}

void Canvas::begin(const View& view)
{
    m_projection = view.projection();
    m_target.bind();
}

const RenderTarget& Canvas::copy(GLbitfield buffers, const QRect& area)
{
    if (!m_copy)
        m_copy.emplace(targetOf(m_gl, {.size = m_format.size, .hasColor = m_format.hasColor}));
    m_target.copyTo(m_copy->framebuffer(), area, area, buffers);
    return *m_copy;
}

const RenderTarget& Canvas::singleSampled(GLbitfield buffers, const QRect& area)
{
    return m_format.samples == 1 ? m_target : copy(buffers, area);
}

GLuint Canvas::copyOfDepth()
{
    const GLuint texture = copy(GL_DEPTH_BUFFER_BIT, whole()).depthTexture();
    m_target.bind();
    return texture;
}

void Canvas::present(GLuint framebuffer, const QSize& size)
{
    singleSampled(GL_COLOR_BUFFER_BIT, whole()).copyTo(framebuffer, whole(), QRect({}, size), GL_COLOR_BUFFER_BIT);
    m_gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

QImage Canvas::image()
{
    QImage pixels(m_format.size, QImage::Format_RGBA8888_Premultiplied);
    if (pixels.isNull())
        throw std::bad_alloc();
    singleSampled(GL_COLOR_BUFFER_BIT, whole()).bind();
    m_gl.ReadPixels(0, 0, pixels.width(), pixels.height(), GL_RGBA, GL_UNSIGNED_BYTE, pixels.bits());
    pixels.mirror();
    return pixels;
}

DepthMap Canvas::depths(const QRect& area)
{
    const QRect inside = area & whole();
    const QRect flipped(QPoint(inside.left(), whole().bottom() - inside.bottom()), inside.size());
    std::vector<float> values(size_t(inside.width()) * size_t(inside.height()), farthestDepth);
    if (!values.empty()) {
        singleSampled(GL_DEPTH_BUFFER_BIT, flipped).bind();
        m_gl.ReadPixels(flipped.x(), flipped.y(), flipped.width(), flipped.height(), GL_DEPTH_COMPONENT, GL_FLOAT,
                        values.data());
    }
    return {inside, std::move(values), m_projection};
}

} // namespace tilescope
