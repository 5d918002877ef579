#pragma once

#include "core/geo/Ellipsoid.h"

#include <QList>
#include <QString>

namespace tilescope {

/// A coordinate system of the EPSG's register.
struct CrsEntry {
    QString code; ///< Such as "EPSG:25832".
    QString name;
    QString area;
    bool isVertical = false;
    dvec2 southWest{-180, -90}; ///< Degrees. West is the larger where the area crosses the antimeridian.
    dvec2 northEast{180, 90};

    bool covers(const Geodetic& place) const;
};

/// Those in use today. It takes a fraction of a second. Throws a Failure.
QList<CrsEntry> crsCatalog();
/// The entries that hold all words of the search, with those of the place first, from the most local. Without words,
/// only those of the place.
QList<CrsEntry> searchCrs(const QList<CrsEntry>& catalog, const QString& search, const std::optional<Geodetic>& place);

/// Where PROJ looks for the user's own datum grids.
QString gridFolder();
/// Copies a grid there. Throws a Failure.
void installGrid(const QString& path);

} // namespace tilescope
