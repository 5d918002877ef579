#include "render/shader/Patcher.h"

#include "core/model/Geometry.h"
#include "core/model/GlslTokens.h"

#include <QFile>

#include <set>

namespace tilescope {
namespace {

using Kind = GlslToken::Kind;

/// Free names in WebGL 1 that desktop GLSL has taken.
bool isTaken(std::string_view name)
{
    static const std::set<std::string_view> words{
        "active",         "atomic_uint",   "buffer",       "case",          "centroid",
        "coherent",       "common",        "cosh",         "determinant",   "filter",
        "flat",           "fma",           "inverse",      "isinf",         "isnan",
        "layout",         "modf",          "noise1",       "noise2",        "noise3",
        "noise4",         "noperspective", "outerProduct", "partition",     "patch",
        "precise",        "readonly",      "resource",     "restrict",      "round",
        "roundEven",      "row_major",     "sample",       "samplerBuffer", "samplerCubeShadow",
        "sampler2DArray", "sampler2DMS",   "shared",       "sinh",          "smooth",
        "subroutine",     "tanh",          "texelFetch",   "texture",       "textureGrad",
        "textureLod",     "textureProj",   "textureSize",  "transpose",     "trunc",
        "uint",           "uvec2",         "uvec3",        "uvec4",         "writeonly",
        "image1D",        "image2D",       "image3D",      "imageCube",     "imageBuffer"};
    const bool isMatrix = name.size() == 6 && name.starts_with("mat") && name[4] == 'x';
    return words.contains(name) || isMatrix || name.starts_with("dmat") || name.starts_with("isampler") ||
           name.starts_with("usampler") || name.starts_with("ts_") || name.starts_with("TS_");
}

std::string translated(std::string_view word, Stage stage)
{
    static const std::map<std::string_view, std::string_view> replacements{{"main", "ts_authorMain"},
                                                                           {"gl_FragColor", "ts_fragData[0]"},
                                                                           {"gl_FragData", "ts_fragData"},
                                                                           {"gl_FragDepthEXT", "ts_ignoredDepth"},
                                                                           {"texture2D", "texture"},
                                                                           {"textureCube", "texture"},
                                                                           {"texture2DProj", "textureProj"},
                                                                           {"texture2DLod", "textureLod"},
                                                                           {"texture2DLodEXT", "textureLod"},
                                                                           {"textureCubeLod", "textureLod"},
                                                                           {"textureCubeLodEXT", "textureLod"},
                                                                           {"texture2DProjLod", "textureProjLod"},
                                                                           {"texture2DProjLodEXT", "textureProjLod"},
                                                                           {"texture2DGradEXT", "textureGrad"},
                                                                           {"textureCubeGradEXT", "textureGrad"},
                                                                           {"GL_ES", "TS_WEBGL"},
                                                                           {"GL_FRAGMENT_PRECISION_HIGH", "TS_WEBGL"},
                                                                           {"GL_OES_standard_derivatives", "TS_WEBGL"},
                                                                           {"GL_EXT_shader_texture_lod", "TS_WEBGL"},
                                                                           {"GL_EXT_frag_depth", "TS_WEBGL"},
                                                                           {"__VERSION__", "100"},
                                                                           {"invariant", ""},
                                                                           {"highp", ""},
                                                                           {"mediump", ""},
                                                                           {"lowp", ""}};
    if (word == "varying")
        return stage == Stage::Vertex ? "out" : "in";
    const auto found = replacements.find(word);
    return found == replacements.end() ? patchedName(word) : std::string(found->second);
}

class Patcher {
public:
    Patcher(const Technique& technique, Stage stage, bool isInstanced)
        : m_technique(technique), m_stage(stage), m_isInstanced(isInstanced && stage == Stage::Vertex),
          m_tokens(tokenizeGlsl(stage == Stage::Vertex ? technique.vertexSource : technique.fragmentSource))
    {
    }

    std::string run()
    {
        while (m_at < m_tokens.size())
            step();
        std::string text = "#define TS_WEBGL 1\n" + cesiumBuiltIns() + "#line 1\n" + m_body + '\n';
        if (m_stage == Stage::Vertex)
            text += "\nvoid ts_placeVertex()\n{\n" + m_assignments + "    ts_authorMain();\n}\n";
        return text;
    }

private:
    std::string_view nextCode(size_t from) const
    {
        while (from < m_tokens.size() && !m_tokens[from].isCode())
            ++from;
        return from < m_tokens.size() ? m_tokens[from].text : std::string_view();
    }

    /// Copies a token without its meaning, so that line numbers hold.
    void blank(const GlslToken& token)
    {
        const auto breaks = token.kind == Kind::Newline ? 1 : std::count(token.text.begin(), token.text.end(), '\n');
        m_line += size_t(breaks);
        if (!token.inDirective)
            m_body.append(size_t(breaks), '\n');
    }

    void step()
    {
        const GlslToken& token = m_tokens[m_at];
        if (token.text == "#" && token.inDirective) {
            const std::string_view directive = nextCode(m_at + 1);
            m_conditions += directive.starts_with("if") - (directive == "endif");
            if (directive == "version" || directive == "extension" || directive == "pragma" || directive == "line") {
                while (m_at < m_tokens.size() && m_tokens[m_at].inDirective)
                    ++m_at;
                return;
            }
        }
        const bool isGlobal = !token.inDirective && m_depth == 0;
        if (isGlobal && (token.text == "attribute" || (token.text == "uniform" && m_isInstanced)) &&
            rewriteDeclaration())
            return;
        const bool isBareInvariant = token.text == "invariant" && nextCode(m_at + 1) != "varying";
        if (!token.inDirective && (token.text == "precision" || isBareInvariant)) {
            while (m_at < m_tokens.size() && m_tokens[m_at++].text != ";")
                blank(m_tokens[m_at - 1]);
            return;
        }
        copy(token);
        ++m_at;
    }

    void copy(const GlslToken& token)
    {
        if (token.kind == Kind::Word) {
            if (token.text.starts_with("czm_"))
                (m_depth == 0 && (m_previous == Kind::Word) ? m_declared : m_used).insert(token.text);
            m_body += translated(token.text, m_stage);
        } else if (token.isCode()) {
            m_depth += token.inDirective ? 0 : (token.text == "{") - (token.text == "}");
            m_body += token.text;
        } else {
            const bool isPlain =
                token.kind == Kind::Blank && token.text.find_first_not_of(" \t") == std::string_view::npos;
            m_body += isPlain ? token.text : token.kind == Kind::Newline ? "" : " ";
            blank(token);
        }
        if (token.isCode())
            m_previous = token.kind;
    }

    /// Splits "qualifier type a, b[2];" into one declaration each. Returns false for anything else.
    bool rewriteDeclaration()
    {
        const bool isAttribute = m_tokens[m_at].text == "attribute";
        std::vector<std::vector<std::string_view>> declarators(1);
        size_t end = m_at + 1;
        for (; end < m_tokens.size() && m_tokens[end].text != ";"; ++end) {
            const GlslToken& token = m_tokens[end];
            if (token.inDirective || token.text == "{" || token.text == "attribute" || token.text == "uniform")
                return false;
            if (token.text == ",")
                declarators.emplace_back();
            else if (token.isCode() && !translated(token.text, m_stage).empty())
                declarators.back().push_back(token.text);
        }
        // The type is repeated for each name, and none of GLSL's own is long.
        constexpr size_t longestType = 64;
        if (end == m_tokens.size() || declarators.front().size() < 2 || declarators[0][0].size() > longestType)
            return false;
        const std::string type = translated(declarators.front().front(), m_stage);
        declarators.front().erase(declarators.front().begin());
        for (const std::vector<std::string_view>& words : declarators) {
            const std::string value = words.size() != 1 ? ""
                                      : isAttribute     ? attributeValue(words.front())
                                                        : matrixValue(words.front(), type);
            m_body += (isAttribute || !value.empty() ? "" : "uniform ") + type + ' ';
            for (const std::string_view word : words)
                m_body += translated(word, m_stage);
            m_body += ';';
            if (!value.empty())
                assign(patchedName(words.front()), type + '(' + value + ')');
        }
        for (; m_at <= end; ++m_at)
            blank(m_tokens[m_at]);
        return true;
    }

    void assign(const std::string& name, const std::string& value)
    {
        const std::string statement = "    " + name + " = " + value + ";\n";
        if (m_conditions <= 0) {
            m_assignments += statement;
            return;
        }
        // Only the preprocessor knows whether this declaration is in effect.
        const std::string marker = "TS_DECLARED_" + std::to_string(++m_markers);
        m_body += "\n#define " + marker + "\n#line " + std::to_string(m_line) + '\n';
        m_assignments += "#ifdef " + marker + '\n' + statement + "#endif\n";
    }

    std::string attributeValue(std::string_view name) const
    {
        for (const Technique::Input& input : m_technique.inputs) {
            if (input.name == name)
                return input.slot == Slot::Normal ? "ts_decodedNormal()"
                                                  : "TS_DECODED(" + std::to_string(int(input.slot)) + ')';
        }
        return "vec4(0.0, 0.0, 0.0, 1.0)";
    }

    /// Empty for a uniform that is the same for all instances.
    std::string matrixValue(std::string_view name, const std::string& type) const
    {
        static const std::map<Technique::Semantic, std::string> outer{
            {Technique::Semantic::Model, "transpose(ts_view) * ts_modelView"},
            {Technique::Semantic::ModelView, "ts_modelView"},
            {Technique::Semantic::ModelViewProjection, "ts_modelViewProjection"}};
        for (const Technique::Uniform& uniform : m_technique.uniforms) {
            if (uniform.name != name || uniform.node >= 0 || !outer.contains(uniform.semantic))
                continue;
            std::string value = type + '(' + outer.at(uniform.semantic) + " * ts_instanceMatrix() * ts_inner)";
            value = uniform.inverse ? "inverse(" + value + ')' : value;
            return uniform.transpose ? "transpose(" + value + ')' : value;
        }
        return {};
    }

    std::string cesiumBuiltIns() const
    {
        static const std::string library = shaderResource("czm.glsl");
        std::string text;
        for (size_t start = library.find("\n\n"); start != std::string::npos && !m_used.empty();) {
            const size_t end = library.find("\n\n", start + 2);
            const std::string paragraph = library.substr(start + 2, end - start - 2);
            const size_t nameAt = paragraph.find("czm_");
            const std::string name = paragraph.substr(nameAt, paragraph.find_first_of(" (", nameAt) - nameAt);
            if (m_used.contains(name) && !m_declared.contains(name))
                text += paragraph + '\n';
            start = end;
        }
        return text;
    }

    const Technique& m_technique;
    const Stage m_stage;
    const bool m_isInstanced;
    const std::vector<GlslToken> m_tokens;
    size_t m_at = 0;
    size_t m_line = 1;
    int m_depth = 0;
    int m_conditions = 0;
    int m_markers = 0;
    Kind m_previous = Kind::Symbol;
    std::set<std::string_view> m_used;
    std::set<std::string_view> m_declared;
    std::string m_body;
    std::string m_assignments;
};

} // namespace

std::string patchShader(const Technique& technique, Stage stage, bool isInstanced)
{
    return Patcher(technique, stage, isInstanced).run();
}

std::string patchedName(std::string_view name)
{
    return (isTaken(name) ? "ts_own_" : "") + std::string(name);
}

std::string shaderResource(const char* name)
{
    QFile file(QString(":/shaders/") + name);
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

} // namespace tilescope
