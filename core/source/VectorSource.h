#pragma once

#include "core/gis/Shapes.h"
#include "core/source/Loaded.h"
#include "core/source/SourceSetup.h"

namespace tilescope {

/// Fills in a source's first file. Its tiles hold a few thousand features each, and all of them always show. Throws a
/// Failure.
void openVectors(Shapes shapes, const SourceSetup& setup, const DecodeContext& context, Loaded& loaded);

/// The same for GeoJSON that is the content of a tile. Throws a Failure.
void decodeGeoJsonContent(const Json& root, const DecodeContext& context, Loaded& loaded);

} // namespace tilescope
