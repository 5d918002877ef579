#include "core/content/TileFile.h"
#include "tests/support/FixturesSoundness.h"

using namespace tilescope;

/// Reads the input as a vctr tile, and as any source, which covers GeoJSON and glTF vectors.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const Bytes file(nullptr, data, size);
    fixtures::MemoryFiles files;
    Assets assets;
    Problems problems;
    if (!file.startsWith("vctr")) {
        fixtures::openAndVisit(file);
        return 0;
    }
    (void)attempt([&] {
        for (const Part& part : decodeVctr(file, {{}, files, assets, problems}))
            fixtures::checkSoundness(part);
    });
    return 0;
}
