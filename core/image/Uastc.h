#pragma once

#include "core/base/Bytes.h"
#include "core/image/Ktx2Blocks.h"

namespace tilescope {

constexpr size_t uastcBlockBytes = 16;

/// Decodes blocks in raster order. Invalid ones turn magenta, as the format prescribes; too few throw a Failure.
void decodeUastc(const Bytes& blocks, const BlockImage& image);

} // namespace tilescope
