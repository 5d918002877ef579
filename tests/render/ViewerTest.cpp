#include "render/RayQuery.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/TestServer.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const Camera overhead = above({0, 0, 30});
const dvec3 west(-5, 0, 0);
const dvec3 east(5, 0, 0);

/// Two white squares: feature 0 in the west, or else in the east.
QByteArray pairOf(const char* batchTable, bool isSwapped = false)
{
    return b3dmOf(gltfOf(Mesh().square(west, 4, isSwapped).square(east, 4, !isSwapped), unlit(vec4(1))).finish(),
                  json(batchTable));
}

QByteArray redSquare(const vec3& center = vec3(0), float half = 10)
{
    return gltfOf(Mesh().square(center, half), unlit({1, 0, 0, 1})).finish();
}

} // namespace

class ViewerTest : public QObject {
    Q_OBJECT

private slots:
    void stylesWithoutCompiling()
    {
        Stage stage;
        LayerSettings& layer = stage.show(pairOf("{'height': [10, 40]}"));
        COMPARE_COLOR(stage.colorAt(overhead, west), Qt::white);
        const size_t programs = stage.viewer.renderer().info().programs;
        layer.style = R"-({"color": "${height} > 30 ? color('red') : color('blue', 0.5)"})-";
        COMPARE_COLOR(stage.colorAt(overhead, west), QColor(0, 0, 128));
        COMPARE_COLOR(stage.colorAt(overhead, east), Qt::red);
        stage.project.layers.first().style = R"({"show": "${height} > 30"})";
        COMPARE_COLOR(stage.colorAt(overhead, west), Qt::black);
        QCOMPARE(stage.viewer.renderer().info().programs, programs);
        QVERIFY(!stage.pickAt(overhead, west));
        QCOMPARE(toMap(stage.pickAt(overhead, east).value().properties)["height"], 40);
    }

    void keepsMarksAcrossLevelsOfDetail_data()
    {
        QTest::addColumn<QString>("coarse");
        QTest::addColumn<QString>("fine");
        QTest::addColumn<QString>("leafRefine");
        QTest::newRow("names") << "{'gml_id': ['a', 'b'], 'lod': [1, 1]}"
                               << "{'gml_id': ['b', 'a'], 'lod': [2, 2]}"
                               << "REPLACE";
        QTest::newRow("no ids") << "{'height': [3, 4]}"
                                << "{'height': [4, 3]}"
                                << "REPLACE";
        QTest::newRow("ids in row order at one level") << "{'id': [0, 1]}"
                                                       << "{'id': [1, 0]}"
                                                       << "REPLACE";
        QTest::newRow("leaf that says ADD") << "{'id': [7, 8]}"
                                            << "{'id': [8, 7]}"
                                            << "ADD";
    }
    void keepsMarksAcrossLevelsOfDetail()
    {
        QFETCH(QString, coarse);
        QFETCH(QString, fine);
        QFETCH(QString, leafRefine);
        Stage stage;
        stage.folder.write("coarse.b3dm", pairOf(coarse.toUtf8()));
        stage.folder.write("fine.b3dm", pairOf(fine.toUtf8(), true));
        QJsonObject leaf = tileOf(dvec3(0), {10, 5, 1}, 0, "fine.b3dm");
        leaf.insert("refine", leafRefine);
        stage.project = projectOf(
            stage.folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), {10, 5, 1}, 5, "coarse.b3dm", {leaf}))));
        const Camera far = above({0, 0, 80});
        QCOMPARE(stage.pickAt(far, east).value().tileName, "coarse.b3dm");
        QCOMPARE(stage.pickAt(overhead, east).value().tileName, "fine.b3dm");
        for (const auto& [marked, seen] : {std::pair(far, overhead), std::pair(overhead, far)}) {
            const FeatureMark mark = stage.pickAt(marked, east).value().mark;
            Layer& layer = *stage.viewer.scene.layers().front();
            layer.styler().setHighlight({mark});
            QVERIFY(stage.colorAt(seen, east).red() < 150);
            COMPARE_COLOR(stage.colorAt(seen, west), Qt::white);
            layer.styler().setHighlight({});
            stage.project.layers.first().hidden = {mark};
            QVERIFY(!stage.pickAt(seen, east) && stage.pickAt(seen, west));
            std::swap(stage.project.layers.first().hidden, stage.project.layers.first().isolated);
            QVERIFY(stage.pickAt(seen, east) && !stage.pickAt(seen, west));
            stage.project.layers.first().isolated.clear();
        }
    }

    void cutsPicturesPicksAndLoading()
    {
        Stage stage;
        stage.project = projectOf(Quadtree{.levels = 2}.writeTo(stage.folder));
        stage.viewer.display.pinnedLevel = 1;
        const Camera camera = above({0, 0, 100}, 120);
        stage.project.section.box = {{40, 30, 0}, dmat3(1), {20, 10, 5}};
        QCOMPARE(litPixels(stage.shoot(camera)), 40 * 20);
        QCOMPARE(stage.sources.store.size(), 2U);
        stage.project.section.plane = {{30, 0, 0}, dmat3(0, 1, 0, 0, 0, 1, 1, 0, 0)};
        QCOMPARE(litPixels(stage.shoot(camera)), 10 * 20);
        QVERIFY(stage.pickAt(camera, {25, 30, 0}) && !stage.pickAt(camera, {35, 30, 0}));

        stage.show(pntsOf({{25.5, 30.5, 0}, {35.5, 30.5, 0}}));
        stage.viewer.display.quality.pointSize = 3;
        QCOMPARE(litPixels(stage.shoot(camera)), 9);
        QVERIFY(stage.pickAt(camera, {25.5, 30.5, 0}) && !stage.pickAt(camera, {35.5, 30.5, 0}));
    }

    void measuresTenMetresWithinAMillimetre_data()
    {
        QTest::addColumn<double>("distance");
        QTest::addColumn<double>("orthoHeight");
        QTest::newRow("12 m") << 12.0 << 0.0;
        QTest::newRow("100 m") << 100.0 << 0.0;
        QTest::newRow("1.5 km") << 1500.0 << 0.0;
        QTest::newRow("orthographic") << 500.0 << 900.0;
    }
    void measuresTenMetresWithinAMillimetre()
    {
        QFETCH(double, distance);
        QFETCH(double, orthoHeight);
        // A step of 10 m between two terraces, which the coarse tile gets wrong by half a metre.
        Stage stage;
        const auto step = [](float rise) {
            return gltfOf(Mesh().square({-40, 0, 0}, 40).square({40, 0, rise}, 40)).finish();
        };
        stage.folder.write("coarse.glb", step(10.5));
        stage.folder.write("fine.glb", step(10));
        const QJsonObject fine = tileOf(dvec3(0), {80, 40, 11}, 0, "fine.glb");
        stage.project = projectOf(stage.folder.write(
            "tileset.json", tilesetOf(tileOf(dvec3(0), {80, 40, 11}, 0.5, "coarse.glb", {fine}), onGlobe())));
        std::vector<double> heights;
        for (const dvec3& target : {dvec3(-40, 0, 0), dvec3(40, 0, 10)}) {
            Camera camera = moved(lookAt(target + dvec3(0.36, -0.48, 0.8) * distance, target), onGlobe());
            camera.orthoHeight = orthoHeight;
            const View view = stage.settle(camera);
            const QPoint pixel(80, 60);
            RayQuery ray(stage.viewer, stage.viewer.display, view, pixel);
            QTRY_VERIFY(ray.advance());
            const Pick pick = ray.pick().value();
            QCOMPARE(pick.tileName, "fine.glb");
            VERIFY_AT_MOST(glm::distance(view.project(pick.position).value(), {80.5, 60.5}), 1e-3);
            heights.push_back(transformPoint(glm::inverse(onGlobe()), pick.position).z);
        }
        VERIFY_AT_MOST(std::abs(heights[0]), 0.0005);
        VERIFY_AT_MOST(std::abs(heights[1] - 10), 0.0005);
    }

    void placesAModelBySiteAndOffset()
    {
        Stage stage;
        stage.project = projectOf(stage.folder.write("a.glb", redSquare({0, 5, 1}, 1)));
        stage.project.layers.first().site = Site{4.9, 52.37, 3, 90, 2};
        stage.project.layers.first().heightOffset = 4;
        const dvec3 expected = transformPoint(onGlobe(), {10, 0, 9});
        const Camera camera = moved(above({0, 0, 40}), onGlobe());
        VERIFY_AT_MOST(std::abs(wgs84::toGeodetic(stage.pickAt(camera, expected).value().position).height - 9), 1e-3);
        QVERIFY(stage.viewer.scene.ground().isGlobe);
    }

    void placesAProjectedTileset()
    {
        // These Web Mercator coordinates happen to lie as far from the origin as the earth's surface does.
        const dvec3 projected(700'000, 6'340'000, 20);
        Stage stage;
        LayerSettings& layer = stage.show(redSquare(), translation(projected));
        layer.crs = "EPSG:3857";
        layer.heightOffset = 30;
        const Geodetic place{glm::degrees(projected.x / 6378137),
                             glm::degrees(std::atan(std::sinh(projected.y / 6378137))), 50};
        const dmat4 frame = translation(wgs84::toCartesian(place)) * dmat4(wgs84::eastNorthUp(place));
        const Camera camera = moved(above({0, 0, 300}, 24), frame);
        VERIFY_AT_MOST(glm::distance(stage.pickAt(camera, frame[3]).value().position, dvec3(frame[3])), 0.15);
        // Mercator metres are cos(latitude) true ones.
        VERIFY_AT_MOST(
            std::abs(std::sqrt(litPixels(stage.shoot(camera))) - 100 * std::cos(glm::radians(place.latitude))), 1.5);

        stage.project.layers.first().crs = "EPSG:0";
        stage.settle(camera);
        QVERIFY(problemsOf(stage.viewer.scene).contains("EPSG:0") && stage.viewer.query.hasGaps());
    }

    void drapesABasemapBehindEverything_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("amsterdam");
        QTest::newRow("XYZ") << "{z}/{x}/{y}.png"
                             << "/3/4/2.png";
        QTest::newRow("TMS") << "{z}/{x}/{-y}.png"
                             << "/3/4/5.png";
    }
    void drapesABasemapBehindEverything()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, amsterdam);
        const TestServer server([&](const TestServer::Request& request) {
            QImage image(4, 4, QImage::Format_RGB32);
            image.fill(request.path() == amsterdam ? Qt::green : Qt::blue);
            return TestServer::Response{request.path().section('/', 1, 1).toInt() > 3 ? 404 : 200, pngOf(image)};
        });
        Stage stage;
        stage.viewer.display.quality.background.reset();
        stage.show(redSquare(), onGlobe(-50));
        stage.project.basemap = {server.url().toString() + pattern, "© Maps"};
        const Camera camera = moved(above({0, 0, 100}), onGlobe());
        const QImage picture = stage.shoot(camera);
        COMPARE_COLOR(picture.pixelColor(80, 60), Qt::red);
        COMPARE_COLOR(picture.pixelColor(10, 10), Qt::green);
        QCOMPARE(creditsOf(stage.viewer.query, true), QStringList{"© Maps"});
        QVERIFY(stage.viewer.isComplete());
        QVERIFY(server.requestCount() < 30);
        for (const TestServer::Request& request : server.requests())
            QVERIFY(!request.path().startsWith("/5/"));
    }
};

QTEST_GUILESS_MAIN(ViewerTest)
#include "ViewerTest.moc"
