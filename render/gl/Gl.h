#pragma once

#include "render/gl/ProcLoader.h"

#include <QString>

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

namespace tilescope {

// clang-format off
#define TILESCOPE_GL_FUNCTIONS(X) \
    X(ActiveTexture) X(AttachShader) X(BindBuffer) X(BindFramebuffer) X(BindRenderbuffer) X(BindSampler) \
    X(BindTexture) X(BindVertexArray) X(BlendColor) X(BlendEquationSeparate) X(BlendFuncSeparate) X(BlitFramebuffer) \
    X(BufferData) X(BufferStorage) X(BufferSubData) X(CheckFramebufferStatus) X(ClearBufferfv) X(ClearBufferuiv) \
    X(ClipControl) X(ColorMask) X(CompileShader) X(CreateProgram) X(CreateShader) X(CullFace) X(DeleteBuffers) \
    X(DeleteFramebuffers) X(DeleteProgram) X(DeleteRenderbuffers) X(DeleteSamplers) X(DeleteShader) X(DeleteTextures) \
    X(DeleteVertexArrays) X(DepthFunc) X(DepthMask) X(Disable) X(DisableVertexAttribArray) X(DrawArrays) \
    X(DrawArraysInstanced) X(DrawBuffers) X(DrawElementsInstanced) X(Enable) \
    X(EnableVertexAttribArray) X(Finish) X(Flush) X(FramebufferRenderbuffer) X(FramebufferTexture2D) X(FrontFace) \
    X(GenBuffers) X(GenFramebuffers) X(GenRenderbuffers) X(GenSamplers) X(GenTextures) X(GenVertexArrays) \
    X(GetActiveUniform) X(GetError) X(GetIntegerv) X(GetProgramInfoLog) X(GetProgramiv) X(GetShaderInfoLog) \
    X(GetShaderiv) X(GetString) X(GetStringi) X(GetUniformfv) X(GetUniformLocation) X(LinkProgram) X(MapBufferRange) \
    X(PolygonMode) X(PolygonOffset) X(ReadBuffer) X(ReadPixels) X(RenderbufferStorageMultisample) \
    X(SamplerParameteri) X(ShaderSource) X(TexBuffer) X(TexImage2D) X(TexParameteri) X(TexStorage2D) \
    X(TexSubImage2D) X(Uniform1fv) X(Uniform1i) X(Uniform1iv) X(Uniform1ui) X(Uniform2fv) X(Uniform2iv) X(Uniform3ui) \
    X(Uniform3fv) X(Uniform3iv) X(Uniform4fv) X(Uniform4iv) X(UniformMatrix2fv) X(UniformMatrix3fv) \
    X(UniformMatrix3x2fv) X(UniformMatrix4fv) X(UseProgram) X(VertexAttribDivisor) X(VertexAttribPointer) X(Viewport) \
    X(Uniform4uiv) X(ClientWaitSync) X(DeleteSync) X(FenceSync) X(GetBufferSubData) X(Scissor) X(DepthRange) \
    X(LineWidth)
// clang-format on

/// The functions and abilities of one context. Qt's own wrappers cannot use a context without a display.
struct Gl {
    /// The context must be current. Throws a Failure when it is older than OpenGL 3.3.
    explicit Gl(const ProcLoader& load);

#define TILESCOPE_GL_MEMBER(name) decltype(&gl##name) name = nullptr;
    TILESCOPE_GL_FUNCTIONS(TILESCOPE_GL_MEMBER)
#undef TILESCOPE_GL_MEMBER

    QString renderer;
    bool isSoftware = false;
    bool hasClipControl = false;
    bool hasBufferStorage = false;
    bool hasTextureStorage = false;
    bool hasAnisotropy = false;
    int maxSamples = 1;
    int maxTextureSize = 0;
    int maxBufferTexels = 0;

    size_t bufferBytes = 0;
    size_t textureBytes = 0;

    void setEnabled(GLenum capability, bool isOn) const { (isOn ? Enable : Disable)(capability); }
};

/// Owns one OpenGL object and counts its bytes. The context must be current when it goes.
class GlObject {
public:
    enum class Kind { Buffer, Texture, Framebuffer, Renderbuffer, Sampler, VertexArray, Program };

    GlObject() = default;
    GlObject(Gl& gl, Kind kind);
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept;
    ~GlObject();

    operator GLuint() const { return m_id; }
    void setBytes(size_t bytes);

private:
    Gl* m_gl = nullptr;
    Kind m_kind = Kind::Buffer;
    GLuint m_id = 0;
    size_t m_bytes = 0;
};

/// A buffer that is filled anew for each use.
class StreamBuffer {
public:
    explicit StreamBuffer(Gl& gl) : m_gl(&gl), m_buffer(gl, GlObject::Kind::Buffer) {}

    operator GLuint() const { return m_buffer; }
    /// Leaves it bound to GL_ARRAY_BUFFER.
    void fill(const void* data, size_t bytes);
    template <typename T>
    void fill(const std::vector<T>& values)
    {
        fill(values.data(), values.size() * sizeof(T));
    }

private:
    Gl* m_gl;
    GlObject m_buffer;
};

/// An array that shaders read with texelFetch.
class BufferTexture {
public:
    BufferTexture(Gl& gl, GLenum format)
        : m_gl(&gl), m_format(format), m_buffer(gl), m_texture(gl, GlObject::Kind::Texture)
    {
    }

    /// Leaves it bound to the unit.
    template <typename T>
    void fill(const std::vector<T>& values, int unit)
    {
        m_buffer.fill(values);
        bind(unit);
        m_gl->TexBuffer(GL_TEXTURE_BUFFER, m_format, m_buffer);
    }
    void bind(int unit) const;

private:
    Gl* m_gl;
    GLenum m_format;
    StreamBuffer m_buffer;
    GlObject m_texture;
};

} // namespace tilescope
