#include "render/export/Capture.h"
#include "core/image/ImageDecoder.h"
#include "core/project/WorldFile.h"
#include "render/export/Shots.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/TestServer.h"

#include <QTest>

#include <tiffio.h>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

QImage capture(Stage& stage, const Camera& camera, const CaptureOptions& options)
{
    stage.settle(camera);
    Capture job(stage.viewer, camera, options);
    complete(job);
    return job.image();
}

void save(Stage& stage, const Camera& camera, const CaptureOptions& options, const QString& name)
{
    stage.settle(camera);
    Capture job(stage.viewer, camera, options, stage.folder.filePath(name));
    complete(job);
}

QImage readImage(const QString& path, const QSize& size)
{
    if (!path.endsWith(".tif")) {
        const auto image = decodeImage(contentsOf(path), {.mipLevels = false}, std::make_shared<MemoryLedger>());
        return QImage(image->pixels.data(), image->size.x, image->size.y, QImage::Format_RGBA8888).copy();
    }
    QImage image(size, QImage::Format_RGBA8888_Premultiplied);
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(QFile::encodeName(path), "r"), TIFFClose);
    const bool isRead =
        file && TIFFReadRGBAImageOriented(file.get(), uint32_t(size.width()), uint32_t(size.height()),
                                          reinterpret_cast<uint32_t*>(image.bits()), ORIENTATION_TOPLEFT);
    return isRead ? image : QImage();
}

QByteArray squareOf(const vec3& center, float half)
{
    return gltfOf(Mesh().square(center, half), unlit({1, 0, 0, 1})).finish();
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    }

private slots:
    void leavesNoSeams_data()
    {
        QTest::addColumn<bool>("isNight");
        QTest::addColumn<int>("supersampling");
        QTest::newRow("day") << false << 1;
        QTest::newRow("night") << true << 1;
        QTest::newRow("supersampled") << false << 2;
    }
    void leavesNoSeams()
    {
        QFETCH(bool, isNight);
        QFETCH(int, supersampling);
        Stage stage;
        stage.project = projectOf(QUrl("sample:town"));
        stage.project.sun.mode = isNight ? Sun::Mode::Off : Sun::Mode::Studio;
        stage.project.layers.first().legend = {"Use", {{Qt::red, "Shop"}, {Qt::blue, "Home"}}};
        stage.viewer.display.quality.background.reset();
        stage.settle({});
        const Volume town = stage.viewer.scene.bounds().value();
        Camera camera = framing(town, {true}, 1.5, {30, -15});
        camera.position = glm::mix(camera.position, town.center, 0.6);
        CaptureOptions options{
            .size = {301, 203}, .supersampling = supersampling, .overlay = {.legend = true, .scaleBar = true}};
        const QImage whole = capture(stage, camera, options);
        options.largestPiece = 64 * supersampling;
        // Rounding may move an edge across a pixel's centre; one seam would be 200 pixels.
        VERIFY_AT_MOST(differingPixels(capture(stage, camera, options), whole, 3), 100);
    }

    void leavesNoSeamsInPoints()
    {
        Stage stage;
        std::vector<vec3> points;
        for (int index = 0; index < 900; ++index)
            points.emplace_back(index % 30 - 15, index / 30 - 15, index * 7 % 5);
        stage.show(pntsOf(points));
        const Camera camera = lookAt({3, -25, 20}, dvec3(0));
        const QImage whole = capture(stage, camera, {.size = {201, 133}});
        QVERIFY(litPixels(whole) > 5000);
        VERIFY_AT_MOST(differingPixels(capture(stage, camera, {.size = {201, 133}, .largestPiece = 40}), whole, 3), 30);
    }

    void choosesDetailForTheOutputSize()
    {
        Stage stage;
        stage.project = projectOf(Quadtree{.levels = 3}.writeTo(stage.folder));
        const Camera camera = above({0, 0, 100}, 256);
        const auto colorOf = [&](int side, int supersampling) {
            return capture(stage, camera, {.size = {side, side}, .supersampling = supersampling}).pixelColor(9, 9);
        };
        COMPARE_COLOR(colorOf(100, 1), Qt::blue);
        COMPARE_COLOR(colorOf(100, 4), Qt::blue);
        COMPARE_COLOR(colorOf(400, 1), Qt::cyan);
    }

    void writesEveryFormat()
    {
        Stage stage;
        stage.show(squareOf({-10, 10, 0}, 10));
        stage.add(squareOf({10, 10, 0}, 10)).opacity = 0.5;
        for (const QString name : {"a.png", "a.jpg", "a.webp", "a.tif"}) {
            for (const QColor& background : {QColor(Qt::blue), QColor(Qt::transparent)}) {
                stage.viewer.display.quality.background = background;
                save(stage, above({0, 0, 50}, 40), {.size = {75, 70}, .largestPiece = 32}, name);
                const QImage image = readImage(stage.folder.filePath(name), {75, 70});
                QCOMPARE(image.size(), QSize(75, 70));
                const bool isOpaque = background.alpha() == 255;
                const bool isOnWhite = !isOpaque && name == "a.jpg";
                QVERIFY2(isClose(image.pixelColor(18, 18), Qt::red, 6), qPrintable(name));
                QVERIFY2(isClose(image.pixelColor(56, 18),
                                 isOpaque    ? QColor(128, 0, 128)
                                 : isOnWhite ? QColor(255, 128, 128)
                                             : QColor(255, 0, 0, 128),
                                 6),
                         qPrintable(name));
                const QColor empty = image.pixelColor(18, 56);
                QVERIFY2(isOpaque || isOnWhite ? isClose(empty, isOpaque ? Qt::blue : Qt::white, 6)
                                               : empty.alpha() == 0,
                         qPrintable(name));
            }
        }
    }

    void keepsTheOldFileWhenCancelled()
    {
        Stage stage;
        stage.show(squareOf(vec3(0), 10));
        stage.settle({});
        for (const char* name : {"out/a.png", "out/a.jpg", "out/a.webp", "out/a.tif"}) {
            stage.folder.write(name, "old");
            QVERIFY(
                Capture(stage.viewer, {}, {.size = {32, 64}, .largestPiece = 32}, stage.folder.filePath(name)).step());
            QCOMPARE(contentsOf(stage.folder.filePath(name)), "old");
        }
        QCOMPARE(QDir(stage.folder.filePath("out")).entryList(QDir::Files | QDir::Hidden).size(), 4);
    }

    void paintsRequiredCredits()
    {
        Stage stage;
        stage.folder.write("a.glb", squareOf(vec3(0), 10));
        stage.folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(10), 0, "a.glb")));
        const TestServer tiles(stage.folder.path());
        const TestServer ion([&](const TestServer::Request&) {
            return TestServer::Response{200,
                                        textOf({{"type", "3DTILES"},
                                                {"url", tiles.url("tileset.json").toString()},
                                                {"accessToken", "t"},
                                                {"attributions", QJsonArray{json("{'html': '<b>&copy; Maps</b>'}")}}})};
        });
        stage.viewer.scene.setCredentials({.ionToken = "token", .ionServer = ion.url()});
        stage.project = projectOf(QUrl("ion:7"));
        const QImage picture = capture(stage, {}, {.size = {300, 200}, .largestPiece = 100});
        stage.settle(above({0, 0, 100}));
        QCOMPARE(creditsOf(stage.viewer.query, true), QStringList{"© Maps"});
        QVERIFY(litPixels(picture.copy(220, 170, 80, 30)) > 500);
        QCOMPARE(litPixels(picture.copy(0, 170, 200, 30)), 0);
    }

    void georeferencesATopDownPicture()
    {
        Stage stage;
        stage.show(squareOf({30, 20, 0}, 0.5), onGlobe(40));
        stage.add(squareOf({0, 0, 0}, 5), onGlobe(40));
        const Camera camera = moved(above({0, 0, 100}, 101), onGlobe(40));
        const auto mapped = [&](const QString& crs) {
            stage.project.readoutCrs = crs;
            save(stage, camera, {.size = {121, 101}, .worldFile = true}, "map.PNG");
            std::vector<double> n;
            for (const QByteArray& line : contentsOf(stage.folder.filePath("map.pgw")).split('\n'))
                n.push_back(line.toDouble());
            n.resize(6);
            return dvec2(n[4] + 90 * n[0] + 30 * n[2], n[5] + 90 * n[1] + 30 * n[3]);
        };
        VERIFY_AT_MOST(glm::distance(mapped(""), dvec2(30, 20) / (1 + 40 / wgs84::equatorialRadius)), 1e-6);
        COMPARE_COLOR(QImage(stage.folder.filePath("map.PNG")).pixelColor(90, 30), Qt::red);
        QVERIFY(contentsOf(stage.folder.filePath("map.PNG.aux.xml"))
                    .contains("+proj=ortho +lat_0=52.37000000000 +lon_0=4.90000000000"));
        // The picture is turned to the grid's north, by the convergence 1.9° from the zone's meridian.
        const double turn = std::atan(std::tan(glm::radians(1.9)) * std::sin(glm::radians(52.37)));
        const dvec3 shown = glm::angleAxis(-turn, dvec3(0, 0, 1)) * dvec3(30, 20, 0);
        const dvec2 expected = (*Crs::create("EPSG:32631"))->fromWorld(transformPoint(onGlobe(40), shown)).value();
        VERIFY_AT_MOST(glm::distance(mapped("EPSG:32631"), expected), 1e-3);
        QVERIFY(contentsOf(stage.folder.filePath("map.PNG.aux.xml")).contains("EPSG:32631"));
        QVERIFY(!attempt([&] { save(stage, {}, {.worldFile = true}, "tilted.png"); }));
        QVERIFY(!QFile::exists(stage.folder.filePath("tilted.png")));
    }

    void namesBookmarkFilesSafely()
    {
        const QList<Shot> shots = shotsOf({{"../Old town"}, {""}}, "out/view.png");
        QCOMPARE(shots.at(0).path, "out/view-1-Old-town.png");
        QCOMPARE(shots.at(1).path, "out/view-2.png");
    }
};

QTEST_MAIN(CaptureTest)
#include "CaptureTest.moc"
