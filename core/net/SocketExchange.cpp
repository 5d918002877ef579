#include "core/net/SocketExchange.h"

#include "core/base/Limits.h"
#include "core/net/QtHttp.h"

#include <QSslSocket>

namespace tilescope {
namespace {

constexpr qsizetype longestHead = 256 << 10;

[[noreturn]] void failWith(QNetworkReply::NetworkError error)
{
    const Failure failure = toFailure(error, {});
    fail(failure.message, failure.kind);
}

QByteArray requestText(const HttpRequest& request)
{
    const QUrl& url = request.url;
    const QByteArray target = url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    Headers headers = request.headers;
    if (headerValue(headers, "host").isEmpty())
        headers.prepend({"Host", url.authority(QUrl::FullyEncoded).toLatin1()});
    setHeader(headers, "Connection", "close");
    QByteArray text = "GET " + (target.startsWith('/') ? target : '/' + target) + " HTTP/1.1\r\n";
    for (const auto& [name, value] : headers)
        text += name + ": " + value + "\r\n";
    return text + "\r\n";
}

/// Takes a response as its bytes arrive. Everything throws a Failure.
class ResponseReader {
public:
    /// Gives the response once it is whole.
    std::optional<HttpResponse> add(const QByteArray& bytes, bool isClosed)
    {
        m_unread += bytes;
        limits::enforce(size_t(m_unread.size() + m_body.size()), limits::fileBytes, Tr::tr("the file's size in bytes"));
        while (m_response.status < 200 && readHead())
            continue;
        if (m_response.status >= 200 && readBody(isClosed)) {
            m_response.body = std::move(m_body);
            return m_response;
        }
        if (isClosed)
            failWith(QNetworkReply::RemoteHostClosedError);
        return std::nullopt;
    }

private:
    bool readHead()
    {
        const qsizetype end = m_unread.indexOf("\r\n\r\n");
        if (end < 0 && m_unread.size() < longestHead)
            return false;
        const QByteArrayList lines = m_unread.left(end).split('\n');
        m_response = {lines.first().split(' ').value(1).toInt()};
        if (end < 0 || !m_unread.startsWith("HTTP/1.") || m_response.status < 100)
            failWith(QNetworkReply::ProtocolFailure);
        for (const QByteArray& line : lines.mid(1)) {
            const qsizetype colon = line.indexOf(':');
            const QByteArray name = line.left(colon).trimmed();
            const QByteArray earlier = headerValue(m_response.headers, name);
            setHeader(m_response.headers, name,
                      (earlier.isEmpty() ? earlier : earlier + ", ") + line.mid(colon + 1).trimmed());
        }
        m_unread.remove(0, end + 4);
        return true;
    }

    /// Returns whether it is whole.
    bool readBody(bool isClosed)
    {
        if (m_response.status == 204 || m_response.status == 304)
            return true;
        if (headerValue(m_response.headers, "transfer-encoding").toLower().contains("chunked"))
            return readChunks();
        m_body += std::exchange(m_unread, {});
        bool isStated = false;
        const qint64 length = headerValue(m_response.headers, "content-length").toLongLong(&isStated);
        if (isStated && m_body.size() > length)
            m_body.truncate(length);
        return isStated ? m_body.size() == length : isClosed;
    }

    bool readChunks()
    {
        for (qsizetype end = m_unread.indexOf("\r\n"); end >= 0; end = m_unread.indexOf("\r\n")) {
            bool isNumber = false;
            const qsizetype size = m_unread.left(end).split(';').first().trimmed().toUInt(&isNumber, 16);
            if (!isNumber)
                failWith(QNetworkReply::ProtocolFailure);
            if (size == 0)
                return true;
            if (m_unread.size() < end + size + 4)
                return false;
            m_body += m_unread.mid(end + 2, size);
            m_unread.remove(0, end + size + 4);
        }
        return false;
    }

    QByteArray m_unread;
    QByteArray m_body;
    HttpResponse m_response;
};

} // namespace

void SocketExchange::start(const QObject* listener) const
{
    auto* socket = new QSslSocket;
    QObject::connect(listener, &QObject::destroyed, socket, &QObject::deleteLater);

    const auto read = [socket, reader = std::make_shared<ResponseReader>(), self = *this](bool isClosed) {
        self.onBytes();
        const auto response = attempt([&] { return reader->add(socket->readAll(), isClosed); });
        if (!response || *response)
            self.onDone(response ? Result(**response) : response.failure());
    };
    const auto end = [socket, read, done = onDone](QAbstractSocket::SocketError error) {
        if (error == QAbstractSocket::RemoteHostClosedError)
            return read(true);
        const QList<QSslError> distrust = socket->sslHandshakeErrors();
        const bool isRefused = error == QAbstractSocket::ConnectionRefusedError;
        done(toFailure(isRefused ? QNetworkReply::ConnectionRefusedError : QNetworkReply::UnknownNetworkError,
                       distrust.isEmpty() ? QString() : distrust.first().errorString()));
    };
    QObject::connect(socket, &QIODevice::readyRead, listener, [read] { read(false); }, Qt::QueuedConnection);
    QObject::connect(socket, &QAbstractSocket::errorOccurred, listener, end, Qt::QueuedConnection);

    socket->setProxy(proxy);
    if (tls) {
        socket->setSslConfiguration(*tls);
        socket->connectToHostEncrypted(request.url.host(), quint16(request.url.port(443)));
    } else {
        socket->connectToHost(request.url.host(), quint16(request.url.port(80)));
    }
    socket->write(requestText(request));
}

} // namespace tilescope
