#include "core/gis/VectorWriter.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilescope {

namespace {

QByteArray driverFor(const QString& path)
{
    static const QHash<QString, QByteArray> drivers{
        {"gpkg", "GPKG"}, {"geojson", "GeoJSON"}, {"json", "GeoJSON"}, {"dxf", "DXF"}};
    return drivers.value(QFileInfo(path).suffix().toLower());
}

} // namespace

bool VectorWriter::canWrite(const QString& path)
{
    return !driverFor(path).isEmpty();
}

VectorWriter::VectorWriter(const QString& path, std::optional<MapPlane> plane, const QStringList& fields,
                           bool keepsHeights)
    : m_staged(path), m_driver(driverFor(path)), m_plane(std::move(plane)),
      m_keepsHeights(keepsHeights || m_driver == "DXF")
{
    const GdalSystem system = systemOf(m_plane && m_driver == "GPKG" ? m_plane->crs()->definition() : QString());
    GDAL_CALL(CPLErrorReset)();
    m_file.reset(GDAL_CALL(GDALCreate)(GDAL_CALL(GDALGetDriverByName)(m_driver), m_staged.path().toUtf8(), 0, 0, 0,
                                       GDT_Unknown, nullptr));
    requireWritten(path);

    // Nine decimals of a degree are a tenth of a millimetre.
    const std::array<const char*, 2> options{m_driver == "GeoJSON" ? "COORDINATE_PRECISION=9" : nullptr, nullptr};
    const OGRwkbGeometryType type = keepsHeights ? OGRwkbGeometryType(wkb25DBit) : wkbLineString;
    m_layer = GDAL_CALL(GDALDatasetCreateLayer)(m_file.get(), "features", system.get(), type, options.data());
    requireWritten(path);
    if (m_driver == "DXF")
        return;
    const auto addField = [this](const QString& name, OGRFieldType kind) {
        const std::unique_ptr<void, void (*)(void*)> field(GDAL_CALL(OGR_Fld_Create)(name.toUtf8(), kind),
                                                           GDAL_CALL(OGR_Fld_Destroy));
        GDAL_CALL(OGR_L_CreateField)(m_layer, field.get(), FALSE);
    };
    addField("name", OFTString);
    for (const QString& name : fields)
        addField(name, OFTReal);
    if (m_driver == "GPKG")
        GDAL_CALL(GDALDatasetStartTransaction)(m_file.get(), FALSE);
    requireWritten(path);
}

void VectorWriter::add(Shape shape, std::span<const dvec3> coordinates, const QString& name,
                       const QList<double>& numbers)
{
    OGRGeometryH geometry = GDAL_CALL(OGR_G_CreateGeometry)(shape == Shape::Point ? wkbPoint : wkbLineString);
    for (size_t index = 0; index < coordinates.size() + (shape == Shape::Ring); ++index) {
        dvec3 at = coordinates[index % coordinates.size()];
        if (m_plane && m_driver == "GeoJSON") {
            const Geodetic place = wgs84::toGeodetic(m_plane->toWorld(at));
            at = {place.longitude, place.latitude, place.height};
        }
        if (m_keepsHeights)
            GDAL_CALL(OGR_G_AddPoint)(geometry, at.x, at.y, at.z);
        else
            GDAL_CALL(OGR_G_AddPoint_2D)(geometry, at.x, at.y);
    }
    const std::unique_ptr<void, void (*)(void*)> feature(
        GDAL_CALL(OGR_F_Create)(GDAL_CALL(OGR_L_GetLayerDefn)(m_layer)), GDAL_CALL(OGR_F_Destroy));
    GDAL_CALL(OGR_F_SetGeometryDirectly)(feature.get(), geometry);

    // In DXF, the first field is the layer, and a line end would begin another record.
    static const QRegularExpression controls(R"(\p{C})");
    GDAL_CALL(OGR_F_SetFieldString)(feature.get(), 0, QString(name).replace(controls, " ").toUtf8());
    for (int index = 0; m_driver != "DXF" && index < numbers.size(); ++index) {
        if (!std::isnan(numbers[index]))
            GDAL_CALL(OGR_F_SetFieldDouble)(feature.get(), index + 1, numbers[index]);
    }
    const bool isAdded = GDAL_CALL(OGR_L_CreateFeature)(m_layer, feature.get()) == OGRERR_NONE;
    requireWritten(m_staged.finalPath());
    if (!isAdded)
        fail(unwritable(m_staged.finalPath(), qt_error_string()).message);
}

void VectorWriter::finish()
{
    if (m_driver == "GPKG")
        GDAL_CALL(GDALDatasetCommitTransaction)(m_file.get());
    m_file.reset();
    requireWritten(m_staged.finalPath());

    // The drivers of text do not notice a full disk, but then their last line is missing.
    constexpr qint64 tailBytes = 8;
    QFile written(m_staged.path());
    const QByteArray tail =
        written.open(QIODevice::ReadOnly) && written.seek(std::max<qint64>(written.size() - tailBytes, 0))
            ? written.readAll()
            : QByteArray();
    if (m_driver != "GPKG" && !tail.trimmed().endsWith(m_driver == "DXF" ? "EOF" : "]\n}"))
        fail(unwritable(m_staged.finalPath(), qt_error_string(ENOSPC)).message);
    m_staged.finish();
}

} // namespace tilescope
