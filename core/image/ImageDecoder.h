#pragma once

#include "core/model/Image.h"

namespace tilescope {

struct ImageRequest {
    int skippedLevels = 0; ///< Each one halves the size.
    bool mipLevels = true;
    bool keepsSource = false;
};

/// Reads only the header. Throws a Failure for an unknown format or a size past the limit.
ivec2 imageSizeOf(const Bytes& file);

/// About what an image takes, with its mip levels.
size_t decodedBytes(const ivec2& size, int skippedLevels);

/// The levels to leave out so that one image takes at most a quarter of the budget.
int levelsPastBudget(const ivec2& size, size_t budget);
/// The further levels to leave out of each so that images of this many bytes leave a quarter of the budget free.
int levelsPastBudgetTogether(size_t bytes, size_t budget);

/// With mip levels. The pixels are RGBA8, in rows without gaps.
std::shared_ptr<Image> imageOfPixels(const ivec2& size, const uint8_t* rgba,
                                     const std::shared_ptr<MemoryLedger>& ledger);

/// Decodes JPEG, PNG, WebP or KTX2, told apart by their bytes. The ledger is charged before any pixel is decoded.
/// Throws a Failure.
std::shared_ptr<Image> decodeImage(const Bytes& file, const ImageRequest& request,
                                   const std::shared_ptr<MemoryLedger>& ledger);

} // namespace tilescope
