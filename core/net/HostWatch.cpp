#include "core/net/HostWatch.h"

#include "core/io/Url.h"

namespace tilescope {
namespace {

/// More than one file's own retries.
constexpr int triesBeforeProbe = 8;
/// For a server that has never delivered a file, so that there is none to probe it with.
constexpr int filesBeforeVerdict = 32;
constexpr size_t largestWitness = 1 << 20;

} // namespace

void HostWatch::noteAnswer(const QUrl& url)
{
    const std::lock_guard lock(m_mutex);
    Host& host = m_hosts[originOf(url)];
    host.failedTries = host.failedFiles = 0;
    host.answeredWhileProbed = true;
}

void HostWatch::noteDelivered(const QUrl& url, size_t bytes)
{
    const std::lock_guard lock(m_mutex);
    if (QUrl& witness = m_hosts[originOf(url)].witness; witness.isEmpty() || bytes <= largestWitness)
        witness = url;
}

std::optional<QUrl> HostWatch::noteFailure(const QUrl& url)
{
    const std::lock_guard lock(m_mutex);
    Host& host = m_hosts[originOf(url)];
    if (++host.failedTries < triesBeforeProbe || host.isProbed || host.verdict || host.witness.isEmpty())
        return std::nullopt;
    host.isProbed = true;
    host.answeredWhileProbed = false;
    return host.witness;
}

bool HostWatch::noteLastFailure(const QUrl& url, const Failure& failure, bool isProbe)
{
    const std::lock_guard lock(m_mutex);
    Host& host = m_hosts[originOf(url)];
    const bool isDead =
        isProbe ? !host.answeredWhileProbed : host.witness.isEmpty() && ++host.failedFiles >= filesBeforeVerdict;
    if (isDead)
        host.verdict = failure;
    return isDead;
}

void HostWatch::endProbe(const QUrl& url)
{
    const std::lock_guard lock(m_mutex);
    m_hosts[originOf(url)].isProbed = false;
}

std::optional<Failure> HostWatch::verdictOn(const QUrl& url) const
{
    const std::lock_guard lock(m_mutex);
    const auto host = m_hosts.find(originOf(url));
    return host == m_hosts.end() ? std::nullopt : host->second.verdict;
}

void HostWatch::trustAgain()
{
    const std::lock_guard lock(m_mutex);
    for (auto& [origin, host] : m_hosts) {
        host.verdict.reset();
        host.failedTries = host.failedFiles = 0;
    }
}

} // namespace tilescope
