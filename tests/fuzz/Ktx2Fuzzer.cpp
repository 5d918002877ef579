#include "core/base/Result.h"
#include "core/image/Ktx2.h"

using namespace tilescope;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    (void)attempt([&] {
        const Bytes file(nullptr, data, size);
        const size_t width = file.read<uint32_t>(20);
        const size_t height = file.read<uint32_t>(24);
        // Larger images reach no other code, and would slow the search.
        if (width * height > size_t(512) * 512)
            return;
        std::vector<uint8_t> rgba(width * height * 4);
        decodeKtx2(file, rgba.data());
    });
    return 0;
}
