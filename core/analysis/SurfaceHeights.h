#pragma once

#include "core/gis/PointTable.h"
#include "core/query/HeightQuery.h"

namespace tilescope {

/// The rows of a CSV file, with the height of the top surface at each.
class SurfaceHeights {
public:
    /// Of the rows that have both a height and a surface.
    struct Residuals {
        size_t count = 0;
        double mean = 0;
        double rootMeanSquare = 0;
    };

    /// With a system, x and y are in it, and heights are above its datum and in its unit. Throws a Failure that names
    /// the file and the row.
    SurfaceHeights(const QString& path, std::shared_ptr<const Crs> crs);

    /// Runs the query for its points. Throws a Failure.
    void measure(HeightQuery query, Sources& sources, const std::vector<Target>& targets);

    size_t count() const { return m_places.size(); }
    size_t uncovered() const;
    Residuals residuals() const;
    QString unit() const { return m_crs ? m_crs->heightUnit() : "m"; }
    /// The rows, with _surface and, where the file has heights, _residual.
    QByteArray csv() const;

private:
    const std::shared_ptr<const Crs> m_crs;
    std::optional<PointTable> m_points;
    std::vector<Geodetic> m_places;
    // NaN where there is none.
    std::vector<double> m_heights;
    std::vector<double> m_surfaces;
};

} // namespace tilescope
