#include "core/image/Ktx2.h"

#include "core/base/Result.h"
#include "tests/core/Ktx2Writer.h"

#include <QCryptographicHash>
#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::ktx2writer;

namespace {

using Pixels = QList<uint32_t>;

constexpr uint32_t rgba(uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha = 255)
{
    return red | green << 8 | blue << 16 | alpha << 24;
}

Result<Pixels> decode(const QByteArray& bytes)
{
    return attempt([&] {
        const Bytes file(bytes);
        const size_t count = size_t(file.read<uint32_t>(20)) * file.read<uint32_t>(24);
        if (count > 1'000'000)
            fail(QStringLiteral("too large for a test"));
        Pixels pixels(qsizetype(count), 0);
        decodeKtx2(file, reinterpret_cast<uint8_t*>(pixels.data()));
        return pixels;
    });
}

Pixels pixelsOf(const File& file)
{
    const Result<Pixels> result = decode(file.bytes());
    if (!result)
        qWarning() << result.failure().message;
    return result ? *result : Pixels();
}

bool refused(const QByteArray& bytes, const char* cause, Failure::Kind kind = Failure::Kind::Broken)
{
    const Result<Pixels> result = decode(bytes);
    return !result && result.failure().kind == kind && result.failure().message.contains(QLatin1String(cause));
}

/// The top left pixel of every block.
Pixels cornersOf(const Etc1sImage& image)
{
    const Pixels pixels = pixelsOf(image.file());
    Pixels corners;
    for (uint32_t y = 0; y < image.height; y += 4) {
        for (uint32_t x = 0; x < image.width; x += 4)
            corners.append(pixels.value(y * image.width + x));
    }
    return corners;
}

QByteArray solidBlock(uint32_t color)
{
    return uastcBlock({{0x17, 5}, {color, 32}});
}

QByteArray randomBytes(qsizetype size, uint32_t seed)
{
    std::mt19937 random(seed);
    QByteArray bytes(size, '\0');
    for (char& byte : bytes)
        byte = char(random());
    return bytes;
}

enum Prediction : unsigned { Left, Above, AboveLeft, Step };

Field group(Prediction topLeft, Prediction topRight = Left, Prediction bottomLeft = Left, Prediction bottomRight = Left)
{
    return symbol(topLeft | topRight << 2 | bottomLeft << 4 | bottomRight << 6);
}

/// Selector n gives every pixel shade n of the one endpoint. Symbols 4 to 7 are the history, and 8 starts a run.
Etc1sImage shadesImage(uint32_t columns)
{
    return {.width = columns * 4, .endpoints = {{0, 16, 16, 16}}, .selectors = {0, 0x55555555, 0xaaaaaaaa, 0xffffffff}};
}

Pixels shades(const std::vector<size_t>& indices)
{
    constexpr std::array<uint32_t, 4> grays{124, 130, 134, 140};
    Pixels pixels;
    for (const size_t index : indices)
        pixels.append(rgba(grays[index], grays[index], grays[index]));
    return pixels;
}

Etc1sImage translucentImage()
{
    return {.width = 3,
            .height = 2,
            .endpoints = {{7, 31, 16, 0}, {1, 0, 8, 0}},
            .selectors = {0x1be4, 0xff00},
            .colorSlice = {group(Step), symbol(0), symbol(0)},
            .alphaSlice = {group(Step), symbol(1), symbol(1)}};
}

std::vector<File> oneOfEachKind()
{
    return {translucentImage().file(),
            {.width = 9, .height = 6, .level = randomBytes(96, 1)},
            {.width = 9, .height = 6, .supercompression = 2, .level = randomBytes(96, 2)},
            {.vkFormat = 23, .level = randomBytes(48, 3)}};
}

} // namespace

class Ktx2Test : public QObject {
    Q_OBJECT

private slots:
    void expandsPlainFormats()
    {
        const std::vector<std::pair<uint32_t, Pixels>> cases{{9, {rgba(1, 1, 1), rgba(2, 2, 2)}},
                                                             {16, {rgba(1, 2, 0), rgba(3, 4, 0)}},
                                                             {23, {rgba(1, 2, 3), rgba(4, 5, 6)}},
                                                             {37, {rgba(1, 2, 3, 4), rgba(5, 6, 7, 8)}}};
        File file{.width = 1, .height = 2};
        for (const auto& [unormFormat, expected] : cases) {
            file.level = QByteArray("\1\2\3\4\5\6\7\10", file.level.size() + 2);
            for (const uint32_t format : {unormFormat, unormFormat + 6}) {
                file.vkFormat = format;
                QCOMPARE(pixelsOf(file), expected);
            }
        }
    }

    void takesTheFirstLayerWithOrWithoutZstandard()
    {
        File file{.layerCount = 2, .levelCount = 0, .level = solidBlock(0x04030201) + solidBlock(0)};
        QCOMPARE(pixelsOf(file), Pixels(16, rgba(1, 2, 3, 4)));
        file.supercompression = 2;
        QCOMPARE(pixelsOf(file), Pixels(16, rgba(1, 2, 3, 4)));
    }

    void cropsBlocksAtTheEdges()
    {
        const QByteArray blocks = randomBytes(64, 4);
        const Pixels whole = pixelsOf({.width = 8, .height = 8, .level = blocks});
        for (uint32_t width = 5; width < 8; ++width) {
            const uint32_t height = 12 - width;
            Pixels expected;
            for (qsizetype y = 0; y < height; ++y)
                expected += whole.mid(y * 8, width);
            QCOMPARE(pixelsOf({.width = width, .height = height, .level = blocks}), expected);
        }
    }

    void blendsUastcEndpoints()
    {
        // Mode 1: red rises, green falls, blue stays. The first weight is one bit short.
        const QByteArray block =
            uastcBlock({{0x35, 6}, {0, 15}, {0xff00, 16}, {0x00ff, 16}, {0x0707, 16}, {0, 1}, {1, 2}, {2, 2}, {3, 2}});
        QCOMPARE(pixelsOf({.height = 1, .level = block}),
                 Pixels({rgba(0, 255, 7), rgba(84, 171, 7), rgba(171, 84, 7), rgba(255, 0, 7)}));
    }

    void paintsInvalidUastcBlocksMagenta()
    {
        const Pixels magenta(16, rgba(255, 0, 255));
        QCOMPARE(pixelsOf({.level = uastcBlock({{0x45, 7}})}), magenta);
        QCOMPARE(pixelsOf({.level = uastcBlock({{0x03, 5}, {0, 15}, {11, 4}})}), magenta);
        QCOMPARE(pixelsOf({.level = uastcBlock({{0x03, 5}, {0, 15}, {10, 4}})}), Pixels(16, rgba(0, 0, 0)));
    }

    void matchesBasisUniversalInEveryUastcMode()
    {
        // Enough random blocks to meet every partition of every mode. The digest is that of the Basis Universal
        // transcoder's pixels, with magenta for the blocks that it refuses.
        const Pixels pixels = pixelsOf({.width = 512, .height = 512, .level = randomBytes(qsizetype(512) * 512, 5)});
        const QByteArray bytes(reinterpret_cast<const char*>(pixels.data()), pixels.size() * 4);
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex(),
                 "fb03e1309d3598a6915f18877f9079be3d759500");
    }

    void movesTheSecondChannelToGreen()
    {
        QCOMPARE(pixelsOf({.channelTypes = {5}, .level = solidBlock(rgba(1, 1, 1, 2))}), Pixels(16, rgba(1, 2, 0)));
        QCOMPARE(pixelsOf({.channelTypes = {6}, .level = solidBlock(rgba(1, 2, 3, 4))}), Pixels(16, rgba(1, 2, 0)));
        File file = translucentImage().file();
        file.channelTypes = {3, 4};
        QCOMPARE(pixelsOf(file).value(0), rgba(72, 49, 0));
    }

    void decodesEtc1sColorAndAlpha()
    {
        const Pixels expected{rgba(72, 0, 0, 49),      rgba(208, 85, 0, 49),   rgba(255, 179, 47, 49),
                              rgba(255, 255, 183, 83), rgba(255, 179, 47, 83), rgba(208, 85, 0, 83)};
        Etc1sImage image = translucentImage();
        QCOMPARE(pixelsOf(image.file()), expected);
        image.rawSelectors = true;
        image.historySize = 0;
        QCOMPARE(pixelsOf(image.file()), expected);
    }

    void predictsEtc1sEndpointsFromNeighbours()
    {
        const Field first = symbol(0);
        const Etc1sImage image{.width = 12,
                               .height = 8,
                               .endpoints = {{0, 1}, {0, 2}, {0, 3}},
                               .gray = true,
                               .selectors = {0},
                               .colorSlice = {group(Step, Step, Above, Left), symbol(2), first, symbol(2), first,
                                              group(Step, Left, AboveLeft), symbol(2), first, first, first, first}};
        const uint32_t zero = rgba(0, 0, 0), one = rgba(8, 8, 8), two = rgba(16, 16, 16);
        QCOMPARE(cornersOf(image), Pixels({two, one, zero, two, two, one}));
    }

    void reusesEtc1sSelectorsFromTheHistory()
    {
        // The history goes 0 0 3 0, 0 0 3 2, 0 2 3 0, 2 0 3 0, 2 0 1 0, 2 1 0 0.
        Etc1sImage image = shadesImage(10);
        image.colorSlice = {group(Step), symbol(0), symbol(3), symbol(2),   group(Left), symbol(7), symbol(5),
                            group(Left), symbol(1), symbol(6), group(Left), symbol(8),   symbol(1), group(Left)};
        QCOMPARE(cornersOf(image), shades({3, 2, 2, 2, 1, 1, 2, 2, 2, 2}));
    }

    void followsLongEtc1sRuns()
    {
        // 1 + 99 groups, the last of them half; 1 + 197 + 1 selectors. Runs count from 3.
        Etc1sImage image = shadesImage(199);
        image.colorSlice = {group(Step, Left), symbol(0),      symbol(1), symbol(8),
                            symbol(63),        {0x80 | 66, 8}, {1, 8},    group(Left),
                            symbol(256),       {0x10 | 15, 5}, {5, 5},    symbol(3)};
        std::vector<size_t> expected(199, 0);
        expected.front() = 1;
        expected.back() = 3;
        QCOMPARE(cornersOf(image), shades(expected));
    }

    void refusesEtc1sReferencesToNothing()
    {
        const std::vector<std::vector<Field>> slices{{group(Left), symbol(0)},
                                                     {group(Above), symbol(0)},
                                                     {group(AboveLeft), symbol(0)},
                                                     {group(Step), symbol(2), symbol(0)},
                                                     {group(Step), symbol(0), symbol(9)},
                                                     {symbol(256), {~uint64_t(0), 64}}};
        Etc1sImage image = shadesImage(1);
        for (const auto& slice : slices) {
            image.colorSlice = slice;
            QVERIFY(refused(image.file().bytes(), "ETC1S data is damaged"));
        }
        image.historySize = 0;
        image.colorSlice = {group(Step), symbol(0), symbol(4), symbol(0)};
        QVERIFY(refused(image.file().bytes(), "ETC1S data is damaged"));
        image.colorSlice = {group(Step), symbol(0)};
        QVERIFY(refused(image.file().bytes(), "cut short"));
        image.flags = 2;
        QVERIFY(refused(image.file().bytes(), "earlier frame"));
    }

    void namesUnsupportedFormats()
    {
        constexpr auto kind = Failure::Kind::Unsupported;
        QVERIFY(refused(File{.vkFormat = 145}.bytes(), "vkFormat 145 (BC)", kind));
        QVERIFY(refused(File{.colorModel = 167}.bytes(), "UASTC HDR", kind));
        QVERIFY(refused(File{.colorModel = 1}.bytes(), "colour model 1", kind));
        QVERIFY(refused(File{.supercompression = 3}.bytes(), "zlib", kind));
        QVERIFY(refused(File{.height = 0}.bytes(), "one dimension", kind));
    }

    void refusesBadHeaders()
    {
        QVERIFY(refused(QByteArray(200, '\0'), "not a KTX2"));
        QVERIFY(refused(File{.width = 0}.bytes(), "no pixels"));
        QVERIFY(refused(File{.width = 5, .level = solidBlock(0)}.bytes(), "cut short"));
        QVERIFY(refused(File{.layerCount = 0xffffffff, .supercompression = 2}.bytes(), "inflated size"));
        QVERIFY(refused(File{.layerCount = 50'000'000, .supercompression = 2}.bytes(), "Zstandard"));
    }

    void refusesEveryCutFile()
    {
        for (const File& file : oneOfEachKind()) {
            const QByteArray bytes = file.bytes();
            QVERIFY(decode(bytes));
            for (qsizetype size = 0; size < bytes.size(); ++size)
                QVERIFY(!decode(bytes.left(size)));
        }
    }

    void decodesOrExplainsMutatedFiles()
    {
        std::mt19937 random(6);
        for (const File& file : oneOfEachKind()) {
            const QByteArray original = file.bytes();
            int failures = 0;
            constexpr int rounds = 1000;
            for (int round = 0; round < rounds; ++round) {
                QByteArray bytes = original;
                for (int change = 0; change <= round % 3; ++change)
                    bytes[qsizetype(random() % size_t(bytes.size()))] = char(random());
                const Result<Pixels> result = decode(bytes);
                QVERIFY(result || !result.failure().message.isEmpty());
                failures += result ? 0 : 1;
            }
            QVERIFY(failures > 0 && failures < rounds);
        }
    }
};

QTEST_GUILESS_MAIN(Ktx2Test)
#include "Ktx2Test.moc"
