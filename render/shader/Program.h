#pragma once

#include "render/gl/Gl.h"
#include "render/shader/ProgramKey.h"

#include <span>

namespace tilescope {

// clang-format off
#define TILESCOPE_UNIFORMS(X) \
    X(modelView) X(modelViewProjection) X(projection) X(view) X(normalMatrix) X(viewport) X(sunDirection) X(sunColor) \
    X(tint) X(alphaRange) X(featureLimits) X(decode) X(inner) X(pointSize) X(clipPlanes) X(featureUvTransform) \
    X(uvTransform) X(unproject) X(replacesColor) X(featureChannels) X(pickDraw) X(heightPlane) X(heightCurvature) \
    X(ramp) X(bakedLight) X(darkness) X(lampGrid) X(sliceScale) X(baseColor) X(emissive) X(specular) X(factors) \
    X(ambient) X(alphaCutoff) X(up) X(skyColor) X(groundColor) X(ownAmbient) X(ownLights) X(premultiplies) X(ghost) \
    X(evenness) X(isBehindFront) X(sheets) X(coatMap) X(cutMap) X(swipePlane) X(sectionPlane)
// clang-format on

/// Texture units. A material's maps, or an embedded shader's samplers, take those below FeatureMapUnit.
enum TextureUnit {
    FeatureMapUnit = 11,
    FeatureColorsUnit,
    LampsUnit,
    CellLampsUnit,
    CellRangesUnit,
    SunMapUnit,
    LampMapUnit,
    FrontDepthUnit,
    CoatUnit,
    CutUnit
};

/// A linked program, or the log that says why there is none.
class Program {
public:
    struct Locations {
#define TILESCOPE_UNIFORM_MEMBER(name) GLint name = -1;
        TILESCOPE_UNIFORMS(TILESCOPE_UNIFORM_MEMBER)
#undef TILESCOPE_UNIFORM_MEMBER
    };
    /// A technique's uniform as the compiler saw it, which may differ from what the file declares.
    struct AuthorUniform {
        size_t index; ///< In the technique.
        GLint location;
        GLenum type;
        GLint arraySize;
        int unit = -1; ///< For a sampler.
    };

    Program(Gl& gl, const ShaderSources& sources, const Technique* technique = nullptr);

    bool isValid() const { return m_isValid; }
    const QString& log() const { return m_log; }
    void use() const { m_gl.UseProgram(m_program); }
    GLint locationOf(const char* name) const { return m_gl.GetUniformLocation(m_program, name); }

    /// These need the program to be in use.
    void set(GLint location, float value) const { set(location, &value, GL_FLOAT, 1); }
    void set(GLint location, const vec2& value) const { set(location, &value.x, GL_FLOAT_VEC2, 1); }
    void set(GLint location, const vec3& value) const { set(location, &value.x, GL_FLOAT_VEC3, 1); }
    void set(GLint location, const vec4& value) const { set(location, &value.x, GL_FLOAT_VEC4, 1); }
    void set(GLint location, const mat3& value) const { set(location, &value[0].x, GL_FLOAT_MAT3, 1); }
    void set(GLint location, const mat4& value) const { set(location, &value[0].x, GL_FLOAT_MAT4, 1); }
    void set(GLint location, const float* values, GLenum type, size_t count) const;
    /// Converts to the uniform's type, and pads with zeros.
    void set(const AuthorUniform& uniform, std::vector<float> numbers) const;
    std::vector<float> valueOf(const AuthorUniform& uniform) const;

    Locations at;
    std::vector<AuthorUniform> authorUniforms;
    uint64_t passStamp = 0; ///< The pass whose frame-wide uniforms it holds.

private:
    void findAuthorUniforms(const Technique& technique);

    Gl& m_gl;
    GlObject m_program;
    bool m_isValid = true;
    QString m_log;
};

/// From files in resources/shaders, which both stages read. Throws a Failure.
Program buildUtilityProgram(Gl& gl, std::initializer_list<const char*> files, const std::string& defines = {});

/// Compiles each surface program once.
class ProgramCache {
public:
    explicit ProgramCache(Gl& gl) : m_gl(gl) {}

    /// One made from a technique may be invalid. Throws a Failure when a built-in one does not compile.
    Program& get(const ProgramKey& key, const Technique* technique);
    size_t size() const { return m_programs.size(); }

private:
    Gl& m_gl;
    std::map<ProgramKey, Program> m_programs;
};

} // namespace tilescope
