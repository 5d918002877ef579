#pragma once

#include "core/geo/MapPlane.h"
#include "core/gis/Gdal.h"
#include "core/io/OutputFile.h"

#include <QVariant>

#include <span>

namespace tilescope {

/// Writes shapes as GeoPackage, GeoJSON or DXF, by the ending of the name. Everything throws a Failure, which leaves a
/// file that was there as it was.
class VectorWriter {
public:
    enum class Shape { Point, Line, Ring };

    static bool canWrite(const QString& path);

    /// Coordinates are on the plane, or without one in no system. GeoJSON gets longitude and latitude instead. Each
    /// shape has a number under each of the fields. Without keepsHeights, only DXF has a third coordinate.
    VectorWriter(const QString& path, std::optional<MapPlane> plane, const QStringList& fields, bool keepsHeights);

    QString scratchFolder() const { return m_staged.folder(); }
    /// DXF has no fields, and makes a layer of the name.
    void add(Shape shape, std::span<const dvec3> coordinates, const QString& name, const QList<double>& numbers = {});
    void finish();

private:
    StagedFile m_staged;
    const QByteArray m_driver;
    const std::optional<MapPlane> m_plane;
    const bool m_keepsHeights;
    GdalFile m_file = ownedByGdal(nullptr);
    OGRLayerH m_layer = nullptr;
};

} // namespace tilescope
