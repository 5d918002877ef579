#pragma once

#include "core/geo/Lattice.h"
#include "core/gis/Gdal.h"

namespace tilescope {

/// Writes a tiled GeoTIFF, a rectangle at a time. Everything throws a Failure.
class RasterWriter {
public:
    enum class Type { Numbers, Flags, Colors };

    static constexpr float noNumber = -9999;
    static constexpr uint8_t noFlag = 255;

    /// Failures name shownPath.
    RasterWriter(const QString& path, const QString& shownPath, const Lattice& lattice, Type type);

    /// The area's cells, in rows: floats, bytes, or four bytes each.
    void write(const QRect& area, const void* cells);
    void note(const char* key, const QString& value);
    /// For GDAL to read back.
    GDALDatasetH file() const { return m_file.get(); }
    void close();

private:
    const QString m_shownPath;
    const Type m_type;
    GdalFile m_file = ownedByGdal(nullptr);
};

} // namespace tilescope
