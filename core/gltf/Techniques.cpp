#include "core/gltf/Techniques.h"

#include "core/base/Limits.h"
#include "core/model/ShaderAnalysis.h"

namespace tilescope::gltf {
namespace {

constexpr int sampler2dType = 35678;

Json techniqueExtension(const Json& owner)
{
    return owner.extension("KHR_techniques_webgl").orElse(owner.extension("KHR_technique_webgl"));
}

/// Numbers in one value of a GLSL type, by its OpenGL constant; 0 for a sampler.
size_t widthOf(int type)
{
    constexpr int vec2Type = 35664;
    constexpr std::array<size_t, 13> widths{2, 3, 4, 2, 3, 4, 1, 2, 3, 4, 4, 9, 16};
    if (type < vec2Type)
        return 1;
    return size_t(type - vec2Type) < widths.size() ? widths[size_t(type - vec2Type)] : 0;
}

void readSemantic(std::string_view name, Technique::Uniform& uniform)
{
    using Semantic = Technique::Semantic;
    static const std::map<std::string_view, Semantic> semantics{{"LOCAL", Semantic::Local},
                                                                {"MODEL", Semantic::Model},
                                                                {"VIEW", Semantic::View},
                                                                {"PROJECTION", Semantic::Projection},
                                                                {"MODELVIEW", Semantic::ModelView},
                                                                {"CESIUM_RTC_MODELVIEW", Semantic::ModelView},
                                                                {"MODELVIEWPROJECTION", Semantic::ModelViewProjection},
                                                                {"VIEWPORT", Semantic::Viewport},
                                                                {"JOINTMATRIX", Semantic::JointMatrix}};
    const auto dropSuffix = [&](std::string_view suffix) {
        const bool present = name.ends_with(suffix);
        name.remove_suffix(present ? suffix.size() : 0);
        return present;
    };
    uniform.isDiffuse = name == "_3DTILESDIFFUSE";
    uniform.transpose = dropSuffix("TRANSPOSE");
    uniform.inverse = dropSuffix("INVERSE");
    if (const auto found = semantics.find(name); found != semantics.end())
        uniform.semantic = found->second;
}

RenderState readState(const Json& states)
{
    const std::vector<double> enabled = states["enable"].numbers();
    const auto isOn = [&](int capability) { return std::count(enabled.begin(), enabled.end(), capability) > 0; };
    const Json functions = states["functions"];
    const auto fill = [&](const char* name, auto* values, size_t count) {
        const std::vector<double> numbers = functions[name].numbers();
        for (size_t at = 0; at < count && numbers.size() == count; ++at)
            values[at] = std::remove_reference_t<decltype(*values)>(std::clamp(numbers[at], -1e6, 1e6));
    };
    // A forgotten depth test would let one tile paint over its neighbours, so it is always on.
    RenderState state{.blend = isOn(3042), .cull = isOn(2884), .blendFunction = {1, 0, 1, 0}};
    fill("cullFace", &state.cullFace, 1);
    fill("frontFace", &state.frontFace, 1);
    fill("depthFunc", &state.depthFunction, 1);
    fill("depthMask", &state.depthWrite, 1);
    fill("blendEquationSeparate", state.blendEquation.data(), 2);
    fill("blendFuncSeparate", state.blendFunction.data(), 4);
    fill("blendColor", &state.blendColor.x, 4);
    fill("colorMask", state.colorMask.data(), 4);
    if (isOn(32823))
        fill("polygonOffset", &state.polygonOffset.x, 2);
    return state;
}

Digest programDigest(const Technique& technique)
{
    std::string bindings;
    for (const Technique::Input& input : technique.inputs)
        bindings += input.name + ' ' + char('A' + int(input.slot));
    for (const Technique::Uniform& uniform : technique.uniforms) {
        bindings += uniform.name + ' ' + char('A' + int(uniform.semantic)) +
                    char('A' + uniform.inverse + 2 * uniform.transpose + 4 * (uniform.node >= 0));
    }
    return digestOf(bindings, digestOf(technique.fragmentSource, digestOf(technique.vertexSource)));
}

/// Guesses the surface colour from the uniforms' names, for when the shader cannot run.
void makeStandIn(Material& material, const Technique& technique)
{
    int bestRank = 0;
    for (size_t at = 0; at < technique.uniforms.size(); ++at) {
        const UniformValue& value = material.values[at];
        const bool isDiffuse =
            technique.uniforms[at].isDiffuse ||
            QString::fromStdString(technique.uniforms[at].name).contains("diffuse", Qt::CaseInsensitive);
        const int rank = value.texture ? 2 + isDiffuse : isDiffuse && value.numbers.size() >= 3;
        if (rank > bestRank) {
            bestRank = rank;
            material.maps[Material::BaseColor] = value.texture;
            material.baseColor = toVector({value.numbers.begin(), value.numbers.end()}, vec4(1));
        }
    }
    // A picture has its light baked in; a plain colour needs some.
    material.shading = material.maps[Material::BaseColor] ? Material::Shading::Unlit : Material::Shading::Lambert;
}

} // namespace

std::optional<Slot> standardSlot(const std::string& semantic)
{
    static const std::map<std::string, Slot> slotByName{
        {"POSITION", Slot::Position},    {"NORMAL", Slot::Normal},        {"COLOR_0", Slot::Color},
        {"_BATCHID", Slot::FeatureId},   {"JOINTS_0", Slot::Joints},      {"WEIGHTS_0", Slot::Weights},
        {"TEXCOORD_0", texCoordSlot(0)}, {"TEXCOORD_1", texCoordSlot(1)}, {"TEXCOORD_2", texCoordSlot(2)},
        {"TEXCOORD_3", texCoordSlot(3)}};
    const auto found = slotByName.find(semantic);
    return found == slotByName.end() ? std::nullopt : std::optional(found->second);
}

Techniques::Techniques(Document& document, Textures& textures) : m_document(document), m_textures(textures)
{
    const Json home =
        techniqueExtension(document.root)["techniques"].hasItems() ? techniqueExtension(document.root) : document.root;
    m_techniques = {home["techniques"], "technique"};
    m_programs = {home["programs"], "program"};
    m_shaders = {home["shaders"], "shader"};
}

std::vector<std::string_view> Techniques::uris() const
{
    std::vector<std::string_view> list;
    for (const Json& shader : m_shaders.items())
        list.push_back(Document::linkOf(shader));
    return list;
}

Json Techniques::usageOf(const Json& material)
{
    return material["technique"] ? material : techniqueExtension(material).orElse(material["instanceTechnique"]);
}

std::string Techniques::shaderText(const Json& reference)
{
    const Bytes text = m_document.embeddedOrLinked(m_shaders[reference]);
    limits::enforce(text.size(), limits::shaderBytes, Tr::tr("the shader's size"));
    constexpr size_t bytesPerCharacter = 32; // as tokens
    m_document.spend(text.size() * bytesPerCharacter);
    return std::string(text.text());
}

const Techniques::Parsed& Techniques::parsed(int index)
{
    if (const auto known = m_parsed.find(index); known != m_parsed.end())
        return known->second;
    const Json& json = m_techniques[index];
    // Before 1.0 the bindings were nested in a pass.
    const Json pass = json["passes"][json["pass"].text()].orElse(json);
    const Json bindings = pass["instanceProgram"].orElse(json);
    const auto parameterOf = [&](const Json& binding) {
        return binding.isString() ? json["parameters"][binding.text()] : binding;
    };

    limits::enforce(std::max(bindings["attributes"].members().size(), bindings["uniforms"].members().size()),
                    limits::shaderBindings, Tr::tr("the number of attributes or uniforms"));
    Parsed result;
    Technique& technique = *result.technique;
    technique.state = readState(pass["states"]);
    Slot lastStandard = Slot::TexCoord0;
    for (const auto& [name, binding] : bindings["attributes"].members()) {
        const std::string semantic = modernSemantic(parameterOf(binding)["semantic"].text());
        const std::optional<Slot> slot = standardSlot(semantic);
        if (slot)
            lastStandard = std::max(lastStandard, *slot);
        else
            result.customs.push_back({semantic, Slot(int(Slot::LastCustom) - int(result.customs.size()))});
        if (int(Slot::LastCustom) - int(result.customs.size()) < int(lastStandard))
            fail(Tr::tr("a shader with this many custom attributes"), Failure::Kind::Unsupported);
        technique.inputs.push_back({std::string(name), slot ? *slot : result.customs.back().slot});
    }
    for (const auto& [name, binding] : bindings["uniforms"].members()) {
        const Json parameter = parameterOf(binding);
        Technique::Uniform uniform{.name = std::string(name)};
        uniform.node = m_document.nodes.indexOf(parameter["node"].orElse(parameter["source"]));
        readSemantic(parameter["semantic"].text(uniform.node >= 0 ? "MODELVIEW" : ""), uniform);
        technique.uniforms.push_back(uniform);
        result.parameters.emplace_back(binding.text(name), parameter);
    }
    const auto loaded = attempt([&] {
        const Json& program = m_programs[bindings["program"]];
        technique.vertexSource = shaderText(program["vertexShader"]);
        technique.fragmentSource = shaderText(program["fragmentShader"]);
    });
    if (!loaded)
        m_document.context.problems.lost(loaded.failure(), Tr::tr("shader"));
    result.hasSources = bool(loaded);
    technique.digest = programDigest(technique);
    analyzeShaders(technique);
    return m_parsed[index] = std::move(result);
}

UniformValue Techniques::readValue(const Json& value, const Json& parameter, const std::string& name)
{
    const int type = parameter["type"].integer();
    const std::vector<double> numbers = value.numbers();
    m_document.spend(numbers.size() * sizeof(double));
    const bool fits = type == sampler2dType ? numbers.size() <= 1 && !value.isBool()
                                            : !numbers.empty() && widthOf(type) && numbers.size() + 1 >= widthOf(type);
    if (value && !fits) {
        m_document.context.problems.repaired(Tr::tr("a uniform's value has the wrong type"),
                                             Tr::tr("Give the value that the technique's parameter declares."),
                                             QString::fromStdString(name));
        return {};
    }
    if (type == sampler2dType)
        return {.texture = m_textures.read(value)};
    UniformValue result{.numbers = {numbers.begin(), numbers.end()}};
    if (value && numbers.size() < widthOf(type))
        result.numbers.push_back(1); // a colour without alpha
    return result;
}

std::vector<CustomAttribute> Techniques::apply(const Json& json, Material& material)
{
    const Json usage = usageOf(json);
    const Parsed& source = parsed(m_techniques.indexOf(usage["technique"]));
    auto technique = source.technique;
    m_document.spend(source.parameters.size() * sizeof(UniformValue));
    for (size_t at = 0; at < source.parameters.size(); ++at) {
        const auto& [key, parameter] = source.parameters[at];
        const Technique::Uniform& uniform = technique->uniforms[at];
        material.values.push_back(
            uniform.semantic == Technique::Semantic::Value
                ? readValue(usage["values"][key].orElse(parameter["value"]), parameter, uniform.name)
                : UniformValue());
    }
    if (!json["pbrMetallicRoughness"])
        makeStandIn(material, *technique);

    material.state = technique->state;
    if (!m_document.isLegacy && usage["technique"] && !json["technique"]) {
        // KHR_techniques_webgl takes its state from the core material, and blend factors from KHR_blend.
        material.state = {.blend = material.alpha == Material::Alpha::Blend, .cull = !material.doubleSided};
        material.state.depthWrite = !material.state.blend;
        const std::vector<Json> factors = json.extension("KHR_blend")["blendFactors"].items();
        for (size_t at = 0; at < 4 && factors.size() == 4; ++at)
            material.state.blendFunction[at] = factors[at].integer();
    }
    material.doubleSided = !material.state.cull;
    if (material.state.blend)
        material.alpha = Material::Alpha::Blend;
    if (source.hasSources)
        material.technique = technique;
    else
        material.values.clear();
    return source.customs;
}

} // namespace tilescope::gltf
