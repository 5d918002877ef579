#include "tests/core/NetworkFixture.h"

#include "tests/support/Fixtures.h"

#include <QNetworkProxy>
#include <QTemporaryDir>
#include <QTest>

#include <atomic>
#include <thread>

using namespace tilescope;
using namespace tilescope::networkfixture;

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void deliversBytesAsSent()
    {
        QCoreApplication::setApplicationVersion("1.2.3");
        const QByteArray gzip = QByteArray::fromHex("1f8b0800000000000003abae050043bfa6a302000000");
        Network network(quickSettings());
        for (const QByteArray& body : {gzip, QByteArray("mislabelled"), QByteArray(), QByteArray(3 << 20, 'x')}) {
            TestServer server(always({200, body, {{"Content-Encoding", "gzip"}}}));
            const Outcome outcome = fetch(network, server.url());
            QCOMPARE(outcome.message, "");
            QVERIFY(outcome.body == body);
            QCOMPARE(server.requests()[0].header("accept-encoding"), "gzip");
            QCOMPARE(server.requests()[0].header("user-agent"), "Tilescope/1.2.3");
        }
    }

    void readsBodiesOfUnknownLength()
    {
        TestServer server(always({200, "2\r\nab\r\n1\r\nc\r\n0\r\n\r\n", {{"Transfer-Encoding", "chunked"}}}));
        QCOMPARE(fetchOnce({}, server.url()).body, "abc");
    }

    void retriesCutBodiesOfUnknownLength()
    {
        const auto untilClosed = [](const QByteArray& body) {
            return Response{.body = body,
                            .headers = {{"Transfer-Encoding", "identity"}, {"Connection", "close"}},
                            .cutAfter = body.size()};
        };
        for (const QByteArray& whole :
             {QByteArray("{\"asset\":{}}\n"), QByteArray("glTF\2\0\0\0\20\0\0\0body", 16),
              QByteArray::fromHex("1f8b0800000000000003abae050043bfa6a302000000"),
              QByteArray("subt\1\0\0\0\10\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0{}      ", 32),
              fixtures::image("PNG", 4, 4, {0xff102030}), fixtures::image("JPEG", 4, 4, {0xff102030}),
              fixtures::image("WEBP", 4, 4, {0xff102030})}) {
            const QByteArray part = whole.chopped(4);
            TestServer server(
                [&, count = 0](const Request&) mutable { return untilClosed(++count == 1 ? part : whole); });
            QCOMPARE(fetchOnce({}, server.url()).body, whole);
            server.setHandler(always(untilClosed(part)));
            QCOMPARE(fetchOnce({}, server.url()).body, part);
        }
    }

    void keepsNamesAndSignedQueriesIntact()
    {
        QTemporaryDir folder;
        QFile file(folder.filePath("3d 楼.b3dm"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("tile") == 4 && file.flush());
        TestServer server(folder.path());
        QCOMPARE(fetchOnce({}, server.url("3d 楼.b3dm?sig=a%2Bb%2F%3D+c&t=1%3A2")).body, "tile");
        QCOMPARE(server.requests()[0].target, "/3d%20%E6%A5%BC.b3dm?sig=a%2Bb%2F%3D+c&t=1%3A2");
    }

    void runsManyRequestsAtOnce()
    {
        TestServer server([](const Request& request) { return Response{.body = request.target, .held = true}; });
        Network network(quickSettings());
        std::vector<std::future<Outcome>> outcomes;
        for (int i = 0; i < 100; ++i)
            outcomes.push_back(beginFetch(network, server.url(QString::number(i))));
        QTRY_VERIFY(server.requestCount() >= 64);
        server.setHandler([](const Request& request) { return Response{.body = request.target}; });
        server.release();
        for (size_t i = 0; i < outcomes.size(); ++i)
            QCOMPARE(outcomes[i].get().body, '/' + QByteArray::number(int(i)));
    }

    void retriesPassingFailures_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("cutAfter");
        QTest::addColumn<QString>("cause");
        QTest::newRow("503") << 503 << -1 << "HTTP 503";
        QTest::newRow("429") << 429 << -1 << "HTTP 429";
        QTest::newRow("cut") << 200 << 2 << "the connection was cut";
    }
    void retriesPassingFailures()
    {
        QFETCH(int, status);
        QFETCH(int, cutAfter);
        QFETCH(QString, cause);
        const Response bad{.status = status, .body = "partial", .cutAfter = cutAfter};
        TestServer server([bad, count = 0](const Request&) mutable { return ++count < 3 ? bad : Response{200, "ok"}; });
        QCOMPARE(fetchOnce({}, server.url()).body, "ok");

        server.setHandler(always(bad));
        server.clearRequests();
        const Outcome outcome = fetchOnce({}, server.url());
        QVERIFY(outcome.kind == Failure::Kind::Unreachable);
        QVERIFY2(outcome.message.startsWith(cause), qPrintable(outcome.message));
        QCOMPARE(server.requestCount(), 5);
    }

    void obeysRetryAfter()
    {
        QCOMPARE(retryAfterMs({{"Retry-After", "3"}}, 0), 3000);
        QCOMPARE(retryAfterMs({{"Retry-After", "Thu, 01 Jan 1970 00:00:09 GMT"}}, 4000), 5000);
        TestServer server(always({429, {}, {{"Retry-After", "3600"}}}));
        QVERIFY(fetchOnce({}, server.url()).kind == Failure::Kind::Unreachable);
        QCOMPARE(server.requestCount(), 1);

        // Ten requests in turn outlast the back-off, but not the wait that the server asked for.
        server.setHandler([](const Request& request) {
            return request.path() == "/busy" ? Response{503, {}, {{"Retry-After", "50"}}} : Response{.delayMs = 5};
        });
        Network network(quickSettings());
        const auto waiting = beginFetch(network, server.url("busy"));
        for (int i = 0; i < 10; ++i)
            fetch(network, server.url());
        QCOMPARE(server.requestCount("/busy"), 1);
    }

    void reportsFinalRefusalsOnceAndWithoutSecrets()
    {
        for (const int status : {400, 401, 403, 404}) {
            TestServer server(always({status, "hunter2", {{"WWW-Authenticate", "Basic realm=\"x\""}}}));
            const Outcome outcome = fetchOnce({}, server.url("a?key=hunter2"));
            QVERIFY(outcome.kind == (status == 404 ? Failure::Kind::Missing : Failure::Kind::Refused));
            QVERIFY(outcome.message.startsWith(QString("HTTP %1").arg(status)));
            QVERIFY(!outcome.message.contains("hunter2") && !outcome.message.contains("127.0.0.1"));
            QCOMPARE(server.requestCount(), 1);
        }
    }

    void timesOut()
    {
        TestServer server(always({.held = true}));
        Network network({.timeoutMs = 30, .firstRetryMs = 1, .retries = 1});
        const Outcome outcome = fetch(network, server.url());
        QCOMPARE(outcome.message, "the connection timed out");
        QVERIFY(outcome.kind == Failure::Kind::Unreachable);
    }

    void picksUpAServerThatComesBack()
    {
        TestServer server(always({200, "ok"}));
        Network network(quickSettings());
        server.stop();
        QCOMPARE(fetch(network, server.url("?key=hunter2")).message, "the server refused the connection");
        server.start();
        QCOMPARE(fetch(network, server.url()).body, "ok");
    }

    void refusesOversizedFiles()
    {
        TestServer server(always({200, "x", {{"Content-Length", "3000000000"}}}));
        const Outcome outcome = fetchOnce({}, server.url());
        QVERIFY(outcome.kind == Failure::Kind::Broken);
        QVERIFY(outcome.message.contains("over the limit"));
    }

    void triesAnEscapedPlusOnce()
    {
        TestServer server(
            [](const Request& r) { return r.target == "/a%2Bb?q=+" ? Response{200, "ok"} : Response{403}; });
        QCOMPARE(fetchOnce({}, server.url("a+b?q=+")).body, "ok");
        QCOMPARE(server.requests()[0].target, "/a+b?q=+");
        QVERIFY(fetchOnce({}, server.url("c+d")).kind == Failure::Kind::Refused);
        QCOMPARE(server.requestCount(), 4);
    }

    void redirectsKeepParametersForChildren()
    {
        TestServer server([](const Request& request) {
            if (request.path().startsWith("/old"))
                return redirectTo(QUrl(request.path().mid(4) + "?v=2"));
            return request.path() == "/open" || request.query().contains("key=K") ? Response{200, "ok"} : Response{403};
        });
        QCOMPARE(fetchOnce({}, server.url("old/open?key=K&v=1")).url, server.url("open?v=2&key=K"));
        QCOMPARE(server.requests().back().target, "/open?v=2");
        QCOMPARE(fetchOnce({}, server.url("old/locked?key=K")).body, "ok");
    }

    void credentialsStayWithTheSourceOrigin()
    {
        TestServer other(always({200, "ok"}));
        TestServer server([target = other.url("there")](const Request& request) {
            return request.path() == "/a" ? redirectTo(QUrl("/b")) : redirectTo(target, 307);
        });
        QUrl source = server.url("a?key=K");
        source.setUserInfo("me:p%40ss");
        const auto access = accessTo(source, {.headers = {parseHeader("X-Key: hunter2")}});
        Network network(quickSettings());
        QCOMPARE(fetch(network, source, access).url, other.url("there"));
        QCOMPARE(fetch(network, other.url(), access).body, "ok");
        QCOMPARE(server.requestCount(), 2);
        for (const Request& request : server.requests()) {
            QCOMPARE(request.header("authorization"), "Basic " + QByteArray("me:p@ss").toBase64());
            QCOMPARE(request.header("x-key"), "hunter2");
        }
        for (const Request& request : other.requests())
            QCOMPARE(request.header("authorization") + request.header("x-key") + request.query(), "");
    }

    void refusesBadRedirects()
    {
        TestServer server(always(redirectTo(QUrl("/again"))));
        QVERIFY(fetchOnce({}, server.url()).message.contains("redirects"));
        QCOMPARE(server.requestCount(), 21);

        const QTemporaryDir folder;
        server.setHandler(always(redirectTo(QUrl::fromLocalFile(folder.filePath("tile")))));
        QVERIFY(fetchOnce({}, server.url()).message.contains("not http or https"));
        server.setHandler(always({302}));
        QVERIFY(fetchOnce({}, server.url()).message.contains("without a valid address"));
        QVERIFY(!attempt([&] { return redirectTarget(QUrl("https://127.0.0.1/"), server.url().toEncoded()); }));
    }

    void usesTheSystemProxyExceptForLoopback()
    {
        TestServer proxy(always({200, "proxied"}));
        TestServer server(always({200, "direct"}));
        const QByteArray before = qgetenv("http_proxy");
        const auto restore =
            qScopeGuard([&] { before.isNull() ? qunsetenv("http_proxy") : qputenv("http_proxy", before); });
        qputenv("http_proxy", proxy.url().toEncoded());
        const QUrl remote("http://tiles.invalid/a");
        if (QNetworkProxyFactory::systemProxyForQuery(QNetworkProxyQuery(remote)).value(0).port() != proxy.port())
            QSKIP("This system does not take its proxy from the environment.");
        QCOMPARE(fetchOnce({}, remote).body, "proxied");
        QCOMPARE(proxy.requests()[0].target, remote.toEncoded());
        QCOMPARE(fetchOnce({}, server.url()).body, "direct");
    }

    void cancellingDropsTheCallbackAndTheConnection()
    {
        TestServer server(always({.held = true}));
        std::atomic<int> calls = 0;
        Network network(quickSettings());
        const auto ticket = network.get(server.url(), accessTo(server.url()), [&](const auto&) { ++calls; });
        QTRY_COMPARE(server.requestCount(), 1);
        network.cancel(ticket);
        QTRY_COMPARE(server.openConnections(), 0);
        server.setHandler(always({200, "ok"}));
        QCOMPARE(fetch(network, server.url()).body, "ok");
        QCOMPARE(calls.load(), 0);
    }

    void survivesDestructionMidRequest()
    {
        TestServer server([count = 0](const Request&) mutable {
            return Response{++count % 5 == 0 ? 503 : 200, QByteArray(50'000, 'x'), {}, count % 3};
        });
        const QTemporaryDir cache;
        const QUrl url = server.url();
        const auto access = accessTo(url);
        for (int round = 0; round < 8; ++round) {
            std::atomic<int> calls = 0;
            Network::Callback again;
            auto network = std::make_unique<Network>(quickSettings(cache.path()));
            again = [&, raw = network.get()](const Result<Resource>&) {
                ++calls;
                raw->cancel(raw->get(url, access, again));
                raw->get(url, access, again);
            };
            const auto ask = [&] {
                for (int i = 0; i < 20; ++i)
                    network->get(url, access, again);
            };
            std::thread second(ask);
            ask();
            second.join();
            while (calls < round * 10)
                QThread::msleep(1);
            network.reset();
            const int callsAtEnd = calls;
            QTRY_COMPARE(server.openConnections(), 0);
            QCOMPARE(calls.load(), callsAtEnd);
            QCOMPARE(access.use_count(), 1);
        }
    }

    void parsesHeaders()
    {
        QCOMPARE(parseHeader("X-Key:  a: b "), qMakePair(QByteArray("X-Key"), QByteArray("a: b")));
        for (const char* line : {"hunter2", ": hunter2", "A B: hunter2", "A: hunter2\r\nB: c", "A: hunter2\n"}) {
            const auto parsed = attempt([&] { return parseHeader(line); });
            QVERIFY(!parsed);
            QVERIFY(!parsed.failure().message.contains("hunter2"));
        }
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "NetworkTest.moc"
