#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"
#include "core/model/Light.h"

#include <QJsonObject>

namespace tilescope {

/// Reads a lights file, GeoJSON points or CSV, told apart by their text. A bad light refuses the whole file with a
/// Failure that names its row and field.
QList<Light> parseLights(const QByteArray& utf8);
/// The failure also names the file.
Result<QList<Light>> readLightsFile(const QString& path);

/// Throws a Failure.
QList<Light> lightsFromJson(const Json& list);
QJsonObject toJson(const Light& light);

} // namespace tilescope
