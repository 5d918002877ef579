#include "core/geo/Crs.h"
#include "core/geo/Sun.h"
#include "core/gis/RasterFile.h"
#include "core/project/ProjectFile.h"
#include "tests/support/Program.h"
#include "tests/support/Quarry.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1, not %2").arg(actual, 0, 'f', 5).arg(double(expected), 0, 'f', 5)))

namespace {

constexpr double pyramidVolume = 20 * 20 * 6 / 3.0;

/// A written raster, with the place in the quarry of each cell.
struct Map {
    explicit Map(const QString& path)
        : file(path), crs(*Crs::create(file.crs())), whole(0, 0, file.size().x, file.size().y),
          values(file.heightsOf(whole, whole.size()))
    {
    }

    dvec3 localOf(size_t index, double height) const
    {
        const dvec2 onMap = file.toMap() * dvec3(double(index % size_t(whole.width())) + 0.5,
                                                 std::floor(double(index) / whole.width()) + 0.5, 1);
        return transformPoint(glm::inverse(onGlobe(quarryHeight)), *crs->toWorld({onMap, height}));
    }

    ivec2 cellOf(const dvec2& local) const
    {
        return glm::inverse(glm::dmat2(file.toMap())) *
               (dvec2(*crs->fromWorld(inQuarry({local, 0}))) - file.toMap()[2]);
    }

    float at(const dvec2& local) const
    {
        return values.at(size_t(cellOf(local).y) * size_t(whole.width()) + size_t(cellOf(local).x));
    }

    RasterFile file;
    std::shared_ptr<const Crs> crs;
    QRect whole;
    std::vector<float> values;
};

double pyramidAt(const dvec2& local)
{
    return std::max(6 - 0.6 * std::max(std::abs(local.x), std::abs(local.y)), 0.0);
}

/// By following the sun minute by minute, from a place on the ground, past boxes.
double hoursOfSunAt(const dvec2& local, const QDate& day, const QList<Box>& boxes)
{
    int minutes = 0;
    for (int minute = 0; minute < 24 * 60; ++minute) {
        const dvec3 way = sunDirection(day.startOfDay(Qt::UTC).addSecs(qint64(60) * minute)) * dmat3(onGlobe());
        const auto shades = [&](const Box& box) {
            const dvec3 first = (box.low - dvec3(local, 0)) / way;
            const dvec3 second = (box.high - dvec3(local, 0)) / way;
            const dvec3 enters = glm::min(first, second);
            const dvec3 leaves = glm::max(first, second);
            return std::max({enters.x, enters.y, enters.z}) < std::min({leaves.x, leaves.y, leaves.z});
        };
        minutes += way.z > 0 && std::ranges::none_of(boxes, shades);
    }
    return minutes / 60.0;
}

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    ProgramRun run(const QString& line) const { return runShell(m_folder.path(), line); }
    Map mapOf(const QString& name) const { return Map(m_folder.filePath(name)); }
    static double figure(const ProgramRun& result, const char* key) { return result.json()[0][key].toDouble(NAN); }

    void saveProject(const std::function<void(Project&)>& change) const
    {
        Project project = projectOf(m_folder.url("heap/tileset.json"));
        change(project);
        *writeProjectFile(m_folder.filePath("site.tilescope"), {project});
    }

private slots:
    void initTestCase()
    {
        writeQuarry(m_folder, "heap", pyramidOnGround(6));
        writeQuarry(m_folder, "earlier", pyramidOnGround(9));
        TerrainFolder().writeTo(m_folder);
        m_folder.write("around.geojson", squareInQuarry({1, -2}, 15));
        m_folder.write("toe.geojson", squareInQuarry({0, 0}, 10));
        m_folder.write("wide.geojson", squareInQuarry({0, 0}, 60));
        m_folder.write("line.geojson", shapeInQuarry("LineString", {{-20, 0}, {0, 0}, {0, 120}}));
    }

    void aPyramidHasItsVolumeOverEachBase()
    {
        for (const char* options : {"--area around.geojson", "--area toe.geojson", "--area around.geojson --base 50",
                                    "--area toe.geojson --crs EPSG:2263"}) {
            const ProgramRun result = run(QString("tilescope volume heap ") + options);
            COMPARE_STATUS(result, 0);
            VERIFY_NEAR(figure(result, "above"), pyramidVolume, pyramidVolume / 1000);
            VERIFY_NEAR(figure(result, "below"), 0, 0.1);
            QCOMPARE(result.json()[0]["coarsestTile"].toString(), "site.b3dm");
            QCOMPARE(figure(result, "coarsestError"), 0.25);
        }
        const ProgramRun halfway = run("tilescope volume heap --area toe.geojson --base 53");
        VERIFY_NEAR(figure(halfway, "above"), 100, 0.1);
        VERIFY_NEAR(figure(halfway, "below"), 500, 0.5);
        VERIFY_NEAR(figure(halfway, "area"), 400, 0.01);
        const ProgramRun dug = run("tilescope volume heap --area around.geojson --base earlier");
        VERIFY_NEAR(figure(dug, "below"), 400, 0.4);
    }

    void anySimpleOutlineOnASlopeEnclosesNoVolume()
    {
        writeQuarry(m_folder, "slope", Mesh().quad(vec3(0), {100, 0, 30}, {0, 100, -12}));
        std::mt19937 random(19);
        for (int round = 0; round < 4; ++round) {
            QList<dvec2> star;
            for (int corner = 0; corner < 11; ++corner)
                star.append(dvec2(std::cos(corner * 2 * pi / 11), std::sin(corner * 2 * pi / 11)) *
                            std::uniform_real_distribution(3.0, 25.0)(random));
            if (round % 2)
                std::ranges::reverse(star);
            m_folder.write("star.geojson", shapeInQuarry("Polygon", star));
            const ProgramRun result = run("tilescope volume slope --area star.geojson");
            COMPARE_STATUS(result, 0);
            VERIFY_NEAR((figure(result, "above") + figure(result, "below")) / figure(result, "area"), 0, 1e-4);
        }
    }

    void aCrackBetweenTilesIsNoGapButAGapIs()
    {
        for (const float gap : {0.008F, 0.1F}) {
            writeQuarry(m_folder, "cracked", Mesh().square({-50, 0, 1}, 50).square({50 + gap, 0, 1}, 50));
            COMPARE_STATUS(run("tilescope volume cracked --area toe.geojson --base 50 --cell 0.007"),
                           gap < 0.01 ? 0 : 3);
        }
    }

    void aCloudHasTheVolumeOfItsSurface()
    {
        std::vector<vec3> points;
        for (int row = -170; row < 170; ++row) {
            for (int column = -170; column < 170; ++column)
                points.emplace_back(dvec3(dvec2(column, row) / 8.0, pyramidAt(dvec2(column, row) / 8.0)));
        }
        m_folder.write("cloud/points.pnts", pntsOf(points));
        m_folder.write("cloud/tileset.json",
                       tilesetOf(tileOf(dvec3(0), dvec3(30), 0, "points.pnts"), onGlobe(quarryHeight)));
        const ProgramRun result = run("tilescope volume cloud --area around.geojson");
        COMPARE_STATUS(result, 0);
        VERIFY_NEAR(figure(result, "above"), pyramidVolume, pyramidVolume / 1000);
    }

    void whatTheViewLeavesOutDoesNotCount()
    {
        const auto volumeWith = [this](const std::function<void(Project&)>& change) {
            saveProject(change);
            return figure(run("tilescope volume site.tilescope --area around.geojson --base 50"), "above");
        };
        VERIFY_NEAR(volumeWith([](Project& project) { project.layers[0].hidden = {{.tile = "0", .id = 1}}; }), 0, 0.1);
        VERIFY_NEAR(
            volumeWith([](Project& project) { project.layers[0].style = R"({"show": "${name} === 'ground'"})"; }), 0,
            0.1);
        VERIFY_NEAR(volumeWith([](Project& project) { project.layers[0].heightOffset = 1; }), pyramidVolume + 900, 1);
        // The outline ends 16 m east, and now runs over the apex.
        VERIFY_NEAR(volumeWith([](Project& project) { project.layers[0].eastShift = 16; }), pyramidVolume / 2, 1.5);
        const dmat3 frame(onGlobe());
        const Section::Cut eastern{inQuarry(dvec3(0)), {frame[1], frame[2], frame[0]}};
        VERIFY_NEAR(volumeWith([&](Project& project) { project.section.plane = eastern; }), pyramidVolume / 2, 1.5);
        VERIFY_NEAR(volumeWith([&](Project& project) { project.section = {.plane = eastern, .thickness = 5}; }), 275,
                    1.5);
    }

    void aSurfaceModelIsRightToThreeMillimetres_data()
    {
        QTest::addColumn<QString>("crs");
        for (const char* crs : {"EPSG:32631", "EPSG:28992", "EPSG:3857", "EPSG:4326", "EPSG:32631+5773"})
            QTest::newRow(crs) << crs;
    }

    void aSurfaceModelIsRightToThreeMillimetres()
    {
        QFETCH(QString, crs);
        // So large that it lies 4 cm off the curve of the earth.
        Mesh mesh = pyramidOnGround(6);
        writeQuarry(m_folder, "large", mesh.square({0, 0, 0}, 500));
        m_folder.write("large.geojson", squareInQuarry({0, 0}, 150));
        COMPARE_STATUS(run("tilescope raster surface large --area large.geojson --cell 0.5 -o dsm.tif --crs " + crs),
                       0);
        const Map map = mapOf("dsm.tif");
        QVERIFY(!map.file.toMap()[0].y && map.file.toMap()[1].y < 0);
        for (size_t index = 0; index < map.values.size(); index += 37) {
            const bool isEmpty = std::isnan(map.values[index]);
            const dvec3 local = map.localOf(index, isEmpty ? quarryHeight : map.values[index]);
            if (const double out = std::max(std::abs(local.x), std::abs(local.y)) - 150; std::abs(out) > 0.05)
                QCOMPARE(isEmpty, out > 0);
            if (!isEmpty)
                VERIFY_NEAR(local.z, pyramidAt(local), 0.003);
        }
    }

    void terrainHasTheHeightsThatPointsGet()
    {
        COMPARE_STATUS(
            run("tilescope raster surface terrain --area wide.geojson --cell 0.25 --crs EPSG:32631 -o land.tif"), 0);
        const Map map = mapOf("land.tif");
        QByteArray points = "x,y,z\n";
        for (size_t index = 0; index < map.values.size(); index += 997) {
            const dvec3 onMap = *map.crs->fromWorld(inQuarry(map.localOf(index, 0)));
            if (!std::isnan(map.values[index]))
                points += QString::asprintf("%.4f,%.4f,%.4f\n", onMap.x, onMap.y, map.values[index]).toUtf8();
        }
        m_folder.write("cells.csv", points);
        const ProgramRun result = run("tilescope heights terrain --points cells.csv --crs EPSG:32631");
        QVERIFY2(result.err.contains("RMSE 0.000 m"), result.err);
        QVERIFY(result.out.count('\n') > 200);
    }

    void aModelLargerThanItsMemoryLosesNoCell()
    {
        const ProgramRun result = run("tilescope raster surface heap --area wide.geojson --cell 0.03 -o fine.tif");
        COMPARE_STATUS(result, 0);
        QVERIFY2(result.err.contains("Without data: 0.00 %"), result.err);
        const Map map = mapOf("fine.tif");
        for (const dvec2& local : {dvec2(0, 0), dvec2(-55, 55), dvec2(55, -55), dvec2(5, 2)})
            VERIFY_NEAR(map.at(local), quarryHeight + pyramidAt(local), 0.02);
    }

    void changeIsTheDifferenceAndOpensAsAColouredMap()
    {
        COMPARE_STATUS(
            run("tilescope raster change heap --base earlier --area around.geojson --cell 0.05 -o change.tif"), 0);
        const Map map = mapOf("change.tif");
        VERIFY_NEAR(map.at({0, 0}), -3, 0.02);
        VERIFY_NEAR(map.at({12, 12}), 0, 0.001);
        QVERIFY(!map.file.holdsHeights());
        const auto loss = map.file.valueColors()->at(-3);
        QVERIFY(loss[0] > 2 * loss[2]);
    }

    void anOrthophotoHasTheTexturesColours()
    {
        QImage texture(512, 512, QImage::Format_RGB32);
        for (int row = 0; row < 512; ++row) {
            for (int column = 0; column < 512; ++column)
                texture.setPixel(column, row, column < 256 ? qRgb(200, 40, 90) : qRgb(10, 120, 250));
        }
        writeQuarry(m_folder, "photo", Mesh().square(vec3(0), 50), pngOf(texture));
        COMPARE_STATUS(run("tilescope raster ortho photo --area wide.geojson --cell 0.5 -o ortho.tif"), 0);
        const Map map = mapOf("ortho.tif");
        const QImage colors = map.file.colorsOf(map.whole, map.whole.size());
        const auto colorAt = [&](const dvec2& local) { return colors.pixel(map.cellOf(local).x, map.cellOf(local).y); };
        QCOMPARE(colorAt({-2, 30}), qRgb(200, 40, 90));
        QCOMPARE(colorAt({2, -30}), qRgb(10, 120, 250));
        QCOMPARE(qAlpha(colorAt({55, 0})), 0);
    }

    void aProfileHasAColumnForEachSource()
    {
        const ProgramRun result = run("tilescope profile heap earlier --line line.geojson --step 5");
        COMPARE_STATUS(result, 0);
        const QByteArrayList rows = result.out.trimmed().split('\n');
        QCOMPARE(rows[0].trimmed(), "_distance,_longitude,_latitude,_surface,heap,earlier");
        QCOMPARE(rows.size(), 30);
        QVERIFY2(rows[4].startsWith("15.000,") && rows[4].endsWith(",54.500,53.000,54.500\r"), rows[4]);
        QVERIFY(rows.last().endsWith(",,,"));
        QVERIFY2(result.err.contains("Without data: 17.24 %"), result.err);
        const ProgramRun drawn =
            run("tilescope profile heap earlier --line line.geojson -o profile.dxf && ogrinfo -al -q profile.dxf");
        QVERIFY2(drawn.out.count("LINESTRING") == 2 && drawn.out.contains("= earlier"),
                 drawn.out.left(500) + drawn.err);
    }

    void contoursLieAtTheirHeights()
    {
        for (const QString format : {"gpkg", "geojson", "dxf"}) {
            const QString source = format == "dxf" ? "-s_srs EPSG:32631" : "";
            const ProgramRun result =
                run(QString("tilescope contours heap --interval 2.5 --cell 0.1 --area around.geojson -o lines.%1 && "
                            "ogr2ogr %2 -t_srs EPSG:4326 -lco COORDINATE_PRECISION=10 -f GeoJSON /vsistdout/ lines.%1")
                        .arg(format, source));
            COMPARE_STATUS(result, 0);
            const QJsonArray features = result.json()["features"].toArray();
            QCOMPARE(features.size(), 2);
            for (const QJsonValue feature : features) {
                for (const QJsonValue place : feature["geometry"]["coordinates"].toArray()) {
                    const double height =
                        format == "dxf" ? place[2].toDouble() : feature["properties"]["height"].toDouble();
                    const dvec3 local =
                        transformPoint(glm::inverse(onGlobe(quarryHeight)),
                                       wgs84::toCartesian({place[0].toDouble(), place[1].toDouble(), height}));
                    VERIFY_NEAR(local.z, pyramidAt(local), 0.02);
                }
            }
        }
    }

    void aViewshedIsThatOfGdal()
    {
        Mesh town = pyramidOnGround(6);
        std::mt19937 random(7);
        std::uniform_real_distribution<float> place(-50, 50);
        for (int house = 0; house < 25; ++house)
            town.box({place(random), place(random), 0}, {2, 3, 1 + std::abs(place(random)) / 10});
        writeQuarry(m_folder, "town", town);
        const dvec3 eye = *(*Crs::create("EPSG:32631"))->fromWorld(inQuarry({0.3, 0.2, 0}));
        const QString options = " town --area wide.geojson --cell 0.25 --crs EPSG:32631 ";
        COMPARE_STATUS(
            run("tilescope raster viewshed" + options + "-o seen.tif --from " + degreesInQuarry({0.3, 0.2}) + ",1.6"),
            0);
        COMPARE_STATUS(
            run("tilescope raster surface" + options +
                QString::asprintf("-o town.tif && gdal_viewshed -ox %.4f -oy %.4f -oz 1.6 -vv 1 town.tif theirs.tif",
                                  eye.x, eye.y)),
            0);
        const Map ours = mapOf("seen.tif");
        const Map theirs = mapOf("theirs.tif");
        std::array<size_t, 2> counts{};
        size_t differing = 0;
        for (size_t index = 0; index < ours.values.size(); ++index) {
            if (std::isnan(ours.values[index]))
                continue;
            ++counts.at(size_t(ours.values[index]));
            differing += ours.values[index] != theirs.values.at(index);
        }
        QVERIFY(std::min(counts[0], counts[1]) > 10'000);
        QVERIFY2(differing * 100 < counts[0] + counts[1], QByteArray::number(differing));

        // From outside the area, what stands between still hides it.
        m_folder.write("behind.geojson", squareInQuarry({20, 0}, 5));
        COMPARE_STATUS(run("tilescope raster viewshed heap --area behind.geojson --cell 0.5 -o seen.tif --from " +
                           degreesInQuarry({-40, 0}) + ",1.6"),
                       0);
        QCOMPARE(mapOf("seen.tif").at({20, 0}), 0);
    }

    void aLineOfSightEndsAtTheFirstObstacle()
    {
        const auto sight = [this](double height) {
            return run(QString("tilescope sight heap --from %1,%3 --to %2,%3")
                           .arg(degreesInQuarry({-30, 0}), degreesInQuarry({30, 0}))
                           .arg(height))
                .json();
        };
        QCOMPARE(sight(6.05)["isSeen"], true);
        QCOMPARE(sight(3)["isSeen"], false);
        VERIFY_NEAR(sight(3)["blockedAt"].toDouble(), 25, 0.03);
    }

    void hoursOfSunAreRightToAQuarter()
    {
        // The tower stands far outside the area.
        const QList<Box> boxes{{{-15, -5, 0}, {15, 5, 12}}, {{20, -260, 0}, {90, -220, 150}}};
        Mesh mesh;
        mesh.square(vec3(0), 300);
        for (const Box& box : boxes)
            mesh.box(box.center(), box.size() / 2.0);
        writeQuarry(m_folder, "block", mesh);
        for (const QDate day : {QDate(2026, 3, 21), QDate(2026, 6, 21), QDate(2026, 12, 21)}) {
            COMPARE_STATUS(
                run("tilescope raster sun block --area wide.geojson --cell 0.25 --crs EPSG:28992 -o sun.tif --date " +
                    day.toString(Qt::ISODate)),
                0);
            const Map map = mapOf("sun.tif");
            std::mt19937 random(3);
            int shaded = 0;
            for (int round = 0; round < 60; ++round) {
                const size_t index = random() % map.values.size();
                const dvec2 local = map.localOf(index, quarryHeight);
                const double hours = hoursOfSunAt(local, day, boxes);
                // At an equinox a shadow's end runs along one line all day, across which the hours jump.
                const bool isOnJump = std::abs(hoursOfSunAt(local + dvec2(0, 1), day, boxes) -
                                               hoursOfSunAt(local - dvec2(0, 1), day, boxes)) > 0.5;
                if (std::isnan(map.values[index]) || isOnJump || (std::abs(local.x) < 16 && std::abs(local.y) < 6))
                    continue;
                VERIFY_NEAR(map.values[index], hours, 0.25);
                shaded += hours < hoursOfSunAt(local, day, {}) - 0.5;
            }
            QVERIFY(shaded > 3);
        }
    }

    void badInputIsNamedAndLeavesTheOldFile_data()
    {
        m_folder.write("bow.geojson", shapeInQuarry("Polygon", {{-9, -9}, {9, 9}, {9, -9}, {-9, 9}}));
        m_folder.write("eight.geojson",
                       shapeInQuarry("Polygon", {{-9, -9}, {0, 0}, {19, 19}, {19, -19}, {0, 0}, {-9, 9}}));
        m_folder.write("away.geojson", squareInQuarry({5000, 0}, 20));
        m_folder.write("edge.geojson", squareInQuarry({100, 0}, 20));
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("words");
        const auto add = [](const char* line, int status, const char* words) {
            QTest::newRow(line) << line << status << QByteArray(words);
        };
        add("volume heap --area bow.geojson", 1, "bow.geojson: the outline crosses itself");
        add("volume heap --area eight.geojson", 1, "crosses itself");
        add("volume heap --area line.geojson", 1, "no polygon");
        add("volume heap --area away.geojson", 3, "no surface there");
        add("volume heap --area edge.geojson --base 0", 3, "50% of it has no data");
        add("raster surface heap --area away.geojson -o old.tif", 1, "no surface there");
        add("raster surface heap --area wide.geojson --cell 0.001 -o old.tif", 1, "choose larger cells");
        add("raster sun heap --area wide.geojson --cell 0.01 --date 2026-03-21 --memory 100 -o old.tif", 1,
            "memory budget");
        add("raster sun heap --date 21.3. -o old.tif", 2, "YYYY-MM-DD");
        add("raster change heap --base absent -o old.tif", 1, "absent");
        add("raster height heap -o old.tif", 2, "no kind of raster");
        add("raster surface heap -o nowhere/old.tif", 1, "nowhere/old.tif");
        add("contours terrain --area around.geojson --cell 1 --interval 0 -o old.dxf", 2, "--interval");
        add("profile heap --line toe.geojson -o old.tif", 1, "no line");
    }

    void badInputIsNamedAndLeavesTheOldFile()
    {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QByteArray, words);
        m_folder.write("old.tif", "old");
        const ProgramRun result = run("tilescope " + line);
        COMPARE_STATUS(result, status);
        QVERIFY2(result.err.contains(words), result.err);
        QCOMPARE(contentsOf(m_folder.filePath("old.tif")), "old");
        QVERIFY(QDir(m_folder.path()).entryList({".tilescope*"}, QDir::Dirs | QDir::Hidden).isEmpty());
    }

    void aFullDiskLeavesTheOldFile()
    {
        for (const QString name : {"full.tif", "full.gpkg", "full.geojson", "full.dxf"}) {
            m_folder.write(name, "old");
            const QString command = name.endsWith("tif") ? "raster surface" : "contours --interval 0.05";
            const ProgramRun result =
                run(QString("trap '' XFSZ; ulimit -f 40; tilescope %1 heap --area around.geojson -o %2")
                        .arg(command, name));
            COMPARE_STATUS(result, 1);
            QVERIFY2(result.err.contains(name.toUtf8()), result.err);
            QCOMPARE(contentsOf(m_folder.filePath(name)), "old");
        }
    }

    void aMissingTileMakesTheResultIncomplete()
    {
        const QJsonArray tiles{tileOf(dvec3(0), dvec3(100), 0, "../heap/site.b3dm"),
                               tileOf(dvec3(0), dvec3(5), 0, "absent.glb"),
                               tileOf({900, 0, 0}, dvec3(5), 0, "elsewhere.glb")};
        m_folder.write("holed/tileset.json",
                       tilesetOf(tileOf(dvec3(0), dvec3(1000), 10, {}, tiles), onGlobe(quarryHeight)));
        const ProgramRun volume = run("tilescope volume holed --area around.geojson");
        COMPARE_STATUS(volume, 3);
        QCOMPARE(figure(volume, "missedFiles"), 1);
        const ProgramRun raster =
            run("tilescope raster surface holed --area around.geojson -o holed.tif; echo $?; gdalinfo holed.tif");
        QVERIFY2(raster.out.startsWith("3\n") && raster.out.contains("TILESCOPE_INCOMPLETE=1"), raster.out);
    }
};

QTEST_GUILESS_MAIN(SurveyTest)
#include "SurveyTest.moc"
