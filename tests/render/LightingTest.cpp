#include "core/project/ProjectFile.h"
#include "render/export/Capture.h"
#include "tests/support/ScenesStage.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

QByteArray street()
{
    Mesh mesh = Mesh().square(vec3(0), 150);
    for (int index = 0; index < 36; ++index)
        mesh.box({index % 6 * 30 - 75, index / 6 * 30 - 75, 5}, {6, 6, 5 + index % 5});
    return gltfOf(mesh, json("{'pbrMetallicRoughness': {'metallicFactor': 0.2, 'roughnessFactor': 0.5}}")).finish();
}

QList<Light> randomLights(std::mt19937& random, int count, float range, float intensity)
{
    std::uniform_real_distribution<float> unit(0, 1);
    QList<Light> lights;
    for (int index = 0; index < count; ++index) {
        Light light{transformPoint(onGlobe(),
                                   dvec3{200 * unit(random) - 100, 200 * unit(random) - 100, range * unit(random) / 2}),
                    {unit(random), unit(random), unit(random)},
                    intensity,
                    range * (0.3F + unit(random))};
        if (index % 3 == 0) {
            light.direction = dmat3(onGlobe()) * glm::normalize(dvec3{unit(random) - 0.5, unit(random) - 0.5, -0.5});
            light.outerCone = 10 + 70 * unit(random);
            light.innerCone = light.outerCone * unit(random);
        }
        lights.append(light);
    }
    return lights;
}

struct Night : Stage {
    Night()
    {
        project.sun.mode = Sun::Mode::Off;
        show(street(), onGlobe());
    }

    QImage reference(const Camera& camera)
    {
        viewer.display.tiledLights = false;
        QImage picture = shoot(camera);
        viewer.display.tiledLights = true;
        return picture;
    }
};

const Camera oblique = moved(lookAt({-95, -60, 25}, dvec3(0)), onGlobe());

} // namespace

class LightingTest : public QObject {
    Q_OBJECT

private slots:
    void tilesRandomLightsWithoutChangingThePicture()
    {
        Night stage;
        for (unsigned seed = 0; seed < 16; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> place(-90, 90);
            Camera camera = moved(
                lookAt({place(random), place(random), 18 + seed * 4}, {place(random), place(random), 0}), onGlobe());
            camera.orthoHeight = seed % 4 == 3 ? 90 : 0;
            camera.fovY = 20 + 6 * seed;
            stage.size = {97 + 13 * int(seed % 5), 65 + 17 * int(seed % 3)};
            stage.viewer.display.quality.shading = seed == 6 ? Quality::Shading::Toon : Quality::Shading::Lit;
            stage.project.lights.clear();
            const QImage dark = stage.shoot(camera);
            stage.project.lights = randomLights(random, 150, 25, 600);
            stage.project.lights.append({camera.position + camera.up * 2.0, vec3(1), 9000, 120});
            stage.project.lights.append({camera.position - camera.direction * 30.0, vec3(1), 9000, 110});
            stage.project.lights.append({camera.position - camera.direction * 30.0, vec3(1), 9000, 20});
            const QImage expected = stage.reference(camera);
            QVERIFY(differingPixels(expected, dark, 8) > 300);
            QCOMPARE(differingPixels(stage.shoot(camera), expected, 2), 0);
        }
    }

    void handlesSixteenThousandLights()
    {
        Night stage;
        stage.size = {70, 45};
        std::mt19937 random(1);
        stage.project.lights = randomLights(random, 16'384, 4, 20);
        const QImage expected = stage.reference(oblique);
        QCOMPARE(differingPixels(stage.shoot(oblique), expected, 2), 0);
        QVERIFY(stage.viewer.renderer().stats().lightsInView > 5000);
    }

    void dropsNoLightFromACrowdedCell()
    {
        Night stage;
        stage.size = {40, 40};
        const dvec3 place = transformPoint(onGlobe(), {0, 0, 3});
        const Camera camera = moved(above({0, 0, 20}), onGlobe());
        stage.project.lights = {{place, vec3(1), 150, 8}};
        const QImage one = stage.shoot(camera);
        stage.project.lights = QList<Light>(3000, {place, vec3(1), 150.0F / 3000, 8});
        QCOMPARE(differingPixels(stage.shoot(camera), one, 2), 0);
        QCOMPARE(stage.viewer.renderer().stats().mostLightsPerCell, 3000U);
    }

    void tilesLightsInAPiecewiseExport()
    {
        Night stage;
        stage.size = {203, 131};
        std::mt19937 random(1);
        stage.project.lights = randomLights(random, 300, 25, 600);
        const QImage expected = stage.reference(oblique);
        Capture capture(stage.viewer, oblique, {.size = stage.size, .largestPiece = 50});
        while (!capture.isDone())
            capture.step();
        // A piece has a projection of its own, whose rounding may move an edge across a pixel's centre.
        VERIFY_AT_MOST(differingPixels(capture.image(), expected, 2), 12);
    }

    void lightsEveryKindOfSurface_data()
    {
        QTest::addColumn<QByteArray>("content");
        const Mesh ground = Mesh().square(vec3(0), 20);
        const auto common = [&](const QByteArray& technique) {
            return gltfOf(ground, json("{'extensions': {'KHR_materials_common': {'technique': '" + technique +
                                       "', 'values': {'diffuse': [1, 1, 1, 1], 'shininess': 20}}}}"))
                .finish();
        };
        QTest::newRow("metallic-roughness") << gltfOf(ground).finish();
        QTest::newRow("unlit") << gltfOf(ground, unlit(vec4(1))).finish();
        for (const char* technique : {"LAMBERT", "PHONG", "BLINN"})
            QTest::newRow(technique) << common(technique);
        QTest::newRow("instances") << i3dmOf(gltfOf(ground).finish(), {vec3(0)});
        QTest::newRow("points") << pntsOf({vec3(0), {10, 0, 0}});
    }
    void lightsEveryKindOfSurface()
    {
        QFETCH(QByteArray, content);
        Stage stage;
        stage.project.sun.mode = Sun::Mode::Off;
        stage.viewer.display.quality.pointSize = 5;
        stage.show(content);
        const Camera camera = above({0, 0, 30});
        const QColor dark = stage.colorAt(camera, dvec3(0));
        const QColor outside = stage.colorAt(camera, {10, 0, 0});
        stage.project.lights = {{{0, 0, 3}, {1, 0, 0}, 300, 9}};
        const QColor lit = stage.colorAt(camera, dvec3(0));
        QVERIFY(lit.red() > dark.red() + 50 && std::abs(lit.blue() - dark.blue()) < 12);
        COMPARE_COLOR(stage.colorAt(camera, {10, 0, 0}), outside);
        stage.project.lights.first().direction = {0, 0, 1};
        COMPARE_COLOR(stage.colorAt(camera, dvec3(0)), dark);
    }

    void followsTheSunAndLightsTheTownAtNight()
    {
        Stage stage;
        stage.project = projectOf(QUrl("sample:town"));
        stage.settle({});
        const Camera camera = stage.viewer.home(stage.size);
        const dvec3 place = stage.viewer.scene.bounds().value().center;
        const QDateTime noon =
            parseSun("2026-03-21T12:00")->time.addSecs(qint64(-240 * wgs84::toGeodetic(place).longitude));
        stage.project.sun = {Sun::Mode::AtTime, noon};
        const QImage day = stage.shoot(camera).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QCOMPARE(stage.viewer.renderer().stats().lightsInView, 0U);
        stage.project.sun.time = noon.addSecs(12 * 3600);
        const QImage night = stage.shoot(camera).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(stage.viewer.renderer().stats().lightsInView > 50);
        QVERIFY(night.pixelColor(0, 0).blue() < day.pixelColor(0, 0).blue());
    }
};

QTEST_GUILESS_MAIN(LightingTest)
#include "LightingTest.moc"
