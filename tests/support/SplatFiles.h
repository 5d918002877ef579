#pragma once

#include "core/splat/SplatPacker.h"

#include <QJsonObject>

// Writes splats in each of their formats.
namespace tilescope::scenes {

using SplatList = std::vector<PlainSplat>;

/// Round, with this standard deviation. The colour is in display values.
PlainSplat ball(const dvec3& position, float deviation, const vec3& color, float opacity = 1);
/// Within a cube of that half side, of all shapes and colours.
SplatList randomSplats(size_t count, float half, unsigned seed);

/// Not gzipped.
QByteArray spzOf(const SplatList& splats, uint32_t version = 3, int degree = 3);
QByteArray splatPlyOf(const SplatList& splats, bool isText = false);
QByteArray splatRecordsOf(const SplatList& splats);
/// With float attributes. Its node undoes glTF's turn, so the splats' axes are the tile's.
QByteArray splatGlbOf(const SplatList& splats, const QJsonObject& extension = {});

} // namespace tilescope::scenes
