#include "render/gpu/GpuContext.h"

namespace tilescope {
namespace {

/// Depth is reversed, so "less" and "greater" trade places.
GLenum reversedDepthFunction(int function)
{
    switch (function) {
    case GL_GREATER: return GL_LESS;
    case GL_GEQUAL: return GL_LEQUAL;
    case GL_NEVER:
    case GL_EQUAL:
    case GL_NOTEQUAL:
    case GL_ALWAYS: return GLenum(function);
    default: return GL_GEQUAL;
    }
}

} // namespace

void GpuContext::begin() const
{
    gl.BindVertexArray(vertexArray);
    gl.Enable(GL_DEPTH_TEST);
    gl.Disable(GL_SCISSOR_TEST);
    gl.Disable(GL_DITHER);
    if (gl.hasClipControl)
        gl.ClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
}

void GpuContext::clearDepth()
{
    setState({}, false);
    gl.ClearBufferfv(GL_DEPTH, 0, &farthestDepth);
}

void GpuContext::bindTexture(int unit, GLuint texture, GLuint sampler) const
{
    gl.ActiveTexture(GLenum(GL_TEXTURE0 + unit));
    gl.BindTexture(GL_TEXTURE_2D, texture);
    gl.BindSampler(GLuint(unit), sampler);
}

void GpuContext::useCoats(const Program& program, const View& view, const Sheets* coat, const Sheets* cut)
{
    const Sampler smooth{.minFilter = Sampler::Linear, .wrapS = Sampler::ClampToEdge, .wrapT = Sampler::ClampToEdge};
    std::array<vec4, 2 * Sheets::packedSize> packed{};
    if (coat) {
        coat->pack(view, packed);
        bindTexture(CoatUnit, coat->texture, assets.samplerFor(smooth));
    }
    if (cut) {
        cut->pack(view, std::span(packed).subspan(Sheets::packedSize));
        bindTexture(CutUnit, cut->texture, assets.samplerFor(smooth));
    }
    gl.Uniform1i(program.at.coatMap, CoatUnit);
    gl.Uniform1i(program.at.cutMap, CutUnit);
    program.set(program.at.sheets, &packed[0].x, GL_FLOAT_VEC4, packed.size());
}

void GpuContext::coverCanvas(const std::array<int, 4>& blendFunction, int depthFunction)
{
    setState({.blend = true,
              .cull = false,
              .depthWrite = false,
              .depthFunction = depthFunction,
              .blendFunction = blendFunction},
             false);
    enableSlots(0);
    gl.DepthRange(farthestDepth, farthestDepth);
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
    gl.DepthRange(0, 1);
}

void GpuContext::enableSlots(uint32_t mask)
{
    for (GLuint slot = 0; slot < slotCount; ++slot) {
        if ((mask ^ enabledSlots) >> slot & 1)
            (mask >> slot & 1 ? gl.EnableVertexAttribArray : gl.DisableVertexAttribArray)(slot);
    }
    enabledSlots = mask;
}

void GpuContext::setState(const RenderState& state, bool isMirrored)
{
    gl.setEnabled(GL_BLEND, state.blend);
    if (state.blend) {
        const std::array<int, 4>& factors = state.blendFunction;
        gl.BlendFuncSeparate(GLenum(factors[0]), GLenum(factors[1]), GLenum(factors[2]), GLenum(factors[3]));
        gl.BlendEquationSeparate(GLenum(state.blendEquation[0]), GLenum(state.blendEquation[1]));
        gl.BlendColor(state.blendColor.r, state.blendColor.g, state.blendColor.b, state.blendColor.a);
    }
    gl.setEnabled(GL_CULL_FACE, state.cull);
    gl.CullFace(GLenum(state.cullFace));
    gl.FrontFace((state.frontFace == GL_CW) != isMirrored ? GL_CW : GL_CCW);
    gl.DepthMask(state.depthWrite);
    gl.DepthFunc(reversedDepthFunction(state.depthFunction));
    gl.ColorMask(state.colorMask[0], state.colorMask[1], state.colorMask[2], state.colorMask[3]);
    gl.setEnabled(GL_POLYGON_OFFSET_FILL, state.polygonOffset != vec2(0));
    gl.PolygonOffset(-state.polygonOffset.x, -state.polygonOffset.y);
}

dmat4 GpuContext::projectionOf(const View& view) const
{
    dmat4 toSignedDepth(1);
    toSignedDepth[2][2] = 2;
    toSignedDepth[3][2] = -1;
    return gl.hasClipControl ? view.projection() : toSignedDepth * view.projection();
}

} // namespace tilescope
