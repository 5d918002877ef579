#include "render/shader/Program.h"

#include "core/base/Result.h"
#include "render/shader/Patcher.h"

namespace tilescope {
namespace {

size_t widthOf(GLenum type)
{
    switch (type) {
    case GL_FLOAT_VEC2:
    case GL_INT_VEC2:
    case GL_BOOL_VEC2: return 2;
    case GL_FLOAT_VEC3:
    case GL_INT_VEC3:
    case GL_BOOL_VEC3: return 3;
    case GL_FLOAT_VEC4:
    case GL_INT_VEC4:
    case GL_BOOL_VEC4:
    case GL_FLOAT_MAT2: return 4;
    case GL_FLOAT_MAT3: return 9;
    case GL_FLOAT_MAT4: return 16;
    default: return 1;
    }
}

[[noreturn]] void failToCompile(const Program& program)
{
    fail(Tr::tr("the graphics driver refuses a built-in shader: %1").arg(program.log()));
}

} // namespace

Program::Program(Gl& gl, const ShaderSources& sources, const Technique* technique)
    : m_gl(gl), m_program(gl, GlObject::Kind::Program)
{
    const auto check = [&](GLuint object, GLenum step, auto getStatus, auto getLog, const QString& label) {
        GLint succeeded = 0;
        std::array<char, 4096> text{};
        getStatus(object, step, &succeeded);
        getLog(object, GLsizei(text.size()), nullptr, text.data());
        m_isValid &= succeeded != 0;
        if (text[0])
            m_log += label + ": " + QString::fromUtf8(text.data()).trimmed() + '\n';
    };
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const GLuint shader = gl.CreateShader(stage);
        const char* text = (stage == GL_VERTEX_SHADER ? sources.vertex : sources.fragment).c_str();
        gl.ShaderSource(shader, 1, &text, nullptr);
        gl.CompileShader(shader);
        check(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog,
              stage == GL_VERTEX_SHADER ? Tr::tr("vertex shader") : Tr::tr("fragment shader"));
        gl.AttachShader(m_program, shader);
        gl.DeleteShader(shader);
    }
    if (m_isValid) {
        gl.LinkProgram(m_program);
        check(m_program, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog, Tr::tr("linker"));
    }
    if (!m_isValid)
        return;

    use();
#define TILESCOPE_UNIFORM_LOOKUP(name) at.name = locationOf("ts_" #name);
    TILESCOPE_UNIFORMS(TILESCOPE_UNIFORM_LOOKUP)
#undef TILESCOPE_UNIFORM_LOOKUP
    for (int map = 0; map < Material::MapCount; ++map)
        gl.Uniform1i(locationOf(("ts_map" + std::to_string(map)).c_str()), map);
    gl.Uniform1i(locationOf("ts_featureMap"), FeatureMapUnit);
    gl.Uniform1i(locationOf("ts_featureColors"), FeatureColorsUnit);
    gl.Uniform1i(locationOf("ts_lamps"), LampsUnit);
    gl.Uniform1i(locationOf("ts_cellLamps"), CellLampsUnit);
    gl.Uniform1i(locationOf("ts_cellRanges"), CellRangesUnit);
    gl.Uniform1i(locationOf("ts_sunMap"), SunMapUnit);
    gl.Uniform1i(locationOf("ts_lampMap"), LampMapUnit);
    gl.Uniform1i(locationOf("ts_frontDepths"), FrontDepthUnit);
    if (technique)
        findAuthorUniforms(*technique);
}

void Program::findAuthorUniforms(const Technique& technique)
{
    std::map<std::string, size_t> indexByName;
    for (size_t index = 0; index < technique.uniforms.size(); ++index)
        indexByName[patchedName(technique.uniforms[index].name)] = index;
    GLint count = 0;
    m_gl.GetProgramiv(m_program, GL_ACTIVE_UNIFORMS, &count);
    int nextUnit = 0;
    for (GLuint active = 0; active < GLuint(count); ++active) {
        std::array<char, 512> text{};
        AuthorUniform uniform{};
        m_gl.GetActiveUniform(m_program, active, GLsizei(text.size()), nullptr, &uniform.arraySize, &uniform.type,
                              text.data());
        std::string name = text.data();
        if (name.ends_with("[0]"))
            name.resize(name.size() - 3);
        uniform.location = locationOf(text.data());
        // glTF has no cube maps. They get a unit without one, since two kinds of sampler may not share a unit.
        if (uniform.type == GL_SAMPLER_CUBE)
            m_gl.Uniform1i(uniform.location, FeatureMapUnit - 1);
        if (!indexByName.contains(name) || uniform.type == GL_SAMPLER_CUBE)
            continue;
        uniform.index = indexByName[name];
        if (uniform.type == GL_SAMPLER_2D)
            m_gl.Uniform1i(uniform.location, uniform.unit = nextUnit++);
        authorUniforms.push_back(uniform);
    }
    if (nextUnit >= FeatureMapUnit) {
        m_isValid = false;
        m_log += Tr::tr("the shader uses more than %1 textures").arg(FeatureMapUnit - 1);
    }
}

void Program::set(GLint location, const float* values, GLenum type, size_t count) const
{
    if (location < 0)
        return;
    const auto size = GLsizei(count);
    switch (type) {
    case GL_FLOAT_MAT2: return m_gl.UniformMatrix2fv(location, size, GL_FALSE, values);
    case GL_FLOAT_MAT3: return m_gl.UniformMatrix3fv(location, size, GL_FALSE, values);
    case GL_FLOAT_MAT3x2: return m_gl.UniformMatrix3x2fv(location, size, GL_FALSE, values);
    case GL_FLOAT_MAT4: return m_gl.UniformMatrix4fv(location, size, GL_FALSE, values);
    default:
        std::array{m_gl.Uniform1fv, m_gl.Uniform2fv, m_gl.Uniform3fv, m_gl.Uniform4fv}[widthOf(type) - 1](location,
                                                                                                          size, values);
    }
}

void Program::set(const AuthorUniform& uniform, std::vector<float> numbers) const
{
    const size_t width = widthOf(uniform.type);
    numbers.resize(width * size_t(uniform.arraySize));
    if (uniform.type != GL_INT && (uniform.type < GL_INT_VEC2 || uniform.type > GL_INT_VEC4))
        return set(uniform.location, numbers.data(), uniform.type, size_t(uniform.arraySize));
    std::vector<GLint> integers;
    for (const float number : numbers)
        integers.push_back(GLint(std::clamp(number, -2e9F, 2e9F)));
    std::array{m_gl.Uniform1iv, m_gl.Uniform2iv, m_gl.Uniform3iv,
               m_gl.Uniform4iv}[width - 1](uniform.location, uniform.arraySize, integers.data());
}

std::vector<float> Program::valueOf(const AuthorUniform& uniform) const
{
    std::vector<float> numbers(16);
    m_gl.GetUniformfv(m_program, uniform.location, numbers.data());
    numbers.resize(widthOf(uniform.type));
    return numbers;
}

Program buildUtilityProgram(Gl& gl, std::initializer_list<const char*> files, const std::string& defines)
{
    const std::string head = "#version 330 core\n" + defines;
    std::string text;
    for (const char* file : files)
        text += shaderResource(file);
    Program program(gl, {head + "#define TS_VERTEX_STAGE\n" + text, head + text});
    if (!program.isValid())
        failToCompile(program);
    return program;
}

Program& ProgramCache::get(const ProgramKey& key, const Technique* technique)
{
    auto known = m_programs.find(key);
    if (known == m_programs.end())
        known =
            m_programs.try_emplace(key, m_gl, composeProgram(key, technique), key.isEmbedded() ? technique : nullptr)
                .first;
    if (!known->second.isValid() && !key.isEmbedded())
        failToCompile(known->second);
    return known->second;
}

} // namespace tilescope
