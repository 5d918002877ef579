#pragma once

#include "core/geo/Crs.h"
#include "core/project/Project.h"

namespace tilescope {

/// Its table, or without one its figures as one row.
QByteArray csvOf(const Finding& finding);

// These write by the ending of the name, in a system that may be null. They throw a Failure.

/// CSV; or DXF, where a profile is a drawing of height over distance, and the rest lies in space.
void exportFinding(const Finding& finding, const std::shared_ptr<const Crs>& crs, const QString& path);
/// GeoJSON; CSV, with a row for each point; or DXF, with a layer for each name.
void exportMeasurements(const QList<Measurement>& measurements, const Ground& ground,
                        const std::shared_ptr<const Crs>& crs, const QString& path);

} // namespace tilescope
