#include "core/model/GlslTokens.h"
#include "core/model/ShaderAnalysis.h"
#include "render/shader/Patcher.h"
#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as the text of both stages of a technique.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    using Semantic = Technique::Semantic;
    const std::string source(data, data + size);
    Technique technique{source,
                        source,
                        {{"a_position", Slot::Position}, {"a_normal", Slot::Normal}, {"a_texcoord0", Slot::TexCoord0}},
                        {{"u_modelViewMatrix", Semantic::ModelView},
                         {"u_projectionMatrix", Semantic::Projection},
                         {"u_normalMatrix", Semantic::ModelView, true, true}}};
    analyzeShaders(technique);
    std::string joined;
    for (const GlslToken& token : tokenizeGlsl(source))
        joined += token.text;
    fixtures::promise(joined == source, "the tokens are the text");
    for (const std::string& patched :
         {patchShader(technique, Stage::Vertex, size % 2), patchShader(technique, Stage::Fragment, false)})
        fixtures::promise(patched.size() < 10'000 + 256 * size, "the patched text is linear in the original");
    return 0;
}
