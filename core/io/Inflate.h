#pragma once

#include "core/base/Bytes.h"

namespace tilescope {

/// Unwraps gzip, recognised by its signature; other bytes pass through. Throws a Failure.
Bytes gunzipped(const Bytes& bytes);

/// These two decompress bare Deflate and Zstandard data of a known size. They throw a Failure.
Bytes inflated(const Bytes& bytes, size_t size);
Bytes unzstd(const Bytes& bytes, size_t size);

} // namespace tilescope
