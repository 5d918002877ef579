#include "tests/support/Grounds.h"
#include "tests/support/Program.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// The cells of each row but the header.
QList<QByteArrayList> cellsIn(const QByteArray& csv)
{
    QList<QByteArrayList> rows;
    for (const QByteArray& line : csv.trimmed().split('\n').mid(1))
        rows.append(line.trimmed().split(','));
    return rows;
}

QByteArray degreesOf(const Geodetic& place)
{
    return QByteArray::number(place.longitude, 'f', 9) + ',' + QByteArray::number(place.latitude, 'f', 9);
}

} // namespace

class GroundCommandsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    ProgramRun run(const QString& line) const { return runShell(m_folder.path(), line); }

private slots:
    void initTestCase()
    {
        TerrainFolder().writeTo(m_folder);
        m_folder.write("house.glb", gltfOf(Mesh().box({0, 0, 5}, {5, 5, 5})).finish());
        m_folder.write("house.json", tilesetOf(tileOf(dvec3(0), dvec3(20), 0, "house.glb"), onGlobe(300)));
        m_folder.write("plots.geojson", geoJsonOf({parcel({10, 10}, {30, 20}, {{"name", "Café"}, {"storeys", 12}}),
                                                   parcel({-80, 0}, {-60, 40}, {{"name", "B"}})}));
    }

    void heightsAreThoseOfTheTopSurface()
    {
        m_folder.write("points.csv", "id,longitude,latitude,height\n=roof," + degreesOf(nearSite(1, 2)) +
                                         ",310.25\nlawn," + degreesOf(nearSite(100, 0)) + ",\n");
        const ProgramRun both = run("tilescope heights terrain house.json --points points.csv");
        COMPARE_STATUS(both, 0);
        QVERIFY(both.out.startsWith("id,longitude,latitude,height,_surface,_residual\r\n'=roof,"));
        QCOMPARE(cellsIn(both.out)[0].mid(4), QByteArrayList({"310.000", "0.250"}));
        QVERIFY(std::abs(cellsIn(both.out)[1][4].toDouble() - 310) < 0.1);
        QVERIFY2(both.err.contains("mean 0.250 m, RMSE 0.250 m"), both.err);

        const ProgramRun alone = run("tilescope heights house.json --points points.csv -o out.csv");
        COMPARE_STATUS(alone, 3);
        QCOMPARE(cellsIn(contentsOf(m_folder.filePath("out.csv")))[1].mid(4), QByteArrayList({"", ""}));
    }

    void pointsAndHeightsMayBeInANationalSystem()
    {
        const dvec3 at = *(*Crs::create("EPSG:32631+5773"))->fromGeodetic(nearSite(1, 2, 310));
        m_folder.write("utm.csv", "\xef\xbb\xbfX;Y;Z\r\n" + QString("%1;%2;%3")
                                                                .arg(at.x, 0, 'f', 3)
                                                                .arg(at.y, 0, 'f', 3)
                                                                .arg(at.z, 0, 'f', 3)
                                                                .replace('.', ',')
                                                                .toUtf8());
        const ProgramRun result = run("tilescope heights house.json --points utm.csv --crs EPSG:32631+5773");
        COMPARE_STATUS(result, 0);
        QVERIFY2(std::abs(cellsIn(result.out)[0][4].toDouble()) < 0.002 && at.z < 270, result.out);
        COMPARE_STATUS(run("tilescope heights house.json --points utm.csv"), 1);

        // A source that measures from sea level stands that much higher.
        const ProgramRun raised =
            run("tilescope heights house.json --source-heights EGM96 --points utm.csv --crs EPSG:32631+5773");
        QVERIFY2(std::abs(cellsIn(raised.out)[0][3].toDouble() - 310) < 0.002, raised.out);
    }

    void everyVectorFormatListsTheSameFeatures_data()
    {
        QTest::addColumn<QString>("conversion");
        QTest::addColumn<QString>("source");
        QTest::newRow("GeoPackage") << "-t_srs EPSG:28992 plots.gpkg"
                                    << "plots.gpkg";
        QTest::newRow("Shapefile") << "-t_srs EPSG:32631 -lco ENCODING=UTF-8 plots.shp"
                                   << "plots.shp";
        QTest::newRow("KML") << "plots.kml"
                             << "plots.kml";
        QTest::newRow("DXF") << "-t_srs EPSG:32631 plots.dxf"
                             << "plots.dxf --source-crs EPSG:32631";
        QTest::newRow("GeoJSON with a system") << "-t_srs EPSG:3035 laea.geojson"
                                               << "laea.geojson";
    }

    void everyVectorFormatListsTheSameFeatures()
    {
        QFETCH(QString, conversion);
        QFETCH(QString, source);
        run("ogr2ogr " + conversion + " plots.geojson");
        const ProgramRun result = run("tilescope features " + source + " -o found.geojson");
        COMPARE_STATUS(result, 0);
        const QJsonArray features =
            QJsonDocument::fromJson(contentsOf(m_folder.filePath("found.geojson")))["features"].toArray();
        QCOMPARE(features.size(), 2);
        const QJsonValue place = features.at(0)["geometry"]["coordinates"];
        QVERIFY(glm::distance(wgs84::toCartesian({place[0].toDouble(), place[1].toDouble()}),
                              wgs84::toCartesian(nearSite(20, 15))) < 0.02);
        QVERIFY(source.contains("dxf") || textOf(features[0].toObject()).contains("Café"));
    }

    void aFileWithoutASystemAsksForOne()
    {
        m_folder.write("grid.csv", "x,y,name\n121000,487000,a\n");
        const ProgramRun result = run("tilescope features grid.csv");
        COMPARE_STATUS(result, 1);
        QVERIFY2(result.err.contains("grid.csv") && result.err.contains("--source-crs"), result.err);
        COMPARE_STATUS(run("tilescope features grid.csv --source-crs EPSG:28992"), 0);
    }

    void aBrokenGeometryCostsOnlyItself()
    {
        m_folder.write(
            "bad.geojson",
            geoJsonOf({parcel({0, 0}, {5, 5}, {{"n", 1}}),
                       json("{'type':'Feature','geometry':{'type':'Polygon','coordinates':[[[4,52],['x']]]}}"),
                       json("{'type':'Feature','geometry':{'type':'Point','coordinates':[4,520]}}"),
                       parcel({9, 0}, {15, 5}, {{"n", 4}})}));
        const ProgramRun result = run("tilescope features bad.geojson");
        COMPARE_STATUS(result, 3);
        QCOMPARE(cellsIn(result.out).size(), 2);
        QVERIFY2(result.err.contains("feature 2") && result.err.contains("feature 3"), result.err);
    }

    void extrudedPolygonsStandOnTheTerrain()
    {
        m_folder.write("roof.csv", "lon,lat\n" + degreesOf(nearSite(20, 15)));
        const ProgramRun result = run("tilescope heights terrain plots.geojson --extrude storeys --points roof.csv");
        COMPARE_STATUS(result, 0);
        QVERIFY2(std::abs(cellsIn(result.out)[0][2].toDouble() - (301.5 + 12)) < 0.02, result.out);
    }

    void infoAndCheckKnowTerrain()
    {
        QCOMPARE(run("tilescope info terrain --json").json()["kind"], "terrain");
        COMPARE_STATUS(run("tilescope check terrain"), 0);
        TerrainFolder().writeTo(m_folder, "broken");
        m_folder.write(TerrainFolder::pathAt(sitePlace(), 13, "broken"), "cut");
        COMPARE_STATUS(run("tilescope check broken"), 3);
    }
};

QTEST_GUILESS_MAIN(GroundCommandsTest)
#include "GroundCommandsTest.moc"
