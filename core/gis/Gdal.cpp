#include "core/gis/Gdal.h"

#include "core/base/Limits.h"
#include "core/io/OutputFile.h"

#include <QFileInfo>
#include <QLibrary>

#include <cpl_conv.h>

namespace tilescope {
namespace {

class GdalLibrary {
public:
    GdalLibrary()
    {
        typed<decltype(CPLSetErrorHandler)>("CPLSetErrorHandler")(
            typed<decltype(CPLQuietErrorHandler)>("CPLQuietErrorHandler"));
        const auto configure = typed<decltype(CPLSetConfigOption)>("CPLSetConfigOption");
        // A file beside a raster may name others by their address. No address equals this one.
        configure("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
        configure("GTIFF_REPORT_COMPD_CS", "YES");
        configure("DXF_CLOSED_LINE_AS_POLYGON", "YES");
        // It is outside the budget, and by default a twentieth of the machine's memory.
        constexpr size_t cacheBytes = 64 * limits::mebibyte;
        typed<decltype(GDALSetCacheMax64)>("GDALSetCacheMax64")(cacheBytes);
        for (const char* driver : {"GDALRegister_GTiff", "RegisterOGRGeoPackage", "RegisterOGRShape",
                                   "RegisterOGRLIBKML", "RegisterOGRDXF", "RegisterOGRGeoJSON"})
            resolve(driver)();
    }

    QFunctionPointer resolve(const char* name)
    {
        const QFunctionPointer function = m_library.resolve(name);
        if (!function)
            fail(Tr::tr("the GDAL library cannot be loaded: %1").arg(m_library.errorString()));
        return function;
    }

private:
    template <typename Function>
    Function* typed(const char* name)
    {
        return reinterpret_cast<Function*>(resolve(name));
    }

    QLibrary m_library{"gdal", TILESCOPE_GDAL_ABI};
};

} // namespace

QFunctionPointer gdalFunction(const char* name)
{
    static GdalLibrary library;
    return library.resolve(name);
}

QString gdalError()
{
    const QString message = QString::fromUtf8(GDAL_CALL(CPLGetLastErrorMsg)()).simplified();
    return message.isEmpty() ? Tr::tr("it is damaged") : message;
}

GdalFile ownedByGdal(GDALDatasetH file)
{
    return {file, [](void* opened) { GDAL_CALL(GDALClose)(opened); }};
}

GdalSystem systemOf(const QString& definition)
{
    GdalSystem system(nullptr, [](void* made) { GDAL_CALL(OSRRelease)(OGRSpatialReferenceH(made)); });
    if (definition.isEmpty())
        return system;
    system.reset(GDAL_CALL(OSRNewSpatialReference)(nullptr));
    GDAL_CALL(OSRSetAxisMappingStrategy)(system.get(), OAMS_TRADITIONAL_GIS_ORDER);
    if (GDAL_CALL(OSRSetFromUserInput)(system.get(), definition.toUtf8()) != OGRERR_NONE)
        fail(gdalError());
    return system;
}

void requireWritten(const QString& path)
{
    const bool hasFailed = GDAL_CALL(CPLGetLastErrorType)() >= CE_Failure;
    const QString cause = hasFailed ? gdalError() : QString();
    GDAL_CALL(CPLErrorReset)();
    if (hasFailed)
        fail(unwritable(path, cause).message);
}

GdalFile openWithGdal(const QString& path, unsigned kind)
{
    // Only a file that is there, so that no name is taken for one of GDAL's virtual ones.
    const QByteArray name = QFileInfo(path).canonicalFilePath().toUtf8();
    GDAL_CALL(CPLErrorReset)();
    // GeoJSON is only written through GDAL, which would follow the links in one.
    const std::array<const char*, 6> drivers{"GTiff", "GPKG", "ESRI Shapefile", "LIBKML", "DXF", nullptr};
    GdalFile file = ownedByGdal(
        GDAL_CALL(GDALOpenEx)(name, kind | GDAL_OF_READONLY | GDAL_OF_VERBOSE_ERROR, drivers.data(), nullptr, nullptr));
    if (!file)
        fail(gdalError());
    return file;
}

QString definitionOf(OGRSpatialReferenceH system)
{
    if (!system || GDAL_CALL(OSRIsLocal)(system))
        return {};
    // GeoPackage has systems that stand for none.
    if (QByteArray(GDAL_CALL(OSRGetName)(system)).startsWith("Undefined"))
        return {};
    const QByteArray authority = GDAL_CALL(OSRGetAuthorityName)(system, nullptr);
    const QByteArray code = GDAL_CALL(OSRGetAuthorityCode)(system, nullptr);
    if (authority == "EPSG")
        return "EPSG:" + code;
    char* text = nullptr;
    const std::array<const char*, 2> options{"FORMAT=WKT2", nullptr};
    GDAL_CALL(OSRExportToWktEx)(system, &text, options.data());
    QString definition = text;
    GDAL_CALL(VSIFree)(text);
    return definition;
}

} // namespace tilescope
