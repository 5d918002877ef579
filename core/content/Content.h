#pragma once

#include "core/model/DecodeContext.h"

namespace tilescope {

enum class ContentFormat { B3dm, I3dm, Pnts, Vctr, Cmpt, Glb, Spz, Ply, SplatRecords, Subtree, Json };

/// Tells a file's kind from its first bytes, and from its address only where it has no signature. Throws a Failure
/// that says what it is, when it is none of these.
ContentFormat sniff(const Bytes& file, const QUrl& address = {});
/// As people know it.
QString nameOf(ContentFormat format);

/// Decodes a tile, a glTF or splats. Flaws go to the context's problems. Throws a Failure.
std::vector<Part> decodeContent(const Bytes& file, const DecodeContext& context);

} // namespace tilescope
