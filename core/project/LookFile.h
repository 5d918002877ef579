#pragma once

#include "core/project/Fields.h"
#include "core/project/Project.h"

#include <QJsonObject>

namespace tilescope {

/// The keys of what LayerSettings::takeLookOf() takes. A layer has them, and so does a bookmark.
QJsonObject lookToJson(const LayerSettings& layer);
/// Throws a Failure.
void readLook(const Fields& fields, LayerSettings& layer);

QString cssOf(const QColor& color);

} // namespace tilescope
