#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

/// Splats, and the turn from their own axes to those of a tile, where z is up.
struct SplatFile {
    Geometry geometry;
    dmat3 toZUp{1};
};

// These throw a Failure.
/// SPZ formats 1 to 4, gzipped or not.
SplatFile decodeSpz(const Bytes& file, Problems& problems);
/// A PLY file as the trainers of splats write it, in binary or as text.
SplatFile decodeSplatPly(const Bytes& file, Problems& problems);
/// The records of 32 bytes in a .splat file.
SplatFile decodeSplatRecords(const Bytes& file, Problems& problems);

/// The axes of a trainer's cameras: right, down and forward.
constexpr dmat3 yDownToZUp{1, 0, 0, 0, 0, -1, 0, 1, 0};

/// Of a file that holds nothing but splats.
Part partOfSplats(SplatFile file, const DecodeContext& context);

} // namespace tilescope
