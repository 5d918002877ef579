#pragma once

#include "core/gis/Gdal.h"
#include "core/survey/Survey.h"

namespace tilescope {

/// Which cells of a lattice can be seen from an eye, through GDAL, with the earth's curve and the usual refraction.
class Viewshed {
public:
    /// The eye is so many metres above the surface at a place, which may lie outside the lattice. The folder takes
    /// temporary files.
    Viewshed(Survey& survey, const Lattice& lattice, const dvec3& place, double above, const QString& folder);

    /// 1 where seen, 0 where not, and NaN without a surface.
    Cells read(const QRect& area) const;

private:
    SurfaceGrid m_surface;
    const QPoint m_offset;
    GdalFile m_seen = ownedByGdal(nullptr);
};

} // namespace tilescope
