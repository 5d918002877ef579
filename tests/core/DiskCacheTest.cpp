#include "core/net/DiskCache.h"
#include "tests/core/NetworkFixture.h"

#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <csignal>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace tilescope;
using namespace tilescope::networkfixture;

namespace {

constexpr const char* writerFolderVariable = "TILESCOPE_TEST_CACHE_FOLDER";

CacheEntry entryOf(const QByteArray& body)
{
    return {{200, {}, body}};
}

QByteArray bodyOf(int number)
{
    return QByteArray::number(number).repeated(20'000);
}

QString databaseIn(const QTemporaryDir& folder)
{
    return QDir(folder.path()).entryInfoList({"*.sqlite"}).value(0).filePath();
}

} // namespace

class DiskCacheTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // The second process of survivesAnotherProcessAndItsDeath writes until it is killed.
        const QString folder = qEnvironmentVariable(writerFolderVariable);
        if (folder.isEmpty())
            return;
        DiskCache cache(folder, 1 << 30);
        for (const QDeadlineTimer end(60'000); !end.hasExpired();) {
            for (int i = 0; i < 50; ++i) {
                cache.remove(QByteArray::number(i));
                cache.store(QByteArray::number(i), entryOf(bodyOf(i)));
            }
            QThread::msleep(20);
        }
        QSKIP("This process only writes.");
    }

    void obeysFreshness_data()
    {
        QTest::addColumn<QByteArrayList>("lines");
        QTest::addColumn<int>("requests");
        const QByteArray past = "Sun, 06 Nov 1994 08:49:37 GMT";
        const QByteArray future = "Fri, 01 Jan 2100 00:00:00 GMT";
        QTest::newRow("max-age") << QByteArrayList{"Cache-Control: private, MAX-AGE=600, must-revalidate"} << 1;
        QTest::newRow("max-age wins") << QByteArrayList{"Cache-Control: max-age=0", "Expires: " + future} << 2;
        QTest::newRow("age") << QByteArrayList{"Cache-Control: max-age=600", "Age: 700"} << 2;
        QTest::newRow("old date") << QByteArrayList{"Cache-Control: max-age=600", "Date: " + past} << 2;
        QTest::newRow("expires") << QByteArrayList{"Expires: " + future} << 1;
        QTest::newRow("bad expires") << QByteArrayList{"Expires: 0", "Last-Modified: " + past} << 2;
        QTest::newRow("heuristic") << QByteArrayList{"Last-Modified: " + past} << 1;
        QTest::newRow("nothing") << QByteArrayList{} << 2;
        QTest::newRow("no-cache") << QByteArrayList{"Cache-Control: no-cache, max-age=600"} << 2;
        QTest::newRow("no-store") << QByteArrayList{"Cache-Control: max-age=600", "Cache-Control: no-store"} << 2;
        QTest::newRow("vary") << QByteArrayList{"Expires: " + future, "Vary: Accept-Encoding, Origin"} << 1;
        QTest::newRow("vary all") << QByteArrayList{"Expires: " + future, "Vary: *"} << 2;
    }
    void obeysFreshness()
    {
        QFETCH(QByteArrayList, lines);
        QFETCH(int, requests);
        const QTemporaryDir folder;
        Headers headers;
        for (const QByteArray& line : lines)
            headers.append(parseHeader(line));
        TestServer server(always({200, "tile", headers}));
        QCOMPARE(fetchOnce(folder.path(), server.url()).body, "tile");
        QCOMPARE(fetchOnce(folder.path(), server.url()).body, "tile");
        QCOMPARE(server.requestCount(), requests);
    }

    void readsEveryDateFormat()
    {
        for (const char* date :
             {"Sun, 06 Nov 1994 08:49:37 GMT", "Sunday, 06-Nov-94 08:49:37 GMT", "Sun Nov  6 08:49:37 1994"})
            QCOMPARE(parseHttpDate(date).value_or(0), 784'111'777'000);
        QVERIFY(!parseHttpDate("Sun, 06 Foo 1994 08:49:37 GMT"));
    }

    void revalidates()
    {
        const QTemporaryDir folder;
        const QByteArray date = "Sun, 06 Nov 1994 08:49:37 GMT";
        TestServer server(always({200, "old", {{"ETag", "\"1\""}, {"Last-Modified", date}, {"Expires", "0"}}}));
        fetchOnce(folder.path(), server.url());
        server.setHandler(always({304, {}, {{"Cache-Control", "max-age=600"}}}));
        QCOMPARE(fetchOnce(folder.path(), server.url()).body, "old");
        QCOMPARE(server.requests()[1].header("if-none-match"), "\"1\"");
        QCOMPARE(server.requests()[1].header("if-modified-since"), date);
        QCOMPARE(fetchOnce(folder.path(), server.url()).body, "old");
        QCOMPARE(server.requestCount(), 2);
    }

    void reloadChecksFreshEntriesOnce()
    {
        const QTemporaryDir folder;
        TestServer server(always(lasting("old")));
        Network network(quickSettings(folder.path()));
        fetch(network, server.url());
        server.setHandler(always({200, "new", lasting({}).headers, 5}));
        const auto reload = accessTo(server.url(), {}, true);
        QCOMPARE(fetch(network, server.url(), reload).body, "new");
        QCOMPARE(fetch(network, server.url(), reload).body, "new");
        QCOMPARE(server.requestCount(), 2);
        server.stop();
        QVERIFY(fetch(network, server.url(), accessTo(server.url(), {}, true)).kind == Failure::Kind::Unreachable);
    }

    void reloadReplacesABodyThatMayBeCut()
    {
        const QTemporaryDir folder;
        TestServer server([count = 0](const Request& request) mutable {
            if (!request.header("If-None-Match").isEmpty())
                return Response{304};
            return Response{
                .body = "raw vertices",
                .headers = {{"ETag", "\"1\""}, {"Cache-Control", "max-age=600"}, {"Transfer-Encoding", "identity"}},
                .cutAfter = ++count == 1 ? 3 : 12};
        });
        QCOMPARE(fetchOnce(folder.path(), server.url()).body, "raw");
        QCOMPARE(fetchOnce(folder.path(), server.url(), accessTo(server.url(), {}, true)).body, "raw vertices");
    }

    void obeysVary()
    {
        const QTemporaryDir folder;
        TestServer server([](const Request& request) {
            return Response{
                200, request.header("user-agent"), {{"Cache-Control", "max-age=600"}, {"Vary", "User-Agent"}}};
        });
        for (const QByteArray agent : {"one", "two"}) {
            const auto access = accessTo(server.url(), {.headers = {{"User-Agent", agent}}});
            QCOMPARE(fetchOnce(folder.path(), server.url(), access).body, agent);
        }
    }

    void separatesCredentials()
    {
        const QTemporaryDir folder;
        TestServer server([](const Request& request) { return lasting("for " + request.header("x-key")); });
        for (const QByteArray key : {"A", "B", "", "A"}) {
            const auto access = accessTo(server.url(), {.headers = {{"X-Key", key}}});
            QCOMPARE(fetchOnce(folder.path(), server.url(), access).body, "for " + key);
        }
        QCOMPARE(server.requestCount(), 3);
    }

    void storesNoSecretsAndOnlyForItsOwner()
    {
        const QTemporaryDir parent;
        const QString folder = parent.filePath("user/cache");
        TestServer server([](const Request& request) {
            if (request.path() == "/moved")
                return redirectTo(QUrl("/place?sig=hunter2"), 301);
            if (request.path() == "/echo")
                return lasting(R"({"uri":"a?x=hunter2"})");
            if (request.path() == "/signed")
                return lasting(R"({"uri":"a?session=hunter2"})");
            return Response{200, "kept", {{"Cache-Control", "max-age=600"}, {"Set-Cookie", "id=hunter2"}}};
        });
        const auto access = accessTo(server.url(), {.headers = {{"Authorization", "Bearer hunter2"}}});
        for (const char* target : {"moved", "place?key=hunter2", "echo?x=hunter2"})
            QCOMPARE(fetchOnce(folder, server.url(target), access).message, "");
        QCOMPARE(fetchOnce(folder, server.url("signed")).message, "");
        const QByteArray stored = allBytesIn(folder);
        QVERIFY(stored.contains("kept"));
        QVERIFY(!stored.contains("hunter2") && !stored.contains("place") && !stored.contains("127.0.0.1"));
        for (const QFileInfo& info : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotDot))
            QVERIFY(!(info.permissions() & (QFile::ReadGroup | QFile::ReadOther)));
    }

    void remembersLastingRedirects()
    {
        const QTemporaryDir folder;
        TestServer server([](const Request& request) {
            return request.path() == "/a" ? Response{301, {}, {{"Location", "/b"}, {"Cache-Control", "max-age=600"}}}
                                          : lasting("tile");
        });
        fetchOnce(folder.path(), server.url("a"));
        QCOMPARE(fetchOnce(folder.path(), server.url("a")).url, server.url("b"));
        QCOMPARE(server.requestCount(), 2);
    }

    void servesStaleEntriesWhileTheServerIsDown()
    {
        const QTemporaryDir folder;
        TestServer server([](const Request& request) {
            return Response{200, "tile", {{"Cache-Control", "max-age=0, " + request.query()}}};
        });
        for (const char* target : {"a", "b", "c?must-revalidate", "d?no-cache"})
            QVERIFY(!fetchOnce(folder.path(), server.url(target)).stale);

        server.setHandler(always({503}));
        server.clearRequests();
        QVERIFY(fetchOnce(folder.path(), server.url("a")).stale);
        QCOMPARE(server.requestCount(), 2);

        server.stop();
        for (const char* target : {"c?must-revalidate", "d?no-cache"})
            QVERIFY(fetchOnce(folder.path(), server.url(target)).kind == Failure::Kind::Unreachable);
        Network network({.cacheFolder = folder.path(), .firstRetryMs = 60'000, .retries = 0});
        const Outcome outcome = fetch(network, server.url("a"));
        QVERIFY(outcome.stale);
        QCOMPARE(outcome.body, "tile");

        // The server is taken to be down, and is not asked for stored files, until it answers for another.
        server.setHandler(always({200, "new"}));
        server.start();
        QVERIFY(fetch(network, server.url("b")).stale);
        QCOMPARE(fetch(network, server.url("unseen")).body, "new");
        QCOMPARE(fetch(network, server.url("b")).body, "new");
    }

    void forgetsWhatTheServerRemoved()
    {
        const QTemporaryDir folder;
        TestServer server(always({200, "tile"}));
        fetchOnce(folder.path(), server.url());
        server.setHandler(always({404}));
        QVERIFY(fetchOnce(folder.path(), server.url()).kind == Failure::Kind::Missing);
        server.stop();
        QVERIFY(fetchOnce(folder.path(), server.url()).kind == Failure::Kind::Unreachable);
    }

    void evictsTheLeastRecentlyUsed()
    {
        const QTemporaryDir folder;
        const auto open = [&] { return std::make_unique<DiskCache>(folder.path(), 350'000); };
        for (const char* key : {"a", "b", "c"})
            open()->store(key, entryOf(QByteArray(100'000, *key)));
        QVERIFY(open()->find("a"));
        open()->store("d", entryOf(QByteArray(100'000, 'd')));
        open()->store("too large", entryOf(QByteArray(400'000, 'x')));
        QVERIFY(!open()->find("b") && !open()->find("too large"));
        QVERIFY(open()->find("a") && open()->find("c") && open()->find("d"));
    }

    void shrinksAndClears()
    {
        const QTemporaryDir folder;
        TestServer server(always(lasting(QByteArray(1'000'000, 'x'))));
        for (const char* target : {"a", "b", "c"})
            fetchOnce(folder.path(), server.url(target));
        QVERIFY(allBytesIn(folder.path()).size() > 3'000'000);
        Network(quickSettings(folder.path())).setCacheLimit(1'500'000);
        QVERIFY(allBytesIn(folder.path()).size() < 1'500'000);
        fetchOnce(folder.path(), server.url("c"));
        QCOMPARE(server.requestCount(), 3);
        {
            Network network(quickSettings(folder.path()));
            network.clearCache();
            server.setHandler(always(lasting("new")));
            QCOMPARE(fetch(network, server.url("c")).body, "new");
        }
        QVERIFY(allBytesIn(folder.path()).size() < 200'000);
    }

    void recoversFromDamage_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("length");
        QTest::newRow("header") << 0 << 1000;
        QTest::newRow("tables") << 16'384 << 100'000;
        QTest::newRow("body") << 600'000 << 10;
    }
    void recoversFromDamage()
    {
        QFETCH(int, offset);
        QFETCH(int, length);
        const QTemporaryDir folder;
        const QByteArray body(1'000'000, 'x');
        TestServer server(always(lasting(body)));
        fetchOnce(folder.path(), server.url());
        QFile file(databaseIn(folder));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset) && file.write(QByteArray(length, '?')) == length);
        file.close();
        QVERIFY(fetchOnce(folder.path(), server.url()).body == body);
        QVERIFY(fetchOnce(folder.path(), server.url()).body == body);
        QCOMPARE(server.requestCount(), 2);
    }

    void worksWithoutAWritableFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("file")).open(QIODevice::WriteOnly));
        TestServer server(always(lasting("tile")));
        QCOMPARE(fetchOnce(folder.filePath("file/cache"), server.url()).body, "tile");
    }

    void deliversWhileTheCacheIsLocked()
    {
        const QTemporaryDir folder;
        TestServer server(always(lasting("tile")));
        fetchOnce(folder.path(), server.url("a"));
        {
            Network network(quickSettings(folder.path()));
            CacheDatabase other(databaseIn(folder), CacheDatabase::Role::Writer);
            other.begin();
            for (const char* target : {"a", "b", "b"})
                QCOMPARE(fetch(network, server.url(target)).body, "tile");
        }
        // Had delivery waited for the write to give up, b would not have been stored.
        QCOMPARE(fetchOnce(folder.path(), server.url("b")).body, "tile");
        QCOMPARE(server.requestCount(), 2);
    }

    void survivesAnotherProcessAndItsDeath()
    {
        const QTemporaryDir folder;
        const auto open = [&] { return std::make_unique<DiskCache>(folder.path(), 1 << 30); };
        {
            // Not QProcess: ThreadSanitizer refuses to start threads after the way it forks.
            QByteArray program = QFile::encodeName(QCoreApplication::applicationFilePath());
            const std::array<char*, 2> arguments{program.data(), nullptr};
            pid_t writer = 0;
            qputenv(writerFolderVariable, QFile::encodeName(folder.path()));
            QCOMPARE(posix_spawn(&writer, program.constData(), nullptr, nullptr, arguments.data(), environ), 0);
            const auto killWriter = qScopeGuard([&] {
                kill(writer, SIGKILL);
                waitpid(writer, nullptr, 0);
            });
            qunsetenv(writerFolderVariable);
            QTRY_VERIFY_WITH_TIMEOUT(open()->find("49"), 30'000);
            open()->store("mine", entryOf("mine"));
        }

        const auto cache = open();
        QVERIFY(cache->find("mine"));
        int found = 0;
        for (int i = 0; i < 50; ++i) {
            if (const auto entry = cache->find(QByteArray::number(i))) {
                QVERIFY(entry->response.body.toByteArray() == bodyOf(i));
                ++found;
            }
        }
        // One entry may have been caught between its removal and its return.
        QVERIFY(found >= 49);
    }
};

QTEST_GUILESS_MAIN(DiskCacheTest)
#include "DiskCacheTest.moc"
