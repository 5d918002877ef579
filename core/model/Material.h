#pragma once

#include "core/base/SharedCache.h"
#include "core/model/Image.h"

#include <QString>

#include <optional>
#include <string>

namespace tilescope {

enum class Slot : uint8_t;

/// The values are OpenGL's, as in glTF.
struct Sampler {
    enum : int {
        Nearest = 9728,
        Linear = 9729,
        NearestMipmapNearest = 9984,
        LinearMipmapLinear = 9987,
        Repeat = 10497,
        ClampToEdge = 33071,
        MirroredRepeat = 33648,
    };

    int magFilter = Linear;
    int minFilter = LinearMipmapLinear;
    int wrapS = Repeat;
    int wrapT = Repeat;

    auto operator<=>(const Sampler&) const = default;
    bool usesMipLevels() const { return minFilter >= NearestMipmapNearest; }
};

struct TextureRef {
    std::shared_ptr<const Image> image;
    Sampler sampler;
    int texCoord = 0;
    mat3 transform{1};

    explicit operator bool() const { return bool(image); }
};

/// Fixed-function state that a technique asks for. The values are OpenGL's.
struct RenderState {
    bool blend = false;
    bool cull = true;
    bool depthWrite = true;
    int cullFace = 1029;
    int frontFace = 2305;
    int depthFunction = 513;
    std::array<int, 2> blendEquation{32774, 32774};
    std::array<int, 4> blendFunction{1, 771, 1, 771};
    vec4 blendColor{0};
    std::array<bool, 4> colorMask{true, true, true, true};
    vec2 polygonOffset{0};

    bool operator==(const RenderState&) const = default;
    /// Whether its surfaces hide each other as those of any material do.
    bool isOrdinary() const
    {
        return cullFace == 1029 && frontFace == 2305 && (depthFunction == 513 || depthFunction == 515) &&
               (depthWrite || blend) && polygonOffset == vec2(0);
    }
};

/// A WebGL 1 program from a file, with what to feed it.
struct Technique {
    enum class Semantic : uint8_t {
        Value, ///< From the material.
        Local,
        Model,
        View,
        Projection,
        ModelView,
        ModelViewProjection,
        Viewport,
        JointMatrix,
    };
    struct Uniform {
        std::string name;
        Semantic semantic = Semantic::Value;
        bool inverse = false;
        bool transpose = false;
        int node = -1; ///< The node whose matrix is meant, when it is not the one being drawn.
        bool isDiffuse = false;
    };
    struct Input {
        std::string name;
        Slot slot;
    };

    std::string vertexSource;
    std::string fragmentSource;
    std::vector<Input> inputs;
    std::vector<Uniform> uniforms;
    RenderState state;
    // What its text proves. The shortcuts of built-in materials are safe where these hold.
    bool placesPlainly = false;      ///< It puts vertices where the model-view-projection matrix does.
    bool samplesAtTexCoord0 = false; ///< It also looks up textures only at the first coordinates, unchanged.
    bool mayDiscard = true;
    Digest digest{}; ///< Of all that shapes the program: equal digests share one.
};

/// A material's value for the technique's uniform at the same position.
struct UniformValue {
    std::vector<float> numbers;
    TextureRef texture;
};

struct Material {
    enum class Shading : uint8_t { Unlit, MetallicRoughness, SpecularGlossiness, Constant, Lambert, Phong, Blinn };
    enum class Alpha : uint8_t { Opaque, Mask, Blend };
    /// Specular holds metallic-roughness too; Occlusion is the ambient map of the classic materials.
    enum Map : uint8_t { BaseColor, Specular, Normal, Occlusion, Emissive, MapCount };

    QString name;
    Shading shading = Shading::MetallicRoughness;
    Alpha alpha = Alpha::Opaque;
    bool doubleSided = false;
    float alphaCutoff = 0.5F;
    /// Linear, except in the classic materials, which predate colour management and are display values.
    vec4 baseColor{1};
    vec3 emissive{0};
    vec3 specular{1};
    vec3 ambient{0};
    float metallic = 1;
    float roughness = 1;
    float shininess = 1; ///< Or glossiness.
    float normalScale = 1;
    float occlusionStrength = 1;
    float strokePixels = 0; ///< The width of its lines or points on screen; 0 leaves that to the viewer.
    /// Metres. Lines that would be wider on the ground fade instead, since they are too dense to tell apart.
    float widestStroke = INFINITY;
    bool isOutline = false; ///< Lines that lie on a surface and must win the depth test against it.
    std::array<TextureRef, MapCount> maps;

    /// Drawn instead of the above, unless it does not compile.
    std::shared_ptr<const Technique> technique;
    std::vector<UniformValue> values;
    RenderState state;

    bool isClassic() const { return shading >= Shading::Constant; }
};

} // namespace tilescope
