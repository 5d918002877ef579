#include "core/gltf/Gltf.h"
#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as a glb, or as JSON, a form feed and the file "data.bin", so that the JSON can change length.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const Bytes whole(nullptr, data, size);
    if (!isWanted(whole))
        return 0;
    const auto split = splitInput(data, size);
    fixtures::MemoryFiles files;
    files.files["data.bin"] = split.second.toByteArray();
    Assets assets;
    Problems problems;
    const DecodeContext context{files.urlOf("model.gltf"), files, assets, problems};
    if (const auto part = attempt([&] { return decodeGltf(whole.startsWith("glTF") ? whole : split.first, context); }))
        fixtures::checkSoundness(*part);
    return 0;
}
