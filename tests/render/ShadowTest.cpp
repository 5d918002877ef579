#include "core/geo/Sun.h"
#include "tests/support/ScenesStage.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const QDateTime afternoon = QDateTime::fromString("2026-06-21T15:30Z", Qt::ISODate);

struct ShadowStage : Stage {
    explicit ShadowStage(const QDateTime& time = afternoon)
    {
        viewer.display.quality.effects = Effects{.occlusion = false, .edges = false};
        size = {480, 360};
        if (time.isValid())
            project.sun = {Sun::Mode::AtTime, time};
    }

    /// East, north and up.
    dvec3 toSun() const { return sunDirection(project.sun.time) * dmat3(onGlobe()); }
    /// Where the shadow of a point falls at height 0.
    dvec3 shadowOf(const dvec3& point) const { return point - toSun() * point.z / toSun().z; }
    /// Camera and point are east, north and up.
    int greyAt(const QImage& picture, const Camera& camera, const dvec3& point) const
    {
        return picture.pixelColor(pixelOf(camera, point)).green();
    }
    QImage shootOnGlobe(const Camera& camera) { return shoot(moved(camera, onGlobe())); }
};

QByteArray lawn(float half = 150)
{
    return gltfOf(Mesh().square(vec3(0), half)).finish();
}

} // namespace

class ShadowTest : public QObject {
    Q_OBJECT

private slots:
    void lengthFollowsTheGeometry_data()
    {
        QTest::addColumn<double>("scale");
        QTest::addColumn<bool>("hasLawn");
        QTest::addColumn<bool>("isOrthographic");
        for (const double scale : {0.005, 1.0, 50.0}) {
            for (const int kind : {0, 1, 2})
                QTest::addRow("%g %d", scale, kind) << scale << (kind != 1) << (kind == 2);
        }
    }

    /// A tower of 10 cm, 20 m or 1 km, on a mesh or on the ground that its own foot gives.
    void lengthFollowsTheGeometry()
    {
        QFETCH(double, scale);
        QFETCH(bool, hasLawn);
        QFETCH(bool, isOrthographic);
        std::mt19937 random(unsigned(scale * 1000) + hasLawn);
        for (int round = 0; round < 3; ++round) {
            ShadowStage stage(afternoon.addSecs(-int(random() % 28'000)).addDays(int(random() % 80)));
            stage.size = {800, 600};
            const dmat4 placed = glm::scale(onGlobe(), dvec3(scale));
            // The tower turns a flat side to the sun, so that its shadow ends in a straight line.
            const dvec3 away = -glm::normalize(stage.toSun() * dvec3(1, 1, 0));
            const dmat4 turn(dmat3(away, glm::cross(dvec3(0, 0, 1), away), dvec3(0, 0, 1)));
            stage.add(gltfOf(Mesh().box({-2, 0, 10}, {2, 4, 10})).finish(), placed * turn);
            if (hasLawn)
                stage.add(lawn(), placed);
            else
                stage.viewer.display.quality.background.reset();

            const dvec3 tip = stage.shadowOf({0, 0, 20});
            const double length = glm::length(tip);
            Camera camera =
                lookAt(tip / 2.0 + (dvec3(0, 0, 1.2) + 0.3 * away + 0.3 * dvec3(turn[1])) * (length + 20), tip / 2.0);
            camera.orthoHeight = isOrthographic ? 1.6 * length : 0;
            Camera inWorld = camera;
            inWorld.position *= scale;
            inWorld.orthoHeight *= scale;
            const QImage picture = stage.shootOnGlobe(inWorld);

            const int dark = stage.greyAt(picture, camera, 0.7 * tip);
            const int lit = stage.greyAt(picture, camera, 1.15 * tip);
            QVERIFY2(lit > dark + 20, qPrintable(QString("%1 %2").arg(lit).arg(dark)));
            double share = 0.7;
            while (stage.greyAt(picture, camera, share * tip) < (lit + dark) / 2)
                share += 0.001;
            VERIFY_AT_MOST(std::abs(share - 1), 0.02);
        }
    }

    void noSurfaceShadesItself()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit(-1, 1);
        for (int round = 0; round < 12; ++round) {
            ShadowStage stage(afternoon.addSecs(qint64(3 * 3600 * unit(random))));
            const double half = 0.05 * std::pow(10, round % 6);
            // Finely divided, and seen both from above and from just over it.
            Mesh slope;
            const vec3 u = glm::normalize(vec3(1, 0, 0.05 * unit(random))) * 10.0F;
            const vec3 v = glm::normalize(vec3(0, 1, 0.05 * unit(random))) * 10.0F;
            for (int row = -9; row <= 9; row += 2) {
                for (int column = -9; column <= 9; column += 2)
                    slope.quad(u * float(column) + v * float(row), u, v);
            }
            stage.add(gltfOf(slope).finish(), glm::scale(onGlobe(), dvec3(half / 100)));
            Camera camera = lookAt(dvec3(unit(random), unit(random), round < 6 ? 1.5 : 0.1) * half, dvec3(0));
            camera.orthoHeight = round % 4 == 3 ? half : 0;
            const QImage picture = stage.shootOnGlobe(camera);
            QVERIFY(litPixels(picture) > 10'000);

            std::set<int> greys;
            for (int index = 0; index < picture.width() * picture.height(); ++index)
                greys.insert(picture.pixelColor(index % picture.width(), index / picture.width()).green());
            greys.erase(0);
            VERIFY_AT_MOST(*greys.rbegin() - *greys.begin(), 2);
        }
    }

    void leavesInstancesAndTilesOutsideTheViewCastThem()
    {
        ShadowStage stage;
        const dvec3 overhead = stage.toSun() * 60.0;
        QImage leaves(2, 1, QImage::Format_ARGB32);
        leaves.setPixel(0, 0, 0xffffffff);
        leaves.setPixel(1, 0, 0x00ffffff);
        QJsonObject masked = matte();
        masked["alphaMode"] = "MASK";
        const dvec3 north(0, 6, 0);
        stage.folder.write("lawn.glb", lawn());
        stage.folder.write("leaves.glb",
                           gltfOf(Mesh().quad(overhead + north, {8, 0, 0}, {0, 2, 0}), masked, pngOf(leaves)).finish());
        stage.folder.write("copies.i3dm",
                           i3dmOf(gltfOf(Mesh().square(vec3(0), 2)).finish(), {overhead - north + dvec3(6, 0, 0)}));
        const QJsonArray tiles{tileOf(dvec3(0), {150, 150, 1}, 0, "lawn.glb"),
                               tileOf(overhead + north, {8, 2, 1}, 0, "leaves.glb"),
                               tileOf(overhead - north, {9, 3, 1}, 0, "copies.i3dm")};
        stage.project.layers =
            projectOf(stage.folder.write("tileset.json",
                                         tilesetOf(tileOf({0, 0, 30}, {150, 150, 31}, 1000, {}, tiles), onGlobe())))
                .layers;

        const Camera camera = above({0, 0, 20}, 24);
        const QImage picture = stage.shootOnGlobe(camera);
        const int lit = stage.greyAt(picture, camera, dvec3(0));
        QVERIFY(stage.greyAt(picture, camera, {-4, 6, 0}) < lit - 30);
        QCOMPARE(stage.greyAt(picture, camera, {4, 6, 0}), lit);
        QVERIFY(stage.greyAt(picture, camera, {6, -6, 0}) < lit - 30);
        QCOMPARE(stage.greyAt(picture, camera, {-6, -6, 0}), lit);

        stage.viewer.display.quality.effects = Effects::none();
        stage.shootOnGlobe(camera);
        QCOMPARE(drawnFiles(stage.viewer.query), QStringList{"lawn.glb"});
    }

    void theyStayPutAsTheCameraMovesAndAcrossPieces()
    {
        ShadowStage stage{QDateTime()};
        std::mt19937 random(2);
        std::uniform_real_distribution<float> place(-60, 60);
        Mesh town;
        for (int house = 0; house < 80; ++house) {
            const float halfHeight = 5 + place(random) / 30;
            town.box({place(random), place(random), halfHeight}, {2, 3, halfHeight}, house);
        }
        stage.add(gltfOf(town).finish(), onGlobe());
        stage.viewer.display.quality.background.reset();

        // A pixel is a quarter of a metre, so the second picture is the first moved by 100 pixels.
        const QImage first = stage.shootOnGlobe(above({0.01, 0.01, 100}, 90));
        const QImage second = stage.shootOnGlobe(above({25.01, 0.01, 100}, 90));
        QVERIFY(stage.viewer.renderer().stats().shadowSheets > 0);
        VERIFY_AT_MOST(differingPixels(first.copy(100, 0, 380, 360), second.copy(0, 0, 380, 360), 6), 10);
        stage.shootOnGlobe(above({25.2, 0, 100}, 90));
        QCOMPARE(stage.viewer.renderer().stats().shadowSheets, 0U);

        stage.viewer.display.quality.effects.reset();
        stage.viewer.display.samples = 0;
        const auto exported = [&](int largestPiece) {
            Capture capture(stage.viewer, moved(lookAt({-20, -75, 25}, dvec3(0)), onGlobe()),
                            {.size = {400, 300}, .largestPiece = largestPiece});
            complete(capture);
            return capture.image();
        };
        VERIFY_AT_MOST(differingPixels(exported(300), exported(4096), 8), 30);
    }

    void photographsKeepTheirLightUntilATimeIsChosen()
    {
        ShadowStage stage{QDateTime()};
        stage.viewer.display.quality.effects.reset();
        QImage grey(4, 4, QImage::Format_RGB32);
        grey.fill(QColor(200, 200, 200));
        stage.add(gltfOf(Mesh().square(vec3(0), 60).box({0, 0, 10}, {3, 3, 10}), unlit(vec4(1)), pngOf(grey)).finish(),
                  onGlobe());
        const Camera camera = above({0, 0, 100}, 80);
        QImage even(stage.size, QImage::Format_RGB32);
        even.fill(QColor(200, 200, 200));
        QCOMPARE(differingPixels(stage.shootOnGlobe(camera), even), 0);

        stage.project.sun = {Sun::Mode::AtTime, afternoon};
        const QImage picture = stage.shootOnGlobe(camera);
        QVERIFY(stage.greyAt(picture, camera, stage.shadowOf({0, 0, 15})) < 150);
        QCOMPARE(stage.greyAt(picture, camera, -stage.shadowOf({0, 0, 15})), 200);
    }

    void lampsInsideWallsDoNotLightTheLawn()
    {
        for (const int lamps : {9, 16}) {
            ShadowStage stage;
            stage.project.sun = {Sun::Mode::Off};
            Mesh site;
            site.square(vec3(0), 100);
            std::vector<dvec3> middles;
            for (int index = 0; index < lamps; ++index) {
                const dvec3& middle = middles.emplace_back(40 * (index % 4) - 60, 40 * (index / 4) - 60, 0);
                // Four walls that face outwards, and no roof.
                for (const vec3& out : {vec3(5, 0, 0), vec3(-5, 0, 0), vec3(0, 5, 0), vec3(0, -5, 0)})
                    site.quad(vec3(middle) + out + vec3(0, 0, 3), glm::cross(vec3(0, 0, 1), out), {0, 0, 3});
                stage.project.lights.append(
                    {.position = transformPoint(onGlobe(), middle + dvec3(0, 0, 4)), .intensity = 3000, .range = 19});
            }
            stage.add(gltfOf(site).finish(), onGlobe());
            const Camera camera = above({0, 0, 100}, 170);
            for (const bool castsShadows : {false, true}) {
                for (Light& lamp : stage.project.lights)
                    lamp.castsShadows = castsShadows;
                const QImage picture = stage.shootOnGlobe(camera);
                const int night = stage.greyAt(picture, camera, {0, 0, 0});
                for (const dvec3& middle : middles) {
                    for (const dvec3& out : {dvec3(1, 0, 0), dvec3(-1, 0.3, 0), dvec3(0.2, 1, 0), dvec3(-0.9, -1, 0)}) {
                        QVERIFY(stage.greyAt(picture, camera, middle + 3.0 * out) > 180);
                        QCOMPARE(stage.greyAt(picture, camera, middle + 7.0 * out) > night + 2, !castsShadows);
                    }
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(ShadowTest)
#include "ShadowTest.moc"
