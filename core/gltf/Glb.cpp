#include "core/gltf/Glb.h"

namespace tilescope::gltf {

Chunks splitGlb(const Bytes& file, Problems& problems)
{
    if (!file.startsWith("glTF"))
        return {file, {}};
    const auto version = file.read<uint32_t>(4);
    if (version != 1 && version != 2)
        fail(Tr::tr("binary glTF version %1").arg(version), Failure::Kind::Unsupported);
    constexpr size_t headerSize = 20;
    const size_t jsonEnd = headerSize + file.read<uint32_t>(12);
    Chunks chunks{file.slice(headerSize, jsonEnd - headerSize), file.from(jsonEnd)};
    // Stated lengths are often stale, so only a read past the real end is an error.
    const size_t stated = file.read<uint32_t>(8);
    if (stated > file.size() || file.size() - stated >= 8)
        problems.repaired(Tr::tr("the glb's length disagrees with its header"),
                          Tr::tr("Write the length after padding."));
    if (version == 1)
        return chunks;
    const size_t type = chunks.binary.text().substr(0, 12).find(std::string_view("BIN\0", 4), 4);
    if (type == std::string_view::npos)
        return {chunks.json, {}};
    const Bytes rest = chunks.binary.from(type + 4);
    return {chunks.json, rest.slice(0, std::min<size_t>(chunks.binary.read<uint32_t>(type - 4), rest.size()))};
}

} // namespace tilescope::gltf
