#pragma once

#include "tests/support/FixturesSoundness.h"

namespace tilescope {

/// Text before the first form feed, and anything after it. Both are copies, so that reads past them are caught.
inline std::pair<Bytes, Bytes> splitInput(const uint8_t* data, size_t size)
{
    const uint8_t* end = data + size;
    const uint8_t* split = std::find(data, end, '\f');
    return {Bytes::adopt(std::vector(data, split)), Bytes::adopt(std::vector(split + (split != end), end))};
}

/// Draco is not instrumented, so fuzzing it is blind and slow. Set TILESCOPE_FUZZ_DRACO to let its streams in.
inline bool isWanted(const Bytes& file)
{
    static const bool withDraco = qEnvironmentVariableIsSet("TILESCOPE_FUZZ_DRACO");
    return withDraco || !file.text().contains("DRACO");
}

} // namespace tilescope
