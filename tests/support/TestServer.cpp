#include "tests/support/TestServer.h"

#include <QCryptographicHash>
#include <QDir>
#include <QNetworkProxy>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <future>

namespace tilescope {
namespace {

TestServer::Request parseRequest(const QByteArray& head)
{
    const QByteArrayList lines = head.split('\n');
    TestServer::Request request{lines.first().split(' ').value(1)};
    for (const QByteArray& line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        request.headers.append({line.left(colon), line.mid(colon + 1).trimmed()});
    }
    return request;
}

void writeResponse(QTcpSocket& socket, const TestServer::Response& response)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + " Status\r\n";
    for (const auto& [name, value] : response.headers)
        head += name + ": " + value + "\r\n";
    if (headerValue(response.headers, "content-length").isEmpty() &&
        headerValue(response.headers, "transfer-encoding").isEmpty())
        head += "Content-Length: " + QByteArray::number(response.body.size()) + "\r\n";
    socket.write(head + "\r\n");
    socket.write(response.cutAfter < 0 ? response.body : response.body.left(response.cutAfter));
    if (response.cutAfter >= 0)
        socket.disconnectFromHost();
}

} // namespace

TestServer::TestServer(Handler handler) : m_handler(std::move(handler))
{
    start();
}

TestServer::~TestServer()
{
    m_thread.finish([this] { m_server.reset(); });
}

TestServer::Handler TestServer::folderHandler(const QString& folder, const Headers& headers)
{
    return [folder, headers](const Request& request) -> Response {
        QFile file(folder + request.path());
        if (request.path().split('/').contains("..") || !file.open(QIODevice::ReadOnly))
            return {404};
        Response response{200, file.readAll(), headers};
        const QByteArray tag = '"' + QCryptographicHash::hash(response.body, QCryptographicHash::Md5).toHex() + '"';
        response.headers.append({"ETag", tag});
        return request.header("if-none-match") == tag ? Response{304, {}, response.headers} : response;
    };
}

QUrl TestServer::url(const QString& target) const
{
    return {"http://127.0.0.1:" + QString::number(m_port) + (target.startsWith('/') ? "" : "/") + target};
}

std::vector<TestServer::Request> TestServer::requests() const
{
    const std::lock_guard lock(m_mutex);
    return m_requests;
}

int TestServer::requestCount() const
{
    return int(requests().size());
}

int TestServer::requestCount(const QString& path) const
{
    const std::vector<Request> all = requests();
    return int(std::count_if(all.begin(), all.end(), [&](const Request& request) { return request.path() == path; }));
}

void TestServer::clearRequests()
{
    const std::lock_guard lock(m_mutex);
    m_requests.clear();
}

int TestServer::openConnections() const
{
    const std::lock_guard lock(m_mutex);
    return m_openConnections;
}

void TestServer::setHandler(Handler handler)
{
    runAndWait([&] { m_handler = std::move(handler); });
}

void TestServer::release()
{
    runAndWait([this] {
        for (const auto& send : std::exchange(m_held, {}))
            send();
    });
}

void TestServer::stop()
{
    runAndWait([this] { m_server.reset(); });
}

void TestServer::start()
{
    runAndWait([this] {
        m_server = std::make_unique<QTcpServer>();
        m_server->setProxy(QNetworkProxy::NoProxy);
        m_server->setListenBacklogSize(256);
        if (!m_server->listen(QHostAddress::LocalHost, m_port))
            qFatal("The test server cannot listen: %s", qPrintable(m_server->errorString()));
        if (m_port == 0)
            m_port = m_server->serverPort();
        QObject::connect(m_server.get(), &QTcpServer::newConnection, [this] {
            while (QTcpSocket* socket = m_server->nextPendingConnection())
                accept(socket);
        });
    });
}

void TestServer::runAndWait(const std::function<void()>& task)
{
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    m_thread.post([&task, done] {
        task();
        done->set_value();
    });
    finished.wait();
}

void TestServer::accept(QTcpSocket* socket)
{
    const auto count = [this](int change) {
        const std::lock_guard lock(m_mutex);
        m_openConnections += change;
    };
    count(1);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    QObject::connect(socket, &QObject::destroyed, [count] { count(-1); });
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, pending = QByteArray()]() mutable {
        pending += socket->readAll();
        for (qsizetype end = pending.indexOf("\r\n\r\n"); end >= 0; end = pending.indexOf("\r\n\r\n")) {
            answer(socket, parseRequest(pending.left(end)));
            pending.remove(0, end + 4);
        }
    });
}

void TestServer::answer(QTcpSocket* socket, const Request& request)
{
    {
        const std::lock_guard lock(m_mutex);
        m_requests.push_back(request);
    }
    const Response response = m_handler(request);
    if (response.hasEarlyHints)
        socket->write("HTTP/1.1 103 Early Hints\r\nLink: </a>; rel=preload\r\n\r\n");
    const auto send = [socket = QPointer(socket), response] {
        if (socket && socket->state() == QAbstractSocket::ConnectedState)
            writeResponse(*socket, response);
    };
    if (response.held)
        m_held.emplace_back(send);
    else if (response.delayMs > 0)
        QTimer::singleShot(response.delayMs, Qt::PreciseTimer, socket, send);
    else
        send();
}

} // namespace tilescope
