#include "core/analysis/Check.h"
#include "core/scene/Scene.h"
#include "tests/core/NetworkFixture.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Scenes.h"

#include <QTest>

using namespace tilescope;
using namespace tilescope::networkfixture;
using namespace tilescope::scenes;

/// Servers that refuse, hint, misencode or die.
class ServersTest : public QObject {
    Q_OBJECT

    /// The problems of a scan over 600 tiles, each of which the handler answers.
    static QStringList checkMany(TestServer& server, const std::function<Response(int tile)>& answer)
    {
        QJsonArray leaves;
        for (int index = 0; index < 600; ++index)
            leaves.append(tileOf(dvec3(0), dvec3(9), 0, QString("%1.glb").arg(index)));
        server.setHandler(
            [answer, root = tilesetOf(tileOf(dvec3(0), dvec3(9), 9, {}, leaves))](const Request& request) {
                const bool isRoot = request.path().endsWith(".json");
                const Response response = answer(isRoot ? -1 : request.path().mid(1).chopped(4).toInt());
                return isRoot && response.status == 200 ? Response{.body = root} : response;
            });
        Sources sources(quickSettings());
        QStringList problems;
        *checkTileset(sources, {server.url("/tileset.json")},
                      [&](const Problem& problem) { problems.append(problem.text()); });
        return problems;
    }

    const QByteArray m_square = gltfOf(Mesh().square(vec3(0), 9)).finish();

private slots:
    void theServersOwnWordsAreShown_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        QTest::newRow("Google") << QByteArray(R"({"error": {"code": 403, "message": "Billing is off for s3cr/et."}})")
                                << "Billing is off for ***.";
        QTest::newRow("S3")
            << QByteArray("<?xml?><Error><Code>X</Code><Message>Request has expired</Message><Key>k</Key></Error>")
            << "Request has expired";
        QTest::newRow("page") << QByteArray(
                                     "<html><head><title>t</title></head><h1>No</h1><p>Token t0ken &amp; s3cr%2Fet</p>")
                              << "No Token *** & ***";
        QTest::newRow("gzip") << fixtures::gzip("Over quota\n") << "Over quota";
    }

    void theServersOwnWordsAreShown()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, words);
        for (const int status : {401, 403, 500}) {
            const TestServer server(always({status, body}));
            const QUrl url = server.url("/a?key=s3cr%2Fet");
            const Outcome outcome = fetchOnce({}, url, accessTo(url, {{{"Authorization", "Bearer t0ken"}}}));
            QCOMPARE(outcome.message, statusText(status) + "; the server says \"" + words + '"');
        }
    }

    void anUnsupportedEncodingIsNamed()
    {
        TestServer server(always({200, "\x1b\x03\x07\xf8", {{"Content-Encoding", "br"}}}));
        QVERIFY(fetchOnce({}, server.url()).message.contains("Content-Encoding \"br\""));
        server.setHandler(always({200, "{}", {{"Content-Encoding", "br"}}}));
        QCOMPARE(fetchOnce({}, server.url()).body, "{}");
    }

    void earlyHintsNeverMixUpFiles()
    {
        const TestServer server([](const Request& request) {
            const int number = request.path().mid(1).toInt();
            Response response = lasting(request.target);
            response.delayMs = number % 4;
            response.hasEarlyHints = number % 3 == 2;
            if (number % 2) {
                response.headers.emplaceBack("Transfer-Encoding", "chunked");
                response.body = "1\r\n/\r\n" + QByteArray::number(request.target.size() - 1) + ";x\r\n" +
                                request.target.mid(1) + "\r\n0\r\n\r\n";
            }
            return response;
        });
        const QTemporaryDir cache;
        for (int pass = 0; pass < 2; ++pass) {
            Network network(quickSettings(cache.path()));
            std::vector<std::future<Outcome>> outcomes(200);
            for (size_t index = 0; index < outcomes.size(); ++index)
                outcomes[index] = beginFetch(network, server.url(QString("/%1").arg(index)));
            for (size_t index = 0; index < outcomes.size(); ++index)
                QCOMPARE(outcomes[index].get().body, '/' + QByteArray::number(qulonglong(index)));
        }
    }

    void aDeadServerIsGivenUpOnce()
    {
        TestServer server(always({}));
        int answered = 0;
        const QStringList problems =
            checkMany(server, [&](int) { return ++answered > 20 ? Response{502} : Response{.body = m_square}; });
        QVERIFY2(problems.last().contains("files not read: HTTP 502"), qPrintable(problems.last()));
        QVERIFY2(server.requestCount() < 1500, "five tries for each file would be 2,900");
    }

    void aServerThatFailsForSomeFilesIsKept()
    {
        TestServer server(always({}));
        const QStringList problems = checkMany(
            server, [&](int tile) { return tile >= 100 && tile < 300 ? Response{500} : Response{.body = m_square}; });
        QCOMPARE(problems.size(), 200);
    }

    void aBasemapEndsOnlyWhereItSaysSo_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("isError");
        QTest::newRow("absent") << 404 << false;
        QTest::newRow("empty") << 204 << false;
        QTest::newRow("no key") << 401 << true;
        QTest::newRow("blocked") << 403 << true;
    }

    void aBasemapEndsOnlyWhereItSaysSo()
    {
        QFETCH(int, status);
        QFETCH(bool, isError);
        const TestServer server([status, picture = pngOf(mosaic(8, 4))](const Request& request) {
            return request.path().section('/', 1, 1).toInt() < 2 ? Response{.body = picture} : Response{status};
        });
        Sources sources(quickSettings());
        Scene scene(sources);
        ViewQuery query(scene);
        scene.setProject({.basemap = {server.url().toString() + "{z}/{x}/{y}"}});
        QVERIFY(settle(query, {moved(above({0, 0, 1e5}), onGlobe()), {256, 256}}, {.showsGlobe = true}));
        QCOMPARE(query.hasGaps(), isError);
        QCOMPARE(problemsOf(scene).isEmpty(), !isError);
        QVERIFY(!itemsOf(query).empty());
    }

    void openStreetMapIsNeverAskedInBulk()
    {
        const Access access(QUrl("https://tile.openstreetmap.org/0/0/0.png"), {});
        QVERIFY(!access.allowsScanning());
        QCOMPARE(basemapCoarsening(access, {3840, 2160}), 1);
        QCOMPARE(basemapCoarsening(access, {4 * 3840, 4 * 2160}), 4);
        QCOMPARE(basemapCoarsening(Access(QUrl("https://example.org/0/0/0.png"), {}), {16384, 16384}), 1);
    }
};

QTEST_GUILESS_MAIN(ServersTest)
#include "ServersTest.moc"
