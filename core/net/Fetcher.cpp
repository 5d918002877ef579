#include "core/net/Fetcher.h"

#include "core/base/Limits.h"
#include "core/net/DiskCache.h"
#include "core/net/Refusal.h"
#include "core/net/Truncation.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace tilescope {
namespace {

// A server that asks for a longer wait counts as down.
constexpr qint64 longestWaitMs = 60'000;

qint64 nowMs()
{
    return QDateTime::currentMSecsSinceEpoch();
}

QUrl withEscapedPlus(QUrl url)
{
    url.setPath(url.path(QUrl::FullyEncoded).replace('+', "%2B"), QUrl::TolerantMode);
    return url;
}

} // namespace

struct Fetcher::Job {
    QUrl url; ///< Of the present step in a chain of redirects.
    std::shared_ptr<Access> access;
    Network::Callback done; ///< Empty once finished or cancelled.
    DiskCache* cache = nullptr;
    Network::Ticket ticket = 0; ///< 0 for a renewal or a probe.

    QUrl inheritedUrl; ///< url with the parameters that redirects within its origin dropped.
    Access::Grant grant;
    QByteArray key;
    std::optional<CacheEntry> cached;
    Transport::Id exchange = 0;
    qint64 sentMs = 0;

    size_t redirects = 0;
    int retries = 0;
    std::optional<size_t> truncatedSize; ///< Of the last body that looked cut.
    bool replayed = false;
    bool escapesPlus = false;
    std::optional<Failure> firstRefusal; ///< To report when other spellings of the URL are refused too.
    bool isProbe = false;
    bool stale = false;
};

Fetcher::Fetcher(NetworkSettings settings, DiskCache* cache)
    : m_settings(std::move(settings)), m_cache(cache),
      // Naming an encoding turns off Qt's own decoding, which trusts wrong labels and refuses large tilesets.
      m_commonHeaders{{"User-Agent", userAgent()}, {"Accept-Encoding", "gzip"}}, m_transport(m_settings.timeoutMs)
{
}

void Fetcher::start(Network::Ticket ticket, const QUrl& url, std::shared_ptr<Access> access, Network::Callback done)
{
    const QUrl address = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    const auto job = std::make_shared<Job>(Job{address, std::move(access), std::move(done), m_cache, ticket, address});
    m_jobs[ticket] = job;
    if (url.scheme() == u"ion")
        openIonAsset(job);
    else
        lookUp(job);
}

void Fetcher::cancel(Network::Ticket ticket)
{
    if (const auto node = m_jobs.extract(ticket)) {
        node.mapped()->done = nullptr;
        m_transport.abort(node.mapped()->exchange);
    }
}

void Fetcher::openIonAsset(const JobPointer& job)
{
    // Otherwise any tileset could spend the user's token.
    if (job->url != job->access->m_source)
        return finish(job, Failure{Tr::tr("a tileset may not name a Cesium ion asset"), Failure::Kind::Unsupported});
    const Waiter open = [this, job](const Result<Done>& renewed) {
        if (!renewed)
            return finish(job, renewed.failure());
        job->url = job->inheritedUrl = job->access->ionAssetUrl();
        lookUp(job);
    };
    if (job->access->ionAssetUrl().isEmpty())
        renew(job->access, Access::Session::Ion, open);
    else
        open(Done{});
}

void Fetcher::lookUp(const JobPointer& job)
{
    if (!job->done)
        return;
    if (!isHttp(job->url))
        return finish(job, Failure{Tr::tr("it is not a valid http or https address")});
    job->grant = job->access->authorize(job->url);
    for (const auto& [name, value] : m_commonHeaders) {
        if (headerValue(job->grant.request.headers, name).isEmpty()) {
            job->grant.request.headers.append({name, value});
            job->grant.identity.headers.append({name, value});
        }
    }
    if (job->cache) {
        job->key = cacheKey(job->grant.identity);
        job->cached = job->cache->find(job->key);
        if (job->cached && !matchesVary(*job->cached, job->grant.identity))
            job->cached.reset();
    }
    if (job->cached) {
        const bool trusted =
            job->cached->storedMs > job->access->m_revalidateUpToMs || job->grant.provider == Provider::OpenStreetMap;
        if (trusted && isFresh(*job->cached, nowMs()))
            return use(job, HttpResponse(job->cached->response));
        const auto down = m_downOrigins.find(originOf(job->url));
        if (down != m_downOrigins.end() && !down->second.hasExpired() && serveStale(job))
            return;
    }
    if (const std::optional<Failure> verdict = job->access->hosts.verdictOn(job->url)) {
        if (!serveStale(job))
            finish(job, *verdict);
        return;
    }
    send(job);
}

void Fetcher::send(const JobPointer& job)
{
    HttpRequest request = job->grant.request;
    if (job->escapesPlus)
        request.url = withEscapedPlus(request.url);
    if (job->cached)
        request.headers += validators(*job->cached);
    // Makes the caches on the way check too.
    if (job->access->m_revalidateUpToMs > 0 && job->grant.provider != Provider::OpenStreetMap)
        setHeader(request.headers, "Cache-Control", "max-age=0");
    job->sentMs = nowMs();
    job->exchange = m_transport.send(std::move(request), [this, job](Result<HttpResponse> result) {
        if (result)
            return receive(job, std::move(*result));
        if (result.failure().kind != Failure::Kind::Unreachable)
            return finish(job, result.failure());
        const bool timedOut = nowMs() - job->sentMs >= m_settings.timeoutMs;
        if (timedOut && job->isProbe)
            job->retries = m_settings.retries;
        // One failure may be chance; a second, or a time-out, is a server that is down.
        if (job->retries >= std::min(1, m_settings.retries) || timedOut) {
            m_downOrigins[originOf(job->url)] = QDeadlineTimer(qint64(m_settings.firstRetryMs) * 16);
            if (serveStale(job))
                return;
        }
        retry(job, result.failure(), 0);
    });
}

void Fetcher::receive(const JobPointer& job, HttpResponse response)
{
    m_downOrigins.erase(originOf(job->url));
    if (isPassingError(response.status)) {
        const qint64 waitMs = retryAfterMs(response.headers, nowMs());
        if (job->retries > 0 && serveStale(job))
            return;
        return retry(job, failureOf(response, job->grant.request), waitMs);
    }
    job->access->hosts.noteAnswer(job->url);
    if (const std::optional<Failure> failure = response.status == 200 ? encodingFailureOf(response) : std::nullopt)
        return finish(job, *failure);
    const Wholeness wholeness = response.status == 200 ? wholenessOf(response) : Wholeness::Whole;
    if (wholeness == Wholeness::Unknown) {
        // The server must not confirm a copy that may be cut.
        setHeader(response.headers, "ETag", {});
        setHeader(response.headers, "Last-Modified", {});
    } else if (wholeness == Wholeness::Cut) {
        // The same size twice is the file as the server has it: its reader will say what is wrong with it.
        const size_t size = response.body.size();
        if (std::exchange(job->truncatedSize, size) == size)
            return use(job, response);
        return retry(job, toFailure(QNetworkReply::RemoteHostClosedError, {}), 0);
    }
    if (response.status == 304 && job->cached)
        response = confirmedResponse(*job->cached, response.headers);
    if (response.status >= 300 && !isRedirect(response.status))
        return handleRefusal(job, response);
    // Queued first, so that a request made by the callback finds it. The writing happens on another thread.
    updateCache(*job, response);
    use(job, response);
}

void Fetcher::updateCache(const Job& job, const HttpResponse& response)
{
    if (!job.cache)
        return;
    if (auto entry = toCacheEntry(job.grant.identity, response, job.grant.provider, job.sentMs, nowMs())) {
        job.cache->store(job.key, std::move(*entry), [grant = job.grant, body = response.body] {
            return revealsSecrets(grant.request, body, grant.provider);
        });
    } else if (job.cached) {
        job.cache->remove(job.key);
    }
}

void Fetcher::use(const JobPointer& job, const HttpResponse& response)
{
    if (!isRedirect(response.status)) {
        job->access->hosts.noteDelivered(job->url, response.body.size());
        return finish(job, Resource{response.body, job->inheritedUrl, job->stale});
    }
    const auto target = attempt([&] {
        limits::enforce(++job->redirects, limits::redirects, Tr::tr("the number of redirects"));
        return redirectTarget(job->url, headerValue(response.headers, "location"));
    });
    if (!target)
        return finish(job, target.failure());
    // The target is asked for exactly as given: it may be signed, or exist to remove a parameter. The file's children
    // still inherit what was dropped.
    job->url = *target;
    job->inheritedUrl = withInheritedQuery(*target, job->inheritedUrl);
    job->escapesPlus = false;
    job->firstRefusal.reset();
    lookUp(job);
}

void Fetcher::handleRefusal(const JobPointer& job, const HttpResponse& response)
{
    const int status = response.status;
    if (job->access->suggestsExpiry(job->grant, status) && !std::exchange(job->replayed, true)) {
        if (job->access->isOutdated(job->grant))
            return lookUp(job);
        return renew(job->access, job->grant.session, [this, job](const Result<Done>& renewed) {
            if (renewed)
                lookUp(job);
            else
                finish(job, renewed.failure());
        });
    }
    if (!job->firstRefusal)
        job->firstRefusal = failureOf(response, job->grant.request);
    if ((status == 400 || status == 401 || status == 403) && job->url != job->inheritedUrl) {
        job->url = job->inheritedUrl;
        return lookUp(job);
    }
    // Amazon S3 reads a plus in a path as a space.
    if ((status == 403 || status == 404) && job->url.path(QUrl::FullyEncoded).contains('+') &&
        !std::exchange(job->escapesPlus, true))
        return send(job);
    if (job->cached)
        job->cache->remove(job->key);
    finish(job, *job->firstRefusal);
}

void Fetcher::retry(const JobPointer& job, const Failure& failure, qint64 notBeforeMs)
{
    HostWatch& hosts = job->access->hosts;
    if (const std::optional<QUrl> witness = hosts.noteFailure(job->url))
        probe(job->access, *witness);
    if (job->retries >= m_settings.retries || notBeforeMs > longestWaitMs) {
        if (hosts.noteLastFailure(job->url, failure, job->isProbe))
            abandon(*job->access, job->url, failure);
        if (!serveStale(job))
            finish(job, failure);
        return;
    }
    const qint64 backOffMs = std::min(qint64(m_settings.firstRetryMs) << std::min(job->retries++, 20), longestWaitMs);
    // Spread out, so that requests that failed together do not return together.
    const qint64 waitMs = std::max(backOffMs, notBeforeMs) + QRandomGenerator::global()->bounded(backOffMs / 4 + 1);
    QTimer::singleShot(int(waitMs), Qt::PreciseTimer, &m_timerContext, [this, job] { lookUp(job); });
}

void Fetcher::probe(const std::shared_ptr<Access>& access, const QUrl& url)
{
    const auto done = [access, url](const Result<Resource>&) { access->hosts.endProbe(url); };
    const auto job = std::make_shared<Job>(Job{url, access, done, nullptr, 0, url});
    job->isProbe = true;
    lookUp(job);
}

void Fetcher::abandon(const Access& access, const QUrl& url, const Failure& failure)
{
    // A copy, since callbacks may start and cancel others.
    for (const auto& [ticket, job] : std::map(m_jobs)) {
        if (job->access.get() != &access || !isSameOrigin(job->url, url))
            continue;
        m_transport.abort(job->exchange);
        if (!serveStale(job))
            finish(job, failure);
    }
}

bool Fetcher::serveStale(const JobPointer& job)
{
    if (!job->cached || !mayServeStale(*job->cached, job->grant.provider) ||
        job->cached->storedMs <= job->access->m_revalidateUpToMs)
        return false;
    job->stale = true;
    use(job, HttpResponse(job->cached->response));
    return true;
}

void Fetcher::renew(const std::shared_ptr<Access>& access, Access::Session session, Waiter waiter)
{
    const auto request = attempt([&] { return access->renewalRequest(session); });
    if (!request)
        return waiter(request.failure());
    std::vector<Waiter>& waiters = m_renewals[{access.get(), session}];
    waiters.push_back(std::move(waiter));
    if (waiters.size() > 1)
        return;

    const auto done = [this, access, session](const Result<Resource>& reply) {
        Result<Done> renewed = attempt([&] { access->renew(session, *reply); });
        if (!reply) {
            const QString message = session == Access::Session::Ion ? Tr::tr("%1 when asking Cesium ion for the asset")
                                                                    : Tr::tr("%1 when asking Google for a new session");
            renewed = Failure{message.arg(reply.failure().message), reply.failure().kind};
        }
        const auto node = m_renewals.extract({access.get(), session});
        for (const Waiter& resume : node.mapped())
            resume(renewed);
    };
    // An Access of its own confines these credentials to their origin; no cache, as the reply is a secret.
    const auto renewalAccess = std::make_shared<Access>(request->url, Credentials{request->headers, {}, {}, {}, {}});
    const QUrl url = request->url.adjusted(QUrl::RemoveUserInfo);
    lookUp(std::make_shared<Job>(Job{url, renewalAccess, done, nullptr, 0, url}));
}

void Fetcher::finish(const JobPointer& job, Result<Resource> result)
{
    m_jobs.erase(job->ticket);
    if (const Network::Callback done = std::exchange(job->done, nullptr))
        done(std::move(result));
}

} // namespace tilescope
