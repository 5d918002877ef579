#include "tests/fuzz/Input.h"

using namespace tilescope;

/// Takes the input as a tileset, and expands its tiles. Implicit trees are full.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const Bytes subtree = QByteArray(R"({"tileAvailability": {"constant": 1},
        "contentAvailability": [{"constant": 1}], "childSubtreeAvailability": {"constant": 1}})");
    fixtures::openAndVisit({nullptr, data, size}, subtree);
    return 0;
}
