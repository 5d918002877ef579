#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as a tileset, a form feed, and the file that stands for each of its subtrees.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const auto [tileset, subtree] = splitInput(data, size);
    fixtures::openAndVisit(tileset, subtree);
    return 0;
}
