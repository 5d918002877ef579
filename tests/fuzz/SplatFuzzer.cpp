#include "core/splat/SplatFormats.h"
#include "tests/support/FixturesSoundness.h"

using namespace tilescope;

/// Reads the input as SPZ, as PLY and as a .splat file.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    for (const auto decode : {decodeSpz, decodeSplatPly, decodeSplatRecords}) {
        fixtures::MemoryFiles files;
        Assets assets;
        Problems problems;
        (void)attempt([&] {
            fixtures::checkSoundness(
                partOfSplats(decode({nullptr, data, size}, problems), {{}, files, assets, problems}));
        });
    }
    return 0;
}
