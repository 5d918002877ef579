#pragma once

#include "core/gltf/Techniques.h"

namespace tilescope::gltf {

struct MaterialReading {
    Material material;
    std::vector<CustomAttribute> customs;
};

/// An absent json gives the default material of the document's version.
MaterialReading readMaterial(const Json& json, const Document& document, Textures& textures, Techniques& techniques);

} // namespace tilescope::gltf
