#pragma once

#include "core/geo/TileGrid.h"
#include "tests/support/Scenes.h"

namespace tilescope::scenes {

/// Where onGlobe() is.
Geodetic sitePlace();
/// So many metres east and north of it, at a height above the ellipsoid.
Geodetic nearSite(double east, double north, double height = 0);
/// In the world; from, to and above are as for nearSite().
Camera lookNearSite(const dvec3& from, const dvec3& to);

/// Metres above the ellipsoid, by longitude and latitude.
using Land = std::function<double(const dvec2& degrees)>;
/// A plane that is 300 m high at the site, and rises by a tenth to the east and a twentieth to the north.
double slopingLand(const dvec2& degrees);

/// A regular mesh over a tile of the geographic grid, with the given extensions after it.
QByteArray quantizedMeshOf(const GridCell& cell, const Land& land, int steps = 8, const QByteArray& extensions = {});
QByteArray terrainExtension(uint8_t id, const QByteArray& data);

/// A terrain with the tiles that lie within about 600 m of the site.
struct TerrainFolder {
    Land land = slopingLand;
    int deepest = 14;
    QJsonObject extra; ///< For the layer.json.
    std::function<QByteArray(const GridCell&)> fileOf = [this](const GridCell& cell) {
        return quantizedMeshOf(cell, land);
    };

    QUrl writeTo(const Folder& folder, const QString& name = "terrain") const;
    /// Of the tile that holds a place.
    static QString pathAt(const Geodetic& place, int level, const QString& name = "terrain");
};

/// A GeoJSON rectangle, between two corners in metres from the site.
QJsonObject parcel(const dvec2& low, const dvec2& high, const QJsonObject& properties = {});
QByteArray geoJsonOf(const QJsonArray& features);

} // namespace tilescope::scenes
