#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

enum class ContentFormat { B3dm, I3dm, Pnts, Cmpt, Glb, Subtree, Json };

/// Tells a file's kind from its first bytes. Throws a Failure that says what it is, when it is none of these.
ContentFormat sniff(const Bytes& file);

/// Decodes b3dm, i3dm, pnts, cmpt or glTF. Flaws go to the context's problems. Throws a Failure.
std::vector<Part> decodeContent(const Bytes& file, const DecodeContext& context);

} // namespace tilescope
