#include "render/gl/Gl.h"

#include "core/base/Result.h"

#include <QSet>

namespace tilescope {

Gl::Gl(const ProcLoader& load)
{
#define TILESCOPE_GL_LOAD(name) name = reinterpret_cast<decltype(name)>(load("gl" #name));
    TILESCOPE_GL_FUNCTIONS(TILESCOPE_GL_LOAD)
#undef TILESCOPE_GL_LOAD
    const auto integer = [this](GLenum name) {
        GLint value = 0;
        GetIntegerv(name, &value);
        return value;
    };
    renderer = reinterpret_cast<const char*>(GetString(GL_RENDERER));
    if (integer(GL_MAJOR_VERSION) * 10 + integer(GL_MINOR_VERSION) < 33)
        fail(Tr::tr("Tilescope needs OpenGL 3.3, but %1 offers %2")
                 .arg(renderer, reinterpret_cast<const char*>(GetString(GL_VERSION))));
    QSet<QByteArray> extensions;
    for (GLint index = integer(GL_NUM_EXTENSIONS); index-- > 0;)
        extensions.insert(reinterpret_cast<const char*>(GetStringi(GL_EXTENSIONS, GLuint(index))));
    isSoftware = renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("SwiftShader");
    hasClipControl = extensions.contains("GL_ARB_clip_control");
    hasBufferStorage = extensions.contains("GL_ARB_buffer_storage");
    hasTextureStorage = extensions.contains("GL_ARB_texture_storage");
    // Anisotropic filtering makes a software renderer four times slower.
    hasAnisotropy = !isSoftware && extensions.contains("GL_EXT_texture_filter_anisotropic");
    maxSamples = integer(GL_MAX_SAMPLES);
    maxTextureSize = integer(GL_MAX_TEXTURE_SIZE);
    maxBufferTexels = integer(GL_MAX_TEXTURE_BUFFER_SIZE);
}

GlObject::GlObject(Gl& gl, Kind kind) : m_gl(&gl), m_kind(kind)
{
    const std::array generators{gl.GenBuffers,       gl.GenTextures, gl.GenFramebuffers,
                                gl.GenRenderbuffers, gl.GenSamplers, gl.GenVertexArrays};
    if (kind == Kind::Program)
        m_id = gl.CreateProgram();
    else
        generators[size_t(kind)](1, &m_id);
}

GlObject& GlObject::operator=(GlObject&& other) noexcept
{
    std::swap(m_gl, other.m_gl);
    std::swap(m_kind, other.m_kind);
    std::swap(m_id, other.m_id);
    std::swap(m_bytes, other.m_bytes);
    return *this;
}

GlObject::~GlObject()
{
    if (!m_gl)
        return;
    setBytes(0);
    const std::array deleters{m_gl->DeleteBuffers,       m_gl->DeleteTextures, m_gl->DeleteFramebuffers,
                              m_gl->DeleteRenderbuffers, m_gl->DeleteSamplers, m_gl->DeleteVertexArrays};
    if (m_kind == Kind::Program)
        m_gl->DeleteProgram(m_id);
    else
        deleters[size_t(m_kind)](1, &m_id);
}

void GlObject::setBytes(size_t bytes)
{
    (m_kind == Kind::Buffer ? m_gl->bufferBytes : m_gl->textureBytes) += bytes - std::exchange(m_bytes, bytes);
}

void StreamBuffer::fill(const void* data, size_t bytes)
{
    m_gl->BindBuffer(GL_ARRAY_BUFFER, m_buffer);
    m_gl->BufferData(GL_ARRAY_BUFFER, GLsizeiptr(bytes), data, GL_STREAM_DRAW);
    m_buffer.setBytes(bytes);
}

void BufferTexture::bind(int unit) const
{
    m_gl->ActiveTexture(GLenum(GL_TEXTURE0 + unit));
    m_gl->BindTexture(GL_TEXTURE_BUFFER, m_texture);
}

} // namespace tilescope
