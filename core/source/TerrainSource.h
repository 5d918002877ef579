#pragma once

#include "core/gis/MapService.h"
#include "core/gis/RasterFile.h"
#include "core/source/Loaded.h"
#include "core/source/SourceSetup.h"

namespace tilescope {

/// Whether the JSON is a terrain's layer.json.
bool describesTerrain(const Json& root);

// These fill in a source's first file. They throw a Failure.
void openTerrain(const Json& layerJson, const SourceSetup& setup, const DecodeContext& context, Loaded& loaded);
/// Of pictures in the setup's encoding.
void openTerrain(MapService pictures, const SourceSetup& setup, Loaded& loaded);
void openTerrain(const std::shared_ptr<const RasterFile>& raster, const Projection& projection, Loaded& loaded);

} // namespace tilescope
