#include "core/gis/RasterFile.h"

#include "core/gis/Gdal.h"

namespace tilescope {

class RasterFile::Reader {
public:
    explicit Reader(const QString& path) : m_file(openWithGdal(path, GDAL_OF_RASTER)) {}

    GDALDatasetH file() const { return m_file.get(); }
    int bandCount() const { return GDAL_CALL(GDALGetRasterCount)(file()); }
    GDALRasterBandH band(int number) const { return GDAL_CALL(GDALGetRasterBand)(file(), number); }

    static std::vector<float> read(GDALRasterBandH from, const QRect& window, const QSize& shrunk, bool averages)
    {
        GDALRasterIOExtraArg how;
        INIT_RASTERIO_EXTRA_ARG(how);
        // Without overviews, a mean over a large window would go through all its pixels.
        constexpr int mostAveraged = 4;
        const bool isAffordable =
            window.width() <= mostAveraged * shrunk.width() || GDAL_CALL(GDALGetOverviewCount)(from) > 0;
        how.eResampleAlg = averages && isAffordable ? GRIORA_Average : GRIORA_NearestNeighbour;
        std::vector<float> values(size_t(shrunk.width()) * size_t(shrunk.height()));
        const auto readWindow = GDAL_CALL(GDALRasterIOEx);
        if (readWindow(from, GF_Read, window.x(), window.y(), window.width(), window.height(), values.data(),
                       shrunk.width(), shrunk.height(), GDT_Float32, 0, 0, &how) != CE_None)
            fail(gdalError());
        return values;
    }

    /// 0 where the band has no data. Empty where it has data everywhere.
    static std::vector<float> maskOf(GDALRasterBandH of, const QRect& window, const QSize& shrunk)
    {
        if (GDAL_CALL(GDALGetMaskFlags)(of) & GMF_ALL_VALID)
            return {};
        return read(GDAL_CALL(GDALGetMaskBand)(of), window, shrunk, false);
    }

private:
    GdalFile m_file;
};

template <typename Work>
auto RasterFile::withReader(Work&& work) const
{
    std::unique_ptr<Reader> reader;
    if (const std::lock_guard lock(m_mutex); !m_idle.empty()) {
        reader = std::move(m_idle.back());
        m_idle.pop_back();
    }
    if (!reader)
        reader = std::make_unique<Reader>(m_path);
    auto result = work(*reader);
    const std::lock_guard lock(m_mutex);
    m_idle.push_back(std::move(reader));
    return result;
}

RasterFile::RasterFile(const QString& path) : m_path(path)
{
    const Reader& reader = *m_idle.emplace_back(std::make_unique<Reader>(path));
    std::array<double, 6> affine{};
    if (reader.bandCount() == 0 || GDAL_CALL(GDALGetGeoTransform)(reader.file(), affine.data()) != CE_None)
        fail(Tr::tr("the TIFF does not say where it lies; it needs GeoTIFF tags or a world file"));
    m_toMap = {dvec2(affine[1], affine[4]), dvec2(affine[2], affine[5]), dvec2(affine[0], affine[3])};
    m_size = {GDAL_CALL(GDALGetRasterXSize)(reader.file()), GDAL_CALL(GDALGetRasterYSize)(reader.file())};
    m_crs = definitionOf(GDAL_CALL(GDALGetSpatialRef)(reader.file()));

    GDALRasterBandH first = reader.band(1);
    const bool isBytes = GDAL_CALL(GDALGetRasterDataType)(first) == GDT_Byte;
    const bool hasPalette = GDAL_CALL(GDALGetRasterColorTable)(first);
    const auto noted = [&](const char* key) {
        return QString(GDAL_CALL(GDALGetMetadataItem)(reader.file(), key, nullptr));
    };
    m_valueColors = ValueColors::of(noted(ValueColors::kindKey), noted(ValueColors::rangeKey).toDouble(),
                                    noted(ValueColors::unitKey));
    m_holdsHeights = !m_valueColors && reader.bandCount() < 3 && !isBytes && !hasPalette;
    m_hasOverviews = GDAL_CALL(GDALGetOverviewCount)(first) > 0;
    // Cameras and satellites use 11 to 16 bits of a word, or a float up to 1.
    for (int number = 1; number <= 3 && !isBytes && reader.bandCount() >= 3; ++number) {
        std::array<double, 2> range{};
        GDAL_CALL(GDALComputeRasterMinMax)(reader.band(number), TRUE, range.data());
        m_white = std::max(number == 1 ? 1e-6F : m_white, float(range[1]));
    }
}

RasterFile::~RasterFile() = default;

std::vector<float> RasterFile::heightsOf(const QRect& window, const QSize& shrunk) const
{
    // Deeper than any sea and higher than any peak, in feet too. Such values mark gaps in files that do not say so.
    constexpr float farthest = 32'000;
    constexpr float usualGap = -9999;
    return withReader([&](const Reader& reader) {
        GDALRasterBandH band = reader.band(1);
        std::vector<float> heights = Reader::read(band, window, shrunk, false);
        const std::vector<float> mask = Reader::maskOf(band, window, shrunk);
        const double scale = GDAL_CALL(GDALGetRasterScale)(band, nullptr);
        const double offset = GDAL_CALL(GDALGetRasterOffset)(band, nullptr);
        for (size_t index = 0; index < heights.size(); ++index) {
            const auto height = float(heights[index] * scale + offset);
            const bool isGap =
                (!mask.empty() && mask[index] == 0) || !(std::abs(height) < farthest) || height == usualGap;
            heights[index] = isGap ? NAN : height;
        }
        return heights;
    });
}

QImage RasterFile::colorsOf(const QRect& window, const QSize& shrunk) const
{
    if (m_valueColors) {
        QImage picture(shrunk, QImage::Format_RGBA8888);
        uint8_t* pixel = picture.bits();
        for (const float value : heightsOf(window, shrunk))
            pixel = std::ranges::copy(m_valueColors->at(value), pixel).out;
        return picture;
    }
    return withReader([&](const Reader& reader) {
        GDALColorTableH palette = GDAL_CALL(GDALGetRasterColorTable)(reader.band(1));
        const bool isColored = reader.bandCount() >= 3;
        // With a value for no data, a pixel is a gap only where all its bands have it.
        const bool masksEachBand = isColored && GDAL_CALL(GDALGetMaskFlags)(reader.band(1)) == GMF_NODATA;
        QImage picture(shrunk, QImage::Format_RGBA8888);
        picture.fill(0);
        uint8_t* pixels = picture.bits();
        for (int channel = 0; channel < (isColored ? 3 : 1); ++channel) {
            GDALRasterBandH band = reader.band(channel + 1);
            const std::vector<float> values = Reader::read(band, window, shrunk, !palette);
            const bool setsAlpha = channel == 0 || masksEachBand;
            const std::vector<float> mask = setsAlpha ? Reader::maskOf(band, window, shrunk) : std::vector<float>();
            for (size_t index = 0; index < values.size(); ++index) {
                uint8_t* pixel = pixels + 4 * index;
                const auto value =
                    uint8_t(values[index] > 0 ? std::min(values[index] * 255 / m_white + 0.5F, 255.0F) : 0);
                std::fill_n(pixel + channel, isColored ? 1 : 3, value);
                if (setsAlpha)
                    pixel[3] = std::max(pixel[3], uint8_t(mask.empty() ? 255 : std::min(mask[index], 255.0F)));
                if (const GDALColorEntry* entry =
                        palette ? GDAL_CALL(GDALGetColorEntry)(palette, int(values[index])) : nullptr)
                    std::ranges::copy(std::array{entry->c1, entry->c2, entry->c3, std::min<short>(entry->c4, pixel[3])},
                                      pixel);
            }
        }
        return picture;
    });
}

} // namespace tilescope
