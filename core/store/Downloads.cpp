#include "core/store/Downloads.h"

#include "core/base/Limits.h"

namespace tilescope {
namespace {

constexpr size_t mostRecentBytes = 16 * limits::mebibyte;
/// Counted for each download besides its bytes, so that many tiny ones are limited too.
constexpr size_t bytesPerDownload = 4096;
/// Expired entries may gather up to this many before they are swept.
constexpr size_t sweepSlack = 512;

} // namespace

Downloads::Download::~Download()
{
    if (!result)
        network.cancel(ticket);
}

Downloads::Downloads(Network& network, std::function<void()> onArrival)
    : m_network(network), m_onArrival(std::move(onArrival))
{
    m_guard->owner = this;
}

std::shared_ptr<Downloads::Download> Downloads::start(const QUrl& url, const std::shared_ptr<Access>& access,
                                                      bool isLinked)
{
    const std::pair key(static_cast<const Access*>(access.get()), url);
    if (const auto known = m_linked.find(key); isLinked && known != m_linked.end()) {
        // One that failed is tried again.
        if (auto shared = known->second.lock(); shared && (!shared->result || *shared->result))
            return shared;
    }
    auto started = std::make_shared<Download>(m_network, access);
    started->ticket =
        m_network.get(url, access, [guard = m_guard, weak = std::weak_ptr(started), isLinked](Result<Resource> result) {
            const std::lock_guard lock(guard->mutex);
            const std::shared_ptr<Download> arrived = weak.lock();
            if (!arrived || !guard->owner)
                return;
            arrived->result = std::move(result);
            if (isLinked)
                guard->owner->keep(arrived);
            guard->owner->m_onArrival();
        });
    if (isLinked)
        m_linked[key] = started;
    return started;
}

void Downloads::keep(const std::shared_ptr<Download>& linked)
{
    m_recent.push_back(linked);
    m_recentBytes += linked->bytes() + bytesPerDownload;
    while (m_recentBytes > mostRecentBytes && m_recent.size() > 1) {
        m_recentBytes -= m_recent.front()->bytes() + bytesPerDownload;
        m_recent.pop_front();
    }
    if (m_linked.size() > 2 * m_recent.size() + sweepSlack)
        std::erase_if(m_linked, [](const auto& entry) { return entry.second.expired(); });
}

} // namespace tilescope
