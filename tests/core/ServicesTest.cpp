#include "tests/core/NetworkFixture.h"

#include <QTemporaryDir>
#include <QTest>

#include <atomic>

using namespace tilescope;
using namespace tilescope::networkfixture;

namespace {

const QUrl asset("ion:7");

/// Cesium ion's API and its tile server. Raising generation ends the life of the token.
struct IonMock {
    QByteArray token() const { return "short-lived-" + QByteArray::number(generation); }
    Credentials credentials(const QString& userToken = "user-token") const
    {
        return {.ionToken = userToken, .ionServer = api.url("api/")};
    }

    std::atomic<int> generation = 1;
    TestServer tiles{[this](const Request& request) {
        if (request.header("authorization") != "Bearer " + token() || request.path() == "/forbidden")
            return Response{401};
        return Response{200, "tile", {{"Cache-Control", "max-age=600"}, {"Vary", "Authorization"}}};
    }};
    TestServer api{[this](const Request& request) {
        if (request.path() != "/api/v1/assets/7/endpoint" || !request.header("authorization").startsWith("Bearer user"))
            return Response{401};
        return lasting(R"({"type":"3DTILES","url":")" + tiles.url("7/tileset.json?v=2").toEncoded() +
                       R"(","accessToken":")" + token() + R"(","attributions":[{"html":"<b>&copy; Maps</b>"}]})");
    }};
};

/// Google's tile server. Raising generation ends the session.
struct GoogleMock {
    QByteArray session() const { return "session=S%3D" + QByteArray::number(generation); }
    Credentials credentials() const
    {
        return {.googleKey = "google-key", .googleHost = "127.0.0.1:" + QString::number(server.port())};
    }

    std::atomic<int> generation = 1;
    TestServer server{[this](const Request& request) {
        const QByteArrayList query = request.query().split('&');
        if (!query.contains("key=google-key"))
            return Response{403};
        if (request.path() == "/root.json")
            return lasting(R"({"root":{"children":[{"content":{"uri":"/a.glb?)" + session() + R"("}}]}})");
        if (!query.contains(session()))
            return Response{400};
        if (request.path() == "/missing.glb")
            return Response{404};
        return request.path() == "/brief.glb" ? Response{200, "tile", {{"ETag", "\"1\""}}} : lasting("tile");
    }};
};

/// How many of 30 simultaneous requests bring their tile.
int fetchBurst(Network& network, const QUrl& base, const std::shared_ptr<Access>& access)
{
    std::vector<std::future<Outcome>> outcomes;
    for (int i = 0; i < 30; ++i)
        outcomes.push_back(beginFetch(network, resolveUri(base, QString("%1.glb").arg(i)), access));
    return int(std::count_if(outcomes.begin(), outcomes.end(), [](auto& next) { return next.get().body == "tile"; }));
}

} // namespace

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void opensAnIonAsset()
    {
        IonMock ion;
        TestServer other(always({200, "other"}));
        Network network(quickSettings());
        const auto access = accessTo(asset, ion.credentials());
        const Outcome root = fetch(network, asset, access);
        QCOMPARE(root.body, "tile");
        QCOMPARE(root.url, ion.tiles.url("7/tileset.json?v=2"));
        QCOMPARE(access->credits(), QStringList{"© Maps"});
        QVERIFY(access->allowsScanning());
        QCOMPARE(fetch(network, other.url(), access).body, "other");
        QCOMPARE(other.requests()[0].header("authorization"), "");
        QVERIFY(fetch(network, QUrl("ion:8"), access).kind == Failure::Kind::Unsupported);
        QCOMPARE(ion.api.requestCount(), 1);
    }

    void refreshesTheIonTokenOnceForAll()
    {
        IonMock ion;
        Network network(quickSettings());
        const auto access = accessTo(asset, ion.credentials());
        const QUrl root = fetch(network, asset, access).url;
        ++ion.generation;
        QCOMPARE(fetchBurst(network, root, access), 30);
        QCOMPARE(ion.api.requestCount(), 2);

        QVERIFY(fetch(network, ion.tiles.url("forbidden"), access).message.startsWith("HTTP 401"));
        QCOMPARE(ion.tiles.requestCount("/forbidden"), 2);
    }

    void cachesIonTilesByAccount()
    {
        IonMock ion;
        const QTemporaryDir folder;
        fetchOnce(folder.path(), asset, accessTo(asset, ion.credentials()));
        ++ion.generation;
        QCOMPARE(fetchOnce(folder.path(), asset, accessTo(asset, ion.credentials())).body, "tile");
        QCOMPARE(ion.tiles.requestCount(), 1);
        fetchOnce(folder.path(), asset, accessTo(asset, ion.credentials("user-two")));
        QCOMPARE(ion.tiles.requestCount(), 2);
        QCOMPARE(ion.api.requestCount(), 3);
        const QByteArray stored = allBytesIn(folder.path());
        QVERIFY(!stored.contains("short-lived") && !stored.contains("user-t"));
    }

    void explainsIonFailures()
    {
        IonMock ion;
        const auto open = [&](const QUrl& url) {
            return fetchOnce({}, url, accessTo(url, ion.credentials("hunter2")));
        };
        const Outcome refused = open(asset);
        QVERIFY(refused.kind == Failure::Kind::Refused);
        QVERIFY(refused.message.startsWith("HTTP 401") && refused.message.contains("Cesium ion"));
        QVERIFY(!refused.message.contains("hunter2"));
        QVERIFY(open(QUrl("ion:seven")).message.contains("its number"));
        ion.api.setHandler(always({200, R"({"type":"IMAGERY","externalType":"BING"})"}));
        QVERIFY(open(asset).kind == Failure::Kind::Unsupported);
        ion.api.setHandler(always({200, R"({"type":"3DTILES","url":"file:tileset.json"})"}));
        QVERIFY(open(asset).message.contains("no http or https address"));
        ion.api.setHandler(always({200, "<html>"}));
        QVERIFY(open(asset).message.contains("not JSON"));
    }

    void followsIonToGoogle()
    {
        GoogleMock google;
        const QUrl root = google.server.url("root.json?key=google-key");
        TestServer api(
            always({200, R"({"type":"3DTILES","externalType":"3DTILES","accessToken":"t","options":{"url":")" +
                             root.toEncoded() + R"("}})"}));
        const auto access = accessTo(asset, {.ionServer = api.url(), .googleHost = google.credentials().googleHost});
        Network network(quickSettings());
        QCOMPARE(fetch(network, asset, access).url, root);
        QVERIFY(!access->allowsScanning());
        QCOMPARE(access->credits(), QStringList{"Google Maps"});
        QCOMPARE(api.requests()[0].header("authorization"), "");
        QCOMPARE(google.server.requests()[0].header("authorization"), "");
        QCOMPARE(fetch(network, resolveUri(root, "a.glb?session=expired"), access).body, "tile");
    }

    void renewsTheGoogleSessionOnceForAll()
    {
        GoogleMock google;
        Network network(quickSettings());
        const QUrl source = google.server.url("root.json");
        const auto access = accessTo(source, google.credentials());
        const QUrl tile = resolveUri(fetch(network, source, access).url, "/a.glb?" + google.session());
        QCOMPARE(fetch(network, tile, access).body, "tile");
        ++google.generation;
        QCOMPARE(fetchBurst(network, tile, access), 30);
        QCOMPARE(google.server.requestCount("/root.json"), 2);

        google.server.clearRequests();
        QCOMPARE(fetch(network, tile, access).body, "tile");
        QVERIFY(fetch(network, resolveUri(tile, "missing.glb"), access).kind == Failure::Kind::Missing);
        QCOMPARE(google.server.requestCount(), 2);
    }

    void keepsTheGoogleKeyFromOthers()
    {
        GoogleMock google;
        TestServer other(always({200, "other"}));
        const auto access = accessTo(other.url(), google.credentials());
        QCOMPARE(fetchOnce({}, other.url(), access).body, "other");
        QCOMPARE(other.requests()[0].query(), "");
        QVERIFY(access->allowsScanning());
        QVERIFY(fetchOnce({}, google.server.url("root.json?key=own"), access).message.startsWith("HTTP 403"));
    }

    void limitsCachingForGoogle()
    {
        GoogleMock google;
        const QTemporaryDir folder;
        const auto get = [&](const QString& target) {
            return fetchOnce(folder.path(), google.server.url(target),
                             accessTo(google.server.url(), google.credentials()));
        };
        QCOMPARE(get("root.json").message, "");
        QCOMPARE(get("a.glb?" + google.session()).body, "tile");
        QCOMPARE(get("brief.glb?" + google.session()).body, "tile");
        const QByteArray stored = allBytesIn(folder.path());
        QVERIFY(!stored.contains("session") && !stored.contains("google-key"));
        google.server.stop();
        QCOMPARE(get("a.glb?session=later").body, "tile");
        QVERIFY(get("brief.glb?" + google.session()).kind == Failure::Kind::Unreachable);
    }

    void followsTheOpenStreetMapPolicy()
    {
        const QUrl tile("https://tile.openstreetmap.org/0/0/0.png");
        const Access access(tile, {});
        QVERIFY(!access.allowsScanning());
        QCOMPARE(access.credits(), QStringList{"© OpenStreetMap contributors"});
        QCOMPARE(toCacheEntry({tile}, {200}, Provider::OpenStreetMap, 0, 0)->expiresMs, 7 * 86'400'000);
        const HttpResponse stated{200, {{"Cache-Control", "max-age=60"}}};
        QCOMPARE(toCacheEntry({tile}, stated, Provider::OpenStreetMap, 0, 0)->expiresMs, 60'000);
    }

    void turnsAttributionsIntoPlainText()
    {
        QCOMPARE(htmlToPlainText(R"(<a href="x"><img alt="Cesium ion" src="y"></a>)"), "Cesium ion");
        QCOMPARE(htmlToPlainText("<span>A&nbsp;&amp;lt; <i>B</i><br>&#169;&#xA9;<script>c()</script></span>"),
                 "A &lt; B ©©");
    }
};

QTEST_GUILESS_MAIN(ServicesTest)
#include "ServicesTest.moc"
