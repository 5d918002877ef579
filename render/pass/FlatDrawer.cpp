#include "render/pass/FlatDrawer.h"

namespace tilescope {

void FlatDrawer::draw(GpuContext& gpu, GLenum mode, const std::vector<FlatVertex>& vertices, bool blends)
{
    if (vertices.empty())
        return;
    Gl& gl = gpu.gl;
    const bool isHalo = mode == GL_POINTS;
    std::optional<Program>& program = isHalo ? m_halo : m_flat;
    if (!program)
        program.emplace(buildUtilityProgram(gl, {"flat.glsl"}, isHalo ? "#define TS_HALO\n" : ""));
    program->use();
    gpu.setState({.blend = blends, .cull = false, .depthWrite = false}, false);
    gl.setEnabled(GL_DEPTH_TEST, isHalo);
    gl.setEnabled(GL_PROGRAM_POINT_SIZE, isHalo);

    gpu.scratch.fill(vertices);
    for (GLuint slot = 0; slot < 2; ++slot)
        gl.VertexAttribPointer(slot, 4, GL_FLOAT, GL_FALSE, sizeof(FlatVertex),
                               reinterpret_cast<const void*>(slot * sizeof(vec4)));
    gpu.enableSlots(0b11);
    gl.DrawArrays(mode, 0, GLsizei(vertices.size()));
    gl.Enable(GL_DEPTH_TEST);
}

} // namespace tilescope
