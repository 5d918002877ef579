#pragma once

#include "core/net/Access.h"
#include "core/net/Network.h"
#include "tests/support/TestServer.h"

#include <QDirIterator>

#include <future>

// What the tests of the network layer share.
namespace tilescope::networkfixture {

using Request = TestServer::Request;
using Response = TestServer::Response;

/// A Result in a form that QCOMPARE can print.
struct Outcome {
    QByteArray body;
    QUrl url;
    bool stale = false;
    QString message;
    std::optional<Failure::Kind> kind;
};

inline NetworkSettings quickSettings(const QString& cacheFolder = {})
{
    return {.cacheFolder = cacheFolder, .timeoutMs = 10'000, .firstRetryMs = 1};
}

inline std::shared_ptr<Access> accessTo(const QUrl& source, Credentials credentials = {}, bool revalidate = false)
{
    return std::make_shared<Access>(source, std::move(credentials), revalidate);
}

/// Without an Access, the URL is its own source.
inline std::future<Outcome> beginFetch(Network& network, const QUrl& url, const std::shared_ptr<Access>& access = {})
{
    const auto promise = std::make_shared<std::promise<Outcome>>();
    std::future<Outcome> future = promise->get_future();
    network.get(url, access ? access : accessTo(url), [promise](const Result<Resource>& result) {
        promise->set_value(result ? Outcome{result->bytes.toByteArray(), result->url, result->stale}
                                  : Outcome{{}, {}, false, result.failure().message, result.failure().kind});
    });
    return future;
}

inline Outcome fetch(Network& network, const QUrl& url, const std::shared_ptr<Access>& access = {})
{
    return beginFetch(network, url, access).get();
}

/// As one run of the program: the cache is on disk when this returns.
inline Outcome fetchOnce(const QString& cacheFolder, const QUrl& url, const std::shared_ptr<Access>& access = {})
{
    Network network(quickSettings(cacheFolder));
    return fetch(network, url, access);
}

inline TestServer::Handler always(const Response& response)
{
    return [response](const Request&) { return response; };
}

inline Response redirectTo(const QUrl& target, int status = 302)
{
    return {status, {}, {{"Location", target.toEncoded()}}};
}

inline Response lasting(const QByteArray& body)
{
    return {200, body, {{"Cache-Control", "max-age=600"}}};
}

inline QByteArray allBytesIn(const QString& folder)
{
    QByteArray bytes;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        QFile file(files.next());
        if (file.open(QIODevice::ReadOnly))
            bytes += file.readAll();
    }
    return bytes;
}

} // namespace tilescope::networkfixture
