#pragma once

#include "core/gltf/GlbWriter.h"
#include "core/model/Material.h"

#include <map>

namespace tilescope {

/// Any material as glTF 2.0 has it: unlit, or metallic and rough, with linear colours.
Material modernized(const Material& material);
/// An image's file where it is a PNG or JPEG, and otherwise its pixels as a PNG. Throws a Failure.
Bytes asCommonImage(const Bytes& file);

/// Writes materials into a glTF, each once. Their images must have their files, which keep their bytes.
class MaterialWriter {
public:
    explicit MaterialWriter(GlbWriter& glb) : m_glb(glb) {}

    int add(const Material& material);

private:
    int addOnce(const char* list, const QJsonObject& item);
    QJsonObject infoOf(const TextureRef& texture);

    GlbWriter& m_glb;
    std::map<Digest, int> m_images;
    QHash<QByteArray, int> m_items;
};

} // namespace tilescope
