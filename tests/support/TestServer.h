#pragma once

#include "core/net/Http.h"
#include "core/net/TaskThread.h"

class QTcpServer;
class QTcpSocket;

namespace tilescope {

/// An HTTP/1.1 server on 127.0.0.1 with a thread of its own, so that a test may block while it answers.
class TestServer {
public:
    struct Request {
        QByteArray target; ///< Path and query as they were sent.
        Headers headers;

        QByteArray header(QByteArrayView name) const { return headerValue(headers, name); }
        /// Decoded.
        QString path() const { return QUrl::fromPercentEncoding(target.split('?').first()); }
        QByteArray query() const { return target.contains('?') ? target.mid(target.indexOf('?') + 1) : QByteArray(); }
    };

    struct Response {
        int status = 200;
        QByteArray body;
        Headers headers; ///< Content-Length is added unless it or Transfer-Encoding is here.
        int delayMs = 0;
        bool held = false;          ///< Not sent until release().
        qsizetype cutAfter = -1;    ///< Closes the connection after this many bytes of the body.
        bool hasEarlyHints = false; ///< A 103 goes out at once, before any delay.
    };

    /// Runs on the server's thread, for one request at a time.
    using Handler = std::function<Response(const Request&)>;

    explicit TestServer(Handler handler);
    explicit TestServer(const QString& folder) : TestServer(folderHandler(folder)) {}
    ~TestServer();

    /// Serves files with an ETag and these headers, and answers If-None-Match.
    static Handler folderHandler(const QString& folder, const Headers& headers = {});

    quint16 port() const { return m_port; }
    QUrl url(const QString& target = "/") const;

    std::vector<Request> requests() const;
    int requestCount() const;
    int requestCount(const QString& path) const;
    void clearRequests();
    int openConnections() const;

    void setHandler(Handler handler);
    /// Sends the responses held so far.
    void release();
    /// Cuts every connection and refuses new ones, until start() listens on the same port again.
    void stop();
    void start();

private:
    void runAndWait(const std::function<void()>& task);
    void accept(QTcpSocket* socket);
    void answer(QTcpSocket* socket, const Request& request);

    quint16 m_port = 0;
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests;
    int m_openConnections = 0;

    // Only on the server's thread.
    Handler m_handler;
    std::unique_ptr<QTcpServer> m_server;
    std::vector<std::function<void()>> m_held;

    TaskThread m_thread{QStringLiteral("test server")};
};

} // namespace tilescope
