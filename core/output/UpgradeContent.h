#pragma once

#include "core/source/Loaded.h"

namespace tilescope {

/// A tile's file as 3D Tiles 1.1 wants it: a glb 2.0. One that holds a sound glTF 2.0 keeps that with its compression,
/// and any other is written anew from what it was decoded to, with Need::Files. Vector content stays as it is. What
/// is lost becomes a warning. Throws a Failure.
Bytes upgradedContent(const Bytes& file, const Loaded& loaded, Problems& losses);

} // namespace tilescope
