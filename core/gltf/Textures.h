#pragma once

#include "core/gltf/Document.h"

namespace tilescope::gltf {

/// Reads texture references first and decodes their images last, when the meshes tell how much detail is needed.
class Textures {
public:
    explicit Textures(Document& document) : m_document(document) {}

    std::vector<std::string_view> uris() const;
    /// Takes a texture info object, or a bare reference as in glTF 1.0. Its image is a stand-in until decodeInto().
    TextureRef read(const Json& info);
    /// A texture of ids or property values: exact, unfiltered and decoded at once. Its pixels stay on the processor,
    /// and one that is drawn goes to the renderer too. Throws a Failure.
    TextureRef readData(const Json& info, bool isDrawn);
    /// Replaces the stand-ins. A texture whose image fails is dropped, with a problem.
    void decodeInto(Model& model);

private:
    int imageOf(const Json& texture) const;

    Document& m_document;
    std::map<int, std::shared_ptr<Image>> m_standIns;
    std::map<int, std::shared_ptr<Image>> m_dataImages;
};

} // namespace tilescope::gltf
