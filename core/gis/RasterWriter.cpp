#include "core/gis/RasterWriter.h"

namespace tilescope {

RasterWriter::RasterWriter(const QString& path, const QString& shownPath, const Lattice& lattice, Type type)
    : m_shownPath(shownPath), m_type(type)
{
    const GdalSystem system = systemOf(lattice.plane.crs()->definition());
    const bool isColored = type == Type::Colors;
    std::vector<const char*> options{
        "TILED=YES",        "COMPRESS=DEFLATE",     "ZLEVEL=1",
        "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS", type == Type::Numbers ? "PREDICTOR=3" : "PREDICTOR=2"};
    if (isColored)
        options.append_range(std::array{"PHOTOMETRIC=RGB", "ALPHA=YES"});
    options.push_back(nullptr);
    const int bands = isColored ? 4 : 1;
    GDAL_CALL(CPLErrorReset)();
    m_file.reset(GDAL_CALL(GDALCreate)(GDAL_CALL(GDALGetDriverByName)("GTiff"), path.toUtf8(), lattice.size.x,
                                       lattice.size.y, bands, type == Type::Numbers ? GDT_Float32 : GDT_Byte,
                                       options.data()));
    requireWritten(m_shownPath);

    std::array<double, 6> affine{lattice.corner.x, lattice.step.x, 0, lattice.corner.y, 0, lattice.step.y};
    GDAL_CALL(GDALSetGeoTransform)(file(), affine.data());
    GDAL_CALL(GDALSetSpatialRef)(file(), system.get());
    const double none = isColored ? 0 : type == Type::Numbers ? noNumber : noFlag;
    for (int band = 1; band <= bands; ++band)
        GDAL_CALL(GDALSetRasterNoDataValue)(GDAL_CALL(GDALGetRasterBand)(file(), band), none);
    requireWritten(m_shownPath);
}

void RasterWriter::write(const QRect& area, const void* cells)
{
    const int cellBytes = m_type == Type::Flags ? 1 : 4;
    const int bands = m_type == Type::Colors ? 4 : 1;
    const auto transfer = GDAL_CALL(GDALDatasetRasterIO);
    std::ignore = transfer(file(), GF_Write, area.x(), area.y(), area.width(), area.height(), const_cast<void*>(cells),
                           area.width(), area.height(), m_type == Type::Numbers ? GDT_Float32 : GDT_Byte, bands,
                           nullptr, cellBytes, cellBytes * area.width(), 1);
    requireWritten(m_shownPath);
}

void RasterWriter::note(const char* key, const QString& value)
{
    GDAL_CALL(GDALSetMetadataItem)(file(), key, value.toUtf8(), nullptr);
}

void RasterWriter::close()
{
    m_file.reset();
    requireWritten(m_shownPath);
}

} // namespace tilescope
