#include "tests/support/Fixtures.h"
#include "tests/support/Grounds.h"
#include "tests/support/Program.h"
#include "tests/support/ScenesStage.h"

#include <QGuiApplication>
#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

using fixtures::shorts;
using fixtures::words;

/// 100 m to each side of the site.
QJsonArray regionAtSite(double low, double high)
{
    const Geodetic from = nearSite(-100, -100);
    const Geodetic to = nearSite(100, 100);
    return {glm::radians(from.longitude),
            glm::radians(from.latitude),
            glm::radians(to.longitude),
            glm::radians(to.latitude),
            low,
            high};
}

/// The steps between shares of the region.
QByteArray zigzags(const std::vector<double>& shares)
{
    std::vector<uint16_t> steps;
    int before = 0;
    for (const double share : shares) {
        const int value = int(std::lround(share * 32767));
        const int step = value - std::exchange(before, value);
        steps.push_back(uint16_t(step < 0 ? -2 * step - 1 : 2 * step));
    }
    return shorts(steps);
}

/// A square west of the site, a line of 6 pixels at 320 m that runs north through it, and a point at 340 m east of it.
QByteArray vctrOf(uint32_t lastIndex = 3)
{
    QJsonObject table = json("{'POLYGONS_LENGTH':1,'POLYGON_COUNT':[4],'POLYGON_INDEX_COUNT':[6],'POLYLINES_LENGTH':1,"
                             "'POLYLINE_COUNTS':[2],'POLYLINE_WIDTHS':[6],'POINTS_LENGTH':1}");
    table["REGION"] = regionAtSite(280, 360);
    const QByteArrayList sections{textOf(table),
                                  {},
                                  textOf(json("{'name':['field','wire','mast']}")),
                                  {},
                                  words({0, 1, 2, 0, 2, lastIndex}),
                                  zigzags({0.1, 0.4, 0.4, 0.1}) + zigzags({0.3, 0.3, 0.7, 0.7}),
                                  zigzags({0.5, 0.5}) + zigzags({0.1, 0.9}) + zigzags({0.5, 0.5}),
                                  zigzags({0.75}) + zigzags({0.5}) + zigzags({0.75})};
    QByteArray header = "vctr" + words({1, uint32_t(44 + sections.join().size())});
    for (const QByteArray& section : sections)
        header += words({uint32_t(section.size())});
    return header + sections.join();
}

/// The same three at a height of 0, in metres from the site.
QByteArray vectorGlb()
{
    fixtures::Gltf glb;
    glb.with(fixtures::floats({-80, 0, 40, -20, 0, 40, -20, 0, -40, -80, 0, -40, 0, 0, 80, 0, 0, -80, 50, 0, 0}), 5126,
             "VEC3")
        .with(fixtures::floats({0, 0, 0, 0, 1, 1, 2}), 5126, "SCALAR")
        .with(shorts({0, 1, 2, 0, 2, 3}), 5123, "SCALAR")
        .with(shorts({0, 1, 2, 3, 65535}), 5123, "SCALAR")
        .with(shorts({4, 5, 65535}), 5123, "SCALAR")
        .with(shorts({6}), 5123, "SCALAR");
    const QByteArray shared = "{'attributes':{'POSITION':1,'_BATCHID':2},";
    return b3dmOf(glb.glb({}, "'meshes':[{'primitives':[" + shared +
                                  "'indices':3,'extensions':{'EXT_mesh_polygon':{'count':1,'loopIndices':4}}}," +
                                  shared + "'indices':5,'mode':3}," + shared + "'indices':6,'mode':0}]}]"),
                  json("{'name':['field','wire','mast']}"));
}

QByteArray vectorGeoJson()
{
    const auto at = [](double east, double north) {
        return QJsonArray{nearSite(east, north).longitude, nearSite(east, north).latitude};
    };
    const auto feature = [](const char* name, const char* type, const QJsonArray& coordinates) {
        return QJsonObject{{"type", "Feature"},
                           {"properties", QJsonObject{{"name", name}}},
                           {"geometry", QJsonObject{{"type", type}, {"coordinates", coordinates}}}};
    };
    return geoJsonOf({parcel({-80, -40}, {-20, 40}, {{"name", "field"}}),
                      feature("wire", "LineString", {at(0, -80), at(0, 80)}), feature("mast", "Point", at(50, 0))});
}

dvec3 overSite(double east, double north, std::optional<double> height = {})
{
    const Geodetic place = nearSite(east, north);
    return wgs84::toCartesian(
        {place.longitude, place.latitude, height.value_or(slopingLand({place.longitude, place.latitude}))});
}

QUrl tilesetWith(const Folder& folder, const QByteArray& content, bool isFlat)
{
    folder.write("v/content", content);
    const QJsonObject root{
        {"boundingVolume", QJsonObject{{"region", isFlat ? regionAtSite(0, 0.005) : regionAtSite(280, 360)}}},
        {"geometricError", 0},
        {"content", QJsonObject{{"uri", "content"}}}};
    QJsonObject tileset = json(tilesetOf(root, onGlobe()));
    if (isFlat)
        tileset["extensionsUsed"] = tileset["extensionsRequired"] =
            QJsonArray{"3DTILES_content_gltf_vector", "MAXAR_content_geojson"};
    return folder.write("v/tileset.json", textOf(tileset));
}

} // namespace

class VectorTilesTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void featuresAreStyledPickedLabelledAndListed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("isFlat");
        QTest::newRow("vctr") << vctrOf() << false;
        QTest::newRow("glTF") << vectorGlb() << true;
        QTest::newRow("GeoJSON") << vectorGeoJson() << true;
    }
    void featuresAreStyledPickedLabelledAndListed()
    {
        QFETCH(QByteArray, content);
        QFETCH(bool, isFlat);
        Stage stage;
        stage.size = {480, 360};
        stage.viewer.display.quality.shading = Quality::Shading::Unlit;
        const QUrl source = tilesetWith(stage.folder, content, isFlat);
        stage.project.layers = {LayerSettings::forSource(TerrainFolder().writeTo(stage.folder)),
                                LayerSettings::forSource(source)};
        stage.project.layers[1].style = R"j({"color": "${name} === 'field' ? color('red') : color('blue')"})j";
        stage.project.layers[1].label = "name";
        // Nothing at a height of 0 is in its view.
        const Camera camera = lookNearSite({0, -260, 420}, {0, 0, 320});
        const QList<QPair<QString, dvec3>> features{
            {"field", overSite(-50, 10)},
            {"wire", overSite(0, 30, isFlat ? std::nullopt : std::optional(320.0))},
            {"mast", overSite(50, 0, isFlat ? std::nullopt : std::optional(340.0))}};
        for (const auto& [name, place] : features) {
            const QColor color = stage.colorAt(camera, place);
            QVERIFY2(isClose(color, name == "field" ? Qt::red : Qt::blue, 40), qPrintable(name + color.name()));
            QCOMPARE(toMap(stage.pickAt(camera, place).value().properties)["name"], name);
        }
        QCOMPARE(stage.viewer.labelsIn(stage.settle(camera), stage.size).size(), 3);
        QCOMPARE(problemsOf(stage.viewer.scene), QString());

        const ProgramRun listed =
            runShell(stage.folder.path(), "tilescope features v/tileset.json | cut -d, -f1 | xargs");
        QCOMPARE(listed.out.simplified(), "name field wire mast");
        COMPARE_STATUS(runShell(stage.folder.path(), "tilescope check v/tileset.json"), 0);
    }

    void aLineKeepsItsWidthInPixels()
    {
        Stage stage;
        stage.project = projectOf(tilesetWith(stage.folder, vctrOf(), false));
        for (const double height : {330, 380}) {
            const QImage picture = stage.shoot(lookNearSite({0, -0.001, height}, {0, 0, 320}));
            QCOMPARE(litPixels(picture.copy(65, 60, 30, 1)), 6);
        }
    }

    void aBrokenVectorTileIsNamed()
    {
        QVERIFY(fixtures::Opened(vctrOf(4)).says("refused: out of range"));
        QVERIFY(fixtures::Opened(vctrOf().replace("COUNTS\":[2]", "COUNTS\":[9]")).says("refused: go past its data"));
        for (qsizetype size = 4; size < vctrOf().size(); size += 7)
            QVERIFY(fixtures::Opened(vctrOf().left(size)).parts.empty());
    }
};

QTEST_MAIN(VectorTilesTest)
#include "VectorTilesTest.moc"
