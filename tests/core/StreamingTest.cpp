#include "tests/core/NetworkFixture.h"
#include "tests/support/Scenes.h"

#include <QTest>

#include <random>

using namespace tilescope;
using namespace tilescope::scenes;
using namespace tilescope::networkfixture;

namespace {

constexpr size_t plenty = size_t(1) << 30;

struct Opened {
    explicit Opened(const Project& project, size_t budget = plenty, const QString& cacheFolder = {})
        : sources(quickSettings(cacheFolder), budget)
    {
        scene.setProject(project);
    }

    Sources sources;
    Scene scene{sources};
    ViewQuery query{scene};
};

View from(const dvec3& position)
{
    return {above(position), {256, 256}};
}

const View whole = from({0, 0, 300});

size_t countTiles(const Tile& tile)
{
    size_t count = 1;
    for (const auto& child : tile.children)
        count += countTiles(*child);
    return count;
}

/// As the renderer would get it.
Texels firstImage(ViewQuery& query)
{
    return itemsOf(query).at(0).part->model->images().at(0)->feed.latest();
}

QUrl writeTextured(const Folder& folder, int side)
{
    folder.write("a.glb", gltfOf(Mesh().square(vec3(0), 10), matte(), pngOf(mosaic(side, side / 8))).finish());
    return folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), {10, 10, 1}, 0, "a.glb")));
}

/// Serves a folder, and lets a test spoil some answers.
TestServer::Handler spoiled(const Folder& folder, std::function<void(const Request&, Response&)> spoil)
{
    return [serve = TestServer::folderHandler(folder.path()), spoil = std::move(spoil)](const Request& request) {
        Response response = serve(request);
        spoil(request, response);
        return response;
    };
}

} // namespace

class StreamingTest : public QObject {
    Q_OBJECT

    Folder m_small;
    Folder m_large;

private slots:
    void initTestCase()
    {
        Quadtree{.levels = 3, .externalLevel = 1}.writeTo(m_small);
        Quadtree{.levels = 5, .cells = 10, .externalLevel = 2}.writeTo(m_large);
    }

    void settlesWithNoDrawAndFetchesOnlyTheView()
    {
        const TestServer server(m_large.path());
        Opened opened(projectOf(server.url("tileset.json")));
        QVERIFY(settle(opened.query, from({-120, -120, 10})));
        QCOMPARE(drawnFiles(opened.query), QStringList{"t0000.glb"});
        QCOMPARE(server.requestCount(), 3);
        QVERIFY(!opened.query.hasGaps());
    }

    void reliefCoarsensButNeverBlanks()
    {
        Opened layered(projectOf(m_small.url("tileset.json")));
        QVERIFY(settle(layered.query, whole, {.relief = 1000}));
        QCOMPARE(drawnFiles(layered.query), QStringList{"t.glb"});

        const Folder folder;
        folder.write("a.glb", gltfOf(Mesh().square(vec3(0), 10)).finish());
        QJsonObject root = tileOf(dvec3(0), {10, 10, 1}, 30, {}, {tileOf(dvec3(0), {10, 10, 1}, 0, "a.glb")});
        for (const char* refine : {"ADD", "REPLACE"}) {
            root["refine"] = refine;
            Opened leavesOnly(projectOf(folder.write("tileset.json", tilesetOf(root))));
            QVERIFY(settle(leavesOnly.query, whole, {.relief = 1000}));
            QCOMPARE(drawnFiles(leavesOnly.query), QStringList{"a.glb"});
        }
    }

    void endsInTheSameTilesWhateverArrivesFirst()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            std::mt19937 random(seed);
            const TestServer server(spoiled(m_small, [&](const Request& request, Response& response) {
                response.status = request.path() == "/t12.glb" || request.path() == "/t3.json" ? 404 : 200;
                response.delayMs = int(random() % 15);
            }));
            Opened opened(projectOf(server.url("tileset.json")));
            QVERIFY(settle(opened.query, whole, {.progressive = seed % 2 == 0}));
            QCOMPARE(drawnFiles(opened.query).join(' ').remove(".glb"), "t00 t01 t02 t03 t10 t11 t13 t20 t21 t22 t23");
            QVERIFY(opened.query.hasGaps());
            QVERIFY(settle(opened.query, from({-64, -64, 60})));
            QVERIFY(!opened.query.hasGaps());
        }
    }

    void countsNoGapForAStandInThatFailed()
    {
        TestServer server(spoiled(m_small, [](const Request& request, Response& response) {
            response.status = request.path() == "/t.glb" ? 404 : 200;
        }));
        Opened opened(projectOf(server.url("tileset.json")));
        QVERIFY(settle(opened.query, from({0, 0, 5000})));
        QVERIFY(opened.query.hasGaps());
        QVERIFY(settle(opened.query, whole, {.progressive = true}));
        QVERIFY(!opened.query.hasGaps());
    }

    void cancelsWhatTheCameraHasLeft()
    {
        TestServer server(spoiled(
            m_small, [](const Request& request, Response& response) { response.held = request.path() == "/t00.glb"; }));
        Opened opened(projectOf(server.url("tileset.json")));
        QTRY_VERIFY((opened.query.update(from({-96, -96, 20}), {}), server.requestCount("/t00.glb") == 1));
        QCOMPARE(opened.query.requests().downloading, 1U);
        QVERIFY(settle(opened.query, from({96, 96, 20})));
        QCOMPARE(opened.query.requests().downloading, 0U);
        QCOMPARE(opened.query.trees().front()->find("0/0/0/0")->contents.front().state, TileContent::State::Unloaded);
    }

    void evictsTheLeastRecentlyUsed()
    {
        const TestServer server(m_large.path());
        Opened opened(projectOf(server.url("tileset.json")));
        const auto visit = [&](double x, double y) { return settle(opened.query, from({x, y, 10})); };
        QVERIFY(visit(-120, -120) && visit(-104, -120) && visit(-120, -104) && visit(-120, -120));
        opened.sources.store.ledger()->budget = size_t(double(opened.sources.store.ledger()->used) / 0.9);
        QVERIFY(visit(-120, -120) && visit(-120, -104));
        QCOMPARE(server.requestCount("/t0000.glb") + server.requestCount("/t0002.glb"), 2);
        QVERIFY(visit(-104, -120));
        QCOMPARE(server.requestCount("/t0001.glb"), 2);
    }

    void holdsATinyBudgetInFlightAndThenRests()
    {
        constexpr size_t budget = 500'000;
        const TestServer server(m_large.path());
        for (unsigned seed = 0; seed < 4; ++seed) {
            std::mt19937 random(seed);
            std::uniform_real_distribution<double> place(-120, 120);
            Opened opened(projectOf(server.url("tileset.json")), budget);
            ViewQuery& query = opened.query;
            const Streaming streaming{.progressive = seed > 0};
            View view;
            for (int stop = 0; stop < 12; ++stop) {
                view = {lookAt({place(random), place(random), 30}, {place(random), place(random), 0}), {256, 256}};
                QVERIFY(settle(query, view, streaming));
                QVERIFY(!drawnFiles(query).isEmpty());
                // Each worker may finish the tile that it has begun.
                QVERIFY(opened.sources.store.ledger()->used <
                        budget + 25'000 * (std::thread::hardware_concurrency() + 1));
            }
            const auto linger = [&] {
                for (int frame = 0; frame < 25; ++frame) {
                    query.waitForProgress(std::chrono::milliseconds(2));
                    query.update(view, streaming);
                }
                return std::pair(server.requestCount(), drawnFiles(query));
            };
            int rounds = 0;
            while (linger() != linger())
                QVERIFY2(++rounds < 10, "tiles keep coming and going under a still camera");
            QVERIFY(!query.hasGaps());
        }
    }

    void keepsTheViewCoveredWhileMemoryIsShort()
    {
        Opened opened(projectOf(m_large.url("tileset.json")), 400'000);
        QVERIFY(settle(opened.query, from({0, 0, 5000}), {.progressive = true}));
        for (int frame = 0; frame < 300; ++frame) {
            const View view = from({frame * 0.7 - 105, 3, 40});
            opened.query.update(view, {.progressive = true});
            const auto& drawn = opened.query.trees().front()->selection.drawn;
            for (const dvec3& offset : {dvec3(0, 0, -40), dvec3(15, 15, -40), dvec3(15, -15, -40)}) {
                QVERIFY(std::any_of(drawn.begin(), drawn.end(), [&](const Selection::Drawn& item) {
                    return item.tile->bounds.distanceTo(view.camera.position + offset) == 0;
                }));
            }
            opened.query.waitForProgress(std::chrono::milliseconds(1));
        }
    }

    void prunesExternalTilesetsAndForgetsTheirFailures()
    {
        std::atomic<bool> isLost = true;
        const TestServer server(spoiled(m_large, [&](const Request& request, Response& response) {
            response.status = isLost && request.path() == "/t0000.glb" ? 404 : 200;
        }));
        Opened opened(projectOf(server.url("tileset.json")), 100'000);
        QVERIFY(settle(opened.query, from({-120, -120, 10})));
        QVERIFY(opened.query.hasGaps());
        for (int stop = 1; stop < 16; ++stop)
            QVERIFY(settle(opened.query, from({-120 + 64 * (stop % 4), -120 + 64 * (stop / 4), 10})));
        QVERIFY(countTiles(opened.query.trees().front()->top()) < 22 + 6 * 9);
        isLost = false;
        QVERIFY(settle(opened.query, from({-120, -120, 10})));
        QCOMPARE(server.requestCount("/t00.json"), 2);
        QCOMPARE(drawnFiles(opened.query), QStringList{"t0000.glb"});
        QVERIFY(!opened.query.hasGaps());
    }

    void saysWhenTheBudgetCostsDetailAndRecovers()
    {
        Opened opened(projectOf(m_large.url("tileset.json")), 700'000);
        ViewQuery& query = opened.query;
        const Streaming fine{.screenSpaceError = 1};
        QVERIFY(settle(query, whole, fine));
        QVERIFY(query.isLimitedByBudget());
        QVERIFY(drawnFiles(query).size() < 64);
        QVERIFY(settle(query, from({-120, -120, 10}), fine));
        QVERIFY(!query.isLimitedByBudget());
        QCOMPARE(drawnFiles(query), QStringList{"t0000.glb"});

        QVERIFY(settle(query, whole, fine) && query.isLimitedByBudget());
        QVERIFY(settle(query, whole, {.screenSpaceError = 100}));
        QVERIFY(!query.isLimitedByBudget());
        QVERIFY(settle(query, whole, fine) && query.isLimitedByBudget());
        opened.sources.store.ledger()->budget = plenty;
        QVERIFY(settle(query, whole, fine));
        QVERIFY(!query.isLimitedByBudget());
        QCOMPARE(drawnFiles(query).size(), 256);
    }

    void runsNoMoreDecodersThanFit()
    {
        Sources sources({}, plenty);
        std::atomic<int> running = 0;
        std::atomic<int> overlaps = 0;
        Loader::Queue loader(sources.store.loader());
        loader.noteWeight(plenty / 3 * 2);
        std::vector<Loader::JobId> jobs(8);
        for (Loader::JobId& job : jobs) {
            job = loader.submit({}, nullptr, [&](const Result<Resource>&, Resources&) {
                overlaps += running++;
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
                --running;
                return std::make_shared<Loaded>();
            });
        }
        loader.prioritize(jobs);
        for (size_t done = 0; done < jobs.size(); done += loader.takeFinished().size())
            loader.waitForResults(std::chrono::seconds(1));
        QCOMPARE(overlaps, 0);
    }

    void reducesAnImageThatWouldBreakTheBudget()
    {
        const Folder folder;
        Opened opened(projectOf(writeTextured(folder, 2048)), 4'000'000);
        // Without waiting, so that updates fall into the moment when the decoder holds the whole image.
        const QDeadlineTimer deadline(30000);
        while (!opened.query.isFinished() && !deadline.hasExpired())
            opened.query.update(from({0, 0, 2}), {});
        QCOMPARE(drawnFiles(opened.query), QStringList{"a.glb"});
        QCOMPARE(firstImage(opened.query).size.x, 256);
        QVERIFY(opened.query.isLimitedByBudget());
        QVERIFY(settle(opened.query, from({0, 0, 500})));
        QVERIFY(!opened.query.isLimitedByBudget());
    }

    void fitsAModelWithManyImagesIntoTheBudget()
    {
        GlbWriter glb = gltfOf(Mesh().square(vec3(0), 10), matte(), pngOf(mosaic(512, 64)));
        QJsonObject primitive = glb.json.value("meshes")[0]["primitives"][0].toObject();
        for (unsigned seed = 2; seed <= 20; ++seed) {
            const int image = glb.add("images", {{"bufferView", glb.addView(pngOf(mosaic(512, 64, seed)))}});
            const QJsonObject texture{{"index", glb.add("textures", {{"source", image}})}};
            primitive["material"] =
                glb.add("materials", {{"pbrMetallicRoughness", QJsonObject{{"baseColorTexture", texture}}}});
            glb.add("nodes", {{"mesh", glb.add("meshes", {{"primitives", QJsonArray{primitive}}})}});
        }
        const Folder folder;
        folder.write("a.glb", glb.finish());
        const QUrl source = folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), {10, 10, 1}, 0, "a.glb")));
        constexpr size_t budget = 12'000'000;
        for (const bool startsFar : {false, true}) {
            Opened opened(projectOf(source), budget);
            QVERIFY(!startsFar || settle(opened.query, from({0, 0, 500})));
            QVERIFY(settle(opened.query, from({0, 0, 2})));
            QVERIFY(opened.sources.store.ledger()->used <= budget);
            QVERIFY(opened.query.isLimitedByBudget());
            const auto images = itemsOf(opened.query).at(0).part->model->images();
            QCOMPARE(
                std::ranges::count_if(images, [](const auto& image) { return image->feed.latest().size.x == 256; }),
                20);
        }
    }

    void decodesFinerTextureLevelsOnDemand()
    {
        const Folder folder;
        Opened opened(projectOf(writeTextured(folder, 512)));
        QVERIFY(settle(opened.query, from({0, 0, 500})));
        QVERIFY(firstImage(opened.query).size.x <= 64);
        // Opening another source in between cancels the work, which must then start again.
        opened.query.update(from({0, 0, 2}), {});
        opened.query.update({}, {});
        QVERIFY(settle(opened.query, from({0, 0, 2})));
        QCOMPARE(firstImage(opened.query).size.x, 512);
    }

    void picksUpAServerThatComesBack()
    {
        TestServer server(m_small.path());
        Opened opened(projectOf(server.url("tileset.json")));
        opened.query.open();
        server.stop();
        QVERIFY(settle(opened.query, whole));
        QVERIFY(problemsOf(opened.scene).contains("t0.json: server not reachable"));
        server.start();
        QVERIFY(opened.query.retry(true));
        QVERIFY(settle(opened.query, whole));
        QCOMPARE(drawnFiles(opened.query).size(), 16);
        QCOMPARE(problemsOf(opened.scene), "");
        QVERIFY(!opened.query.retry(false));
    }

    void retriesAModelThatLacksItsImage()
    {
        const Folder folder;
        Opened opened(
            projectOf(folder.write("a.glb", gltfOf(Mesh().square(vec3(0), 10), matte(), {}, "a.png").finish())));
        QVERIFY(settle(opened.query, whole) && opened.query.hasGaps());
        folder.write("a.png", pngOf(mosaic(8, 1)));
        QVERIFY(!opened.query.retry(true));
        QVERIFY(opened.query.retry(false));
        QVERIFY(settle(opened.query, whole) && !opened.query.hasGaps());
        QCOMPARE(firstImage(opened.query).size.x, 8);
    }

    void reloadsPastEveryCache()
    {
        const Folder folder;
        const Folder cache;
        const auto publish = [&](int size) {
            folder.write("a.png", pngOf(mosaic(size, 1)));
            folder.write("tree.glb", gltfOf(Mesh().square(vec3(0), float(size)), matte(), {}, "a.png").finish());
        };
        folder.write("a.i3dm", i3dmOf("tree.glb", {vec3(0)}));
        folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(50), 0, "a.i3dm")));
        const TestServer server(TestServer::folderHandler(folder.path(), {{"Cache-Control", "max-age=600"}}));
        for (const QUrl& source : {server.url("tileset.json"), folder.url("tileset.json")}) {
            publish(8);
            Opened opened(projectOf(source), plenty, cache.path());
            QVERIFY(settle(opened.query, whole));
            publish(16);
            opened.scene.reload();
            QVERIFY(settle(opened.query, whole));
            QCOMPARE(firstImage(opened.query).size.x, 16);
            QCOMPARE(itemsOf(opened.query).front().part->model->bounds.size().x, 32.0);
        }
    }

    void closesInTheMiddleOfLoading()
    {
        const TestServer server(m_large.path());
        for (int updates = 1; updates < 12; ++updates) {
            Opened opened(projectOf(updates % 2 ? server.url("tileset.json") : m_large.url("tileset.json")));
            const std::shared_ptr<MemoryLedger> ledger = opened.sources.store.ledger();
            for (int update = 0; update < updates; ++update) {
                opened.query.update(whole, {.screenSpaceError = 1, .progressive = true});
                opened.query.waitForProgress(std::chrono::milliseconds(5));
            }
            if (updates % 3 == 0)
                continue;
            opened.scene.setProject({});
            QVERIFY(settle(opened.query, whole));
            QCOMPARE(opened.sources.store.size(), 0U);
            QTRY_COMPARE(ledger->used.load(), 0U);
        }
    }

    void fetchesALinkedFileOnce()
    {
        const Folder folder;
        QJsonArray children;
        for (int index = 0; index < 30; ++index) {
            const QString name = QString("%1.glb").arg(index);
            folder.write(name, gltfOf(Mesh().square({index, 0, 0}, 1), matte(), {}, "shared.png").finish());
            children.append(tileOf({index, 0, 0}, dvec3(1), 0, name));
        }
        folder.write("shared.png", pngOf(mosaic(8, 1)));
        folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(50), 1000, "", children)));
        const TestServer server(folder.path());
        Opened opened(projectOf(server.url("tileset.json")));
        QVERIFY(settle(opened.query, whole));
        QCOMPARE(server.requestCount(), 32);
        const std::vector<SceneItem> items = itemsOf(opened.query);
        QCOMPARE(items.size(), 30U);
        QVERIFY(items.front().part->model->images() == items.back().part->model->images());
    }

    void keepsSecretsToTheirOriginAndOutOfSight()
    {
        const Folder folder;
        const Folder cache;
        const TestServer own(TestServer::folderHandler(folder.path(), {{"Cache-Control", "max-age=600"}}));
        const TestServer other(folder.path());
        const auto leaf = [](const QString& uri) { return tileOf(dvec3(0), dvec3(10), 0, uri); };
        folder.write("in/a.png", pngOf(mosaic(8, 1)));
        folder.write("in/a.glb", gltfOf(Mesh().square(vec3(0), 1), matte(), {}, "a.png").finish());
        folder.write("in/more.json",
                     tilesetOf(tileOf(dvec3(0), dvec3(10), 1000, "", {leaf("a.glb"), leaf("lost.glb")})));
        folder.write("b.glb", gltfOf(Mesh().square(vec3(0), 2)).finish());
        folder.write("tileset.json", tilesetOf(tileOf(dvec3(0), dvec3(10), 1000, "",
                                                      {leaf("in/more.json"), leaf(other.url("b.glb").toString())})));
        Project project = projectOf(own.url("tileset.json?sig=SECRET%2Ba+b"));
        project.layers.first().headers = {{"X-Key", "SECRET"}};
        {
            Opened opened(project, plenty, cache.path());
            QVERIFY(settle(opened.query, whole));
            QCOMPARE(drawnFiles(opened.query).size(), 2);
            QVERIFY(problemsOf(opened.scene).contains("in/lost.glb: missing file"));
            QVERIFY(!(problemsOf(opened.scene) + drawnFiles(opened.query).join(' ')).contains("SECRET"));
        }
        QCOMPARE(own.requestCount(), 5);
        for (const Request& request : own.requests()) {
            QCOMPARE(request.query(), "sig=SECRET%2Ba+b");
            QCOMPARE(request.header("x-key"), "SECRET");
        }
        QCOMPARE(other.requests().at(0).target + other.requests().at(0).header("x-key"), "/b.glb");
        QVERIFY(allBytesIn(cache.path()).contains("glTF"));
        QVERIFY(!allBytesIn(cache.path()).contains("SECRET"));
    }

    void onlyServicesWaitForSavedKeys()
    {
        const TestServer ion(always({404}));
        const TestServer server(m_small.path());
        Project project = projectOf(server.url("tileset.json"));
        project.layers.push_back(LayerSettings::forSource(QUrl("ion:7")));
        Opened opened({});
        opened.scene.setCredentials({.ionServer = ion.url(), .awaitsKeychain = true});
        opened.scene.setProject(project);
        QTRY_VERIFY(
            (opened.query.update(whole, {}), opened.query.missing() == 1 && !drawnFiles(opened.query).isEmpty()));
        QCOMPARE(ion.requestCount(), 0);
        const int requests = server.requestCount();
        opened.scene.setCredentials({.ionToken = "saved", .ionServer = ion.url()});
        QVERIFY(settle(opened.query, whole));
        QCOMPARE(ion.requests().at(0).header("Authorization"), "Bearer saved");
        QCOMPARE(server.requestCount(), requests);
    }

    void opensASecondTimeFromTheCache()
    {
        const Folder cache;
        const TestServer server(TestServer::folderHandler(m_small.path(), {{"Cache-Control", "max-age=600"}}));
        for (int run = 0; run < 2; ++run) {
            Opened opened(projectOf(server.url("tileset.json")), plenty, cache.path());
            QVERIFY(settle(opened.query, whole));
            QCOMPARE(drawnFiles(opened.query).size(), 16);
            QCOMPARE(server.requestCount(), 21);
        }
    }
};

QTEST_GUILESS_MAIN(StreamingTest)
#include "StreamingTest.moc"
