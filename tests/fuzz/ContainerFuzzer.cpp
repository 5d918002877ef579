#include "core/io/Inflate.h"
#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as a b3dm, i3dm, pnts or cmpt, which may be gzipped.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    if (const auto file = attempt([&] { return gunzipped({nullptr, data, size}); }); file && isWanted(*file))
        fixtures::openAndVisit(*file);
    return 0;
}
