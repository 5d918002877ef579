#pragma once

#include "core/source/Tile.h"

namespace tilescope {

/// For a Dataset of Web Mercator pictures, draped on the ellipsoid. The template holds {z}, {x} and {y}, or {-y} for
/// TMS. Throws a Failure when it does not.
std::function<void(Tile&)> imageryAt(const QString& urlTemplate);

/// Of the picture of the whole world.
QUrl firstPictureOf(const QString& urlTemplate);

} // namespace tilescope
