#pragma once

#include "core/base/Json.h"
#include "core/base/Result.h"
#include "core/geo/Camera.h"

#include <QJsonObject>

namespace tilescope {

/// Takes position, direction and up, or longitude, latitude, height and angles. Throws a Failure.
Camera cameraFromJson(const Json& json);
QJsonObject toJson(const Camera& camera);

/// The failure names the file.
Result<Camera> readViewFile(const QString& path);

} // namespace tilescope
