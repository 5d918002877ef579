#include "core/gltf/Document.h"

#include "core/base/Limits.h"
#include "core/gltf/Glb.h"
#include "core/gltf/Meshopt.h"

namespace tilescope::gltf {
namespace {

Json meshoptOf(const Json& owner)
{
    return owner.extension("EXT_meshopt_compression").orElse(owner.extension("KHR_meshopt_compression"));
}

Json viewOf(const Json& owner)
{
    return owner["bufferView"].orElse(
        owner.extension("KHR_binary_glTF").orElse(owner.extension("CESIUM_binary_glTF"))["bufferView"]);
}

} // namespace

Collection::Collection(const Json& json, const char* name) : m_name(name), m_items(json.items())
{
    for (const auto& [id, item] : json.members()) {
        m_indexById.emplace(id, int(m_items.size()));
        m_ids.push_back(id);
        m_items.push_back(item);
    }
}

int Collection::indexOf(const Json& reference) const
{
    if (!reference.isString())
        return reference.integer() < 0 ? -1 : int(checked(reference.integer()));
    const auto found = m_indexById.find(reference.text());
    if (found == m_indexById.end())
        fail(Tr::tr("the glTF has no %1 \"%2\"").arg(m_name, reference.string()));
    return found->second;
}

size_t Collection::checked(int index) const
{
    if (index < 0 || size_t(index) >= size())
        fail(Tr::tr("%1 index %2 is out of range: the glTF has %3").arg(m_name).arg(index).arg(size()));
    return size_t(index);
}

Document::Document(const Bytes& file, const DecodeContext& decodeContext)
    : context(decodeContext), m_inputBytes(file.size())
{
    const Chunks chunks = splitGlb(file, context.problems);
    m_json = JsonDocument(chunks.json, &context.problems);
    m_binary = chunks.binary;
    root = m_json.root();
    if (!root.isObject())
        fail(Tr::tr("the glTF is not a JSON object"));
    // The stated version is often missing or wrong; the shape of the lists is not.
    isLegacy = root["nodes"].isObject() || root["meshes"].isObject() || root["accessors"].isObject();
    accessors = {root["accessors"], "accessor"};
    bufferViews = {root["bufferViews"], "bufferView"};
    buffers = {root["buffers"], "buffer"};
    images = {root["images"], "image"};
    materials = {root["materials"], "material"};
    nodes = {root["nodes"], "node"};
    samplers = {root["samplers"], "sampler"};
    textures = {root["textures"], "texture"};
    punctualLights = {root.extension("KHR_lights_punctual")["lights"], "light"};
    const Json common = root.extension("KHR_materials_common");
    commonLights = {common.isArray() ? common : common["lights"], "light"};
}

void Document::spend(size_t bytes)
{
    // What is refused is not counted, so that the rest of the model can still be read.
    limits::enforce(m_spent + bytes, limits::decodedBytes(m_inputBytes), Tr::tr("the model's decoded size"));
    m_spent += bytes;
}

bool Document::isBinaryChunk(int buffer) const
{
    const std::string_view uri = buffers[buffer]["uri"].text();
    return uri.empty() || uri == "data:," ||
           (!m_binary.empty() && buffers.idAt(size_t(buffer)).ends_with("binary_glTF"));
}

std::vector<std::string_view> Document::bufferUris() const
{
    std::vector<std::string_view> uris;
    for (int index = 0; index < int(buffers.size()); ++index) {
        if (!isBinaryChunk(index) && !meshoptOf(buffers[index])["fallback"].boolean())
            uris.push_back(buffers[index]["uri"].text());
    }
    return uris;
}

Bytes Document::buffer(int index)
{
    if (isBinaryChunk(index))
        return m_binary;
    if (!m_buffers.contains(index)) {
        m_buffers[index] = context.load(buffers[index]["uri"].text(), buffers[index]["byteLength"].count()).bytes;
        m_inputBytes += m_buffers[index].size();
    }
    return m_buffers[index];
}

Bytes Document::bufferView(int index)
{
    const Json& view = bufferViews[index];
    if (const Json meshopt = meshoptOf(view)) {
        if (!m_decompressed.contains(index))
            m_decompressed[index] = decompress(meshopt);
        return m_decompressed[index];
    }
    const Bytes rest = buffer(buffers.indexOf(view["buffer"])).from(view["byteOffset"].count());
    // glTF 1.0 lets the length be left out, or be 0. Only a read past the real end is an error.
    const size_t length = view["byteLength"].count();
    if (length > rest.size())
        context.problems.repaired(Tr::tr("a buffer view goes past the end of its buffer"),
                                  Tr::tr("Correct its length."));
    return (isLegacy && length == 0) || length > rest.size() ? rest : rest.slice(0, length);
}

Bytes Document::decompress(const Json& meshopt)
{
    const Bytes source =
        buffer(buffers.indexOf(meshopt["buffer"])).slice(meshopt["byteOffset"].count(), meshopt["byteLength"].count());
    const size_t count = meshopt["count"].count();
    const size_t stride = meshopt["byteStride"].count();
    limits::enforce(std::max(count, stride), limits::inflatedBytes, Tr::tr("the inflated size"));
    limits::enforce(m_decompressedBytes + count * stride, limits::inflatedBytes, Tr::tr("the inflated size"));
    m_decompressedBytes += count * stride;
    spend(count * stride);
    return decodeMeshopt({source, count, stride, meshopt["mode"].text(), meshopt["filter"].text("NONE")});
}

std::string_view Document::linkOf(const Json& owner)
{
    return viewOf(owner) ? std::string_view() : owner["uri"].text();
}

Bytes Document::embeddedOrLinked(const Json& owner)
{
    return viewOf(owner) ? bufferView(viewOf(owner)) : context.load(linkOf(owner)).bytes;
}

std::string modernSemantic(std::string_view name)
{
    std::string bare(name.starts_with('_') ? name.substr(1) : name);
    if (bare == "TEXCOORD" || bare == "COLOR")
        return bare + "_0";
    if (bare == "JOINT" || bare == "WEIGHT" || bare == "JOINT_0" || bare == "WEIGHT_0")
        return bare.starts_with('J') ? "JOINTS_0" : "WEIGHTS_0";
    return bare == "BATCHID" || bare == "BATCH_ID" ? "_BATCHID" : std::string(name);
}

} // namespace tilescope::gltf
