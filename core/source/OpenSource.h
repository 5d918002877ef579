#pragma once

#include "core/gis/Shapes.h"
#include "core/source/SourceSetup.h"
#include "core/source/Tile.h"

namespace tilescope {

/// For a Dataset: tells the kind of any source, and opens it.
std::function<void(Tile&)> sourceAt(const QUrl& url, const SourceSetup& setup = {});
/// The features of a local vector file of any format, in its own system. Throws a Failure.
Shapes shapesAt(const QString& path);
/// Like sourceAt(), for a template as serviceOfTemplate() takes it. Throws a Failure.
std::function<void(Tile&)> imageryAt(const QString& urlTemplate);

} // namespace tilescope
