#include "core/gltf/Document.h"

namespace tilescope::gltf {
namespace {

bool needsEscape(char c)
{
    return c == '"' || c == '\\' || uint8_t(c) < ' ';
}

/// Writes JSON without what is read elsewhere, and without the nulls and 24.0-style integers that tinygltf refuses.
void writeStripped(std::string& out, const Json& json)
{
    if (json.isObject()) {
        out += '{';
        for (const auto& [key, value] : json.members()) {
            const bool unwanted =
                key == "extensions" || key == "extras" || key == "name" || key == "min" || key == "max";
            if (!value || unwanted || std::any_of(key.begin(), key.end(), needsEscape))
                continue;
            out.append(out.back() == '{' ? "\"" : ",\"").append(key).append("\":");
            writeStripped(out, value);
        }
        out += '}';
    } else if (json.isArray()) {
        out += '[';
        for (const Json& item : json.items()) {
            out += out.back() == '[' ? "" : ",";
            writeStripped(out, item);
        }
        out += ']';
    } else if (json.isNumber() && json.number() == json.integer()) {
        out += std::to_string(json.integer());
    } else {
        json.appendTo(out);
    }
}

} // namespace

void parseStructure(Document& document)
{
    // tinygltf gets one stub buffer view for all accessors: it refuses Draco's index accessors, which have none.
    std::string text = R"({"asset":{"version":"2.0"},"bufferViews":[{"buffer":0,"byteLength":1}],"accessors":[)";
    for (const Json& accessor : document.accessors.items()) {
        text += text.back() == '[' ? R"({"bufferView":0)" : R"(,{"bufferView":0)";
        for (const auto& [key, value] : accessor.members()) {
            if (value && (key == "componentType" || key == "count" || key == "type" || key == "byteOffset" ||
                          key == "normalized" || key == "sparse"))
                writeStripped(text.append(",\"").append(key).append("\":"), value);
        }
        text += '}';
    }
    text += ']';
    for (const char* list : {"meshes", "nodes", "scenes", "scene", "skins", "animations"}) {
        if (const Json value = document.root[list])
            writeStripped(text.append(",\"").append(list).append("\":"), value);
    }
    text += '}';

    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&document.structure, &error, &warning, text.data(),
                                                  unsigned(text.size()), {}))
        fail(Tr::tr("invalid glTF: %1").arg(QString::fromStdString(error).simplified().left(200)));

    const std::vector<Json> meshes = document.root["meshes"].items();
    for (size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        document.primitives.push_back(meshes[mesh]["primitives"].items());
        // tinygltf silently drops a primitive that it cannot read.
        if (document.primitives.back().size() != document.structure.meshes.at(mesh).primitives.size())
            fail(Tr::tr("invalid glTF: mesh %1 has a primitive without valid attributes").arg(mesh));
    }
}

} // namespace tilescope::gltf
