#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

/// Decodes text or binary glTF of any version, or hands out the model that the same bytes already gave.
/// Flaws go to the context's problems. Throws a Failure when nothing can be drawn.
Part decodeGltf(const Bytes& file, const DecodeContext& context, const dmat4& transform = dmat4(1));

} // namespace tilescope
