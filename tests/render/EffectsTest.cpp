#include "tests/support/ScenesStage.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

struct EffectStage : Stage {
    explicit EffectStage(const std::optional<Effects>& effects = {})
    {
        viewer.display.quality.effects = effects;
        size = {320, 240};
    }

    QImage exported(const Camera& camera)
    {
        settle(camera);
        Capture capture(viewer, camera, {.size = size});
        complete(capture);
        return capture.image();
    }
};

int darkestAlong(const QImage& picture, const QPoint& from, int length)
{
    int darkest = 255;
    for (int step = 0; step < length; ++step)
        darkest = std::min(darkest, picture.pixelColor(from + QPoint(step, 0)).green());
    return darkest;
}

QByteArray pane(const vec3& center, const vec3& u, const vec4& color)
{
    QJsonObject material = unlit(color);
    material["alphaMode"] = "BLEND";
    return gltfOf(Mesh().quad(center, u, {0, 10, 0}), material).finish();
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

public:
    /// Labels need fonts.
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
    }

private slots:
    void twoHousesWallToWallReadAsTwo()
    {
        for (const int second : {0, 1}) {
            EffectStage stage(Effects{.shadows = false, .occlusion = false});
            stage.show(b3dmOf(gltfOf(Mesh().square({-5, 0, 0}, 5, 0).square({5, 0, 0}, 5, second)).finish(),
                              json("{'n': [1, 2]}")));
            const QImage picture = stage.shoot(above({0, 0, 25}));
            const int roof = picture.pixelColor(100, 120).green();
            QCOMPARE(darkestAlong(picture, {155, 120}, 10) < roof - 25, second == 1);
            QCOMPARE(picture.pixelColor(100, 120).alpha(), 255);
        }
    }

    void cornersDarkenAndPlanesDoNot()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit(-1, 1);
        EffectStage stage(Effects{.shadows = false});
        stage.show(gltfOf(Mesh().square(vec3(0), 150).box({0, 0, 5}, vec3(5))).finish());
        for (int round = 0; round < 6; ++round) {
            Camera camera = lookAt({40, 10 * unit(random), 20 + 10 * unit(random)}, {5, 0, 0});
            camera.orthoHeight = round % 2 ? 30 : 0;
            const auto darkening = [&](const dvec3& point) {
                stage.viewer.display.quality.effects = Effects::none();
                const int plain = stage.colorAt(camera, point).green();
                stage.viewer.display.quality.effects = Effects{.shadows = false};
                return plain - stage.colorAt(camera, point).green();
            };
            QVERIFY(darkening({5.5, 0, 0}) > 8);
            VERIFY_AT_MOST(std::abs(darkening({16, 0, 0})), 1);
            VERIFY_AT_MOST(std::abs(darkening({5, 0, 5})), 1);
        }
    }

    void aClassKeepsItsColourOnEveryWall()
    {
        EffectStage stage;
        stage.show(b3dmOf(gltfOf(Mesh().box({0, 0, 10}, vec3(10))).finish(), json("{'n': [1]}"))).style =
            R"json({"color": "color('#e69f00')"})json";
        for (const dvec3& out : {dvec3(1, 0, 0), dvec3(-1, 0, 0), dvec3(0, 1, 0), dvec3(0, -1, 0)}) {
            const QColor color =
                stage.colorAt(lookAt(50.0 * out + dvec3(0, 0, 20), {0, 0, 10}), 10.0 * out + dvec3(0, 0, 10));
            VERIFY_AT_MOST(std::abs(color.hue() - QColor(0xe6, 0x9f, 0).hue()), 2);
            QVERIFY(color.value() > 0.72 * 0xe6);
        }
    }

    void seeThroughSurfacesNeedNoOrder()
    {
        // They cross, so no order of the two is right on both sides.
        const QByteArray red = pane({0, 0, 0}, {10, 0, 3}, {1, 0, 0, 0.5});
        const QByteArray blue = pane({0, 0, 0}, {10, 0, -3}, {0, 0, 1, 0.5});
        for (const bool isRedFirst : {false, true}) {
            EffectStage stage;
            stage.add(isRedFirst ? red : blue);
            stage.add(isRedFirst ? blue : red);
            stage.add(gltfOf(Mesh().square({5, 6, 8}, 2), unlit({0, 1, 0, 1})).finish());
            const Camera camera = above({0, 0, 50}, 24);
            stage.viewer.display.quality.effects = Effects{.shadows = false, .occlusion = false};
            COMPARE_COLOR(stage.colorAt(camera, {5, 0, 0}), QColor(128, 0, 64));
            COMPARE_COLOR(stage.colorAt(camera, {-5, 0, 0}), QColor(64, 0, 128));
            COMPARE_COLOR(stage.colorAt(camera, {5, 6, 8}), Qt::green);
        }
    }

    void ghostsLeaveOnlyTheSelectionSolid()
    {
        for (const std::optional<Effects>& effects :
             {std::optional(Effects{.shadows = false}), std::optional(Effects::none())}) {
            EffectStage stage(effects);
            stage.add(b3dmOf(gltfOf(Mesh().square({-6, 0, 0}, 4, 0).square({6, 0, 0}, 4, 1)).finish(),
                             json("{'n': [1, 2]}")));
            const Camera camera = above({0, 0, 50}, 24);
            const FeatureMark mark = stage.pickAt(camera, {-6, 0, 0}).value().mark;
            stage.add(gltfOf(Mesh().square({-6, 4, 5}, 3)).finish());
            stage.viewer.display.ghostsUnselected = true;
            QVERIFY(stage.colorAt(camera, {6, 0, 0}).green() > 180);

            stage.viewer.scene.layers().front()->styler().setHighlight({mark});
            const QColor selected = stage.colorAt(camera, {-6, -2, 0});
            const QColor ghost = stage.colorAt(camera, {6, 0, 0});
            QVERIFY(selected.blue() > 200 && selected.red() < 120);
            QVERIFY(ghost.green() > 10 && ghost.green() < 50);
            QVERIFY(isClose(stage.colorAt(camera, {-6, 2.5, 0}), selected, 30));
            QVERIFY(stage.colorAt(camera, {-9.95, -2, 0}).blue() < 110);
            QVERIFY(stage.pickAt(camera, {6, 0, 0}));
        }
    }

    void pointsAreRoundAndAClickNearOneTakesIt()
    {
        EffectStage stage;
        stage.show(pntsOf({{0.01, 0.01, 0}, {50, 50, 0}}));
        stage.viewer.display.quality.pointSize = 20;
        const Camera camera = above({0, 0, 50}, 24);
        VERIFY_AT_MOST(std::abs(litPixels(stage.shoot(camera)) - pi * 100), 12);
        stage.viewer.display.quality.pointSize = 1;
        VERIFY_AT_MOST(glm::distance(stage.pickAt(camera, {0.4, 0.2, 0}).value().position, {0.01, 0.01, 0}), 1e-6);
        QVERIFY(!stage.pickAt(camera, {1.5, 0, 0}));

        stage.viewer.display.quality.effects = Effects::none();
        QVERIFY(!stage.pickAt(camera, {0.4, 0.2, 0}));
        stage.viewer.display.quality.pointSize = 20;
        QCOMPARE(litPixels(stage.shoot(camera)), 400);
    }

    void cullingKeepsThePictureOfAllEffects()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<float> place(-20, 20);
        std::vector<vec3> points(30'000);
        for (vec3& point : points)
            point = {place(random), place(random), place(random) / 8};
        Mesh boxes;
        for (int index = 0; index < 1500; ++index)
            boxes.box({place(random), place(random), place(random) / 4}, vec3(0.3F));
        std::array<QImage, 2> pictures;
        for (const bool culls : {false, true}) {
            EffectStage stage;
            stage.add(pntsOf(points), translation({-25, 0, 0}));
            stage.add(gltfOf(boxes).finish(), translation({25, 0, 0}));
            stage.viewer.display.quality.pointSize = 5;
            stage.viewer.display.cullsOnProcessor = culls;
            pictures[culls] = stage.shoot(lookAt({0, -50, 40}, dvec3(0)));
        }
        // A pixel that rounding gives to the other side also changes the shading of those around it.
        VERIFY_AT_MOST(differingPixels(pictures[0], pictures[1], 2), 40);
        QVERIFY(litPixels(pictures[0]) > 10'000);
    }

    void exportsHaveSmoothEdgesUnlessPlain()
    {
        EffectStage stage(Effects{.occlusion = false, .edges = false});
        stage.viewer.display.samples = 0;
        stage.show(gltfOf(Mesh().quad(vec3(0), {8, 3, 0}, {-3, 8, 0}), unlit(vec4(1))).finish());
        const auto partlyCovered = [&] {
            const QImage picture = stage.exported(above({0, 0, 50}, 30));
            QImage white = picture;
            white.fill(Qt::white);
            return litPixels(picture) + differingPixels(picture, white, 2) - picture.width() * picture.height();
        };
        QVERIFY(partlyCovered() > 200);
        stage.viewer.display.quality.effects = Effects::none();
        QCOMPARE(partlyCovered(), 0);
    }

    void fromAfarThereAreLandSeaAndAMarker()
    {
        EffectStage stage;
        stage.viewer.display.quality.background.reset();
        stage.show(gltfOf(Mesh().box(vec3(0), vec3(5))).finish(), onGlobe());
        Camera camera{.position = wgs84::toCartesian({0, 35, 9e6})};
        camera.orient(wgs84::eastNorthUp(camera.position), {});
        const QImage picture = stage.exported(camera);
        const auto colorOf = [&](const dvec3& point) { return picture.pixelColor(stage.pixelOf(camera, point)); };
        const QColor sahara = colorOf(wgs84::toCartesian({12, 22}));
        const QColor atlantic = colorOf(wgs84::toCartesian({-25, 33}));
        QVERIFY(sahara.red() > 150 && atlantic.red() < 80 && atlantic.blue() > atlantic.red() + 50);
        COMPARE_COLOR(colorOf(onGlobe()[3]), QColor(232, 72, 60));
    }
};

QTEST_MAIN(EffectsTest)
#include "EffectsTest.moc"
