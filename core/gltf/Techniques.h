#pragma once

#include "core/gltf/Textures.h"

namespace tilescope::gltf {

/// An attribute that only an embedded shader reads.
struct CustomAttribute {
    std::string semantic;
    Slot slot;
};

/// The slot of an attribute that the built-in materials know, by its glTF 2.0 name.
std::optional<Slot> standardSlot(const std::string& semantic);

/// Reads techniques as glTF 1.0, KHR_techniques_webgl and its singular draft spell them.
class Techniques {
public:
    Techniques(Document& document, Textures& textures);

    std::vector<std::string_view> uris() const;
    /// Whether the material names a technique.
    bool serves(const Json& material) const { return bool(usageOf(material)["technique"]); }
    /// Gives the material its technique and values, and makes its built-in part a stand-in for them.
    std::vector<CustomAttribute> apply(const Json& json, Material& material);

private:
    struct Parsed {
        std::shared_ptr<Technique> technique = std::make_shared<Technique>();
        std::vector<std::pair<std::string_view, Json>> parameters; ///< Parallel to the uniforms.
        std::vector<CustomAttribute> customs;
        bool hasSources = false;
    };

    static Json usageOf(const Json& material);
    const Parsed& parsed(int index);
    std::string shaderText(const Json& reference);
    UniformValue readValue(const Json& value, const Json& parameter, const std::string& name);

    Document& m_document;
    Textures& m_textures;
    Collection m_techniques, m_programs, m_shaders;
    std::map<int, Parsed> m_parsed;
};

} // namespace tilescope::gltf
