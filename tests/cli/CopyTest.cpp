#include "tests/support/Fixtures.h"
#include "tests/support/Program.h"
#include "tests/support/Quarry.h"
#include "tests/support/TestServer.h"

#include "core/project/ProjectFile.h"

#include <QDirIterator>
#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

class CopyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;

    ProgramRun run(const QString& line) const { return runShell(m_folder->path(), "tilescope " + line); }
    QByteArray file(const QString& name) const { return contentsOf(m_folder->filePath(name)); }
    bool exists(const QString& name) const { return QFileInfo::exists(m_folder->filePath(name)); }

    QStringList filesIn(const QString& name, const QString& pattern = "*") const
    {
        const QDir folder(m_folder->filePath(name));
        QStringList found;
        for (QDirIterator next(folder.path(), {pattern}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             next.hasNext();)
            found.append(folder.relativeFilePath(next.next()));
        found.sort();
        return found;
    }

    /// Unlit, from above the origin.
    QImage pictureOf(const QString& source) const
    {
        m_folder->write("view.json",
                        textOf(json("{'position': [0, 0, 400], 'direction': [0, 0, -1], 'up': [0, 1, 0]}")));
        QFile::remove(m_folder->filePath("picture.png"));
        run("render " + source + " --view view.json --size 96x96 --sse 1 --shading unlit -o picture.png");
        return QImage(m_folder->filePath("picture.png"));
    }

    /// The features' rows, without the names of their files.
    QByteArrayList rowsOf(const QString& source) const
    {
        QByteArrayList rows;
        run("features " + source + " -o rows.geojson");
        for (const QJsonValue feature : QJsonDocument::fromJson(file("rows.geojson"))["features"].toArray()) {
            QJsonObject properties = feature["properties"].toObject();
            properties.remove("_tile");
            rows.append(textOf(properties));
        }
        std::ranges::sort(rows);
        return rows;
    }

    void writeOneTile(const QString& uri) const
    {
        m_folder->write("one/tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(100), 1, uri)));
    }

    static GlbWriter texturedSquare(const QString& uri) { return gltfOf(Mesh().square(vec3(0), 90), matte(), {}, uri); }

private slots:
    void init() { m_folder = std::make_unique<Folder>(); }

    void tilesKeepTheirBytes()
    {
        const Folder source;
        const QString path = Quadtree{.externalLevel = 1}.writeTo(source).toLocalFile();
        const ProgramRun result = run("copy " + path + " -o copy");
        COMPARE_STATUS(result, 0);
        QVERIFY2(result.err.contains("to copy: about"), result.err);
        QCOMPARE(filesIn("copy"), QDir(source.path()).entryList(QDir::Files, QDir::Name));
        for (const QString& name : filesIn("copy", "*.glb"))
            QCOMPARE(file("copy/" + name), contentsOf(source.filePath(name)));
        COMPARE_STATUS(run("copy " + path + " -o copy.3tz"), 0);
        QVERIFY(file("copy.3tz").contains("@3dtilesIndex1@"));
        const QImage original = pictureOf(path);
        QVERIFY(!original.isNull());
        QCOMPARE(pictureOf("copy"), original);
        QCOMPARE(pictureOf("copy.3tz"), original);
    }

    void stopsAtAChosenDetail()
    {
        Quadtree().writeTo(*m_folder);
        const double error =
            QJsonDocument::fromJson(file("tileset.json"))["root"]["children"][0]["geometricError"].toDouble();
        COMPARE_STATUS(run(QString("copy . --max-error %1 -o coarse").arg(error)), 0);
        QCOMPARE(filesIn("coarse", "*.glb"), QStringList({"t.glb", "t0.glb", "t1.glb", "t2.glb", "t3.glb"}));
        COMPARE_STATUS(run("check coarse"), 0);
        COMPARE_STATUS(run("copy . --size-only -o nothing"), 0);
        QVERIFY(!exists("nothing"));
    }

    void anAreaKeepsTheTilesThatTouchIt()
    {
        Quadtree().writeTo(*m_folder);
        m_folder->write("tileset.json", tilesetOf(QJsonDocument::fromJson(file("tileset.json"))["root"].toObject(),
                                                  onGlobe(quarryHeight)));
        std::mt19937 random(20);
        for (int round = 0; round < 4; ++round) {
            // The middle of one of the 16 leaves.
            const dvec2 middle = dvec2(random() % 4, random() % 4) * 64.0 - 96.0;
            m_folder->write("area.geojson", squareInQuarry(middle, 5));
            const QString name = QString("part%1").arg(round);
            COMPARE_STATUS(run("copy . --area area.geojson -o " + name), 0);
            QCOMPARE(filesIn(name, "*.glb").size(), 3);
            COMPARE_STATUS(run("volume " + name + " --area area.geojson --base 0"), 0);
        }
        m_folder->write("area.geojson", squareInQuarry({5000, 0}, 5));
        COMPARE_STATUS(run("copy . --area area.geojson -o far"), 1);
        QVERIFY(!exists("far") && !exists("far.unfinished"));
    }

    void noNameLeadsOutOfTheCopy()
    {
        m_folder->write("deep/models/square.glb", texturedSquare("../../images/a b.png").finish());
        m_folder->write("images/a b.png", pngOf(mosaic(16, 4)));
        writeOneTile("../deep/models/square.glb");
        QDir(m_folder->path()).mkpath("out/inner");
        COMPARE_STATUS(run("copy one -o out/inner/copy"), 0);
        QCOMPARE(filesIn("out").size(), 3);
        QCOMPARE(filesIn("out/inner/copy").size(), 3);
        const QImage original = pictureOf("one");
        QVERIFY(QDir(m_folder->filePath("images")).removeRecursively());
        QVERIFY(pictureOf("one") != original);
        QCOMPARE(pictureOf("out/inner/copy"), original);
    }

    void theSourceAndOtherFilesAreNotWrittenTo()
    {
        Quadtree().writeTo(*m_folder);
        COMPARE_STATUS(run("copy . -o all.3tz"), 0);
        const QByteArray package = file("all.3tz");
        COMPARE_STATUS(run("copy all.3tz --repair -o all.3tz"), 1);
        QCOMPARE(file("all.3tz"), package);
        const QStringList before = filesIn(".", "t*");
        COMPARE_STATUS(run("copy all.3tz -o ."), 1);
        QCOMPARE(filesIn(".", "t*"), before);
    }

    void resumesAndKeepsSecretsOut_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("folder") << "copy";
        QTest::newRow("package") << "copy.3tz";
    }
    void resumesAndKeepsSecretsOut()
    {
        QFETCH(QString, name);
        const Folder source;
        const QString path = Quadtree().writeTo(source).toLocalFile();
        const TestServer::Handler files = TestServer::folderHandler(source.path());
        TestServer server([&](const TestServer::Request& request) {
            return request.path() == "/t21.glb" ? TestServer::Response{.status = 403} : files(request);
        });
        const QString line = "copy '" + server.url("/tileset.json?key=hushhush").toString() +
                             "' --no-cache --header 'Authorization: Bearer hushhush' -o " + name;
        const ProgramRun broken = run(line);
        COMPARE_STATUS(broken, 3);
        QVERIFY2(broken.err.contains("unfinished") && !broken.err.contains("hushhush"), broken.err);
        QVERIFY(!exists(name));
        COMPARE_STATUS(run("info " + name + ".unfinished/files"), 1);
        COMPARE_STATUS(runShell(m_folder->path(), "grep -rq hushhush ."), 1);

        server.setHandler(files);
        server.clearRequests();
        COMPARE_STATUS(run(line), 0);
        QCOMPARE(server.requestCount("/t21.glb"), 1);
        QCOMPARE(server.requestCount("/t20.glb"), 0);
        QVERIFY(!exists(name + ".unfinished"));
        COMPARE_STATUS(runShell(m_folder->path(), "grep -rq hushhush ."), 1);
        QCOMPARE(pictureOf(name), pictureOf(path));
    }

    void aCopyThatLacksFilesSaysSo()
    {
        Quadtree().writeTo(*m_folder);
        QVERIFY(QFile::remove(m_folder->filePath("t12.glb")));
        const ProgramRun result = run("copy . -o copy");
        COMPARE_STATUS(result, 3);
        QVERIFY2(result.err.contains("t12.glb"), result.err);
        QCOMPARE(filesIn("copy", "*.glb").size(), 20);
        COMPARE_STATUS(run("check copy"), 3);
    }

    void aRepairLeavesNothingToReport()
    {
        std::mt19937 random(20);
        std::uniform_real_distribution<float> anywhere(-80, 80);
        const auto somewhere = [&] { return vec3(anywhere(random), anywhere(random), anywhere(random)); };
        int count = 0;
        const std::function<QJsonObject(int)> tileAt = [&](int level) {
            const QString name = QString("t%1.glb").arg(count++);
            m_folder->write("bad/" + name, gltfOf(Mesh().box(somewhere(), vec3(3))).finish());
            QJsonArray children;
            for (unsigned left = level < 3 ? 1 + random() % 3 : 0; left > 0; --left)
                children.append(tileAt(level + 1));
            return tileOf(somewhere(), dvec3(1), double(random() % 3), name, children);
        };
        for (int round = 0; round < 3; ++round) {
            m_folder->write("bad/tileset.json", tilesetOf(tileAt(0), round ? onGlobe() : dmat4(1)));
            COMPARE_STATUS(run("check bad"), 3);
            COMPARE_STATUS(run("copy bad --repair -o good.3tz"), 0);
            QCOMPARE(run("check good.3tz --json").json()["problems"].toArray(), QJsonArray());
        }
    }

    void aRepairWritesThePlacement()
    {
        Project project = projectOf(writeQuarry(*m_folder, "heap", pyramidOnGround(6)));
        project.layers[0].heightOffset = 2.5;
        *writeProjectFile(m_folder->filePath("site.tilescope"), {project});
        m_folder->write("top.csv", "lon,lat\n" + degreesInQuarry({0, 0}));
        COMPARE_STATUS(run("copy site.tilescope --repair -o raised"), 0);
        const QByteArray height = run("heights raised --points top.csv").out.trimmed().split(',').last();
        QVERIFY2(std::abs(height.toDouble() - (quarryHeight + 6 + 2.5)) < 0.002, height);
    }

    void anUpgradeKeepsPicturesAndValues()
    {
        const QByteArray image = pngOf(mosaic(16, 4));
        const QByteArray model = gltfOf(Mesh().square(vec3(0), 9), matte(), image).finish();
        const QJsonObject table = json("{'Höhe ü. NN': [1.5, null], 'floors': [3, 70000], 'open': [true, false], "
                                       "'name': ['a', ''], 'rooms': [[1, 2], [3]]}");
        const QByteArray houses =
            gltfOf(Mesh().square({40, 0, 0}, 9, 0).square({70, 0, 0}, 9, 1), unlit({1, 0, 0, 1})).finish();
        m_folder->write("one/all.cmpt", fixtures::composite({b3dmOf(houses, table), pntsOf({{0, 50, 0}, {9, 50, 0}}),
                                                             i3dmOf(model, {{-40, 0, 0}, {-70, 0, 0}}, table)}));
        writeOneTile("all.cmpt");
        COMPARE_STATUS(run("copy one --upgrade -o new"), 0);
        QCOMPARE(QJsonDocument::fromJson(file("new/tileset.json"))["asset"]["version"].toString(), "1.1");
        QCOMPARE(filesIn("new").size(), 2);
        const QByteArray glb = file("new/" + filesIn("new", "*.glb").value(0));
        QVERIFY(glb.startsWith("glTF") && glb.contains("EXT_mesh_gpu_instancing"));
        QCOMPARE(glb.count(image), 1);
        QCOMPARE(rowsOf("one").size(), 4);
        QCOMPARE(rowsOf("new"), rowsOf("one"));
        QCOMPARE(pictureOf("new"), pictureOf("one"));
        QCOMPARE(run("check new --json").json()["problems"].toArray(), QJsonArray());
    }

    void anUpgradeRewritesGltf1AndSaysWhatIsLost()
    {
        m_folder->write("one/old.gltf", fixtures::legacyGltf());
        m_folder->write("one/odd.b3dm",
                        b3dmOf(gltfOf(Mesh().square(vec3(0), 9)).finish(), json("{'owner': [{'id': 1}]}")));
        writeOneTile("old.gltf");
        COMPARE_STATUS(run("copy one --upgrade -o new"), 0);
        const QByteArray glb = file("new/" + filesIn("new", "*.glb").value(0));
        QCOMPARE(glb.left(5), "glTF\2");
        QCOMPARE(fixtures::Opened(glb).points(), fixtures::upright);
        const ProgramRun lossy = run("copy one/odd.b3dm --upgrade -o lone");
        COMPARE_STATUS(lossy, 0);
        QVERIFY2(lossy.err.contains("become text") && lossy.err.contains("owner"), lossy.err);
    }

    void aCheckPutsErrorsFirstAndGroupsByCause()
    {
        const QByteArray box = gltfOf(Mesh().box(vec3(0), vec3(10))).finish();
        QJsonArray children;
        for (int index = 0; index < 20; ++index) {
            const QString name = QString("t%1.glb").arg(index);
            m_folder->write(name, box);
            children.append(tileOf(dvec3(0), dvec3(9.9), 4, name));
        }
        m_folder->write("cut.glb", box.left(box.size() - 40));
        children.append(tileOf(dvec3(0), dvec3(10), 4, "cut.glb"));
        m_folder->write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(20), 8, {}, children)));
        const ProgramRun result = run("check .");
        COMPARE_STATUS(result, 3);
        QVERIFY2(result.out.contains("Errors: 1. Warnings: 20.") && result.out.contains("8 more"), result.out);
        QVERIFY(result.out.indexOf("cut.glb") < result.out.indexOf("20 × content passes"));
        QCOMPARE(run("check . --all").out.count("warning: t"), 20);
    }
};

QTEST_GUILESS_MAIN(CopyTest)
#include "CopyTest.moc"
