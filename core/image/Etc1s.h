#pragma once

#include "core/base/Bytes.h"
#include "core/image/Ktx2Blocks.h"

namespace tilescope {

/// The parts of a BasisLZ file that one image needs, all still compressed.
struct Etc1sStreams {
    size_t endpointCount = 0;
    size_t selectorCount = 0;
    Bytes endpoints;
    Bytes selectors;
    Bytes tables;
    Bytes colorSlice;
    Bytes alphaSlice; ///< Empty for an opaque image.
};

/// Throws a Failure.
void decodeEtc1s(const Etc1sStreams& streams, const BlockImage& image);

} // namespace tilescope
