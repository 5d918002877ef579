#pragma once

#include "core/base/Json.h"
#include "core/model/DecodeContext.h"

#include <tiny_gltf.h>

#include <unordered_map>

namespace tilescope::gltf {

/// A top-level list: an array in glTF 2.0, a dictionary in 1.0. References are indices or ids accordingly.
class Collection {
public:
    Collection() = default;
    Collection(const Json& json, const char* name);

    size_t size() const { return m_items.size(); }
    const std::vector<Json>& items() const { return m_items; }
    /// Empty in glTF 2.0.
    std::string_view idAt(size_t index) const { return index < m_ids.size() ? m_ids[index] : std::string_view(); }
    /// -1 for an absent reference; throws a Failure for one that leads nowhere.
    int indexOf(const Json& reference) const;
    /// These throw a Failure unless the item exists.
    size_t checked(int index) const;
    const Json& operator[](int index) const { return m_items[checked(index)]; }
    const Json& operator[](const Json& reference) const { return (*this)[indexOf(reference)]; }

private:
    const char* m_name = "";
    std::vector<Json> m_items;
    std::vector<std::string_view> m_ids;
    std::unordered_map<std::string_view, int> m_indexById;
};

/// A glTF of either version. Its structure is in tinygltf's 2.0 form; buffers, materials and extensions are read from
/// the original JSON, where tinygltf would copy bytes and cut integers.
class Document {
public:
    Document(const Bytes& file, const DecodeContext& decodeContext);

    const DecodeContext& context;
    Json root;
    bool isLegacy = false;
    Collection accessors, bufferViews, buffers, images, materials, nodes, samplers, textures;
    Collection punctualLights, commonLights;
    tinygltf::Model structure;
    std::vector<std::vector<Json>> primitives; ///< Parallel to the primitives of structure.meshes.
    std::map<size_t, dmat4> bindShapeMatrices; ///< By skin; glTF 1.0 only.

    /// Decompresses meshopt. Throws a Failure.
    Bytes bufferView(int index);
    Bytes bufferView(const Json& reference) { return bufferView(bufferViews.indexOf(reference)); }
    /// The bytes of an image or shader, wherever they are stored.
    Bytes embeddedOrLinked(const Json& owner);
    /// Its URI, unless it is stored in a buffer view.
    static std::string_view linkOf(const Json& owner);
    std::vector<std::string_view> bufferUris() const;
    /// Counts bytes that decoding is about to create or scan. Throws a Failure past what the file's size warrants.
    void spend(size_t bytes);
    size_t inputBytes() const { return m_inputBytes; }

private:
    Bytes buffer(int index);
    bool isBinaryChunk(int buffer) const;
    Bytes decompress(const Json& meshopt);

    JsonDocument m_json;
    Bytes m_binary;
    std::map<int, Bytes> m_buffers;
    std::map<int, Bytes> m_decompressed;
    size_t m_decompressedBytes = 0;
    size_t m_inputBytes = 0;
    size_t m_spent = 0;
};

/// Fills document.structure from glTF 2.0, through tinygltf.
void parseStructure(Document& document);
/// Fills it from glTF 1.0.
void upgradeStructure(Document& document);

/// The glTF 2.0 spelling of an attribute's name: TEXCOORD_0 for TEXCOORD, _BATCHID for BATCHID and so on.
std::string modernSemantic(std::string_view name);

} // namespace tilescope::gltf
