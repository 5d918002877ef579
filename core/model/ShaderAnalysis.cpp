#include "core/model/ShaderAnalysis.h"

#include "core/model/Geometry.h"
#include "core/model/GlslTokens.h"

namespace tilescope {
namespace {

/// The tokens of a shader that carry meaning.
class Code {
public:
    explicit Code(std::string_view source)
    {
        for (const GlslToken& token : tokenizeGlsl(source)) {
            if (token.isCode())
                m_words.push_back(token.kind == GlslToken::Kind::Number && (token.text == "1." || token.text == "1")
                                      ? "1.0"
                                      : token.text);
        }
    }

    size_t count(std::string_view word) const { return size_t(std::count(m_words.begin(), m_words.end(), word)); }

    /// What "?" stood for at each place where the pattern occurs. "_" stands for any word.
    std::vector<std::string_view> find(std::initializer_list<std::string_view> pattern) const
    {
        std::vector<std::string_view> found;
        for (size_t at = 0; at + pattern.size() <= m_words.size(); ++at) {
            std::string_view captured;
            const auto matches = [&](std::string_view wanted, const std::string_view& word) {
                captured = wanted == "?" ? word : captured;
                return wanted == word || wanted == "?" || wanted == "_";
            };
            if (std::equal(pattern.begin(), pattern.end(), m_words.begin() + qsizetype(at), matches))
                found.push_back(captured);
        }
        return found;
    }

    bool hasOnce(std::initializer_list<std::string_view> pattern) const { return find(pattern).size() == 1; }

    size_t countCalls(std::string_view prefix) const
    {
        const std::vector<std::string_view> callees = find({"?", "("});
        return size_t(std::count_if(callees.begin(), callees.end(),
                                    [&](std::string_view name) { return name.starts_with(prefix); }));
    }

private:
    std::vector<std::string_view> m_words;
};

std::string_view inputAt(const Technique& technique, Slot slot)
{
    const auto found = std::find_if(technique.inputs.begin(), technique.inputs.end(),
                                    [&](const auto& input) { return input.slot == slot; });
    return found == technique.inputs.end() ? std::string_view() : found->name;
}

std::string_view matrixOf(const Technique& technique, Technique::Semantic semantic)
{
    const auto found =
        std::find_if(technique.uniforms.begin(), technique.uniforms.end(), [&](const Technique::Uniform& uniform) {
            return uniform.semantic == semantic && !uniform.inverse && !uniform.transpose && uniform.node < 0;
        });
    return found == technique.uniforms.end() ? std::string_view() : found->name;
}

bool placesPlainly(const Technique& technique, const Code& code)
{
    const std::string_view position = inputAt(technique, Slot::Position);
    const std::string_view modelView = matrixOf(technique, Technique::Semantic::ModelView);
    const std::string_view projection = matrixOf(technique, Technique::Semantic::Projection);
    const std::string_view whole = matrixOf(technique, Technique::Semantic::ModelViewProjection);
    if (code.count("gl_Position") != 1 || code.count("define") || code.count("return"))
        return false;
    if (code.hasOnce(
            {"gl_Position", "=", projection, "*", modelView, "*", "vec4", "(", position, ",", "1.0", ")", ";"}) ||
        code.hasOnce({"gl_Position", "=", whole, "*", "vec4", "(", position, ",", "1.0", ")", ";"}))
        return true;
    // By way of a variable, which may otherwise only be copied out.
    const std::vector<std::string_view> eye =
        code.find({"vec4", "?", "=", modelView, "*", "vec4", "(", position, ",", "1.0", ")", ";"});
    return eye.size() == 1 && code.hasOnce({"gl_Position", "=", projection, "*", eye[0], ";"}) &&
           code.count(eye[0]) ==
               2 + code.find({"=", eye[0], ".", "xyz", ";"}).size() + code.find({"=", eye[0], ";"}).size();
}

} // namespace

void analyzeShaders(Technique& technique)
{
    const Code vertex(technique.vertexSource);
    const Code fragment(technique.fragmentSource);
    technique.placesPlainly = placesPlainly(technique, vertex);
    technique.mayDiscard = fragment.count("discard") || fragment.count("define");
    // The varying occurs twice: where it is declared and where it is copied.
    const std::vector<std::string_view> varying = vertex.find({"?", "=", inputAt(technique, texCoordSlot(0)), ";"});
    technique.samplesAtTexCoord0 =
        technique.placesPlainly && varying.size() == 1 && vertex.count(varying[0]) == 2 && !fragment.count("define") &&
        !vertex.countCalls("texture") &&
        fragment.countCalls("texture") == fragment.find({"texture2D", "(", "_", ",", varying[0], ")"}).size();
}

} // namespace tilescope
