#pragma once

#include "core/base/Bytes.h"

namespace tilescope {

/// A b3dm, i3dm, pnts, cmpt or glb with the header, lengths, alignment and JSON that the specification asks for. Any
/// other file is returned as it is. Throws a Failure.
Bytes repacked(const Bytes& file);

} // namespace tilescope
