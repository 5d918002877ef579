#include "tests/support/ScenesStage.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const vec4 red(1, 0, 0, 1);
const vec4 blue(0, 0, 1, 1);
const Camera oblique = lookAt({14, -20, 12}, dvec3(0));
const Camera overhead = above({0, 0, 30});

QByteArray squareOf(const QJsonObject& material, float height = 0)
{
    return gltfOf(Mesh().square({0, 0, height}, 10), material).finish();
}

QJsonObject with(QJsonObject object, const char* key, const QJsonValue& value)
{
    object.insert(key, value);
    return object;
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void drawsAlikeAtTheOriginAndOnTheGlobe()
    {
        Stage stage;
        const QByteArray glb = gltfOf(Mesh().box(vec3(0), vec3(5)), matte(), pngOf(mosaic(64, 8))).finish();
        stage.show(glb);
        const QImage local = stage.shoot(oblique);
        QVERIFY(litPixels(local) > 2000);
        stage.show(glb, onGlobe());
        VERIFY_AT_MOST(differingPixels(stage.shoot(moved(oblique, onGlobe())), local, 2), 3);
    }

    void doesNotJitterCloseToAWall()
    {
        Stage stage;
        stage.show(gltfOf(Mesh().quad({-1, 0, 0}, {1, 0, 0}, {0, 0, 1}), unlit(red)).finish(), onGlobe());
        const double pixel = View{{}, stage.size}.pixelSize(0.1);
        for (int step = 0; step < 20; ++step) {
            const Camera camera = lookAt({step * pixel, -0.1, 0}, {step * pixel, 0, 0});
            QCOMPARE(litPixels(stage.shoot(moved(camera, onGlobe()))), (80 - step) * 120);
        }
    }

    void keepsSurfacesApartFromOrbit()
    {
        Stage stage;
        stage.add(squareOf(unlit(red), 1), onGlobe());
        stage.add(squareOf(unlit(blue)), onGlobe());
        Camera camera = moved(lookAt({0, -1e5, 4e5}, dvec3(0)), onGlobe());
        camera.fovY = 0.0015;
        QImage expected(stage.size, QImage::Format_RGB32);
        expected.fill(Qt::red);
        QCOMPARE(differingPixels(stage.shoot(camera), expected), 0);
    }

    void showsTheShapeOfAWhiteBoxFromEverySide()
    {
        Stage stage;
        stage.show(gltfOf(Mesh().box(vec3(0), vec3(4))).finish());
        for (const dvec2& side : {dvec2(1, 1), dvec2(-1, 1), dvec2(-1, -1), dvec2(1, -1)}) {
            const Camera camera = lookAt({side * 15.0, 14}, dvec3(0));
            std::vector<int> shades;
            for (const dvec3& face : {dvec3(4 * side.x, 0, 0), dvec3(0, 4 * side.y, 0), dvec3(0, 0, 4)})
                shades.push_back(stage.colorAt(camera, face).green());
            std::sort(shades.begin(), shades.end());
            QVERIFY(shades[0] > 80 && shades[1] - shades[0] >= 10 && shades[2] - shades[1] >= 10);
        }
    }

    void keepsMetalFromGoingBlack()
    {
        Stage stage;
        for (const char* material : {"{}", "{'pbrMetallicRoughness': {'roughnessFactor': 0}}"}) {
            stage.show(gltfOf(Mesh().box(vec3(0), vec3(4)), json(material)).finish());
            for (const dvec3& face : {dvec3(4, 0, 0), dvec3(0, -4, 0), dvec3(0, 0, 4)})
                QVERIFY2(stage.colorAt(oblique, face).green() > 60, material);
        }
    }

    void makesFlatNormalsWhereThereAreNone()
    {
        Stage stage;
        Mesh mesh = Mesh().box(vec3(0), vec3(5));
        stage.show(gltfOf(mesh).finish());
        const QImage expected = stage.shoot(oblique);
        mesh.normals.clear();
        stage.show(gltfOf(mesh).finish());
        QCOMPARE(differingPixels(stage.shoot(oblique), expected, 2), 0);
    }

    void encodesUnlitColoursAsSrgb()
    {
        Stage stage;
        stage.viewer.display.quality.shading = Quality::Shading::Unlit;
        stage.show(squareOf(matte({0.5, 0.2, 1, 1})));
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), QColor(188, 124, 255));
    }

    void masksAndBlends()
    {
        Stage stage;
        QImage halves(2, 1, QImage::Format_ARGB32);
        halves.setPixel(0, 0, 0x20ffffff);
        halves.setPixel(1, 0, 0xe0ffffff);
        stage.add(squareOf(unlit(blue)));
        stage.add(gltfOf(Mesh().square({0, 0, 2}, 10), with(unlit(red), "alphaMode", "MASK"), pngOf(halves)).finish());
        COMPARE_COLOR(stage.colorAt(overhead, {-5, 0, 2}), Qt::blue);
        COMPARE_COLOR(stage.colorAt(overhead, {5, 0, 2}), Qt::red);
        VERIFY_AT_MOST(std::abs(stage.pickAt(overhead, {-5, 0, 2}).value().position.z), 1e-3);
        VERIFY_AT_MOST(std::abs(stage.pickAt(overhead, {5, 0, 2}).value().position.z - 2), 1e-3);

        stage.show(squareOf(with(unlit({1, 0, 0, 0.5}), "alphaMode", "BLEND"), 4));
        stage.add(squareOf(with(unlit({0, 1, 0, 0.5}), "alphaMode", "BLEND"), 2));
        stage.add(squareOf(unlit({0, 0, 1, 0.1})));
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), QColor(128, 64, 64));
        stage.show(squareOf(unlit(red))).opacity = 0.25;
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), QColor(64, 0, 0));
    }

    void drawsBackFacesOnlyWhenAsked()
    {
        Stage stage;
        const Camera below = lookAt({0, -5, -30}, dvec3(0));
        stage.show(squareOf(unlit(red)));
        QCOMPARE(litPixels(stage.shoot(below)), 0);
        QVERIFY(!stage.pickAt(below, dvec3(0)));
        stage.project.layers.first().isTwoSided = true;
        COMPARE_COLOR(stage.colorAt(below, dvec3(0)), Qt::red);
        stage.show(squareOf(with(unlit(red), "doubleSided", true)));
        COMPARE_COLOR(stage.colorAt(below, dvec3(0)), Qt::red);
        stage.show(squareOf(unlit(red)), glm::scale(dmat4(1), {-1, 1, 1}));
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), Qt::red);
    }

    void givesTheSamePictureFromPartlyDecodedTextures()
    {
        const QByteArray glb = gltfOf(Mesh().square(vec3(0), 150), unlit(vec4(1)), pngOf(mosaic(1024, 16))).finish();
        Stage stage;
        stage.show(glb);
        const Camera far = above({0, 0, 1500});
        const Camera near = above({0, 0, 30});
        const QImage fromFew = stage.shoot(far);
        const size_t fewBytes = stage.viewer.renderer().info().textureBytes;
        const QImage afterwards = stage.shoot(near);
        QVERIFY(stage.viewer.renderer().info().textureBytes > 4'000'000 + fewBytes);
        QCOMPARE(differingPixels(stage.shoot(far), fromFew, 3), 0);
        Stage fresh;
        fresh.show(glb);
        QCOMPARE(differingPixels(fresh.shoot(near), afterwards), 0);
    }

    void playsAnimationsAndArticulations()
    {
        Stage stage;
        GlbWriter glb = gltfOf(Mesh().square(vec3(0), 1), unlit(red));
        const int times = glb.addFloats(std::vector<float>{0, 2});
        const int places = glb.addFloats(std::vector<vec3>{vec3(0), {12, 0, 0}});
        glb.add("animations",
                {{"samplers", QJsonArray{QJsonObject{{"input", times}, {"output", places}}}},
                 {"channels", QJsonArray{json("{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}")}}});
        glb.add("nodes", json("{'children': [0], 'extensions': {'AGI_articulations': {'articulationName': 'lift'}}}"));
        glb.json.insert("extensions", json(R"({'AGI_articulations': {'articulations': [{'name': 'lift', 'stages': [
            {'name': 'up', 'type': 'yTranslate', 'minimumValue': 0, 'maximumValue': 9, 'initialValue': 0}]}]}})"));
        stage.show(glb.finish());
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), Qt::red);
        stage.viewer.display.pose = {1.0, {{"lift / up", 5}}};
        COMPARE_COLOR(stage.colorAt(overhead, dvec3(0)), Qt::black);
        COMPARE_COLOR(stage.colorAt(overhead, {6, 0, 5}), Qt::red);
        VERIFY_AT_MOST(std::abs(stage.pickAt(overhead, {6, 0, 5}).value().position.z - 5), 1e-3);
    }

    void cullsOnTheProcessorWithoutChangingThePicture_data()
    {
        QTest::addColumn<QByteArray>("content");
        std::mt19937 random(1);
        std::uniform_real_distribution<float> place(-15, 15);
        std::vector<vec3> places(30'000);
        for (vec3& point : places)
            point = {place(random), place(random), place(random) / 2};
        Mesh boxes;
        for (size_t index = 0; index < 1200; ++index)
            boxes.box(places[index], glm::abs(places[index + 1200]) / 15.0F + 0.02F);
        const QByteArray png = pngOf(mosaic(8, 4));
        QTest::newRow("meshes") << gltfOf(boxes, matte(), png).finish();
        QTest::newRow("points") << pntsOf(places);
        places.resize(2000);
        QTest::newRow("instances") << i3dmOf(gltfOf(Mesh().box(vec3(0), {0.7, 0.5, 0.3}), matte(), png).finish(),
                                             places);
    }
    void cullsOnTheProcessorWithoutChangingThePicture()
    {
        QFETCH(QByteArray, content);
        Stage stage;
        stage.size = {157, 113};
        stage.show(content, onGlobe());
        std::mt19937 random(2);
        std::uniform_real_distribution<double> place(-25, 25);
        for (int round = 0; round < 12; ++round) {
            Camera camera = lookAt({place(random), place(random), place(random) / 2}, {1, 2, 0});
            camera.orthoHeight = round % 4 == 3 ? 30 : 0;
            stage.viewer.display.quality.pointSize = float(round % 3 * 2);
            stage.viewer.display.cullsOnProcessor = false;
            const QImage expected = stage.shoot(moved(camera, onGlobe()));
            const size_t all = stage.viewer.renderer().stats().primitivesDrawn;
            stage.viewer.display.cullsOnProcessor = true;
            // Rounding may give a pixel on an edge to the other side.
            VERIFY_AT_MOST(differingPixels(stage.shoot(moved(camera, onGlobe())), expected), 4);
            QVERIFY(litPixels(expected) > 1000);
            QVERIFY(!stage.viewer.renderer().info().isSoftware ||
                    stage.viewer.renderer().stats().primitivesDrawn < all);
        }
    }

    void thinsOnlyTheInstancesThatAreSmall()
    {
        std::vector<vec3> places;
        for (int index = 0; index < 400; ++index)
            places.emplace_back(4 * (index % 20) - 38, 4 * (index / 20) - 38, 0);
        Stage stage;
        stage.show(i3dmOf(gltfOf(Mesh().box(vec3(0), vec3(1))).finish(), places));
        const QImage far = stage.shoot(above({0, 0, 120}));
        const QImage near = stage.shoot(above({0, 0, 25}));
        if (!stage.viewer.renderer().info().isSoftware)
            QSKIP("A graphics card draws every instance.");
        const auto thinned = [&](double height) {
            stage.viewer.draw(stage.settle(above({0, 0, height})), {.smallInstanceShare = 0.25});
            return stage.viewer.renderer().read();
        };
        VERIFY_AT_MOST(std::abs(double(litPixels(thinned(120))) / litPixels(far) - 0.25), 0.05);
        QCOMPARE(differingPixels(thinned(25), near), 0);
    }
};

QTEST_GUILESS_MAIN(PictureTest)
#include "PictureTest.moc"
