#include "core/geo/Crs.h"
#include "core/geo/JsonArray.h"
#include "core/project/ProjectFile.h"
#include "core/query/ScanQuery.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/TestServer.h"

#include <QTest>

#include <random>
#include <sqlite3.h>
#include <tiffio.h>
#include <turbojpeg.h>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

QByteArray boxOf(const vec3& center, const vec3& half, int id = 0)
{
    return gltfOf(Mesh().box(center, half, id)).finish();
}

QByteArray viewAbove(const Geodetic& place)
{
    return textOf({{"longitude", place.longitude}, {"latitude", place.latitude}, {"height", place.height}});
}

QJsonObject with(QJsonObject object, const QByteArray& members)
{
    const QJsonObject more = json('{' + members + '}');
    for (const QString& key : more.keys())
        object[key] = more[key];
    return object;
}

/// A square of ±9 m, 2 m up, from one primitive with these further members.
QByteArray squareWith(const std::function<QByteArray(GlbWriter&)>& members, const QByteArray& root = {})
{
    GlbWriter glb;
    glb.addFloats(std::vector<vec3>{{-9, 2, 9}, {9, 2, 9}, {9, 2, -9}, {-9, 2, 9}, {9, 2, -9}, {-9, 2, -9}});
    glb.add("meshes", json("{'primitives': [{" + members(glb) + "}]}"));
    glb.add("nodes", {{"mesh", 0}});
    glb.json = with(glb.json, root);
    return glb.finish();
}

} // namespace

/// Inputs that invite a wrong answer in silence, through the commands.
class AnswersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Folder> m_folder;

    void write(const QString& name, const QByteArray& bytes) const { m_folder->write(name, bytes); }
    QByteArray read(const QString& name) const { return contentsOf(m_folder->filePath(name)); }
    ProgramRun run(const QString& arguments, const QString& environment = {}) const
    {
        return runShell(m_folder->path(), environment + " tilescope " + arguments);
    }
    /// In the middle of view.json.
    QJsonValue pick(const QString& arguments, const QString& environment = {}) const
    {
        return run("pick --view view.json --size 201x201 --at 100,100 " + arguments, environment).json()[0];
    }
    void writeTileset(const QString& uri, const QByteArray& members = {}, const dmat4& transform = onGlobe()) const
    {
        write("tileset.json", tilesetOf(with(tileOf({0, 0, 10}, {25, 25, 10}, 0, uri), members), transform));
    }
    void lookDownLocally(double height = 100, double fov = 45) const
    {
        write("view.json", textOf(with({{"position", toJsonArray(dvec3(0, 0, height))}, {"fovY", fov}},
                                       "'direction': [0, 0, -1], 'up': [0, 1, 0]")));
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<Folder>();
        write("view.json", viewAbove({4.9, 52.37, 100}));
        write("a.glb", boxOf({0, 0, 5}, vec3(5)));
    }

    void subtreesCountWithoutAvailableLevels()
    {
        for (const char* name : {"1_0_0", "1_0_1", "1_1_0", "1_1_1"})
            write(name, b3dmOf(read("a.glb"), {{"name", QJsonArray{name}}}));
        write("bits", QByteArray(1, 0b11110));
        write("s",
              textOf(json(
                  "{'buffers': [{'uri': 'bits', 'byteLength': 1}], 'bufferViews': [{'buffer': 0, 'byteLength': 1}],"
                  "'tileAvailability': {'constant': 1}, 'contentAvailability': [{'bitstream': 0}]}")));
        writeTileset(
            "{level}_{x}_{y}",
            "'implicitTiling': {'subdivisionScheme': 'QUADTREE', 'subtreeLevels': 2, 'subtrees': {'uri': 's'}}");
        const ProgramRun result = run("features .");
        COMPARE_STATUS(result, 0);
        QCOMPARE(result.out.count('\n'), 5);
        QVERIFY(result.err.contains("availableLevels"));
    }

    void instancesStandUprightUnderAnyTransform()
    {
        write("a.i3dm",
              fixtures::tile("i3dm", "'INSTANCES_LENGTH': 1, 'POSITION': {'byteOffset': 0}, 'EAST_NORTH_UP': true",
                             fixtures::floats({0, 0, 0}), {}, {}, boxOf({0, 0, 10}, {4, 4, 10})));
        for (const double scale : {1.0, 2.0}) {
            writeTileset("a.i3dm", {}, glm::scale(glm::rotate(onGlobe(), scale, dvec3(1, 0, 0)), dvec3(scale)));
            VERIFY_AT_MOST(std::abs(pick(".")[u"height"].toDouble() - 20 * scale), 1e-3);
        }
    }

    void noTilesetWithContentOpensBlank_data()
    {
        QTest::addColumn<QJsonObject>("root");
        QTest::addColumn<QString>("warning");
        const QJsonObject leaf = tileOf({0, 0, 5}, dvec3(5), 0, "a.glb");
        const auto over = [](const QJsonObject& child, const dvec3& center, double half, double error) {
            return tileOf(center, dvec3(half), error, {}, {child});
        };
        QTest::newRow("outside its region")
            << with(leaf, "'boundingVolume': {'region': [0.1, 0.8, 0.1001, 0.8001, 0, 9]}") << "wholly outside";
        QTest::newRow("outside the root") << over(leaf, {9000, 0, 0}, 10, 99) << "wholly outside";
        QTest::newRow("outside its content volume")
            << with(leaf, "'content': {'uri': 'a.glb', 'boundingVolume': {'sphere': [9000, 0, 0, 1]}}")
            << "wholly outside";
        QTest::newRow("far too large") << tileOf({0, 0, 0}, dvec3(90'000), 0, "a.glb") << "";
        QTest::newRow("of no size") << tileOf({0, 0, 5}, dvec3(0), 0, "a.glb") << "";
        QTest::newRow("tiny errors") << over(over(leaf, {0, 0, 5}, 5, 1e-3), {0, 0, 5}, 20, 1e-2) << "";
        QTest::newRow("below an empty file")
            << tileOf({0, 0, 5}, dvec3(5), 1e-3, "empty.glb", {leaf}) << "nothing to draw";
        QTest::newRow("request volume") << with(leaf, "'viewerRequestVolume': {'sphere': [0, 0, 5, 1]}")
                                        << "request volumes";
    }

    void noTilesetWithContentOpensBlank()
    {
        QFETCH(QJsonObject, root);
        QFETCH(QString, warning);
        write("empty.glb", GlbWriter().finish());
        write("tileset.json", tilesetOf(root, onGlobe()));
        const ProgramRun result = run("render . --size 100x100 --background black -o a.png");
        COMPARE_STATUS(result, 0);
        QVERIFY2(warning.isEmpty() ? result.err.isEmpty() : result.err.contains(warning.toUtf8()), result.err);
        const int covered = litPixels(QImage(m_folder->filePath("a.png")));
        QVERIFY2(covered > 100 && covered < 9000, QByteArray::number(covered));
    }

    void aGivenErrorIsObeyedExactly()
    {
        const QJsonObject block = tileOf({0, 0, 5}, dvec3(5), 1e-3, {}, {tileOf({0, 0, 5}, dvec3(5), 0, "a.glb")});
        write("tileset.json", tilesetOf(tileOf({0, 0, 5}, dvec3(50), 99, {}, {block}), onGlobe()));
        write("view.json", viewAbove({4.9, 52.37, 1000}));
        QVERIFY(pick(".")[u"hit"].toBool());
        QCOMPARE(pick(". --sse 16")[u"hit"], false);
    }

    void rowsAreThoseThatGeometryUses()
    {
        const QJsonObject table = json("{'level': ['-', '-3.5', '-1+A1', 'unused']}");
        QJsonArray leaves;
        for (int id = 0; id < 3; ++id) {
            write(QString::number(id), b3dmOf(boxOf({0, 0, 5}, vec3(5), id), table));
            leaves.append(tileOf({0, 0, 5}, dvec3(5), 0, QString::number(id)));
        }
        write("tileset.json", tilesetOf(tileOf({0, 0, 5}, dvec3(5), 9, {}, leaves)));
        QCOMPARE(run("features .").out.split('\n').mid(1).join(), "-,0,0,,,\r-3.5,1,1,,,\r'-1+A1,2,2,,,\r");
    }

    void aFeatureIsPlacedByItsUprightBox()
    {
        // Stored along earth-centred axes, as many tilers do.
        Mesh wedge = Mesh().square({0, 0, 4}, 100).square({-99, -99, 0}, 1);
        wedge.indices.erase(wedge.indices.begin(), wedge.indices.begin() + 3);
        const dmat3 toZUp(1, 0, 0, 0, 0, 1, 0, -1, 0);
        for (vec3& position : wedge.positions)
            position = glm::transpose(toZUp) * dmat3(onGlobe()) * toZUp * dvec3(position);
        write("a.b3dm", b3dmOf(gltfOf(wedge).finish(), json("{'id': [1]}")));
        writeTileset("a.b3dm", {}, translation(onGlobe()[3]));
        QVERIFY(run("features .").out.endsWith(",2.000\r\n"));
    }

    void pointsAreFeaturesAndPickedWhereTheyAre()
    {
        GlbWriter glb;
        glb.addFloats(std::vector<vec3>{{1, 2, -1}, {30, 2, 0}});
        glb.addFloats(std::vector<float>{2, 6});
        glb.json = with(
            glb.json,
            "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'mode': 0, 'attributes': {'POSITION': 0, '_C': 1},"
            "'extensions': {'EXT_structural_metadata': {'propertyAttributes': [0]}}}]}], 'extensions': {'EXT_structural_metadata': {"
            "'schema': {'classes': {'p': {'properties': {'c': {'type': 'SCALAR', 'componentType': 'FLOAT32'}}}}},"
            "'propertyAttributes': [{'class': 'p', 'properties': {'c': {'attribute': '_C'}}}]}}");
        write("a.glb", glb.finish());
        QCOMPARE(run("features a.glb --where '${c} > 2'").out.count("\n6,"), 1);
        write("style.json", R"({"meta": {"x": "${POSITION}.x + ${c}"}})");
        lookDownLocally();
        const QJsonValue hit = pick("a.glb --point-size 15 --style style.json");
        QCOMPARE(hit[u"position"], (QJsonArray{1, 1, 2}));
        QCOMPARE(hit[u"meta"][u"x"], 3);
    }

    /// More tiles than are formatted at once, and properties that first appear in any of them.
    void featuresKeepTheirColumnsAcrossManyTiles()
    {
        std::mt19937 random(5);
        constexpr int tiles = 300;
        constexpr int groups = 7;
        QJsonArray leaves;
        QHash<QByteArray, QByteArray> propertyOfTile;
        for (int tile = 0; tile < tiles; ++tile) {
            const QByteArray name = QByteArray::number(tile);
            propertyOfTile[name] = 'p' + QByteArray::number(uint(random() % size_t(1 + tile / 10)));
            write(name, b3dmOf(read("a.glb"),
                               {{propertyOfTile[name], QJsonArray{tile}}, {"group", QJsonArray{tile % groups}}}));
            leaves.append(tileOf({0, 0, 5}, dvec3(5), 0, name));
        }
        write("tileset.json", tilesetOf(tileOf({0, 0, 5}, dvec3(5), 9, {}, leaves)));

        QByteArrayList lines = run("features .").out.trimmed().split('\n');
        const QByteArrayList head = lines.takeFirst().split(',');
        QCOMPARE(lines.size(), tiles);
        for (const QByteArray& line : lines) {
            const QByteArrayList cells = line.split(',');
            QCOMPARE(cells.size(), head.size());
            const QByteArray tile = cells.value(head.indexOf("_tile"));
            for (qsizetype column = 0; column < head.size(); ++column) {
                if (head[column].startsWith('p'))
                    QCOMPARE(cells[column], head[column] == propertyOfTile.value(tile) ? tile : QByteArray());
            }
        }
        QCOMPARE(run("features . --key group -o merged.geojson").status, 0);
        QCOMPARE(QJsonDocument::fromJson(read("merged.geojson"))[u"features"].toArray().size(), groups);
    }

    void featuresFindsAnUnwritableOutputBeforeItReads()
    {
        const ProgramRun refused = run("features absent.json -o nowhere/a.csv");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("nowhere/a.csv cannot be written"), refused.err);
    }

    void aScanKeepsLargeTexturesReduced()
    {
        QImage texture(4096, 4096, QImage::Format_Grayscale8);
        texture.fill(128);
        write("a.glb", gltfOf(Mesh().square(vec3(0), 1), matte(), pngOf(texture)).finish());
        int statedSide = 0;
        int keptSide = 0;
        ScanQuery scan{.need = Need::Previews};
        scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
            return [&, image = visit.loaded.parts.at(0).model->images().at(0)] {
                statedSide = image->sourceSize.x;
                keptSide = image->size.x;
            };
        };
        Sources sources{NetworkSettings()};
        QVERIFY(*scan.run(sources, {m_folder->url("a.glb")}));
        QCOMPARE(statedSide, 4096);
        VERIFY_AT_MOST(keptSide, 1024);
    }

    void featuresFollowAProjectsOverrides()
    {
        for (const bool replaces : {false, true}) {
            Project project = projectOf(writeFaultyTileset(*m_folder));
            project.layers.first().externalRootsReplace = replaces;
            QVERIFY(writeProjectFile(m_folder->filePath("p.tilescope"), {project}));
            const ProgramRun listed = runShell(m_folder->path(), "tilescope features p.tilescope");
            COMPARE_STATUS(listed, 0);
            QVERIFY(listed.out.contains("fine.b3dm"));
            QCOMPARE(listed.out.contains("coarse.b3dm"), !replaces);
        }
    }

    void projectedDataIsExactAtAnyTileSize()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> share(-0.9, 0.9);
        const dvec3 origin(460'000, 5'250'000, 0);
        const std::shared_ptr<const Crs> crs = *Crs::create("EPSG:32632");
        for (const float half : {50.0F, 700.0F, 5000.0F, 40'000.0F}) {
            const vec3 spot(half * share(random), half * share(random), 0);
            write("tileset.json", tilesetOf(tileOf({0, 0, 5}, {half, half, 5}, 0, "a"), translation(origin)));
            write("view.json", viewAbove(wgs84::toGeodetic(*crs->toWorld(origin + dvec3(spot) + dvec3(0, 0, 400)))));
            const std::vector<vec3> places{spot + vec3(0, 0, 10), -spot, {half, half, 0}};
            for (const QByteArray& content :
                 {gltfOf(Mesh().square({0, 0, 10}, half)).finish(),
                  i3dmOf(gltfOf(Mesh().square(vec3(0), 2)).finish(), places), pntsOf(places)}) {
                write("a", content);
                const QJsonValue at = pick(". --source-crs EPSG:32632 --crs EPSG:32632 --point-size 5")[u"coordinates"];
                VERIFY_AT_MOST(glm::distance(dvec3(at[0].toDouble(), at[1].toDouble(), at[2].toDouble()),
                                             origin + dvec3(places[0])),
                               0.01);
            }
        }
    }

    void heightsAreInTheUnitOfTheSystem()
    {
        writeTileset("a.glb", {}, translation({984'250, 194'305, 90}));
        write("view.json", viewAbove({-74, 40.69999907, 400}));
        const QJsonValue hit = pick(". --source-crs EPSG:2263 --crs EPSG:2263");
        VERIFY_AT_MOST(std::abs(hit[u"height"].toDouble() - 30.48), 1e-3);
        VERIFY_AT_MOST(std::abs(hit[u"coordinates"][2].toDouble() - 100), 1e-3);
        QCOMPARE(hit[u"heightUnit"], "ftUS");
        QCOMPARE((*Crs::create("+proj=utm +zone=18 +datum=WGS84 +units=us-ft +vunits=m"))->heightUnit(), "m");
        QCOMPARE((*Crs::create("+proj=utm +zone=18 +ellps=clrk66 +towgs84=-8,160,176 +units=ft"))->heightUnit(), "ft");
    }

    void aTransformationIsNeverGuessed()
    {
        writeTileset("a.glb", {}, translation({9e9, 0, 0}));
        QVERIFY(run("features . --source-crs EPSG:3828").err.contains("+towgs84"));
        QVERIFY(!(*Crs::create("EPSG:4547"))->caveat().isEmpty());
        const ProgramRun outside = run("render . --source-crs EPSG:32632 --size 9x9 -o a.png");
        COMPARE_STATUS(outside, 3);
        QVERIFY(outside.err.contains("lie outside WGS 84 / UTM zone 32N"));
        write("p", R"({"tilescopeProject": 1, "layers": [{"source": "tileset.json", "crs": "EPSG:3828"}]})");
        COMPARE_STATUS(run("render p -o b.png"), 1);
    }

    void stylesAndFiltersSeeInheritedMetadata()
    {
        write("a.b3dm", b3dmOf(read("a.glb"), json("{'own': [1], 'kind': ['oak']}")));
        write("style.json", R"({"show": "${kind} === 'tree' && ${year} === 1990 && ${owner} === 'city'"})");
        for (const QByteArray uri : {"a.glb", "a.b3dm"}) {
            writeTileset({},
                         "'content': {'uri': '" + uri + "', 'group': 0}, 'metadata': {'properties': {'year': 1990}}");
            write(
                "tileset.json",
                textOf(with(
                    QJsonDocument::fromJson(read("tileset.json")).object(),
                    "'groups': [{'properties': {'kind': 'tree', 'year': 0}}], 'metadata': {'properties': {'owner': 'city'}}")));
            // A feature's own property comes first.
            QCOMPARE(pick(". --style style.json")[u"hit"], uri == "a.glb");
        }
        QCOMPARE(run("features . --where '${year} === 1990 && ${own} === 1'").out.count('\n'), 2);
    }

    void aBufferIsNeverTakenForAnotherKindOfFile()
    {
        lookDownLocally();
        const TestServer server(m_folder->path());
        for (const QByteArray start : {"\x1f\x8b\x08\x01", "PK\3\4"}) {
            GlbWriter glb;
            glb.addView(start);
            glb.addFloats(std::vector<vec3>{{-9, 5, 9}, {9, 5, 9}, {0, 5, -9}});
            glb.json =
                with(glb.json, "'nodes': [{'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],"
                               "'scenes': [{'nodes': [0]}], 'buffers': [{'uri': 'a.bin', 'byteLength': 40}]");
            write("a.gltf", textOf(glb.json));
            for (const QByteArray& stored : {glb.binary, fixtures::gzip(glb.binary)}) {
                write("a.bin", stored);
                QCOMPARE(qRound(pick("a.gltf")[u"position"][2].toDouble()), 5);
                QCOMPARE(qRound(pick("--no-cache " + server.url("/a.gltf").toString())[u"position"][2].toDouble()), 5);
            }
        }
    }

    void depthHoldsWithoutClipControl()
    {
        write("a.glb", gltfOf(Mesh().square({0, 0, 1}, 500, 1).square({0, 0, 0}, 500, 2)).finish());
        lookDownLocally(10'000, 1);
        const QJsonValue hit = pick("a.glb", "MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control");
        QCOMPARE(hit[u"featureId"], 1);
        VERIFY_AT_MOST(std::abs(hit[u"position"][2].toDouble() - 1), 1e-3);
    }

    void largeFeatureIdsStayExact()
    {
        lookDownLocally();
        write("a.glb", boxOf(vec3(0), vec3(5), 8'388'609));
        QCOMPARE(pick("a.glb")[u"featureId"], 8'388'609);

        static constexpr uint32_t id = 4'000'000'001;
        write("a.glb", squareWith([](GlbWriter& glb) {
                  glb.addAccessor(GlbWriter::bytesOf(std::vector(6, id)), 5125, "SCALAR", 6);
                  return "'attributes': {'POSITION': 0, '_BATCHID': 1}";
              }));
        QCOMPARE(pick("a.glb")[u"featureId"], qint64(id));
        for (const qint64 hidden : {qint64(id), qint64(id) - 1}) {
            write("p",
                  textOf(json(
                      "{'tilescopeProject': 1, 'layers': [{'source': 'a.glb', 'hidden': [{'feature': 7}, {'feature': " +
                      QByteArray::number(hidden) + "}, {'feature': 4100000000}]}]}")));
            QCOMPARE(pick("p")[u"hit"], hidden != id);
        }

        write(
            "a.glb", squareWith([](GlbWriter& glb) {
                glb.addFloats(std::vector(6, vec2(0.5)));
                glb.add("images", {{"bufferView", glb.addView(fixtures::image("PNG", 1, 1, {0xf0010203}))},
                                   {"mimeType", "image/png"}});
                glb.add("textures", {{"source", 0}});
                return "'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'extensions': {'EXT_mesh_features': {'featureIds': [{'texture': {'index': 0, 'channels': [0, 1, 2, 3]}}]}}";
            }));
        QCOMPARE(pick("a.glb")[u"featureId"], qint64(0xf0030201));
    }

    void allJointsOfAVertexMoveIt()
    {
        const auto skinned = [](GlbWriter& glb) {
            glb.addAccessor(GlbWriter::bytesOf(std::vector(6, glm::u8vec4(0))), 5121, "VEC4", 6);
            glb.addAccessor(GlbWriter::bytesOf(std::vector(6, glm::u8vec4(1))), 5121, "VEC4", 6);
            glb.addFloats(std::vector(6, vec4(0.125)));
            return "'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'JOINTS_1': 2, 'WEIGHTS_0': 3, 'WEIGHTS_1': 3}";
        };
        write("a.glb",
              squareWith(
                  skinned,
                  "'nodes': [{'mesh': 0, 'skin': 0}, {}, {'translation': [0, 4, 0]}], 'skins': [{'joints': [1, 2]}]"));
        lookDownLocally();
        VERIFY_AT_MOST(std::abs(pick("a.glb")[u"position"][2].toDouble() - 4), 1e-3);
    }

    void aHierarchyOfAnyDepthIsInherited()
    {
        constexpr int depth = 3000;
        QByteArrayList parents;
        for (int index = 0; index <= depth; ++index)
            parents.append(QByteArray::number(std::min(index + 1, depth)));
        write(
            "a.b3dm",
            fixtures::tile(
                "b3dm", "'BATCH_LENGTH': 1", {},
                "'HIERARCHY': {'instancesLength': 3001, 'classes': [{'name': 'part', 'length': 3000, 'instances': {}}, {'name': 'site', 'length': 1, 'instances': {'owner': ['me']}}],"
                "'classIds': [" +
                    fixtures::repeated("0", depth) + ", 1], 'parentIds': [" + parents.join(',') + "]}",
                {}, read("a.glb")));
        QVERIFY(run("features a.b3dm --where \"isClass('site') && isExactClass('part')\"").out.contains("\nme,"));
    }

    void checkNamesEveryVolumeThatFails()
    {
        write("a.glb", boxOf({0, 0, 5}, {50, 50, 5}));
        const QJsonObject leaf =
            with(tileOf({0, 0, 5}, dvec3(5), 0, {}),
                 "'content': {'uri': 'a.glb', 'boundingVolume': {'box': [0, 0, 5, 49.5, 0, 0, 0, 50, 0, 0, 0, 5]}}");
        write("tileset.json", tilesetOf(tileOf({0, 0, 5}, {40, 40, 5}, 9, {}, {leaf}), onGlobe()));
        const QByteArray report = run("check .").out;
        for (const char* words : {"content.boundingVolume: by 0.50 m", "its bounding volume: by 45.00 m",
                                  "ancestor's bounding volume: by 10.00 m (tile 0)"})
            QVERIFY2(report.contains(words), report);

        // The box around this region reaches 80 m below it.
        writeTileset("a.glb", "'boundingVolume': {'region': [0.0800, 0.9100, 0.0910, 0.9180, 30, 99]}");
        QVERIFY(run("check .").out.contains("by 30.00 m"));

        const QByteArrayList forbidden{"'boundingVolume': {'sphere': [0, 0, 0, -1]}",
                                       "'boundingVolume': {'region': [0, 0.2, 0.1, 0.1, 0, 1]}",
                                       "'boundingVolume': {'region': [0, 0, 0.1, 0.1, 9, 1]}",
                                       "'boundingVolume': {'region': [0, 0, 3.2, 0.1, 0, 1]}",
                                       "'boundingVolume': {'region': [0, 0, 0.1, 1.575, 0, 1]}",
                                       "'boundingVolume': {'sphere': [0, 0, 0, 1], 'region': [1]}",
                                       "'boundingVolume': {'box': [1]}",
                                       "'boundingVolume': {}",
                                       "'viewerRequestVolume': {'sphere': [0, 0, 0, -1]}",
                                       "'content': {'uri': 'a.glb', 'boundingVolume': {'box': [1]}}"};
        QJsonArray children;
        for (const QByteArray& members : forbidden)
            children.append(with(tileOf(dvec3(0), dvec3(99), 0, {}), members));
        write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(99), 9, {}, children)));
        const QJsonArray problems = run("check . --json").json()[u"problems"].toArray();
        QCOMPARE(problems.size(), forbidden.size());
        QStringList tiles;
        for (const QJsonValue problem : problems)
            tiles.append(problem[u"tile"].toString());
        tiles.sort();
        QCOMPARE(tiles.join(' '), "0/0 0/1 0/2 0/3 0/4 0/5 0/6 0/7 0/8 0/9");
    }

    void aTiffNeedsNoFileBesideIt()
    {
        writeTileset("a.glb");
        COMPARE_STATUS(run("render . --top-down --world-file --crs EPSG:32631 --size 100x100 -o map.tif"), 0);
        TIFFSetWarningHandler(nullptr);
        const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(qPrintable(m_folder->filePath("map.tif")), "r"),
                                                               TIFFClose);
        uint32_t count = 0;
        const double* scale = nullptr;
        const double* corner = nullptr;
        const uint16_t* keys = nullptr;
        QVERIFY(TIFFGetField(file.get(), 33550, &count, &scale) && TIFFGetField(file.get(), 33922, &count, &corner));
        QVERIFY(TIFFGetField(file.get(), 34735, &count, &keys));
        QCOMPARE(keys[count - 1], 32631);
        const dvec2 center = *(*Crs::create("EPSG:32631"))->fromWorld(onGlobe()[3]);
        VERIFY_AT_MOST(glm::distance(dvec2(corner[3] + 50 * scale[0], corner[4] - 50 * scale[1]), center), 0.01);
        QCOMPARE(read("map.tfw").split('\n').mid(1, 2).join(' '), "0.000000000000 0.000000000000");
    }

    void aPictureAndItsWorldFileChangeTogether()
    {
        writeTileset("a.glb");
        COMPARE_STATUS(run("render . --top-down --world-file --size 9x9 -o map.png"), 0);
        const QByteArray before = read("map.png") + read("map.pgw");
        QVERIFY(QFile::remove(m_folder->filePath("map.png.aux.xml")) &&
                QDir(m_folder->path()).mkdir("map.png.aux.xml"));
        COMPARE_STATUS(run("render . --top-down --world-file --size 20x20 -o map.png"), 1);
        QCOMPARE(read("map.png") + read("map.pgw"), before);
        COMPARE_STATUS(run("render . --size 20x20 -o map.png"), 0);
        QVERIFY(!QFile::exists(m_folder->filePath("map.pgw")));
    }

    void aPackageWithAWriteAheadLogIsOnlyRead()
    {
        writeTileset("a.glb");
        sqlite3* database = nullptr;
        sqlite3_open(qPrintable(m_folder->filePath("a #1.3dtiles")), &database);
        const QByteArray script =
            "PRAGMA journal_mode=WAL; CREATE TABLE media (key TEXT PRIMARY KEY, content BLOB); INSERT INTO media VALUES ('tileset.json', x'" +
            read("tileset.json").toHex() + "'), ('a.glb', x'" + read("a.glb").toHex() + "')";
        QCOMPARE(sqlite3_exec(database, script, nullptr, nullptr, nullptr), SQLITE_OK);
        COMPARE_STATUS(run("check 'a #1.3dtiles'"), 0); // all of it is still in the log
        sqlite3_close(database);
        COMPARE_STATUS(run("check 'a #1.3dtiles'"), 0);
        QCOMPARE(QDir(m_folder->path()).entryList({"*.3dtiles*"}).size(), 1);
        const TestServer server(m_folder->path());
        COMPARE_STATUS(run("check " + server.url().toString() + "a%20%231.3dtiles"), 0);
    }

    void jpegsOfInksOrWithoutTheirEndShow()
    {
        const std::vector<glm::u8vec4> inks(64, {255, 128, 0, 200});
        uint8_t* data = nullptr;
        unsigned long size = 0;
        const std::unique_ptr<void, decltype(&tjDestroy)> encoder(tjInitCompress(), tjDestroy);
        QCOMPARE(tjCompress2(encoder.get(), &inks[0].x, 8, 0, 8, TJPF_CMYK, &data, &size, TJSAMP_444, 100, 0), 0);
        const QByteArray ofInks(reinterpret_cast<char*>(data), qsizetype(size));
        tjFree(data);
        for (const QByteArray& jpeg : {ofInks, fixtures::image("JPEG", 64, 64, {0xffc86400}).chopped(2)}) {
            write("a.glb", gltfOf(Mesh().square(vec3(0), 9), unlit(vec4(1)), jpeg).finish());
            COMPARE_STATUS(run("render a.glb --size 9x9 -o a.png"), 0);
            COMPARE_COLOR(QImage(m_folder->filePath("a.png")).pixelColor(4, 4), QColor(200, 100, 0));
        }
    }

    void classColoursHaveNoGlare()
    {
        write("a.glb",
              gltfOf(Mesh().square(vec3(0), 99), json("{'pbrMetallicRoughness': {'roughnessFactor': 0.3}}")).finish());
        write("style.json", R"json({"color": "color('#4060c0')"})json");
        lookDownLocally(50, 90);
        COMPARE_STATUS(run("render a.glb --style style.json --view view.json --size 60x60 -o a.png"), 0);
        const QImage picture(m_folder->filePath("a.png"));
        QImage even = picture;
        even.fill(picture.pixelColor(0, 0));
        QCOMPARE(differingPixels(picture, even, 1), 0);
    }

    void infoFindsExternalTilesetsByTheirBytes()
    {
        const QJsonObject leaf = tileOf({0, 0, 5}, dvec3(5), 0, "a.glb");
        for (const QString suffix : {"", ".b3dm"}) {
            QJsonArray links;
            for (const QString name : {"x", "y", "z"}) {
                write(name + suffix, tilesetOf(tileOf({0, 0, 5}, dvec3(5), 9, {}, {leaf, leaf})));
                links.append(tileOf({0, 0, 5}, dvec3(5), 9, name + suffix));
            }
            write("tileset.json", tilesetOf(tileOf({0, 0, 5}, dvec3(5), 99, {}, links)));
            const QJsonDocument info = run("info . --json").json();
            QCOMPARE(info[u"externalTilesets"], 3);
            QCOMPARE(info[u"tiles"], 13);
            QCOMPARE(info[u"firstContent"][u"file"], "a.glb");
        }
    }

    void noControlCharacterReachesTheTerminal()
    {
        const QString steering = QString::fromUtf8("\x1b]0;x\a\xc2\x9b"
                                                   "2J\r\x7f");
        write("a.b3dm", b3dmOf(read("a.glb"), {{steering, QJsonArray{steering}}}));
        write("tileset.json", tilesetOf(tileOf({0, 0, 5}, dvec3(5), 9, {},
                                               {tileOf({0, 0, 5}, dvec3(5), 0, "a.b3dm"),
                                                tileOf({0, 0, 5}, dvec3(5), 0, "x" + steering)}),
                                        onGlobe()));
        static const QRegularExpression control("[\\x{00}-\\x{08}\\x{0b}-\\x{1f}\\x{7f}-\\x{9f}]");
        for (const QString command :
             {"features", "pick --view view.json --at 640,360", "info", "info --json", "check", "check --json"}) {
            const ProgramRun result = run(command + " .");
            QVERIFY2(!result.out.isEmpty() && !QString(result.out + result.err).remove("\r\n").contains(control),
                     qPrintable(command));
        }
        QCOMPARE(pick(".")[u"properties"][steering], steering);
        run("features . -o a.csv");
        QVERIFY(read("a.csv").contains(steering.toUtf8()));
    }

    void headersGoOnlyWhereTheUserSends()
    {
        writeTileset("a.glb");
        const TestServer named(m_folder->path());
        TestServer other(m_folder->path());
        write("p", textOf({{"tilescopeProject", 1},
                           {"layers", QJsonArray{QJsonObject{{"source", other.url("/tileset.json").toString()}}}}}));
        const QString command =
            "render p " + named.url("/tileset.json").toString() + " --header 'X-Key: k' --no-cache --size 9x9 -o a.png";
        QVERIFY(run(command).err.contains("--header-to"));
        QCOMPARE(named.requests().back().header("X-Key"), "k");
        QVERIFY(other.requestCount() > 0 &&
                std::ranges::all_of(other.requests(), [](const TestServer::Request& request) {
                    return request.header("X-Key").isEmpty();
                }));
        QCOMPARE(run(command + " --header-to " + other.url().toString()).err, "");
        QCOMPARE(other.requests().back().header("X-Key"), "k");
    }

    void aMistypedCommandIsNoSource()
    {
        for (const char* words : {"rendr a.glb -o a.png", "chek", "--no-cache info a.glb"}) {
            const ProgramRun result = run(words);
            COMPARE_STATUS(result, 2);
            QVERIFY2(result.err.contains("commands are: render") || result.err.contains("must come before"),
                     result.err);
        }
    }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "AnswersTest.moc"
