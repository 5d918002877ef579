#include "core/analysis/FeatureScan.h"
#include "render/RayQuery.h"
#include "tests/support/ScenesStage.h"
#include "tests/support/TestServer.h"

#include <QTest>

#include <future>
#include <random>

using namespace tilescope;
using namespace tilescope::scenes;

namespace {

/// Samples the ledger on a thread of its own, so that it also sees what lasts only between two updates.
class PeakWatch {
public:
    explicit PeakWatch(const Sources& sources)
        : m_thread([this, ledger = sources.store.ledger()](const std::stop_token& stop) {
              while (!stop.stop_requested()) {
                  m_peak = std::max<size_t>(m_peak, ledger->used);
                  std::this_thread::sleep_for(std::chrono::microseconds(100));
              }
          })
    {
    }

    size_t peak() const { return m_peak; }

private:
    std::atomic<size_t> m_peak = 0;
    std::jthread m_thread;
};

QStringList scannedFiles(Sources& sources, const Target& target, const std::optional<Footprint>& area = {})
{
    QStringList names;
    ScanQuery scan{.area = area, .finestOnly = true};
    scan.onFile = [&](const ScanQuery::Visit& visit) -> std::function<void()> {
        return [&names, name = visit.name] { names.append(name); };
    };
    return *scan.run(sources, target) ? names : QStringList();
}

Target targetOf(const Stage& stage)
{
    return Target::of(stage.viewer.scene, *stage.viewer.scene.layers().front());
}

QList<dvec3> squareAround(const dvec3& center, double half)
{
    return {center + dvec3(-half, -half, 0), center + dvec3(half, -half, 0), center + dvec3(half, half, 0),
            center + dvec3(-half, half, 0)};
}

std::vector<vec3> scatteredPoints(size_t count, unsigned seed)
{
    std::mt19937 random(seed);
    std::uniform_real_distribution<float> place(-20, 20);
    std::vector<vec3> points(count);
    for (vec3& point : points)
        point = {place(random), place(random), place(random) / 4};
    return points;
}

} // namespace

/// The mistakes that one store under many queries could make.
class QueriesTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    QUrl m_source;

private slots:
    void initTestCase() { m_source = Quadtree{.levels = 5, .cells = 20, .externalLevel = 2}.writeTo(m_folder); }

    void queriesAtOnceGiveWhatEachGivesAlone()
    {
        const CaptureOptions options{.size = {300, 200}, .isTransparent = true, .largestPiece = 128};
        const QPoint pixel(70, 50);
        for (unsigned seed = 0; seed < 3; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> place(-100, 100);
            const auto anyCamera = [&] {
                return lookAt({place(random), place(random), 90}, {place(random) / 2, place(random) / 2, 0});
            };
            const Camera ofView = anyCamera();
            const Camera ofExport = anyCamera();
            const auto opened = [&] {
                auto stage = std::make_unique<Stage>();
                stage->project = projectOf(m_source);
                stage->viewer.display.coloring = tilescope::Display::Coloring::ByTile;
                stage->viewer.scene.setProject(stage->project);
                stage->viewer.query.open();
                return stage;
            };

            const QImage viewAlone = opened()->shoot(ofView);
            std::unique_ptr<Stage> stage = opened();
            const View view = stage->viewer.viewOf(ofView, stage->size);
            const QStringList scanAlone = scannedFiles(stage->sources, targetOf(*stage));
            QImage exportAlone;
            {
                Capture capture(stage->viewer, ofExport, options);
                complete(capture);
                exportAlone = capture.image();
            }
            stage = opened();
            dvec3 pointAlone(0);
            {
                RayQuery ray(stage->viewer, stage->viewer.display, view, pixel);
                while (!ray.advance())
                    std::this_thread::yield();
                pointAlone = ray.pick().value().position;
            }

            stage = opened();
            Viewer& viewer = stage->viewer;
            auto scan = std::async(std::launch::async,
                                   [&, target = targetOf(*stage)] { return scannedFiles(stage->sources, target); });
            Capture capture(viewer, ofExport, options);
            RayQuery ray(viewer, viewer.display, view, pixel);
            std::optional<Pick> point;
            while (!capture.isDone() || !point || !viewer.query.isFinished()) {
                viewer.advanceProgressively(view);
                viewer.draw(view);
                if (!capture.isDone() && random() % 2)
                    capture.step();
                if (!point && random() % 2 && ray.advance())
                    point = ray.pick().value();
            }
            // The drawing that the window shows has outlasted those of the others.
            QCOMPARE(differingPixels(viewer.renderer().read(), viewAlone), 0);
            QCOMPARE(differingPixels(capture.image(), exportAlone), 0);
            QVERIFY(point->position == pointAlone);
            QCOMPARE(scan.get(), scanAlone);
            QVERIFY(litPixels(viewAlone) > 1000 && scanAlone.size() > 256 && point->geometricError == 0);
        }
    }

    void aSecondQueryFetchesNothingThatTheStoreHas()
    {
        const TestServer server(m_folder.path());
        Stage stage;
        stage.project = projectOf(server.url("tileset.json"));
        const QImage shown = stage.shoot(above({0, 0, 100}));
        const int requests = server.requestCount();
        Viewer second(stage.viewer, stage.viewer.display);
        const View view = second.viewOf(above({0, 0, 100}), stage.size);
        second.advance(view);
        QVERIFY(second.isComplete());
        QCOMPARE(differingPixels(second.pictureOf(view), shown), 0);
        QCOMPARE(server.requestCount(), requests);
    }

    void eachKindStaysWithinTheBudget_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"view", "export", "rays", "area", "everything"})
            QTest::newRow(kind) << kind;
    }

    void eachKindStaysWithinTheBudget()
    {
        QFETCH(QString, kind);
        // The finest level alone takes eleven times as much.
        constexpr size_t budget = 1'500'000;
        Stage stage(budget);
        stage.project = projectOf(m_source);
        // The view holds most of the budget before the others start.
        stage.viewer.display.quality.screenSpaceError = 0.01;
        const PeakWatch watch(stage.sources);
        stage.settle(above({0, 0, 300}));
        QVERIFY(stage.viewer.query.isLimitedByBudget());

        if (kind == "export") {
            stage.viewer.display.quality.screenSpaceError = 16;
            Capture capture(stage.viewer, above({0, 0, 100}, 256),
                            {.size = {2048, 2048}, .pixelRatio = 0.1, .largestPiece = 128});
            complete(capture);
            QVERIFY(!capture.isLimitedByBudget() && !capture.hasGaps());
            QCOMPARE(litPixels(capture.image()), 2048 * 2048);
        } else if (kind == "rays") {
            const View view = stage.viewer.viewOf(above({0, 0, 100}, 256), {256, 256});
            for (int index = 0; index < 256; ++index) {
                RayQuery ray(stage.viewer, stage.viewer.display, view,
                             QPoint(index % 16, index / 16) * 16 + QPoint(8, 8));
                while (!ray.advance())
                    std::this_thread::yield();
                QVERIFY(ray.isExact());
                QCOMPARE(ray.pick().value().geometricError, 0.0);
            }
        } else if (kind != "view") {
            const Footprint area(squareAround(dvec3(0), 127), Ground{false});
            const QStringList files =
                scannedFiles(stage.sources, targetOf(stage), kind == "area" ? std::optional(area) : std::nullopt);
            QCOMPARE(files.filter(".glb").size(), 256);
        }
        // Each worker may finish the tile that it has begun, and a scan always gets its next one through.
        VERIFY_AT_MOST(watch.peak(), double(budget + 100'000 * (std::thread::hardware_concurrency() + 2)));
    }

    void aDeepImplicitTreeStaysWithinTheBudget()
    {
        constexpr size_t budget = 4'000'000;
        Stage stage(budget);
        stage.folder.write("a.glb", gltfOf(Mesh().square(vec3(0), 100)).finish());
        stage.folder.write("s",
                           textOf(json("{'tileAvailability': {'constant': 1}, 'contentAvailability': [{'constant': 0}],"
                                       "'childSubtreeAvailability': {'constant': 0}}")));
        QJsonObject root = tileOf(dvec3(0), dvec3(100), 1000, "a.glb");
        root["implicitTiling"] = json(
            "{'subdivisionScheme': 'OCTREE', 'subtreeLevels': 20, 'availableLevels': 20, 'subtrees': {'uri': 's'}}");
        stage.project = projectOf(stage.folder.write("tileset.json", tilesetOf(root)));
        stage.viewer.display.quality.screenSpaceError = 0.01;
        const PeakWatch watch(stage.sources);
        stage.settle(above({0, 0, 400}));
        QVERIFY(stage.viewer.query.isLimitedByBudget());
        VERIFY_AT_MOST(watch.peak(), budget + 100'000);
    }

    void basemapTilesAndStyleColorsAreCharged()
    {
        Stage stage;
        const MemoryLedger& ledger = *stage.sources.store.ledger();
        constexpr size_t points = 50'000;
        stage.show(pntsOf(scatteredPoints(points, 1)));
        stage.shoot(above({0, 0, 60}));
        const size_t plain = ledger.used;
        stage.project.layers.first().style = R"({"pointSize": 2})";
        stage.shoot(above({0, 0, 60}));
        QVERIFY(ledger.used >= plain + points * sizeof(FeatureColors::Entry));
        stage.project.layers.first().style.clear();
        stage.shoot(above({0, 0, 60}));
        QCOMPARE(ledger.used.load(), plain);

        // The map's files are empty, so all that grows is its tree.
        const TestServer server([](const TestServer::Request&) { return TestServer::Response{204}; });
        stage.project = {.basemap = {server.url().toString() + "{z}/{x}/{y}"}};
        stage.viewer.display.quality.background.reset();
        stage.settle(moved(above({0, 0, 500}), onGlobe()));
        QVERIFY(server.requestCount() > 10);
        QVERIFY(ledger.used > size_t(server.requestCount()) * (sizeof(Tile) + sizeof(Loaded)));
    }

    void viewAndScanAgreeUnderEachOverride()
    {
        Stage stage;
        stage.project = projectOf(writeFaultyTileset(stage.folder));
        const Camera camera = above({0, 0, 100}, 24);
        for (const int switches : {0, 1, 2, 3, 0}) {
            LayerSettings& layer = stage.project.layers.first();
            layer.externalRootsReplace = switches & 1;
            layer.ignoresBounds = switches & 2;
            QStringList expected{"fine"};
            if (!layer.externalRootsReplace)
                expected.prepend("coarse");
            if (layer.ignoresBounds)
                expected.append("stray");

            QStringList seen;
            for (const double x : {-6, 0, 6}) {
                if (const std::optional<Pick> pick = stage.pickAt(camera, {x, 0, 0}))
                    seen.append(pick->properties.first().second.toString());
            }
            QCOMPARE(seen, expected);

            QStringList listed;
            FeatureScan scan{.query = {.area = squareAround(dvec3(0), 12), .ground = {false}}};
            scan.onBlock = [&](const FeatureBlock& block) {
                for (const uint32_t row : block.rows)
                    listed.append(block.table->column("name")->at(row).toString());
            };
            QVERIFY(*scan.run(stage.sources, targetOf(stage)));
            listed.sort();
            QCOMPARE(listed, expected);
        }
    }

    void aNewRendererDrawsTheSamePicture()
    {
        Stage stage;
        const QByteArray textured = gltfOf(Mesh().box({0, 0, 0}, vec3(6)), matte(), pngOf(mosaic(256, 16))).finish();
        stage.add(textured);
        stage.add(i3dmOf(textured, {{20, 0, 0}, {-20, 0, 0}}));
        stage.add(pntsOf(scatteredPoints(3000, 2))).style = R"({"show": "${POSITION}.x > 0"})";
        const Camera camera = lookAt({10, -50, 40}, dvec3(0));
        const QImage before = stage.shoot(camera);
        QVERIFY(litPixels(before) > 2000);
        for (int round = 0; round < 2; ++round) {
            stage.viewer.detach();
            stage.attach();
            QCOMPARE(differingPixels(stage.shoot(camera), before), 0);
        }
    }

    void aHighlightRestylesOnlyItsTile()
    {
        Stage stage;
        QJsonArray children;
        for (int index = 0; index < 6; ++index) {
            const QString name = QString("%1.b3dm").arg(index);
            const QByteArray glb = gltfOf(Mesh().square({10 * index - 25, 0, 0}, 4)).finish();
            stage.folder.write(name, b3dmOf(glb, {{"n", QJsonArray{index}}}));
            children.append(tileOf({10 * index - 25, 0, 0}, {4, 4, 1}, 0, name));
        }
        stage.project =
            projectOf(stage.folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), {30, 4, 1}, 1000, {}, children))));
        stage.project.layers.first().style = R"json({"color": "color('red')"})json";
        const Camera camera = above({0, 0, 100}, 60);
        const auto colors = [&] {
            std::set<std::shared_ptr<const FeatureColors>> all;
            for (const SceneItem& item : itemsOf(stage.viewer.query))
                all.insert(item.colors->byDraw.front());
            return all;
        };
        const auto restyledBy = [&](const QList<FeatureMark>& marks) {
            const auto before = colors();
            stage.viewer.scene.layers().front()->styler().setHighlight(marks);
            return std::ranges::count_if(colors(), [&](const auto& set) { return !before.contains(set); });
        };
        QCOMPARE(restyledBy({stage.pickAt(camera, {-25, 0, 0}).value().mark}), 1);
        QCOMPARE(restyledBy({stage.pickAt(camera, {5, 0, 0}).value().mark}), 2);
        QCOMPARE(restyledBy({}), 1);
        QCOMPARE(colors().size(), 6U);
    }

    void styledPointsAreCulledToTheSamePicture()
    {
        Stage stage;
        const size_t count = 40'000;
        stage.show(pntsOf(scatteredPoints(count, 3)));
        const Camera camera = lookAt({10, -50, 40}, dvec3(0));
        for (const char* style :
             {R"({"show": "${POSITION}.z < 2"})", R"({"pointSize": "3 + ${POSITION}.x / 10"})",
              R"json({"color": "rgba(255, 0, 0, ${POSITION}.y > 15 ? 0.5 : 1)", "pointSize": 4})json"}) {
            stage.project.layers.first().style = style;
            stage.viewer.display.cullsOnProcessor = false;
            const QImage expected = stage.shoot(camera);
            stage.viewer.display.cullsOnProcessor = true;
            // Rounding may give a pixel on an edge to the other side.
            VERIFY_AT_MOST(differingPixels(stage.shoot(camera), expected), 4);
            QVERIFY(litPixels(expected) > 1000 && !stage.viewer.query.hasGaps());
            if (stage.viewer.renderer().info().isSoftware)
                VERIFY_AT_MOST(stage.viewer.renderer().stats().primitivesDrawn, count / 2.0);
        }
    }

    void theDepthPassAgreesWithThePicture()
    {
        QImage holes(8, 8, QImage::Format_ARGB32);
        for (int index = 0; index < 64; ++index)
            holes.setPixel(index % 8, index / 8, index % 3 ? 0xffffffff : 0x00ffffff);
        QJsonObject masked = matte();
        masked["alphaMode"] = "MASK";
        Stage stage;
        stage.add(gltfOf(Mesh().square({0, 0, 12}, 12), masked, pngOf(holes)).finish());
        stage.add(i3dmOf(gltfOf(Mesh().box(vec3(0), vec3(5))).finish(), {{20, 0, 0}, {-20, 0, 0}}));
        stage.add(pntsOf(scatteredPoints(2000, 4)));
        stage.project.section.plane = {{22, 0, 0}, dmat3(0, 1, 0, 0, 0, 1, 1, 0, 0)};
        for (const double orthoHeight : {0.0, 50.0}) {
            Camera camera = lookAt({10, -50, 40}, dvec3(0));
            camera.orthoHeight = orthoHeight;
            const View view = stage.settle(camera);
            stage.viewer.draw(view);
            const DepthMap depths = stage.viewer.depthsOf(view);
            int covered = 0;
            int differing = 0;
            for (int index = 0; index < view.size.width() * view.size.height(); index += 7) {
                const QPoint pixel(index % view.size.width(), index / view.size.width());
                const std::optional<double> drawn = stage.viewer.renderer().depthAt(pixel);
                covered += drawn.has_value();
                differing += std::abs(drawn.value_or(0) - depths.at(pixel).value_or(0)) > 1e-3;
            }
            QVERIFY(covered > 300 && covered < 2500);
            QCOMPARE(differing, 0);
        }
    }
};

QTEST_GUILESS_MAIN(QueriesTest)
#include "QueriesTest.moc"
