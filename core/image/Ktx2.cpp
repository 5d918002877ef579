#include "core/image/Ktx2.h"

#include "core/base/Limits.h"
#include "core/base/Result.h"
#include "core/image/Etc1s.h"
#include "core/image/Uastc.h"
#include "core/io/Inflate.h"

namespace tilescope {
namespace {

/// The start of a file, up to the first entry of the level index. That entry is there even when levelCount is 0.
struct Header {
    std::array<char, 12> identifier;
    uint32_t vkFormat, typeSize;
    uint32_t width, height, depth;
    uint32_t layerCount, faceCount, levelCount;
    uint32_t supercompression;
    uint32_t descriptorOffset, descriptorLength;
    uint32_t keyValueOffset, keyValueLength;
    uint64_t globalDataOffset, globalDataLength;
    uint64_t levelOffset, levelLength, levelInflatedLength;
};
static_assert(sizeof(Header) == 104);

/// The start of BasisLZ's global data, up to the description of the first image.
struct BasisLzHeader {
    uint16_t endpointCount, selectorCount;
    uint32_t endpointsLength, selectorsLength, tablesLength, extensionLength;
    uint32_t imageFlags;
    uint32_t colorOffset, colorLength;
    uint32_t alphaOffset, alphaLength;
};
static_assert(sizeof(BasisLzHeader) == 40);

enum Supercompression : uint32_t { None, BasisLz, Zstandard, Zlib };
enum ColorModel : uint8_t { Etc1s = 163, Uastc = 166, UastcHdr = 167 };
enum ChannelType : uint8_t { Etc1sGgg = 4, UastcRrrg = 5, UastcRg = 6 };

[[noreturn]] void failUnsupported(const QString& format)
{
    fail(format, Failure::Kind::Unsupported);
}

QString vkFormatName(uint32_t vkFormat)
{
    struct Family {
        uint32_t first, last;
        const char* name;
    };
    constexpr std::array<Family, 5> families{
        {{70, 97, "16-bit"}, {98, 109, "32-bit"}, {131, 146, "BC"}, {147, 156, "ETC2/EAC"}, {157, 184, "ASTC"}}};
    for (const Family& family : families) {
        if (vkFormat >= family.first && vkFormat <= family.last)
            return QStringLiteral("vkFormat %1 (%2)").arg(vkFormat).arg(QLatin1String(family.name));
    }
    return QStringLiteral("vkFormat %1").arg(vkFormat);
}

/// Of the UNORM and SRGB formats with a byte for each channel; 0 for any other format.
size_t plainChannelCount(uint32_t vkFormat)
{
    constexpr std::array<uint32_t, 4> unormFormats{9, 16, 23, 37};
    constexpr uint32_t srgbOffset = 6;
    for (size_t i = 0; i < unormFormats.size(); ++i) {
        if (vkFormat == unormFormats[i] || vkFormat == unormFormats[i] + srgbOffset)
            return i + 1;
    }
    return 0;
}

/// The first layer, face and depth slice of the largest level.
Bytes firstImage(const Header& header, const Bytes& level, size_t imageBytes)
{
    if (header.supercompression == None)
        return level.slice(0, imageBytes);
    if (header.supercompression == Zlib)
        failUnsupported(Tr::tr("KTX2 images with zlib supercompression"));
    if (header.supercompression != Zstandard)
        failUnsupported(Tr::tr("KTX2 images with supercompression scheme %1").arg(header.supercompression));

    size_t levelBytes = imageBytes;
    for (const uint32_t count : {header.layerCount, header.faceCount, header.depth}) {
        levelBytes *= std::max(count, 1u);
        limits::enforce(levelBytes, limits::inflatedBytes, Tr::tr("the inflated size"));
    }
    // Zstandard needs 4 bytes for every 128 KiB, so a small file cannot make us allocate much.
    constexpr size_t highestRatio = 32768;
    if (levelBytes / highestRatio > level.size())
        fail(Tr::tr("the Zstandard data is damaged or cut short"));
    return unzstd(level, levelBytes).slice(0, imageBytes);
}

Etc1sStreams etc1sStreams(const Bytes& globalData, const Bytes& level)
{
    const auto header = globalData.read<BasisLzHeader>(0);
    constexpr uint32_t predictedFrame = 2;
    if (header.imageFlags & predictedFrame)
        fail(Tr::tr("the first ETC1S image refers to an earlier frame"));

    // The codebooks end the global data; finding them from there saves counting the images described before them.
    const size_t selectorsOffset = header.endpointsLength;
    const size_t tablesOffset = selectorsOffset + header.selectorsLength;
    const size_t codebooksLength = tablesOffset + header.tablesLength + header.extensionLength;
    globalData.require(sizeof(header), codebooksLength);
    const Bytes codebooks = globalData.from(globalData.size() - codebooksLength);
    return {header.endpointCount,
            header.selectorCount,
            codebooks.slice(0, header.endpointsLength),
            codebooks.slice(selectorsOffset, header.selectorsLength),
            codebooks.slice(tablesOffset, header.tablesLength),
            level.slice(header.colorOffset, header.colorLength),
            header.alphaLength ? level.slice(header.alphaOffset, header.alphaLength) : Bytes()};
}

/// Of one sample in the data format descriptor; 0, which is RGB, if there is no such sample.
uint8_t channelType(const Bytes& descriptor, size_t sample)
{
    const size_t offset = 28 + 16 * sample + 3;
    return offset < descriptor.size() ? descriptor.read<uint8_t>(offset) & 0xf : 0;
}

/// Writes red, green, 0, 255. The source may be the image itself.
void storeRedGreen(const uint8_t* source, size_t stride, size_t greenOffset, const BlockImage& image)
{
    const size_t count = image.width * image.height;
    for (size_t i = 0; i < count; ++i, source += stride) {
        const std::array<uint8_t, 4> pixel{source[0], source[greenOffset], 0, 255};
        std::memcpy(image.rgba + i * 4, pixel.data(), 4);
    }
}

/// A single channel turns gray, as it does in ETC1S and UASTC.
void storePlain(const uint8_t* source, size_t channels, const BlockImage& image)
{
    const size_t count = image.width * image.height;
    if (channels == 4) {
        std::memcpy(image.rgba, source, count * 4);
    } else if (channels == 2) {
        storeRedGreen(source, 2, 1, image);
    } else {
        const size_t step = channels == 3 ? 1 : 0;
        for (size_t i = 0; i < count; ++i, source += channels) {
            const std::array<uint8_t, 4> pixel{source[0], source[step], source[2 * step], 255};
            std::memcpy(image.rgba + i * 4, pixel.data(), 4);
        }
    }
}

} // namespace

void decodeKtx2(const Bytes& file, uint8_t* rgba)
{
    if (!file.startsWith("\xabKTX 20\xbb\r\n\x1a\n"))
        fail(Tr::tr("it is not a KTX2 image"));
    const auto header = file.read<Header>(0);
    if (header.width == 0)
        fail(Tr::tr("the image has no pixels"));
    if (header.height == 0)
        failUnsupported(Tr::tr("KTX2 images with one dimension"));
    limits::enforce(std::max(header.width, header.height), limits::imageSide, Tr::tr("the image's side"));
    const BlockImage image{rgba, header.width, header.height};
    const Bytes level = file.slice(header.levelOffset, header.levelLength);

    if (const size_t channels = plainChannelCount(header.vkFormat)) {
        const Bytes pixels = firstImage(header, level, image.width * image.height * channels);
        storePlain(pixels.data(), channels, image);
        return;
    }
    if (header.vkFormat != 0)
        failUnsupported(Tr::tr("KTX2 images in %1").arg(vkFormatName(header.vkFormat)));

    const Bytes descriptor = file.slice(header.descriptorOffset, header.descriptorLength);
    switch (const auto colorModel = descriptor.read<uint8_t>(12)) {
    case Etc1s:
        if (header.supercompression != BasisLz)
            failUnsupported(Tr::tr("KTX2 images with ETC1S data outside BasisLZ"));
        decodeEtc1s(etc1sStreams(file.slice(header.globalDataOffset, header.globalDataLength), level), image);
        if (channelType(descriptor, 1) == Etc1sGgg)
            storeRedGreen(rgba, 4, 3, image);
        break;
    case Uastc:
        decodeUastc(firstImage(header, level, image.columns() * image.rows() * uastcBlockBytes), image);
        if (const uint8_t type = channelType(descriptor, 0); type == UastcRrrg || type == UastcRg)
            storeRedGreen(rgba, 4, type == UastcRrrg ? 3 : 1, image);
        break;
    case UastcHdr: failUnsupported(Tr::tr("KTX2 images with UASTC HDR data"));
    default: failUnsupported(Tr::tr("KTX2 images with colour model %1").arg(colorModel));
    }
}

} // namespace tilescope
