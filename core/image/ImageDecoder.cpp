#include "core/image/ImageDecoder.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"
#include "core/image/Ktx2.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <spng.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include <bit>

namespace tilescope {
namespace {

enum class Format { Jpeg, Png, Webp, Ktx2, Other };

using JpegDecoder = std::unique_ptr<void, decltype(&tjDestroy)>;
using PngDecoder = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

Format formatOf(const Bytes& file)
{
    if (file.startsWith("\xff\xd8"))
        return Format::Jpeg;
    if (file.startsWith("\x89PNG"))
        return Format::Png;
    if (file.startsWith("RIFF"))
        return Format::Webp;
    if (file.startsWith("\xabKTX 20"))
        return Format::Ktx2;
    // glTF 1.0 also allows these two.
    if (file.startsWith("GIF8") || file.startsWith("BM"))
        return Format::Other;
    if (file.startsWith("\xabKTX 11") || file.startsWith("Hx"))
        fail(Tr::tr("%1 images").arg(file.startsWith("Hx") ? "CRN" : "KTX1"), Failure::Kind::Unsupported);
    fail(Tr::tr("the image is not JPEG, PNG, WebP or KTX2"));
}

[[noreturn]] void failDamaged(const char* format, const QString& cause = {})
{
    fail(Tr::tr("the %1 image is damaged or cut short").arg(format) + (cause.isEmpty() ? "" : " (" + cause + ')'));
}

PngDecoder openPng(const Bytes& file)
{
    PngDecoder decoder(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(decoder.get(), file.data(), file.size());
    return decoder;
}

/// In place. JPEG stores inks as Adobe does, with 255 for none.
void convertInks(uint8_t* pixels, size_t count)
{
    for (uint8_t* pixel = pixels; pixel != pixels + 4 * count; pixel += 4) {
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = uint8_t((pixel[channel] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
}

/// JPEG can leave out up to three levels while decoding.
void decodeJpeg(const Bytes& stored, const ivec2& size, uint8_t* rgba)
{
    // Some writers leave out the closing marker. With it added, only a file that lacks pixels ends too early.
    constexpr const char* closingMarker = "\xff\xd9";
    const Bytes file = stored.text().ends_with(closingMarker) ? stored : Bytes(stored.toByteArray() + closingMarker);

    const JpegDecoder decoder(tjInitDecompress(), tjDestroy);
    int ignored = 0;
    int colors = TJCS_RGB;
    tjDecompressHeader3(decoder.get(), file.data(), file.size(), &ignored, &ignored, &ignored, &colors);
    const bool hasInks = colors == TJCS_CMYK || colors == TJCS_YCCK;
    if (tjDecompress2(decoder.get(), file.data(), file.size(), rgba, size.x, 0, size.y, hasInks ? TJPF_CMYK : TJPF_RGBA,
                      TJFLAG_LIMITSCANS) != 0) {
        // Stray bytes between markers are a warning and harmless; a cut file is only a warning too.
        const QString cause = tjGetErrorStr2(decoder.get());
        if (tjGetErrorCode(decoder.get()) == TJERR_FATAL || cause.contains("premature", Qt::CaseInsensitive))
            failDamaged("JPEG", cause);
    }
    if (hasInks)
        convertInks(rgba, size_t(size.x) * size_t(size.y));
}

void decodePixels(const Bytes& file, const ivec2& size, uint8_t* rgba)
{
    const size_t bytes = size_t(size.x) * size_t(size.y) * 4;
    switch (formatOf(file)) {
    case Format::Jpeg: return decodeJpeg(file, size, rgba);
    case Format::Ktx2: return decodeKtx2(file, rgba);
    case Format::Png:
        if (const int error = spng_decode_image(openPng(file).get(), rgba, bytes, SPNG_FMT_RGBA8, SPNG_DECODE_TRNS))
            failDamaged("PNG", spng_strerror(error));
        return;
    case Format::Webp:
        if (!WebPDecodeRGBAInto(file.data(), file.size(), rgba, bytes, size.x * 4))
            failDamaged("WebP");
        return;
    case Format::Other:
        const QImage image = QImage::fromData(file.toByteArray()).convertToFormat(QImage::Format_RGBA8888);
        if (image.size() != QSize(size.x, size.y))
            failDamaged("GIF/BMP");
        std::memcpy(rgba, image.constBits(), bytes);
    }
}

/// A 2 × 2 box filter. from and to may be the same memory.
void halve(const uint8_t* from, const ivec2& fromSize, uint8_t* to, const ivec2& toSize)
{
    const size_t rowBytes = size_t(fromSize.x) * 4;
    const size_t nextColumn = fromSize.x > 1 ? 4 : 0;
    for (size_t y = 0; y < size_t(toSize.y); ++y) {
        const uint8_t* upper = from + 2 * y * rowBytes;
        const uint8_t* lower = fromSize.y > 1 ? upper + rowBytes : upper;
        for (size_t x = 0; x < size_t(toSize.x); ++x, to += 4) {
            // Two channels at a time, each with eight bits of headroom.
            uint32_t even = 0x00020002;
            uint32_t odd = 0x00020002;
            for (const uint8_t* texel :
                 {upper + 8 * x, upper + 8 * x + nextColumn, lower + 8 * x, lower + 8 * x + nextColumn}) {
                even += loadUnaligned<uint32_t>(texel) & 0x00ff00ff;
                odd += loadUnaligned<uint32_t>(texel) >> 8 & 0x00ff00ff;
            }
            const uint32_t mean = (even >> 2 & 0x00ff00ff) | (odd << 6 & 0xff00ff00);
            std::memcpy(to, &mean, 4);
        }
    }
}

int levelsOfSize(const ivec2& size)
{
    return int(std::bit_width(unsigned(std::max(size.x, size.y))));
}

/// Fills the coarser levels from the first, and gives the image its pixels.
void finishLevels(Image& image, const std::shared_ptr<uint8_t[]>& pixels)
{
    for (int level = 1; level < image.levels; ++level) {
        halve(pixels.get() + image.levelOffset(level - 1), image.levelSize(level - 1),
              pixels.get() + image.levelOffset(level), image.levelSize(level));
    }
    image.pixels = Bytes(pixels, pixels.get(), image.levelOffset(image.levels));
}

int levelsPast(size_t bytes, size_t room)
{
    int levels = 0;
    for (; bytes > room; bytes /= 4)
        ++levels;
    return levels;
}

} // namespace

ivec2 imageSizeOf(const Bytes& file)
{
    glm::i64vec2 size(0);
    ivec2 read(0);
    switch (formatOf(file)) {
    case Format::Jpeg: {
        int ignored = 0;
        tjDecompressHeader3(JpegDecoder(tjInitDecompress(), tjDestroy).get(), file.data(), file.size(), &read.x,
                            &read.y, &ignored, &ignored);
        size = read;
        break;
    }
    case Format::Png: {
        spng_ihdr header{};
        spng_get_ihdr(openPng(file).get(), &header);
        size = {header.width, header.height};
        break;
    }
    case Format::Webp:
        WebPGetInfo(file.data(), file.size(), &read.x, &read.y);
        size = read;
        break;
    case Format::Ktx2: size = {file.read<uint32_t>(20), file.read<uint32_t>(24)}; break;
    case Format::Other: {
        QBuffer buffer;
        buffer.setData(file.toByteArray());
        const QSize stated = QImageReader(&buffer).size();
        size = {stated.width(), stated.height()};
    }
    }
    if (size.x <= 0 || size.y <= 0)
        fail(Tr::tr("the image's header is damaged"));
    limits::enforce(size_t(std::max(size.x, size.y)), limits::imageSide, Tr::tr("the image's side"));
    return size;
}

size_t decodedBytes(const ivec2& size, int skippedLevels)
{
    constexpr size_t bytesPerTexel = 6;
    return size_t(size.x) * size_t(size.y) * bytesPerTexel >> std::min(2 * skippedLevels, 63);
}

int levelsPastBudget(const ivec2& size, size_t budget)
{
    return levelsPast(decodedBytes(size, 0), budget / 4);
}

int levelsPastBudgetTogether(size_t bytes, size_t budget)
{
    return levelsPast(bytes, budget / 4 * 3);
}

std::shared_ptr<Image> decodeImage(const Bytes& file, const ImageRequest& request,
                                   const std::shared_ptr<MemoryLedger>& ledger)
{
    auto image = std::make_shared<Image>();
    image->sourceSize = imageSizeOf(file);
    image->isOpaque = formatOf(file) == Format::Jpeg;
    const int skippedByCodec = image->isOpaque ? std::min(request.skippedLevels, 3) : 0;
    ivec2 decodedSize = (image->sourceSize + (1 << skippedByCodec) - 1) >> skippedByCodec;
    image->size = glm::max(decodedSize >> (request.skippedLevels - skippedByCodec), 1);
    image->levels = request.mipLevels ? levelsOfSize(image->size) : 1;

    const size_t bytes = image->levelOffset(image->levels);
    image->skippedLevels = request.skippedLevels;
    image->source = request.keepsSource ? file.detached() : Bytes();
    image->sourceCharge = Charge(ledger, image->source.size());
    image->charge = Charge(ledger, bytes);
    const std::shared_ptr<uint8_t[]> pixels(new uint8_t[bytes]);
    if (decodedSize == image->size) {
        decodePixels(file, decodedSize, pixels.get());
    } else {
        const size_t scratchBytes = size_t(decodedSize.x) * size_t(decodedSize.y) * 4;
        const Charge scratchCharge(ledger, scratchBytes);
        const std::unique_ptr<uint8_t[]> scratch(new uint8_t[scratchBytes]);
        decodePixels(file, decodedSize, scratch.get());
        for (; decodedSize != image->size; decodedSize = glm::max(decodedSize / 2, 1))
            halve(scratch.get(), decodedSize, scratch.get(), glm::max(decodedSize / 2, 1));
        std::memcpy(pixels.get(), scratch.get(), image->levelOffset(1));
    }
    finishLevels(*image, pixels);
    return image;
}

std::shared_ptr<Image> imageOfPixels(const ivec2& size, const uint8_t* rgba,
                                     const std::shared_ptr<MemoryLedger>& ledger)
{
    auto image = std::make_shared<Image>();
    image->size = image->sourceSize = size;
    image->levels = levelsOfSize(size);
    image->charge = Charge(ledger, image->levelOffset(image->levels));
    const std::shared_ptr<uint8_t[]> pixels(new uint8_t[image->charge.bytes()]);
    std::memcpy(pixels.get(), rgba, image->levelOffset(1));
    finishLevels(*image, pixels);
    return image;
}

} // namespace tilescope
