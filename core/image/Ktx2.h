#pragma once

#include "core/base/Bytes.h"

namespace tilescope {

/// Decodes the largest level of a KTX2 image (ETC1S, UASTC or plain 8-bit; Zstandard or none) into rgba, which holds
/// width × height × 4 bytes for the size in the file's header, top row first. Throws a Failure.
/// The only entry to the transcoder, so that a library can replace it.
void decodeKtx2(const Bytes& file, uint8_t* rgba);

} // namespace tilescope
