#include "tests/support/Program.h"
#include "tests/support/Scenes.h"
#include "tests/support/TestServer.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

QByteArray pairOf(float y, const QByteArray& batchTable)
{
    return b3dmOf(gltfOf(Mesh().box({-5, y, 2}, vec3(2), 0).box({5, y, 4}, {2, 2, 4}, 1), unlit({1, 0, 0, 1})).finish(),
                  json(batchTable));
}

QJsonObject leafAt(double y, const QString& uri)
{
    return tileOf({0, y, 4}, {7, 2, 4}, 0, uri);
}

QByteArray townOf(const QJsonArray& leaves, const dmat4& transform = onGlobe())
{
    return tilesetOf(tileOf({0, 0, 4}, {10, 20, 4}, 50, "coarse.b3dm", leaves), transform);
}

/// One cell of each row, where no cell before it holds a comma.
QByteArray column(const QByteArray& csv, int index)
{
    QByteArrayList cells;
    for (const QByteArray& line : csv.trimmed().split('\n'))
        cells.append(line.trimmed().split(',').value(index));
    return cells.join(' ');
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    ProgramRun run(const QString& arguments) const { return runShell(m_folder.path(), "tilescope " + arguments); }
    QByteArray read(const QString& name) const { return contentsOf(m_folder.filePath(name)); }

private slots:
    void initTestCase()
    {
        m_folder.write("coarse.b3dm", pairOf(0, "{'id': ['a', 'b'], 'height': [4, 8]}"));
        m_folder.write("south.b3dm",
                       pairOf(0, "{'id': ['a', 'b'], 'height': [4, 8], 'name': ['=1+1', '北京, \\'Ω\\'']}"));
        m_folder.write("north.b3dm", pairOf(10, "{'id': ['c', 'b'], 'height': [-1.5, null], 'rooms': [[1, 2], []]}"));
        m_folder.write("tileset.json", townOf({leafAt(0, "south.b3dm"), leafAt(10, "north.b3dm")}));
        m_folder.write("holed.json", townOf({leafAt(0, "south.b3dm"), leafAt(10, "lost.b3dm")}));
        m_folder.write("cut.b3dm", read("south.b3dm").left(300));
        m_folder.write("foreign.json", "<html></html>");
        m_folder.write("newer.tilescope", R"({"tilescopeProject": 99})");
        m_folder.write("bad-style.json", R"({"color": "1 +"})");
        m_folder.write("view.json", R"({"longitude": 4.9, "latitude": 52.37, "height": 100, "orthoHeight": 41})");
    }

    void rendersTheFinishedView()
    {
        m_folder.write("style.json", R"({"show": "${height} > 5"})");
        const ProgramRun result =
            run("render . --view view.json --size 41x41 --background transparent --style style.json -o a.png");
        COMPARE_STATUS(result, 0);
        QCOMPARE(result.out + result.err, "");
        const QImage image(m_folder.filePath("a.png"));
        QCOMPARE(image.size(), QSize(41, 41));
        QCOMPARE(image.pixelColor(25, 20), QColor(Qt::red));
        QCOMPARE(image.pixelColor(15, 20).alpha(), 0);
    }

    void framesContentThatMissesItsVolume()
    {
        m_folder.write("away.json", tilesetOf(tileOf({900, 0, 0}, dvec3(10), 0, "north.b3dm")));
        const ProgramRun result = run("render away.json --size 64x64 --background transparent -o a.png");
        COMPARE_STATUS(result, 0);
        QVERIFY(result.err.contains("wholly outside"));
        const QImage image(m_folder.filePath("a.png"));
        int covered = 0;
        for (int pixel = 0; pixel < 64 * 64; ++pixel)
            covered += image.pixelColor(pixel % 64, pixel / 64).alpha() > 0;
        QVERIFY2(covered > 100, QByteArray::number(covered));
    }

    void saysWhyAPictureIsBlank()
    {
        m_folder.write("sky.json", R"({"longitude": 4.9, "latitude": 52.37, "height": 900, "pitch": 89})");
        const ProgramRun result = run("render . --view sky.json --size 16x16 -o a.png");
        COMPARE_STATUS(result, 0);
        QVERIFY2(result.err.contains("no tile with content"), result.err);
    }

    void picksAsJson()
    {
        const ProgramRun result = run("pick tileset.json --view view.json --size 41x41 --crs 3857 --at 15,10 --at 0,0");
        COMPARE_STATUS(result, 0);
        const QJsonValue hit = result.json()[0];
        QCOMPARE(hit[u"properties"].toObject(), json("{'id': 'c', 'height': -1.5, 'rooms': [1, 2]}"));
        QCOMPARE(hit[u"tile"].toString(), "north.b3dm");
        QCOMPARE(hit[u"featureId"].toInt(-1), 0);
        const Geodetic expected = wgs84::toGeodetic(transformPoint(onGlobe(), {-5, 10, 4}));
        QVERIFY(std::abs(hit[u"latitude"].toDouble() - expected.latitude) < 1e-8);
        QVERIFY(std::abs(hit[u"height"].toDouble() - 4) < 1e-3);
        QVERIFY(std::abs(hit[u"coordinates"][0].toDouble() - glm::radians(expected.longitude) * 6378137) < 1e-3);
        QCOMPARE(result.json()[1].toObject(), json("{'hit': false}"));
    }

    void benchesAndDescribes()
    {
        const ProgramRun bench = run("bench tileset.json --view view.json --size 41x41 --frames 3");
        COMPARE_STATUS(bench, 0);
        QCOMPARE(bench.json()["frameMs"].toArray().size(), 3);
        QCOMPARE(bench.json()["tiles"].toInt(), 2);
        QCOMPARE(bench.json()["triangles"].toInt(), 48);

        const QJsonDocument info = run("info tileset.json --json").json();
        QCOMPARE(info["tiles"].toInt(), 3);
        QCOMPARE(info["levels"].toInt(), 2);
        QCOMPARE(info["contents"].toObject(), json("{'b3dm': 3}"));
        QVERIFY(std::abs(info["bounds"][u"longitude"].toDouble() - 4.9) < 1e-9);
        const QByteArray text = run("info south.b3dm").out;
        QVERIFY2(text.contains("format: b3dm\n") && text.contains("features: 2\n") && text.contains("triangles: 24\n"),
                 text);
    }

    void explainsWhatWentWrong_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, int status, const char* message) {
            QTest::newRow(arguments) << status << message;
        };
        row("render absent.json -o no.png", 1, "absent.json");
        row("render cut.b3dm -o no.png", 1, "cut.b3dm");
        row("render newer.tilescope -o no.png", 1, "a newer Tilescope");
        row("render . -o absent/no.png", 1, "absent/no.png cannot be written");
        row("render . --style bad-style.json -o no.png", 1, "bad-style.json: color");
        row("render . --view foreign.json -o no.png", 1, "foreign.json");
        row("render . --lights foreign.json -o no.png", 1, "foreign.json");
        row("render . --world-file -o no.png", 1, "orthographic");
        row("info foreign.json", 1, "foreign.json");
        row("check absent.json", 1, "absent.json");
        row("features . --key absent", 1, "there are: ");
        row("features . --where '${id} > 3'", 1, "the filter fails in south.b3dm");
        row("features . >/dev/full", 1, "standard output cannot be written");
        row("info . >/dev/full", 1, "standard output cannot be written");
        row("render -o no.png", 2, "SOURCE");
        row("render .", 2, "-o FILE");
        row("render . -o no.bmp", 2, ".png");
        row("render . -o no.png --size 16385x1", 2, "16384");
        row("render . -o no.png --sse nan", 2, "--sse");
        row("render . -o no.png --sun noon", 2, "--sun");
        row("render . -o no.png --crs EPSG:1", 2, "EPSG:1");
        row("render . -o no.png --basemap map.png", 2, "{z}");
        row("render . -o no.png --top-down --view view.json", 2, "only one of");
        row("pick . --at 1280,%2", 2, "\"1280,%2\"; expected: a pixel X,Y from 0,0 to 1279,719");
        row("features . --where 'height >'", 2, "--where");
        row("check . --frames 1", 2, "frames");
        row("render holed.json --size 64x64 -o part.png", 3, "lost.b3dm: missing file");
        row("render . absent.json --size 64x64 -o part.png", 3, "absent.json");
        row("pick holed.json --view view.json --size 41x41 --at 15,10", 3, "lost.b3dm");
        row("features holed.json -o part.csv", 3, "the list is incomplete");
        row("render sample:town --size 64x64 --sse 0.01 --memory 1 -o part.png", 3, "memory budget of 1 MB");
    }
    void explainsWhatWentWrong()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const QString arguments = QTest::currentDataTag();
        const ProgramRun result = run(arguments);
        COMPARE_STATUS(result, status);
        QVERIFY2(result.err.contains(message.toUtf8()), result.err);
        QVERIFY(read("no.png").isEmpty());
        QCOMPARE(QFile::remove(m_folder.filePath("part.png")) || QFile::remove(m_folder.filePath("part.csv")),
                 arguments.contains("part."));
    }

    void onlyDrawingNeedsOpenGl()
    {
        const QString old = QString(oldOpenGl) + " tilescope ";
        for (const char* command : {"render . -o no.png", "pick . --at 1,1", "bench ."}) {
            const ProgramRun result = runShell(m_folder.path(), old + command);
            COMPARE_STATUS(result, 1);
            QVERIFY2(result.err.contains("needs OpenGL 3.3"), result.err);
        }
        QVERIFY(!QFile::exists(m_folder.filePath("no.png")));
        COMPARE_STATUS(runShell(m_folder.path(), old + "check ."), 0);
    }

    void countsTheErrorsThatItLeavesOut()
    {
        QJsonArray leaves;
        while (leaves.size() < 21)
            leaves.append(leafAt(0, QString("lost%1.b3dm").arg(leaves.size())));
        m_folder.write("21.json", townOf(leaves));
        m_folder.write("22.json", townOf(leaves << leafAt(0, "lost.b3dm")));
        QVERIFY(run("features 21.json").err.contains("and 1 more problem: missing file"));
        QVERIFY(run("features 22.json").err.contains("and 2 more problems: missing file"));
    }

    void leavesTheOldFileOnAFullDisk()
    {
        for (const QString name : {"old.png", "old.jpg", "old.webp", "old.tif", "old.csv", "old.geojson"}) {
            m_folder.write(name, "old");
            const QString command =
                name.contains(QRegularExpression("csv|json")) ? "features" : "render --size 300x200";
            // The driver's own cache would be cut short too.
            const ProgramRun result =
                runShell(m_folder.path(), "trap '' XFSZ; ulimit -f 2; MESA_SHADER_CACHE_DISABLE=true tilescope " +
                                              command + " sample:town -o " + name);
            COMPARE_STATUS(result, 1);
            QVERIFY2(result.err.contains(name.toUtf8() + " cannot be written: "), result.err);
            QVERIFY2(command == "features" || result.err.contains("File too large"), result.err);
            QCOMPARE(read(name), "old");
        }
    }

    void writesOneRowForEachFeature()
    {
        COMPARE_STATUS(run("features . -o all.csv"), 0);
        const QByteArrayList lines = read("all.csv").split('\n');
        QCOMPARE(lines.size(), 6);
        QCOMPARE(lines[0], "\xef\xbb\xbfheight,id,name,rooms,_tile,_feature_id,_longitude,_latitude,_height\r");
        QCOMPARE(lines[1], "4,a,'=1+1,,south.b3dm,0,4.899926590,52.370000000,2.000\r");
        QVERIFY2(lines[2].startsWith("8,b,\"北京, \"\"Ω\"\"\",,south.b3dm,1,"), lines[2]);
        QVERIFY2(lines[3].startsWith("-1.5,c,,\"[1, 2]\",north.b3dm,0,"), lines[3]);
        QVERIFY2(lines[4].startsWith(",b,,[],north.b3dm,1,"), lines[4]);
        QCOMPARE(column(run("features . --where '${height} > 0'").out, 1), "id a b");
        QCOMPARE(column(run("features . --key id").out, 1), "id a b c");
        QVERIFY(run("features . --where '${Height} > 0'").err.contains("no feature has the property \"Height\""));
    }

    void writesGeoJson()
    {
        COMPARE_STATUS(run("features . --key id -o all.geojson"), 0);
        const QJsonValue features = QJsonDocument::fromJson(read("all.geojson"))["features"];
        QCOMPARE(features.toArray().size(), 3);
        QCOMPARE(features[0][u"properties"][u"name"].toString(), "=1+1");
        const Geodetic between = wgs84::toGeodetic(transformPoint(onGlobe(), {5, 5, 4}));
        QVERIFY(std::abs(features[1][u"geometry"][u"coordinates"][1].toDouble() - between.latitude) < 1e-8);
        COMPARE_STATUS(run("features . --where false -o none.geojson"), 0);
        QCOMPARE(QJsonDocument::fromJson(read("none.geojson")).object(),
                 json("{'type': 'FeatureCollection', 'features': []}"));
    }

    void locatesFeaturesOfProjectedTilesets()
    {
        m_folder.write("utm.json", townOf({leafAt(0, "south.b3dm")}, translation({5e5 + 5, 0, 0})));
        QCOMPARE(column(run("features utm.json --where '${height} < 5'").out, 5), "_longitude ");
        QCOMPARE(column(run("features utm.json --where '${height} < 5' --source-crs 32631").out, 5),
                 "_longitude 3.000000000");
        m_folder.write("utm.tilescope",
                       R"({"tilescopeProject": 1, "layers": [{"source": "utm.json", "crs": "EPSG:1"}]})");
        COMPARE_STATUS(run("features utm.tilescope"), 1);
    }

    void findsPlantedFaults()
    {
        const ProgramRun sound = run("check . --json");
        COMPARE_STATUS(sound, 0);
        QCOMPARE(sound.json().object(), json("{'problems': [], 'tiles': 3, 'files': 4, 'errors': 0, 'warnings': 0}"));

        QJsonObject inverted = leafAt(0, "south.b3dm");
        inverted.insert("geometricError", 60);
        GlbWriter unknown = gltfOf(Mesh().square({0, 0, 1}, 1));
        unknown.json.insert("extensionsRequired", QJsonArray{"EXT_unheard_of"});
        m_folder.write("unknown.glb", unknown.finish());
        m_folder.write("huge.glb",
                       gltfOf(Mesh().square({0, 0, 1}, 1), matte(), pngOf(mosaic(8, 8).scaled(5000, 2))).finish());
        m_folder.write("faulty.json",
                       townOf({leafAt(0, "lost.b3dm"), leafAt(0, "cut.b3dm"), leafAt(4, "south.b3dm"), inverted,
                               leafAt(0, "unknown.glb"), leafAt(0, "huge.glb"), leafAt(0, "faulty.json")}));
        const ProgramRun result = run("check faulty.json --json");
        COMPARE_STATUS(result, 3);
        QMap<QString, QString> found;
        for (const QJsonValue& problem : result.json()["problems"].toArray()) {
            QVERIFY(!problem[u"fix"].toString().isEmpty());
            for (const char* key : {"severity", "file", "cause", "detail"})
                found[problem[u"tile"].toString()] += problem[key].toString() + '|';
        }
        const QStringList expected{"error|lost.b3dm|missing file",
                                   "error|cut.b3dm|broken content",
                                   "error|south.b3dm|content lies outside its bounding volume|by 4.00 m",
                                   "warning|faulty.json|a tile's geometricError is larger",
                                   "EXT_unheard_of",
                                   "warning|huge.glb|a texture is oversized|5000 × 2",
                                   "error|faulty.json|broken content"};
        for (qsizetype index = 0; index < expected.size(); ++index)
            QVERIFY2(found[QString("0/%1").arg(index)].contains(expected[index]), result.out);
        QCOMPARE(found.size(), expected.size());
        QVERIFY(run("check faulty.json")
                    .out.contains("error: south.b3dm: content lies outside its bounding volume: by 4.00 m (tile 0/2)"));
    }

    void rendersAProjectAndItsBookmarks()
    {
        const QByteArray view = read("view.json").replace('"', '\'');
        m_folder.write(
            "plans/town",
            textOf(json(
                "{'tilescopeProject': 1, 'background': '#0000ff', 'camera': " + view +
                ", 'layers': [{'source': '../tileset.json', 'opacity': 0.5}], 'bookmarks': [{'name': 'Top', 'camera': " +
                view + "}]}")));
        COMPARE_STATUS(run("render plans/town --size 41x41 -o p.png"), 0);
        QCOMPARE(QImage(m_folder.filePath("p.png")).pixelColor(0, 0), QColor(Qt::blue));
        QVERIFY(std::abs(QImage(m_folder.filePath("p.png")).pixelColor(25, 20).red() - 128) < 2);
        COMPARE_STATUS(run("render plans/town --size 41x41 --bookmarks -o p.png"), 0);
        QCOMPARE(read("p-1-Top.png"), read("p.png"));
    }

    void readsFromAServerWithoutShowingSecrets()
    {
        const TestServer server(TestServer::folderHandler(m_folder.path(), {{"Cache-Control", "max-age=600"}}));
        const QString source = " 'http://me:SECRET@127.0.0.1:" + QString::number(server.port()) +
                               "/%1?sig=SECRET' --header 'X-Key: SECRET'";
        for (const QString command : {"check", "info", "features", "pick --size 41x41 --at 20,20"}) {
            for (const char* name : {"holed.json", "absent.json"}) {
                const ProgramRun result = run(command + source.arg(name));
                QVERIFY2((result.out + result.err).contains(".b3dm") || result.err.contains("absent.json"), result.err);
                QVERIFY2(!(result.out + result.err).contains("SECRET"), result.out + result.err);
            }
        }
        QCOMPARE(server.requestCount("/south.b3dm"), 1);
        COMPARE_STATUS(run("features --no-cache" + source.arg("holed.json")), 3);
        QCOMPARE(server.requestCount("/south.b3dm"), 2);
        QCOMPARE(server.requests().back().header("x-key"), "SECRET");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "CommandsTest.moc"
