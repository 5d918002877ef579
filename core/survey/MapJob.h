#pragma once

#include "core/survey/Region.h"
#include "core/survey/Survey.h"

#include <QDate>

namespace tilescope {

/// An analysis that writes a map of an area: a GeoTIFF, or contours. A file that was there stays until it is whole.
struct MapJob {
    Finding::Kind kind = Finding::Kind::Surface;
    QString path;
    std::vector<Region> area; ///< Empty for all of the data.
    double cell = 0;          ///< Metres; 0 is chosen to suit the area.
    /// Otherwise a survey's system that is not projected gives way to the area's UTM zone.
    bool allowsDegrees = false;

    std::vector<Target> earlier; ///< For a change.
    dvec3 eyePlace{0};           ///< For a viewshed, in the world.
    double eyeHeight = 0;        ///< Metres above the surface there.
    QDate day;                   ///< For the sun.
    double interval = 1;         ///< For contours, in the survey's unit.

    /// Whether the name ends in that of a format for this kind.
    static bool canWrite(Finding::Kind kind, const QString& path);
    Finding run(Survey& survey) const;
};

} // namespace tilescope
