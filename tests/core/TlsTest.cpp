#include "tests/core/NetworkFixture.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace tilescope;
using namespace tilescope::networkfixture;

namespace {

constexpr int fileCount = 150;

/// From two bytes to several times HTTP/2's first flow-control window.
QByteArray numberedBody(int number)
{
    return QByteArray::number(number).append(' ').repeated(1 + number * number * 3);
}

/// Another implementation than Qt's, serving a folder on 127.0.0.1.
class TlsServer {
public:
    /// %1 in the command is the port.
    TlsServer(const QString& folder, const QString& command) : m_folder(folder)
    {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        m_port = probe.serverPort();
        probe.close();
        m_command = command.arg(m_port);
        restart();
    }

    /// Cuts every connection without notice.
    void restart()
    {
        m_shell.emplace(m_folder, "PATH=$PATH:/usr/sbin exec " + m_command);
        const auto listens = [this] {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, m_port);
            return socket.waitForConnected();
        };
        if (!QTest::qWaitFor(listens, 30'000))
            qFatal("\"%s\" did not start", qPrintable(m_command));
    }
    QUrl url(int number) const { return QUrl(QString("https://127.0.0.1:%1/%2").arg(m_port).arg(number)); }
    QByteArray log() const { return m_shell->output(); }

private:
    QString m_folder;
    QString m_command;
    quint16 m_port = 0;
    std::optional<Shell> m_shell;
};

/// nghttpd speaks nothing but HTTP/2.
QString http2Command(const QString& certificate, const QString& options = {})
{
    return "nghttpd --address=127.0.0.1 " + options + " %1 key.pem " + certificate;
}

std::vector<std::future<Outcome>> beginAll(Network& network, const TlsServer& server)
{
    std::vector<std::future<Outcome>> outcomes;
    outcomes.reserve(fileCount);
    for (int number = 0; number < fileCount; ++number)
        outcomes.push_back(beginFetch(network, server.url(number)));
    return outcomes;
}

/// Empty when every file came whole.
QString firstFault(std::vector<std::future<Outcome>> outcomes)
{
    for (int number = 0; number < fileCount; ++number) {
        if (const Outcome outcome = outcomes[size_t(number)].get(); outcome.body != numberedBody(number))
            return QString("file %1 has %2 bytes. %3").arg(number).arg(outcome.body.size()).arg(outcome.message);
    }
    return {};
}

} // namespace

class TlsTest : public QObject {
    Q_OBJECT

    scenes::Folder m_folder;

private slots:
    void initTestCase()
    {
        for (int number = 0; number < fileCount; ++number)
            m_folder.write(QString::number(number), numberedBody(number));
        COMPARE_STATUS(runShell(m_folder.path(), R"(set -e
            for name in key authority-key; do
                openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:prime256v1 -out $name.pem
            done
            openssl req -x509 -key authority-key.pem -subj /CN=Authority -out authority.pem
            issue() {
                openssl req -new -key key.pem -subj /CN=Server -addext subjectAltName=$2 |
                    openssl x509 -req -copy_extensions copy -days $3 -CA authority.pem -CAkey authority-key.pem -out $1
            }
            issue good.pem IP:127.0.0.1 2
            issue misnamed.pem DNS:tiles.invalid 2
            issue expired.pem IP:127.0.0.1 -1
            openssl req -x509 -key key.pem -subj /CN=Server -addext subjectAltName=IP:127.0.0.1 -out unsigned.pem)"),
                       0);
        qputenv("SSL_CERT_FILE", m_folder.filePath("authority.pem").toUtf8());
    }

    void refusesBadCertificatesBeforeSendingSecrets_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("misnamed.pem") << "host name";
        QTest::newRow("expired.pem") << "expired";
        QTest::newRow("unsigned.pem") << "self-signed";
    }
    void refusesBadCertificatesBeforeSendingSecrets()
    {
        QFETCH(const QString, cause);
        const TlsServer server(m_folder.path(), http2Command(QTest::currentDataTag(), "--verbose"));
        const Outcome outcome = fetchOnce({}, server.url(1), accessTo(server.url(1), {{{"X-Key", "hush"}}}));
        QVERIFY(outcome.kind == Failure::Kind::Refused);
        QVERIFY2(outcome.message.contains("certificate is not trusted") && outcome.message.contains(cause),
                 qPrintable(outcome.message));
        QVERIFY(!server.log().contains("hush"));
    }

    void sendsHeadersToATrustedServer()
    {
        const TlsServer server(m_folder.path(), http2Command("good.pem", "--verbose"));
        QCOMPARE(fetchOnce({}, server.url(1), accessTo(server.url(1), {{{"X-Key", "hush"}}})).body, numberedBody(1));
        QTRY_VERIFY(server.log().contains("x-key: hush"));
    }

    void loadsABurst_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("HTTP/2") << http2Command("good.pem");
        QTest::newRow("HTTP/2 with few streams") << http2Command("good.pem", "--max-concurrent-streams=3");
        QTest::newRow("HTTP/2 without lengths") << http2Command("good.pem", "--no-content-length");
        QTest::newRow("HTTP/1.1") << R"(python3 -c 'import http.server as h, ssl
tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
tls.load_cert_chain("good.pem", "key.pem")
h.SimpleHTTPRequestHandler.protocol_version = "HTTP/1.1"
h.ThreadingHTTPServer.request_queue_size = 128
server = h.ThreadingHTTPServer(("127.0.0.1", %1), h.SimpleHTTPRequestHandler)
server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
server.serve_forever()')";
    }
    void loadsABurst()
    {
        QFETCH(const QString, command);
        const TlsServer server(m_folder.path(), command);
        Network network(quickSettings());
        QCOMPARE(firstFault(beginAll(network, server)), "");
        QVERIFY(fetch(network, server.url(fileCount)).message.contains("404"));
    }

    void outlivesACutHttp2Connection()
    {
        TlsServer server(m_folder.path(), http2Command("good.pem", "--max-concurrent-streams=3"));
        Network network({.firstRetryMs = 20, .retries = 10});
        std::vector<std::future<Outcome>> outcomes = beginAll(network, server);
        outcomes[5].wait();
        server.restart();
        QCOMPARE(firstFault(std::move(outcomes)), "");
        // And one that was idle.
        server.restart();
        QCOMPARE(firstFault(beginAll(network, server)), "");
    }
};

QTEST_GUILESS_MAIN(TlsTest)
#include "TlsTest.moc"
