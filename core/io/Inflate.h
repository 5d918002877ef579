#pragma once

#include "core/base/Bytes.h"

#include <optional>

namespace tilescope {

/// Unwraps gzip, recognised by its signature; other bytes pass through. Throws a Failure.
/// A bare buffer may start like gzip by chance. If its size is known, bytes of that size that do not inflate pass too.
Bytes gunzipped(const Bytes& bytes, std::optional<size_t> bufferSize = {});

/// These two decompress bare Deflate and Zstandard data of a known size. They throw a Failure.
Bytes inflated(const Bytes& bytes, size_t size);
Bytes unzstd(const Bytes& bytes, size_t size);

} // namespace tilescope
