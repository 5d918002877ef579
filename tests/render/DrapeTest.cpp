#include "render/Walker.h"
#include "tests/support/Grounds.h"
#include "tests/support/Program.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/TestServer.h"

#include <QGuiApplication>
#include <QTest>
#include <QUrlQuery>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const QColor shownEarth(199, 196, 181);

/// On the sloping land.
dvec3 onLand(double east, double north, double above = 0)
{
    const Geodetic place = nearSite(east, north);
    return wgs84::toCartesian(
        {place.longitude, place.latitude, slopingLand({place.longitude, place.latitude}) + above});
}

QImage filled(const QColor& color)
{
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

struct GroundStage : Stage {
    GroundStage()
    {
        size = {320, 240};
        viewer.display.quality.shading = Quality::Shading::Unlit;
    }

    LayerSettings& open(const QUrl& source) { return project.layers.emplace_back(LayerSettings::forSource(source)); }
    LayerSettings& addTerrain() { return open(TerrainFolder().writeTo(folder)); }

    /// In red, unless the layer gets another style.
    LayerSettings& addParcels(const QJsonArray& features)
    {
        LayerSettings& layer =
            open(folder.write(QString("parcels%1.geojson").arg(project.layers.size()), geoJsonOf(features)));
        layer.style = R"j({"color": "color('red')"})j";
        return layer;
    }

    const Camera overview = lookNearSite({-60, -200, 450}, {0, 0, 300});
};

bool isRed(const QColor& color)
{
    return color.green() < 98 && color.red() > 100;
}

} // namespace

class DrapeTest : public QObject {
    Q_OBJECT

private slots:
    void aDrapedCornerLiesWithinAPixelAtAnyZoom()
    {
        GroundStage stage;
        stage.addTerrain();
        stage.addParcels({parcel({20, 10}, {400, 400})});
        std::mt19937 random(2);
        std::uniform_real_distribution<double> unit(-1, 1);
        const double height = wgs84::toGeodetic(onLand(20, 10)).height;
        for (int round = 0; round < 10; ++round) {
            const double distance = 2 * std::pow(1.9, round);
            const dvec3 corner(20, 10, height);
            Camera camera =
                lookNearSite(corner + distance * dvec3(unit(random), unit(random), 1.2 + unit(random) / 2), corner);
            camera.orthoHeight = round % 3 == 2 ? distance : 0;
            const QImage picture = stage.shoot(camera);
            // The outline reaches three quarters of a pixel past the edge.
            const double pixel = View{camera, stage.size}.pixelSize(glm::distance(camera.position, onLand(20, 10)));
            const auto isRedAt = [&](double east, double north) {
                return isRed(picture.pixelColor(stage.pixelOf(camera, onLand(20 + east * pixel, 10 + north * pixel))));
            };
            QVERIFY2(isRedAt(1, 1) && isRedAt(20, 1) && isRedAt(1, 20), QByteArray::number(round));
            QVERIFY2(!isRedAt(-3, 20) && !isRedAt(20, -3), QByteArray::number(round));
        }
    }

    void terrainHasNoCracksAndHidesWhatIsUnderIt()
    {
        GroundStage stage;
        // Levels disagree by metres, and one tile is absent.
        TerrainFolder terrain;
        terrain.fileOf = [](const GridCell& cell) {
            return quantizedMeshOf(
                cell, [&](const dvec2& at) { return slopingLand(at) + 2 * ((cell.position.x + cell.position.y) % 2); });
        };
        stage.open(terrain.writeTo(stage.folder));
        QVERIFY(QFile::remove(stage.folder.filePath(TerrainFolder::pathAt(nearSite(500, 500), 14))));
        stage.add(gltfOf(Mesh().box(vec3(0), vec3(20)), unlit({1, 0, 0, 1})).finish(), onGlobe(250));
        for (const dvec3& from : {dvec3(-700, -500, 900), dvec3(600, 700, 950), dvec3(0, -60, 420)}) {
            const QImage picture = stage.shoot(lookNearSite(from, {0, 0, 200}));
            QImage plain = picture;
            plain.fill(shownEarth);
            QCOMPARE(differingPixels(picture, plain, 1), 0);
        }
        QVERIFY(stage.viewer.isComplete());
        stage.project.layers[0].opacity = 0.3;
        QVERIFY(isRed(stage.colorAt(stage.overview, transformPoint(onGlobe(250), dvec3(0)))));
    }

    void terrainGivesWayToPhotogrammetry()
    {
        GroundStage stage;
        stage.addTerrain();
        stage.add(gltfOf(Mesh().square(vec3(0), 40), unlit(vec4(1)), pngOf(filled(Qt::green))).finish(), onGlobe(285));
        const Camera camera = lookNearSite({0, -20, 520}, {0, 0, 285});
        COMPARE_COLOR(stage.colorAt(camera, transformPoint(onGlobe(285), dvec3(0))), Qt::green);
        COMPARE_COLOR(stage.colorAt(camera, onLand(50, 0)), shownEarth);
        QVERIFY(
            std::abs(wgs84::toGeodetic(stage.pickAt(camera, transformPoint(onGlobe(285), dvec3(0)))->position).height -
                     285) < 0.01);
    }

    void mapsLieOnEachOtherInTheirOrder()
    {
        // Blue to level 12, and a WMS that is red east of the site.
        const TestServer server([](const TestServer::Request& request) -> TestServer::Response {
            if (request.query().contains("GetCapabilities"))
                return {
                    .body =
                        "<WMS_Capabilities version='1.3.0'><Capability><Layer><Name>a</Name><CRS>CRS:84</CRS></Layer></Capability></WMS_Capabilities>"};
            if (!request.query().contains("GetMap"))
                return request.path().section('/', 1, 1).toInt() > 12
                           ? TestServer::Response{.status = 404}
                           : TestServer::Response{.body = pngOf(filled(Qt::blue))};
            const QStringList box = QUrlQuery(request.query()).queryItemValue("BBOX").split(',');
            QImage picture(512, 1, QImage::Format_ARGB32);
            for (int x = 0; x < 512; ++x)
                picture.setPixelColor(x, 0,
                                      glm::mix(box[0].toDouble(), box[2].toDouble(), (x + 0.5) / 512) >
                                              sitePlace().longitude
                                          ? Qt::red
                                          : Qt::transparent);
            return {.body = pngOf(picture)};
        });
        GroundStage stage;
        stage.addTerrain();
        stage.project.layers.append(LayerSettings::forTyped(server.url().toString() + "{z}/{x}/{y}.png"));
        stage.open(server.url("/wms")).opacity = 0.5;
        COMPARE_COLOR(stage.colorAt(stage.overview, onLand(-4, 0)), Qt::blue);
        COMPARE_COLOR(stage.colorAt(stage.overview, onLand(4, 0)), QColor(128, 0, 128));
        QVERIFY(stage.viewer.isComplete());
        stage.project.layers.move(2, 1);
        COMPARE_COLOR(stage.colorAt(stage.overview, onLand(4, 0)), Qt::blue);
    }

    void aGeoTiffLiesWhereProjPutsIt()
    {
        GroundStage stage;
        const auto crs = *Crs::create("EPSG:28992");
        const dvec2 corner = glm::round(dvec2(*crs->fromGeodetic(sitePlace()))) + dvec2(-150, 150);
        const QImage colors = mosaic(600, 20);
        stage.folder.write("photo.png", pngOf(colors));
        COMPARE_STATUS(runShell(stage.folder.path(),
                                QString("gdal_translate -q -a_srs EPSG:28992 -a_ullr %1 %2 %3 %4 photo.png photo.tif")
                                    .arg(corner.x)
                                    .arg(corner.y)
                                    .arg(corner.x + 300)
                                    .arg(corner.y - 300)),
                       0);
        stage.addTerrain();
        stage.open(stage.folder.url("photo.tif"));
        const Camera camera = lookNearSite({5, -25, 350}, {0, 0, 300});
        const QImage picture = stage.shoot(camera);
        // A texel and a half from the corner of each square.
        for (const ivec2& texel : {ivec2(301, 301), ivec2(298, 298), ivec2(281, 318), ivec2(321, 281)}) {
            Geodetic place = *crs->toGeodetic({corner + (dvec2(texel) + 0.5) * dvec2(0.5, -0.5), 0});
            place.height = slopingLand({place.longitude, place.latitude});
            COMPARE_COLOR(picture.pixelColor(stage.pixelOf(camera, wgs84::toCartesian(place))),
                          colors.pixelColor(texel.x, texel.y));
        }
    }

    void tilesetsTakeADrapeOnRequestAndTheBareGroundLiesAtTheirFeet()
    {
        GroundStage stage;
        stage.add(gltfOf(Mesh().box({0, 0, 5}, {10, 10, 5})).finish(), onGlobe(300));
        stage.addParcels({parcel({-40, -40}, {0, 40})});
        const auto at = [](const dvec3& local) { return transformPoint(onGlobe(300), local); };
        COMPARE_COLOR(stage.colorAt(stage.overview, at({-5, 0, 10})), Qt::white);
        COMPARE_COLOR(stage.colorAt(stage.overview, at({-36, -36, 0})), Qt::red);
        COMPARE_COLOR(stage.colorAt(stage.overview, at({-44, -36, 0})), Qt::black);
        stage.project.layers[1].liesOnTilesets = true;
        COMPARE_COLOR(stage.colorAt(stage.overview, at({-5, 0, 10})), Qt::red);
        COMPARE_COLOR(stage.colorAt(stage.overview, at({5, 0, 10})), Qt::white);
    }

    void drapedFeaturesArePickedStyledAndCutAsHoles()
    {
        GroundStage stage;
        stage.addTerrain();
        stage.add(gltfOf(Mesh().box({30, 0, 10}, {5, 5, 20}), unlit({0, 1, 0, 1})).finish(), onGlobe(300));
        stage.addParcels({parcel({-50, -20}, {0, 20}, {{"zone", "A"}}), parcel({10, -20}, {60, 90}, {{"zone", "B"}})})
            .style = R"j({"color": "${zone} === 'A' ? color('red') : color('blue')"})j";
        COMPARE_COLOR(stage.colorAt(stage.overview, onLand(-20, 0)), Qt::red);
        const std::optional<Pick> pick = stage.pickAt(stage.overview, onLand(15, -10));
        QCOMPARE(toMap(pick->properties)["zone"], "B");
        QVERIFY(std::abs(wgs84::toGeodetic(pick->position).height - 301) < 0.2);
        QVERIFY(stage.pickAt(stage.overview, onLand(5, -10))->properties.isEmpty());

        // What the house hid is seen, and is draped too.
        const dvec3 wall = transformPoint(onGlobe(300), {30, -5, 22});
        COMPARE_COLOR(stage.colorAt(stage.overview, wall), Qt::green);
        stage.project.layers[1].holes = {pick->outline};
        COMPARE_COLOR(stage.colorAt(stage.overview, wall), Qt::blue);
        QCOMPARE(stage.pickAt(stage.overview, wall)->layer, stage.project.layers[2].id);
    }

    void aPiecewiseExportEqualsAWholeOne()
    {
        GroundStage stage;
        stage.addTerrain();
        stage.addParcels({parcel({-50, -20}, {0, 20}), parcel({10, -70}, {60, 90})});
        stage.settle(stage.overview);
        Capture whole(stage.viewer, stage.overview, {.size = {600, 400}});
        Capture pieces(stage.viewer, stage.overview, {.size = {600, 400}, .largestPiece = 170});
        complete(whole);
        complete(pieces);
        VERIFY_AT_MOST(differingPixels(whole.image(), pieces.image(), 100), 30);
    }

    void labelsDoNotOverlapAndHiddenFeaturesHaveNone()
    {
        GroundStage stage;
        stage.addTerrain();
        QJsonArray plots;
        for (int row = -5; row < 5; ++row) {
            for (int column = -5; column < 5; ++column)
                plots.append(parcel(15.0 * dvec2(column, row), 15.0 * dvec2(column + 1, row + 1),
                                    {{"name", QString("%1 %2").arg(column).arg(row)}}));
        }
        stage.addParcels(plots).label = "name";
        const View view = stage.settle(stage.overview);
        const QList<Label> labels = stage.viewer.labelsIn(view, view.size);
        QVERIFY(labels.size() > 8 && labels.size() < 60);
        for (const Label& label : labels) {
            const dvec2 middle =
                15.0 * (dvec2(label.text.section(' ', 0, 0).toInt(), label.text.section(' ', 1).toInt()) + 0.5);
            VERIFY_AT_MOST(glm::distance(label.position, onLand(middle.x, middle.y)), 1.5);
            for (const Label& other : labels) {
                const dvec2 gap = glm::abs(*view.project(label.position) - *view.project(other.position));
                QVERIFY(&other == &label || gap.x > 20 || gap.y > 12);
            }
        }

        stage.project.layers.clear();
        const Mesh houses = Mesh().box({0, -30, 20}, {30, 5, 20}, 0).box({0, 30, 2}, {5, 5, 2}, 1);
        stage.add(b3dmOf(gltfOf(houses).finish(), json("{'name': ['front', 'behind']}")), onGlobe()).label = "name";
        const QList<Label> shown =
            stage.viewer.labelsIn(stage.settle(lookNearSite({0, -150, 60}, {0, 0, 20})), view.size);
        QCOMPARE(shown.size(), 1);
        QCOMPARE(shown.first().text, "front");
    }

    void aWalkerFollowsTerrainAndStairsAndStaysUnderACeiling()
    {
        GroundStage stage;
        stage.addTerrain();
        // Ten steps up to the west, and a ceiling over all of it.
        Mesh house = Mesh().box({0, 0, 6}, {20, 20, 0.2F});
        for (int step = 1; step <= 10; ++step)
            house.box({-10 - 0.3F * float(step), 0, 0.17F * float(step) - 0.1F}, {8, 2, 0.1F});
        stage.add(gltfOf(house).finish(), onGlobe(300));
        stage.settle(stage.overview);

        Walker walker(stage.viewer);
        Camera camera = walker.standingOn(onLand(8, 0), lookNearSite({9, 0, 305}, {0, 0, 300}));
        const auto walk = [&](double metres) {
            for (double done = 0; done < metres - 0.01; done += 0.25) {
                for (camera = walker.moved(camera, {0, 0.25}); !walker.knowsFloor(); QTest::qSleep(2))
                    camera = walker.moved(camera, dvec2(0));
            }
            return wgs84::toGeodetic(camera.position).height - Walker::eyeHeight;
        };
        VERIFY_AT_MOST(std::abs(walk(6) - 300.2), 0.02);
        VERIFY_AT_MOST(std::abs(walk(10) - 301.7), 0.02);
        VERIFY_AT_MOST(std::abs(walk(20) - 297.2), 0.05);
    }
};

int main(int argc, char* argv[])
{
    // Labels need fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    DrapeTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "DrapeTest.moc"
