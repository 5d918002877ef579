#pragma once

#include "core/gis/PointTable.h"
#include "core/survey/Survey.h"

namespace tilescope {

/// The points of a CSV file, to hold against the top surface.
class ControlPoints {
public:
    /// With a system, x and y are in it, and heights are above its datum and in its unit. Throws a Failure that names
    /// the file and the row.
    ControlPoints(const QString& path, const std::shared_ptr<const Crs>& crs);

    /// Its rows are the file's, with _surface and, where the file has heights, _residual. The survey must have the
    /// same system.
    Finding measure(Survey& survey) const;

private:
    QString m_fileName;
    std::optional<PointTable> m_points;
    std::vector<Geodetic> m_places;
    std::vector<double> m_heights; ///< NaN where there is none.
};

/// What the same points give once the surface has been raised by so many of their units.
Finding afterShift(Finding control, double shift, double metresPerUnit);

} // namespace tilescope
