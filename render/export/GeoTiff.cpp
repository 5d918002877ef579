#include "render/export/GeoTiff.h"

#include <tiffio.h>

namespace tilescope {
namespace {

// The numbers are those of OGC GeoTIFF 1.1.
enum Tag : uint16_t {
    PixelScale = 33550,
    Tiepoint = 33922,
    Transformation = 34264,
    KeyDirectory = 34735,
    KeyDoubles = 34736,
    KeyText = 34737
};
enum Key : uint16_t {
    ModelType = 1024,
    RasterType = 1025,
    GeodeticCrs = 2048,
    ProjectedCrs = 3072,
    ProjectedCitation = 3073,
    Projection = 3074,
    ProjectionMethod = 3075,
    LinearUnits = 3076,
    FalseEasting = 3082,
    FalseNorthing = 3083,
    CenterLongitude = 3088,
    CenterLatitude = 3089
};
enum Value : uint16_t {
    Projected = 1,
    PixelIsArea = 1,
    Orthographic = 21,
    Wgs84 = 4326,
    Metre = 9001,
    UserDefined = 32767
};

/// Keys must be added in ascending order.
struct Keys {
    std::vector<uint16_t> directory{1, 1, 0, 0}; ///< Three versions and the number of keys, then four numbers for each.
    std::vector<double> doubles;
    QByteArray text;

    void addCode(Key key, int code) { add(key, 0, 1, size_t(code)); }
    void addNumber(Key key, double number)
    {
        add(key, KeyDoubles, 1, doubles.size());
        doubles.push_back(number);
    }
    void addText(Key key, const QByteArray& words)
    {
        add(key, KeyText, size_t(words.size()) + 1, size_t(text.size()));
        text += words + '|';
    }
    void add(Key key, uint16_t tag, size_t count, size_t value)
    {
        directory.insert(directory.end(), {key, tag, uint16_t(count), uint16_t(value)});
        ++directory[3];
    }
};

Keys keysOf(const MapGrid& grid)
{
    const int code = grid.crs && grid.crs->epsgCode() < UserDefined ? grid.crs->epsgCode() : 0;
    Keys keys;
    if (grid.crs || grid.center)
        keys.addCode(ModelType, code || grid.center ? Projected : UserDefined);
    keys.addCode(RasterType, PixelIsArea);
    if (code) {
        keys.addCode(ProjectedCrs, code);
    } else if (grid.crs) {
        // How GDAL and ArcGIS carry a system that has no code.
        keys.addText(ProjectedCitation, "ESRI PE String = " + grid.crs->wkt());
    } else if (grid.center) {
        keys.addCode(GeodeticCrs, Wgs84);
        keys.addCode(ProjectedCrs, UserDefined);
        keys.addCode(Projection, UserDefined);
        keys.addCode(ProjectionMethod, Orthographic);
        keys.addCode(LinearUnits, Metre);
        keys.addNumber(FalseEasting, 0);
        keys.addNumber(FalseNorthing, 0);
        keys.addNumber(CenterLongitude, grid.center->longitude);
        keys.addNumber(CenterLatitude, grid.center->latitude);
    }
    return keys;
}

} // namespace

bool addGeoTiffTags(tiff* file, const MapGrid& grid)
{
    const auto declare = [file](Tag tag, TIFFDataType type) {
        static char name[] = "GeoTIFF";
        const bool takesCount = type != TIFF_ASCII;
        const TIFFFieldInfo field{tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, true, takesCount, name};
        return TIFFMergeFieldInfo(file, &field, 1) == 0;
    };
    const auto setDoubles = [&](Tag tag, const std::vector<double>& numbers) {
        return numbers.empty() ||
               (declare(tag, TIFF_DOUBLE) && TIFFSetField(file, tag, int(numbers.size()), numbers.data()));
    };

    const auto& [corner, across, down] = std::tie(grid.corner, grid.across, grid.down);
    const bool isPlain = !grid.isRotated() && across.x > 0 && down.y < 0;
    const bool isPlaced = isPlain ? setDoubles(PixelScale, {across.x, -down.y, 0}) &&
                                        setDoubles(Tiepoint, {0, 0, 0, corner.x, corner.y, 0})
                                  : setDoubles(Transformation, {across.x, down.x, 0, corner.x, across.y, down.y, 0,
                                                                corner.y, 0, 0, 0, 0, 0, 0, 0, 1});
    const Keys keys = keysOf(grid);
    return isPlaced && declare(KeyDirectory, TIFF_SHORT) &&
           TIFFSetField(file, KeyDirectory, int(keys.directory.size()), keys.directory.data()) &&
           setDoubles(KeyDoubles, keys.doubles) &&
           (keys.text.isEmpty() ||
            (declare(KeyText, TIFF_ASCII) && TIFFSetField(file, KeyText, keys.text.constData())));
}

} // namespace tilescope
