#include "render/export/ImageSink.h"

#include "core/io/OutputFile.h"
#include "render/export/GeoTiff.h"

#include <QFileInfo>
#include <QPainter>

#include <cstdio>
#include <jpeglib.h>
#include <spng.h>
#include <tiffio.h>
#include <webp/encode.h>
#include <zlib.h>

namespace tilescope {
namespace {

constexpr int lossyQuality = 92;

/// An image file that is written row by row.
class FileSink : public ImageSink {
public:
    FileSink(const QString& path, bool hasAlpha) : m_file(path), m_hasAlpha(hasAlpha) {}

    void add(QImage rows) override
    {
        if (!m_hasAlpha) {
            QPainter painter(&rows);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            painter.fillRect(rows.rect(), Qt::white);
        }
        rows.convertTo(m_hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        for (int y = 0; y < rows.height(); ++y)
            addRow(rows.scanLine(y), size_t(rows.width()) * (m_hasAlpha ? 4 : 3));
    }

    void finish() override
    {
        close();
        m_file.finish();
    }

protected:
    virtual void addRow(uint8_t* row, size_t bytes) = 0;
    virtual void close() {}

    bool write(const void* bytes, size_t size)
    {
        return m_file.write(static_cast<const char*>(bytes), qint64(size)) == qint64(size);
    }

    OutputFile m_file;
    const bool m_hasAlpha;
};

class PngSink : public FileSink {
public:
    PngSink(const QString& path, const QSize& size, bool hasAlpha) : FileSink(path, hasAlpha)
    {
        const auto output = [](spng_ctx*, void* self, void* bytes, size_t length) {
            return static_cast<PngSink*>(self)->write(bytes, length) ? 0 : int(SPNG_IO_ERROR);
        };
        spng_ihdr header{uint32_t(size.width()), uint32_t(size.height()), 8,
                         uint8_t(hasAlpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR)};
        spng_set_png_stream(m_encoder.get(), output, this);
        spng_set_ihdr(m_encoder.get(), &header);
        // Renderings compress nearly as well this way as with the defaults, in a fifth of the time.
        spng_set_option(m_encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB);
        spng_set_option(m_encoder.get(), SPNG_IMG_COMPRESSION_STRATEGY, Z_RLE);
        m_file.require(spng_encode_image(m_encoder.get(), nullptr, 0, SPNG_FMT_PNG,
                                         SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE) == 0);
    }

private:
    void addRow(uint8_t* row, size_t bytes) override
    {
        const int status = spng_encode_row(m_encoder.get(), row, bytes);
        m_file.require(status == 0 || status == SPNG_EOI);
    }

    std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> m_encoder{spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free};
};

class JpegSink : public FileSink {
public:
    JpegSink(const QString& path, const QSize& size) : FileSink(path, false)
    {
        m_encoder.err = jpeg_std_error(&m_errors);
        jpeg_create_compress(&m_encoder);
        jpeg_mem_dest(&m_encoder, &m_output, &m_outputSize);
        m_encoder.image_width = JDIMENSION(size.width());
        m_encoder.image_height = JDIMENSION(size.height());
        m_encoder.input_components = 3;
        m_encoder.in_color_space = JCS_RGB;
        jpeg_set_defaults(&m_encoder);
        jpeg_set_quality(&m_encoder, lossyQuality, TRUE);
        jpeg_start_compress(&m_encoder, TRUE);
    }
    ~JpegSink() override
    {
        // This is what tells where the buffer has moved to.
        m_encoder.dest->term_destination(&m_encoder);
        jpeg_destroy_compress(&m_encoder);
        std::free(m_output);
    }

private:
    void addRow(uint8_t* row, size_t) override { jpeg_write_scanlines(&m_encoder, &row, 1); }
    void close() override
    {
        jpeg_finish_compress(&m_encoder);
        m_file.require(write(m_output, m_outputSize));
    }

    jpeg_compress_struct m_encoder{};
    jpeg_error_mgr m_errors{};
    unsigned char* m_output = nullptr;
    unsigned long m_outputSize = 0;
};

class TiffSink : public FileSink {
public:
    TiffSink(const QString& path, const QSize& size, bool hasAlpha) : FileSink(path, hasAlpha)
    {
        TIFFSetErrorHandler(nullptr);
        const auto transfer = [](thandle_t self, void* bytes, tmsize_t length) -> tmsize_t {
            return static_cast<TiffSink*>(self)->write(bytes, size_t(length)) ? length : -1;
        };
        const auto seek = [](thandle_t handle, toff_t offset, int whence) {
            OutputFile* file = &static_cast<TiffSink*>(handle)->m_file;
            const qint64 position = qint64(offset) + (whence == SEEK_END   ? file->size()
                                                      : whence == SEEK_CUR ? file->pos()
                                                                           : 0);
            return toff_t(file->seek(position) ? position : -1);
        };
        m_tiff.reset(TIFFClientOpen(
            "", "w", this, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, transfer, seek,
            [](thandle_t) { return 0; },
            [](thandle_t self) { return toff_t(static_cast<TiffSink*>(self)->m_file.size()); }, nullptr, nullptr));
        m_file.require(bool(m_tiff));
        const std::pair<uint32_t, int> fields[]{{TIFFTAG_IMAGEWIDTH, size.width()},
                                                {TIFFTAG_IMAGELENGTH, size.height()},
                                                {TIFFTAG_BITSPERSAMPLE, 8},
                                                {TIFFTAG_SAMPLESPERPIXEL, hasAlpha ? 4 : 3},
                                                {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                                {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
                                                {TIFFTAG_ROWSPERSTRIP, 32},
                                                {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
                                                {TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL},
                                                {TIFFTAG_ZIPQUALITY, 2}};
        for (const auto& [tag, value] : fields)
            TIFFSetField(m_tiff.get(), tag, value);
        if (const uint16_t kind = EXTRASAMPLE_UNASSALPHA; hasAlpha)
            TIFFSetField(m_tiff.get(), TIFFTAG_EXTRASAMPLES, 1, &kind);
    }

    void georeference(const MapGrid& grid) override { m_file.require(addGeoTiffTags(m_tiff.get(), grid)); }

private:
    void addRow(uint8_t* row, size_t) override { m_file.require(TIFFWriteScanline(m_tiff.get(), row, m_rows++) == 1); }
    void close() override
    {
        m_file.require(TIFFFlush(m_tiff.get()));
        m_tiff.reset();
    }

    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
    uint32_t m_rows = 0;
};

/// The format has no way to be written in parts.
class WebpSink : public FileSink {
public:
    WebpSink(const QString& path, const QSize& size, bool hasAlpha) : FileSink(path, hasAlpha), m_size(size)
    {
        if (std::max(size.width(), size.height()) > WEBP_MAX_DIMENSION ||
            qint64(size.width()) * size.height() > 8192 * 8192)
            fail(Tr::tr("%1 cannot be written: %2")
                     .arg(path, Tr::tr("it is too large for WebP; use PNG, JPEG or TIFF")));
    }

private:
    void addRow(uint8_t* row, size_t bytes) override
    {
        m_pixels.insert(m_pixels.end(), row, row + bytes);
        if (m_pixels.size() == bytes * size_t(m_size.height()))
            encode();
    }
    void encode()
    {
        uint8_t* output = nullptr;
        const size_t bytes = (m_hasAlpha ? WebPEncodeRGBA : WebPEncodeRGB)(
            m_pixels.data(), m_size.width(), m_size.height(), int(m_pixels.size() / size_t(m_size.height())),
            lossyQuality, &output);
        const bool isWritten = bytes > 0 && write(output, bytes);
        WebPFree(output);
        m_file.require(isWritten);
    }

    QSize m_size;
    std::vector<uint8_t> m_pixels;
};

} // namespace

MemorySink::MemorySink(const QSize& size) : image(size, QImage::Format_RGBA8888_Premultiplied)
{
    if (image.isNull())
        throw std::bad_alloc();
}

void MemorySink::add(QImage band)
{
    std::memcpy(image.scanLine(std::exchange(m_rows, m_rows + band.height())), band.constBits(),
                size_t(band.sizeInBytes()));
}

bool isImageFileName(const QString& path)
{
    return QStringList{"png", "jpg", "jpeg", "webp", "tif", "tiff"}.contains(QFileInfo(path).suffix().toLower());
}

bool isPdfFileName(const QString& path)
{
    return path.endsWith(".pdf", Qt::CaseInsensitive);
}

bool isTiffFileName(const QString& path)
{
    return isImageFileName(path) && QFileInfo(path).suffix().startsWith("tif", Qt::CaseInsensitive);
}

std::unique_ptr<ImageSink> createImageFile(const QString& path, const QSize& size, bool hasAlpha)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!isImageFileName(path))
        fail(Tr::tr("%1 cannot be written: %2").arg(path, Tr::tr("the name must end in .png, .jpg, .webp or .tif")));
    if (suffix == "png")
        return std::make_unique<PngSink>(path, size, hasAlpha);
    if (suffix == "webp")
        return std::make_unique<WebpSink>(path, size, hasAlpha);
    if (isTiffFileName(path))
        return std::make_unique<TiffSink>(path, size, hasAlpha);
    return std::make_unique<JpegSink>(path, size);
}

} // namespace tilescope
