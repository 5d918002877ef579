#include "core/project/Keychain.h"
#include "core/project/ProjectFile.h"
#include "tests/core/NetworkFixture.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QStandardPaths>
#include <QTest>

using namespace tilescope;

/// On a session bus of its own, so that it never meets the user's keychain.
class KeychainTest : public QObject {
    Q_OBJECT

    scenes::Folder m_home;
    std::optional<Shell> m_bus;

    /// The keychain's complaint, if any.
    QString save(const std::optional<QString>& ionToken, const std::optional<QString>& googleKey)
    {
        std::optional<QString> error;
        QObject context;
        saveKeys(&context, ionToken, googleKey,
                 [&](const Result<bool>& kept) { error = kept ? QString() : kept.failure().message; });
        return QTest::qWaitFor([&] { return error.has_value(); }, 60'000) ? *error : QString("no answer");
    }
    QStringList saved()
    {
        QStringList keys;
        QObject context;
        readSavedKeys(&context,
                      [&](const QString& ionToken, const QString& googleKey) { keys = {ionToken, googleKey}; });
        return QTest::qWaitFor([&] { return !keys.isEmpty(); }, 60'000) ? keys : QStringList();
    }
    bool isOnDisk(const QString& secret) const
    {
        return runShell(m_home.path(), "grep -rqF " + secret + " .").status != 1;
    }

private slots:
    void initTestCase()
    {
        const QByteArray address = "unix:path=" + m_home.filePath("bus").toUtf8();
        m_home.write("bus.conf", "<busconfig><listen>" + address + R"(</listen><policy context="default">
            <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
        m_bus.emplace(m_home.path(), "exec dbus-daemon --config-file=bus.conf --print-address");
        QTRY_VERIFY(!m_bus->output().isEmpty());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        qputenv("HOME", m_home.path().toUtf8());
        qputenv("XDG_DATA_HOME", m_home.filePath("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", m_home.filePath(".config").toUtf8());
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
    }

    void withoutAKeychainNothingIsStored()
    {
        const QString error = save("ion-secret", "google-secret");
        QVERIFY2(!error.isEmpty() && error != "no answer", qPrintable(error));
        QCOMPARE(saved(), QStringList({"", ""}));
        QVERIFY(!isOnDisk("ion-secret"));
    }

    void savedKeysReachTheNextStart()
    {
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty())
            QSKIP("This needs the gnome-keyring package, which ./dev leaves out because it enables services.");
        m_home.write("password", "open");
        const Shell keyring(m_home.path(), "exec gnome-keyring-daemon --foreground --unlock -c secrets <password");
        QTRY_COMPARE_WITH_TIMEOUT(save("ion-secret", "google-secret"), "", 30'000);
        QCOMPARE(saved(), QStringList({"ion-secret", "google-secret"}));

        const TestServer ion(networkfixture::always({404}));
        m_home.write(".config/Tilescope/Tilescope.conf", "[keychain]\nused=true\n");
        const Shell window(m_home.path(), QString("DISPLAY=%1 CESIUM_ION_SERVER=%2 exec tilescope ion:7")
                                              .arg(qEnvironmentVariable("DISPLAY"), ion.url().toString()));
        QTRY_VERIFY_WITH_TIMEOUT(ion.requestCount() > 0, 60'000);
        QCOMPARE(ion.requests().front().header("Authorization"), "Bearer ion-secret");
        QVERIFY(!isOnDisk("ion-secret") && !isOnDisk("google-secret"));

        QCOMPARE(save(std::nullopt, "other-secret"), "");
        QCOMPARE(saved(), QStringList({"ion-secret", "other-secret"}));
        QCOMPARE(save("", ""), "");
        QCOMPARE(saved(), QStringList({"", ""}));
        // This is how a keychain answers that stays locked.
        QVERIFY(save(std::nullopt, "other-secret").contains("cannot be read"));

        const TestServer server(networkfixture::always({404}));
        Project project = scenes::projectOf(server.url("/tileset.json?sig=url-secret"));
        project.layers[0].headers = {{"X-Key", "header-secret"}};
        QVERIFY(writeProjectFile(m_home.filePath("p.tilescope"), {project}));
        QVERIFY(runShell(m_home.path(), "tilescope info p.tilescope").err.contains("saved without sig= X-Key:"));
        QVERIFY(keepSecrets(project));
        runShell(m_home.path(), "tilescope info p.tilescope");
        QCOMPARE(server.requests().back().query(), "sig=url-secret");
        QCOMPARE(server.requests().back().header("X-Key"), "header-secret");
        QVERIFY(!isOnDisk("url-secret") && !isOnDisk("header-secret"));
    }
};

QTEST_GUILESS_MAIN(KeychainTest)
#include "KeychainTest.moc"
