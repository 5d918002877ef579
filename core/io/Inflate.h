#pragma once

#include "core/base/Bytes.h"

namespace tilescope {

/// Unwraps gzip, recognised by its signature; other bytes pass through. Throws a Failure.
Bytes gunzipped(const Bytes& bytes);

/// Decompresses Zstandard data of a known size. Throws a Failure.
Bytes unzstd(const Bytes& bytes, size_t size);

} // namespace tilescope
