#include "core/base/Result.h"
#include "core/gltf/Meshopt.h"

using namespace tilescope;

/// The first three bytes give the count, the stride and the filter. The rest follows the header of version 1.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    if (size < 3)
        return 0;
    const QByteArray stream = '\xa1' + QByteArray(reinterpret_cast<const char*>(data) + 3, qsizetype(size - 3));
    const size_t count = data[0] < 200 ? data[0] : size_t(data[0]) * 3;
    const size_t stride = size_t(data[1] % 65) * 4;
    (void)attempt([&] { gltf::decodeMeshopt({stream, count, stride, "ATTRIBUTES", data[2] % 2 ? "COLOR" : "NONE"}); });
    return 0;
}
