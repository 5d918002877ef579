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

const RenderTarget& Canvas::copyOf(GLbitfield buffers)
{
    const RenderTarget& copied = copy(buffers, whole());
    bind();
    return copied;
}

void Canvas::shareDepthWith(const RenderTarget& target) const
{
    m_target.copyTo(target.framebuffer(), whole(), whole(), GL_DEPTH_BUFFER_BIT);
    target.bind();
}

void Canvas::present(GLuint framebuffer, const QSize& size)
{
    singleSampled(GL_COLOR_BUFFER_BIT, whole()).copyTo(framebuffer, whole(), QRect({}, size), GL_COLOR_BUFFER_BIT);
    m_gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

QImage Canvas::image(int factor)
{
    const RenderTarget& drawn = singleSampled(GL_COLOR_BUFFER_BIT, whole());
    // A driver's filter is an exact mean only when it halves.
    std::optional<RenderTarget> halved;
    if (factor == 2) {
        halved.emplace(targetOf(m_gl, {m_format.size / 2}));
        drawn.copyTo(halved->framebuffer(), whole(), QRect({}, halved->size()), GL_COLOR_BUFFER_BIT);
    }
    const RenderTarget& source = halved ? *halved : drawn;
    QImage pixels(source.size(), QImage::Format_RGBA8888_Premultiplied);
    if (pixels.isNull())
        throw std::bad_alloc();
    source.bind();
    m_gl.ReadPixels(0, 0, pixels.width(), pixels.height(), GL_RGBA, GL_UNSIGNED_BYTE, pixels.bits());
    pixels.mirror();
    if (factor <= 2)
        return pixels;
    return pixels.scaled(m_format.size / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertedTo(pixels.format());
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
