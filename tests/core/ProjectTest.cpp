#include "core/geo/Sun.h"
#include "core/metadata/Values.h"
#include "core/project/Coordinates.h"
#include "core/project/LightsFile.h"
#include "core/project/Measure.h"
#include "core/project/ProjectFile.h"
#include "core/project/Secrets.h"
#include "core/project/ViewFile.h"
#include "core/project/WorldFile.h"
#include "tests/core/ProjectFormat1.h"
#include "tests/support/Scenes.h"

#include <QJsonDocument>
#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

const Ground globe{true};

template <typename T>
QString failureOf(const Result<T>& result)
{
    return result ? QString("no failure") : result.failure().message;
}

SavedProject fullProject(const Folder& folder)
{
    const Camera camera = moved(lookAt({10, -20, 30}, dvec3(0)), onGlobe());
    LayerSettings layer = LayerSettings::forSource(folder.url("data/项目 #1/tileset.json"));
    layer.isVisible = false;
    layer.opacity = 0.5;
    layer.detail = 2;
    layer.heightOffset = -45.1;
    layer.site = Site{4.9, 52.37, 3, 30, 0.3048};
    layer.crs = "EPSG:3857";
    layer.reading = {"zones", "EGM96", HeightEncoding::TerrainRgb, "floors", true};
    layer.liesOnTilesets = false;
    layer.holes = {{camera.position, camera.position + 1.0, camera.position + dvec3(0, 0, 2)}};
    layer.label = "name";
    layer.style = "{\n  \"color\": \"color('red')\"\n}";
    layer.heightRamp = HeightRamp{1, 2, {Qt::red, Qt::blue}};
    layer.legend = {"Höhe", {{QColor(1, 2, 3, 4), "< 3"}}};
    layer.hidden = {{"0/1", 1, 2, 3, 4, "\"a\""}};
    layer.isolated = {{"0", 0, 0, 0, int64_t(5e9), ""}};
    layer.styleReplacesColor = layer.isTwoSided = layer.ignoresBounds = layer.externalRootsReplace = true;
    const Section::Cut cut{camera.position, dmat3(onGlobe()), {1, 2, 3}};
    return {{.layers = {layer, LayerSettings::forSource(QUrl("ion:7"))},
             .basemap = {folder.filePath("map/{z}/{x}/{-y}.png"), "© Maps"},
             .lights = {{camera.position},
                        {camera.position, {0.1F, 0.2F, 0.3F}, 5, 6, {0, 0.6F, 0.8F}, 10, 20, true, true}},
             .sun = {Sun::Mode::AtTime, parseSun("2026-06-21T14:00+02:00")->time, "Europe/Berlin"},
             .section = {cut, cut},
             .measurements = {{Measurement::Kind::Distance, {camera.position, camera.position + 0.1}}},
             .bookmarks = {{"Harbour", above({1, 2, 3}, 40), "\xff\xd8"}},
             .readoutCrs = "EPSG:28992"},
            camera,
            {0, Quality::Shading::Toon, 3, QColor(0, 0, 0, 0), true, Effects{.occlusion = false}}};
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void reopensAProjectUnchanged()
    {
        const Folder folder;
        const SavedProject saved = fullProject(folder);
        QVERIFY(writeProjectFile(folder.filePath("a.tilescope"), saved));
        QVERIFY(isProjectFile(folder.url("a.tilescope")));
        QVERIFY(secretsOf(saved.project).isEmpty());
        auto read = readProjectFile(folder.filePath("a.tilescope"));
        QCOMPARE(failureOf(read), "no failure");
        for (qsizetype index = 0; index < 2; ++index)
            read->project.layers[index].id = saved.project.layers[index].id;
        QVERIFY(read->project == saved.project);
        QVERIFY(read->camera == saved.camera);
        QVERIFY(read->quality == saved.quality);

        const Folder elsewhere;
        elsewhere.write("a.tilescope", contentsOf(folder.filePath("a.tilescope")));
        const Project project = readProjectFile(elsewhere.filePath("a.tilescope"))->project;
        QCOMPARE(project.layers.first().source, elsewhere.url("data/项目 #1/tileset.json"));
        QCOMPARE(project.basemap.urlTemplate, elsewhere.filePath("map/{z}/{x}/{-y}.png"));
    }

    void keepsAllOfFormat1()
    {
        const Folder folder;
        folder.write("old.tilescope", projectFormat1);
        const auto read = readProjectFile(folder.filePath("old.tilescope"));
        QCOMPARE(failureOf(read), "no failure");
        QVERIFY(writeProjectFile(folder.filePath("new.tilescope"), *read));
        const QByteArray expected =
            QByteArray(projectFormat1).replace("Project\": 1", "Project\": 3, \"autoDetail\": false");
        QCOMPARE(QJsonDocument::fromJson(contentsOf(folder.filePath("new.tilescope"))),
                 QJsonDocument::fromJson(expected));
    }

    void anEarlierProjectKeepsAnErrorThatItsUserChose()
    {
        const Folder folder;
        for (const int error : {16, 8}) {
            folder.write("p", textOf({{"tilescopeProject", 2}, {"screenSpaceError", error}}));
            QCOMPARE(readProjectFile(folder.filePath("p"))->quality.suitsDetail, error == 16);
        }
    }

    void readsListsOfEffects()
    {
        QVERIFY(parseEffects(" Edges, shadows") == (Effects{.occlusion = false}));
        QVERIFY(parseEffects("NONE") == Effects::none());
        for (const char* wrong : {"", "none,edges", "shadow"})
            QVERIFY(!parseEffects(wrong));
    }

    void keepsWhatFormat2Adds()
    {
        const Folder folder;
        SavedProject saved = fullProject(folder);
        saved.project.layers[0].site->anchor = dvec3(1, 2, 3);
        saved.project.measurements = {
            {Measurement::Kind::Distance, {dvec3(0), dvec3(1)}, {saved.project.layers[1].id, 0}}};
        QVERIFY(writeProjectFile(folder.filePath("p"), saved));
        const Project project = readProjectFile(folder.filePath("p"))->project;
        QVERIFY(project.layers[0].site == saved.project.layers[0].site);
        QCOMPARE(project.measurements[0].layers, (QList<quint64>{project.layers[1].id, 0}));

        folder.write(
            "old",
            textOf(json(
                "{'tilescopeProject': 1, 'layers': [{'source': 'a'}], 'measurements': [{'kind': 'point', 'points': [[1, 2, 3]]}]}")));
        const Project old = readProjectFile(folder.filePath("old"))->project;
        QCOMPARE(old.measurements[0].layers, QList{old.layers[0].id});
    }

    void savesNothingThatWouldNotOpen()
    {
        const Folder folder;
        folder.write("p", "before");
        SavedProject saved;
        saved.project.lights.resize(1'000'002);
        QVERIFY(failureOf(writeProjectFile(folder.filePath("p"), saved)).contains("the number of lights"));
        saved = {projectOf(QUrl("ion:1"))};
        saved.project.layers[0].opacity = 7;
        QVERIFY(failureOf(writeProjectFile(folder.filePath("p"), saved)).contains("opacity"));
        QCOMPARE(contentsOf(folder.filePath("p")), "before");
    }

    void namesMatchInAnyCaseAtEveryDepth()
    {
        const Folder folder;
        folder.write(
            "p",
            textOf(json(
                "{'tilescopeProject': 1, 'basemap': {'Credit': 'me'}, 'measurements': [{'Kind': 'point', 'Points': [[1, 2, 3]]}],"
                "'layers': [{'source': 'a', 'name': 2026, 'legend': {'Title': 'Floors', 'Classes': [{'Color': 'red', 'Label': 3}]}}],"
                "'bookmarks': [{'Name': 'b', 'Camera': {'longitude': 0, 'latitude': 0, 'height': 9}}]}")));
        const Project project = readProjectFile(folder.filePath("p"))->project;
        QCOMPARE(project.basemap.credit, "me");
        QVERIFY(project.measurements.at(0).points.at(0) == dvec3(1, 2, 3));
        QCOMPARE(project.layers.at(0).name, "2026");
        QVERIFY((project.layers.at(0).legend == Legend{"Floors", {{Qt::red, "3"}}}));
        QCOMPARE(project.bookmarks.at(0).name, "b");
    }

    void leavesSecretsOutOfAProject()
    {
        const Folder folder;
        SavedProject saved{projectOf(QUrl("https://me:SECRET@example.com/a/tileset.json?v=2&sig=SECRET"))};
        saved.project.layers.first().headers = {{"X-Key", "SECRET"}};
        saved.project.basemap.urlTemplate =
            "https://me:SECRET@example.com/map?SERVICE=WMTS&REQUEST=GetTile&TILEMATRIXSET=g&z={z}&x={x}&y={y}&key=SECRET";
        const QMap<QString, QString> keychain = secretsOf(saved.project);
        const auto lookUp = [&](const QString& key) {
            return keychain.contains(key) ? std::optional(keychain[key]) : std::nullopt;
        };
        QVERIFY(writeProjectFile(folder.filePath("p"), saved));
        QVERIFY(!contentsOf(folder.filePath("p")).contains("SECRET"));
        Project project = readProjectFile(folder.filePath("p"))->project;
        QCOMPARE(project.layers.first().source, QUrl("https://example.com/a/tileset.json?v=2"));
        QCOMPARE(project.basemap.urlTemplate,
                 "https://example.com/map?SERVICE=WMTS&REQUEST=GetTile&TILEMATRIXSET=g&z={z}&x={x}&y={y}");
        QVERIFY(lacksSecret(project.layers.first()) && lacksSecret(project.basemap));
        QCOMPARE(project.layers.first().withheld.names, (QStringList{"user:password@", "sig=", "X-Key:"}));

        // A project that copies the id gets nothing for another address.
        Project forged = project;
        forged.layers.first().source = QUrl("https://example.org/a/tileset.json?v=2");
        restoreSecrets(forged, lookUp);
        QVERIFY(lacksSecret(forged.layers.first()));

        restoreSecrets(project, lookUp);
        QCOMPARE(project.layers.first().source, saved.project.layers.first().source);
        QCOMPARE(project.layers.first().headers, saved.project.layers.first().headers);
        QCOMPARE(project.basemap.urlTemplate, saved.project.basemap.urlTemplate);
        QCOMPARE(secretsOf(project), keychain);
    }

    void refusesABadProject_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "4"
                               << "a newer Tilescope";
        QTest::newRow("no source") << "1, 'layers': [{}]"
                                   << "layers[0]: source is missing";
        QTest::newRow("opacity") << "1, 'layers': [{'source': 'a', 'opacity': 50}]"
                                 << "opacity is 50";
        QTest::newRow("lights") << "1, 'lights': 'lamps.csv'"
                                << "lights is not a list";
        const auto row = [](const char* members, const char* message) {
            QTest::newRow(message) << "1, " + QString(members) << message;
        };
        row("'basemap': 'osm'", "basemap is not an object");
        row("'layers': [{'source': 'a', 'style': 5}]", "style is not an object");
        row("'layers': [{'source': 'a', 'name': ['b']}]", "name is not text");
        row("'layers': [{'source': 'a', 'heightRamp': {'low': 0, 'high': 9}}]", "colors is missing");
        row("'camera': {'longitude': 0, 'latitude': 0, 'height': 1e300}", "height is 1e+300");
        row("'lights': [{'position': [1e300, 0, 0]}]", "light 1: position is 1e+300");
        row("'section': {'box': {'center': [0,0,0], 'half': [1,1,1], 'x': [2,0,0], 'y': [0,0.5,0], 'z': [0,0,1]}}",
            "unit vectors");
        QTest::newRow("sun") << "1, 'sun': 'noon'"
                             << "sun cannot be \"noon\"";
        QTest::newRow("camera") << "1, 'camera': {'position': [1e300, 0, 0], 'direction': [1, 0, 0], 'up': [0, 0, 1]}"
                                << "position is 1e+300";
    }
    void refusesABadProject()
    {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const Folder folder;
        folder.write("p", textOf(json("{'tilescopeProject': " + members.toUtf8() + '}')));
        const QString failure = failureOf(readProjectFile(folder.filePath("p")));
        QVERIFY2(failure.startsWith(folder.filePath("p")) && failure.contains(message), qPrintable(failure));
    }

    void readsAViewInBothForms()
    {
        const Folder folder;
        folder.write("a", R"({"longitude": 90, "latitude": 0, "height": 100, "heading": 90, "pitch": 0, "fovY": 30})");
        const Camera camera = *readViewFile(folder.filePath("a"));
        QVERIFY(glm::distance(camera.position, {0, 6378237, 0}) < 1e-6);
        QVERIFY(glm::distance(camera.direction, {-1, 0, 0}) + glm::distance(camera.up, {0, 1, 0}) < 1e-12);
        QCOMPARE(camera.fovY, 30.0);
        folder.write("b", R"({"position": [1, 2, 3], "direction": [0, 5, 0], "up": [0, 1, 1]})");
        QVERIFY((*readViewFile(folder.filePath("b")) == Camera{{1, 2, 3}, {0, 1, 0}, {0, 0, 1}}));
        folder.write("d", R"({"longitude": NaN, "latitude": 0, "height": 100})");
        QVERIFY(failureOf(readViewFile(folder.filePath("d"))).endsWith("longitude is not a finite number"));
        folder.write("c", R"({"position": [1, 2, 3], "direction": [0, 0, 1], "up": [0, 0, 2]})");
        QVERIFY(failureOf(readViewFile(folder.filePath("c"))).contains("parallel"));
    }

    void readsLightsAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* name, const QByteArray& file) { QTest::newRow(name) << file; };
        const QString text = "longitude\tlatitude\theight\tcolor\tintensity\r\n4.9\t52.37\t6.5\t#ff0000\t1200\r\n";
        row("JSON",
            R"({"lights": [{"longitude": 4.9, "latitude": 52.37, "height": 6.5, "color": "red", "intensity": 1200}]})");
        row("GeoJSON", textOf(json("{'features': [{'geometry': {'type': 'Point', 'coordinates': [4.9, 52.37, 6.5]},"
                                   "'properties': {'Colour': '#f00', 'intensity': '1200', 'range': null}}]}")));
        row("CSV", "\xef\xbb\xbflat,lon,Height (m),color,intensity,duskToDawn\n52.37,4.9,6.5,ff0000,1200,no\n,,,,\n");
        row("semicolons", "Lamps;;\n\nlongitude;latitude;height;colour;intensity\n4,9;52,37;6,5;red;1.200,00\n");
        row("groups", "lon;lat;height;colour;intensity\n４．９;52,37 °;6,5;red;1\u202f200\n");
        row("UTF-16", "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size()));
    }
    void readsLightsAsPeopleSaveThem()
    {
        QFETCH(QByteArray, file);
        const Folder folder;
        const auto lights = readLightsFile(folder.write("lamps", file).toLocalFile());
        QCOMPARE(failureOf(lights), "no failure");
        const vec3 color = lights->value(0).color;
        QVERIFY(glm::distance(color, {1, 0, 0}) < 1e-6);
        QVERIFY((*lights == QList<Light>{{wgs84::toCartesian({4.9, 52.37, 6.5}), color, 1200}}));
        QVERIFY(parseLights(textOf({{"lights", QJsonArray{toJson(lights->first())}}})) == *lights);
    }

    void conesAtTheEndsOfTheirRangesCanBeSaved()
    {
        for (const QByteArray cone : {"0.01", "33.3"}) {
            const QList<Light> lights =
                parseLights(R"([{"position": [0, 0, 0], "direction": [0, 0, 1], "outerCone": )" + cone +
                            R"(, "innerCone": )" + cone + "}]");
            QCOMPARE(lights.at(0).innerCone, cone.toFloat());
            QVERIFY(parseLights(textOf({{"lights", QJsonArray{toJson(lights.first())}}})) == lights);
        }
    }

    void namesTheRowAndFieldOfABadLight_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("message");
        QTest::newRow("NaN") << R"({"lights": [{"position": [0, 0, 0]}, {"position": [0, 0, 0], "range": NaN}]})"
                             << "light 2: range";
        QTest::newRow("flat") << R"({"features": [{"geometry": {"type": "Point", "coordinates": [4, 52]}}]})"
                              << "feature 1: height is missing";
        QTest::newRow("empty") << "lon,lat,height\n4,52,6\n4,,6\n"
                               << "row 3: latitude is missing";
        QTest::newRow("grouped") << "lon;lat;height;intensity\n4;52;6;1.200\n"
                                 << "row 2: intensity: \"1.200\" could be";
        QTest::newRow("minutes") << "lon,lat,height\n4°5',52,6\n"
                                 << "row 2: longitude is \"4°5'\"";
        QTest::newRow("list") << "lon;lat;height\n4;52;1,2,3\n"
                              << "row 2: height is \"1,2,3\"";
        QTest::newRow("two columns") << "lon,lat,height,z\n4,52,6,7\n"
                                     << "height is given more than once";
        QTest::newRow("two properties")
            << R"({"geometry": {"type": "Point", "coordinates": [4, 52]}, "properties": {"height": 6, "elevation": 40}})"
            << "feature 1: height is given more than once";
        QTest::newRow("feet") << "lon,lat,height (ft)\n4,52,20\n"
                              << "\"height (ft)\" must be converted";
        QTest::newRow("flag") << "lon,lat,height,duskToDawn\n4,52,6,nein\n"
                              << "row 2: duskToDawn";
    }
    void namesTheRowAndFieldOfABadLight()
    {
        QFETCH(QString, file);
        QFETCH(QString, message);
        const QString failure = failureOf(attempt([&] { return parseLights(file.toUtf8()); }));
        QVERIFY2(failure.contains(message), qPrintable(failure));
    }

    void readsTypedCoordinates()
    {
        const dvec3 expected = wgs84::toCartesian({-70.66, -33.45, 7});
        for (const char* text :
             {"-33.45, -70.66", "-33,45 -70,66", "−33.45 –70.66", "33.45S 70.66W", "70.66 W, 33.45 S",
              "33°27'00\"S 70°39′36″W", "S 33 27 W 70 39.6", "33:27:00S 70:39:36W", "33-27-00S 70-39-36W",
              "lon=-70.66 lat=-33.45", "geo:-33.45,-70.66", "３３．４５Ｓ，７０．６６Ｗ", "33º27'S 70º39.6'W",
              "(-33.45; -70.66; 7 m)"}) {
            const auto place = parseCoordinate(text, globe, nullptr, 7);
            QVERIFY2(place && glm::distance(place->position, expected) < 1e-6, text);
        }
        for (const char* text : {"", "52", "120, 30", "52N 4N", "52°61' 4°", "Amsterdam", "南纬33.45 西经70.66",
                                 "52 - 4", "h 10 lat 52 lon 4"})
            QVERIFY2(!parseCoordinate(text, globe, nullptr, 0), text);
        QVERIFY(parseCoordinate("1, 2, -3", {}, nullptr, 0)->position == dvec3(1, 2, -3));
    }

    void convertsThroughProj()
    {
        const auto utm = *Crs::create("32631");
        for (const char* text : {"500000 0 10", "E 500000 N 0, 10", "0°N 3°E 10"})
            QVERIFY2(glm::distance(parseCoordinate(text, globe, utm.get(), 0)->position,
                                   wgs84::toCartesian({3, 0, 10})) < 1e-6,
                     text);
        const Readout readout =
            readoutOf(parseCoordinate("E 628000 N 5803000 10", globe, utm.get(), 0)->position, globe, utm.get());
        QCOMPARE(readout.plain, "628000.000, 5803000.000, 10.000");
        QCOMPARE(readout.height, "10.000 m (WGS 84 ellipsoid)");
        for (const char* bad : {"EPSG:99999999", "Amersfoort", "", "EPSG:5709"})
            QVERIFY2(!Crs::create(bad), bad);
    }

    void convertsGeodeticCoordinatesBothWays()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> unit(-1, 1);
        for (int round = 0; round < 500; ++round) {
            const Geodetic place{180 * unit(random), round < 2 ? 90.0 - 180 * round : 90 * unit(random),
                                 std::pow(10, 4 + 4 * unit(random)) - 9000};
            const dvec3 position = wgs84::toCartesian(place);
            QVERIFY(std::abs(wgs84::toGeodetic(position).height - place.height) < 1e-5);
            QVERIFY(glm::distance(wgs84::toCartesian(wgs84::toGeodetic(position)), position) < 1e-5);
        }
    }

    void worldFilesHoldAtAnyScale()
    {
        const Folder folder;
        const auto linesFor = [&](const Camera& camera, const Ground& ground) {
            Sidecars(folder.filePath("a.png"), MapGrid::of({camera, {200, 100}}, ground, 0, nullptr)).finish();
            QStringList lines;
            for (const QByteArray& line : contentsOf(folder.filePath("a.pgw")).trimmed().split('\n'))
                lines.append(QString::number(line.toDouble()));
            return lines.join(' ');
        };
        QCOMPARE(linesFor(above({1000, 500, 9}, 200), {}), "2 0 0 -2 801 599");
        QCOMPARE(linesFor(moved(above({0, 0, 9}, 2e-9), onGlobe()), globe), "2e-11 0 0 -2e-11 -1.99e-09 9.9e-10");
    }

    void placesTheSun()
    {
        // At the June solstice it stands over the tropic, and is about two minutes late at Greenwich.
        const dvec3 sun = sunDirection(parseSun("2026-06-21T12:00")->time);
        QVERIFY(std::abs(glm::degrees(std::asin(sun.z)) - 23.44) < 0.02);
        QVERIFY(std::abs(glm::degrees(std::atan2(sun.y, sun.x)) - 0.45) < 0.05);
    }

    void anOutlineHasItsAreaAtAnyTilt()
    {
        std::mt19937 random(5);
        std::uniform_real_distribution<double> unit(0, 1);
        for (int round = 0; round < 100; ++round) {
            // A star, which is seldom convex.
            const double tilt = round == 0 ? pi / 2 : pi / 2 * unit(random);
            const int corners = 3 + round % 9;
            std::vector<double> radii;
            Measurement outline{Measurement::Kind::Area};
            for (int corner = 0; corner < corners; ++corner) {
                const double angle = 2 * pi * corner / corners;
                const dvec2 flat = radii.emplace_back(1 + 9 * unit(random)) * dvec2(std::cos(angle), std::sin(angle));
                outline.points.append(
                    transformPoint(onGlobe(), {flat.x, flat.y * std::cos(tilt), flat.y * std::sin(tilt)}));
            }
            double expected = 0;
            for (size_t corner = 0; corner < radii.size(); ++corner)
                expected += radii[corner] * radii[(corner + 1) % radii.size()] * std::sin(2 * pi / corners) / 2;
            const Measures measures = measure(outline, globe);
            QVERIFY(std::abs(measures.surfaceArea - expected) < 1e-4);
            QVERIFY(std::abs(measures.planArea - expected * std::cos(tilt)) < 1e-3);
        }
        const Measurement bowTie{Measurement::Kind::Area, {{0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {0, 1, 0}}};
        QCOMPARE(describe(bowTie, {}, nullptr).first(), "no area: the outline crosses itself");
    }

    void numbersFollowTheLanguage()
    {
        const QLocale before;
        const auto restore = qScopeGuard([&] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("de"));
        const Measurement distance{Measurement::Kind::Distance, {dvec3(0), {1279.803, 0, 0}}};
        QCOMPARE(describe(distance, {}, nullptr).first(), "1.279,803 m");
        const Readout readout = readoutOf(wgs84::toCartesian({4.9, 52.37, 1.5}), globe, nullptr);
        QCOMPARE(readout.position + ' ' + readout.height, "52,3700000° N  4,9000000° E 1,500 m (WGS 84 ellipsoid)");
        QCOMPARE(readout.plain, "52.37000000, 4.90000000, 1.500");
        QCOMPARE(localText(12.5) + ' ' + localText(2026LL) + ' ' + localText("1.5"), "12,5 2026 1.5");
    }

    void measuresAndExports()
    {
        const auto at = [](double x, double y, double z) { return transformPoint(onGlobe(), {x, y, z}); };
        const Measurement distance{Measurement::Kind::Distance, {at(0, 0, 0), at(3, 0, 4)}};
        const Measurement area{Measurement::Kind::Area, {at(0, 0, 0), at(0, 20, 5), at(10, 20, 5), at(10, 0, 0)}};
        QCOMPARE(describe(distance, globe, nullptr).first(3),
                 (QStringList{"5.000 m", "horizontal 3.000 m", "vertical 4.000 m"}));
        QCOMPARE(describe(area, globe, nullptr).mid(0, 2),
                 (QStringList{"surface area 206.16 m²", "plan area 200.00 m²"}));
        const QJsonArray features = QJsonDocument::fromJson(*toGeoJson({area, {}}, globe))["features"].toArray();
        QCOMPARE(features.size(), 1);
        const QJsonArray ring = features[0][u"geometry"][u"coordinates"][0].toArray();
        QCOMPARE(ring.size(), 5);
        QVERIFY2(ring[1][1].toDouble() > ring[0][1].toDouble(), "counter-clockwise");
        QVERIFY(!toGeoJson({area}, {}));
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "ProjectTest.moc"
