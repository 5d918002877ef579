#pragma once

#include "core/net/Network.h"

#include <deque>
#include <map>
#include <mutex>

namespace tilescope {

/// The loader's downloads. A file that tiles link to, such as a shared texture, is fetched once for all of them.
/// Its mutex must be held in every call, and wherever a Download is read or dropped.
class Downloads {
public:
    /// Aborted when the last job that waits for it goes.
    struct Download {
        Network& network;
        std::shared_ptr<Access> access;
        Network::Ticket ticket = 0;
        std::optional<Result<Resource>> result;

        Download(Network& owner, std::shared_ptr<Access> right) : network(owner), access(std::move(right)) {}
        ~Download();
        size_t bytes() const { return result && *result ? (*result)->bytes.size() : 0; }
    };

    /// onArrival runs on the network thread, with the mutex held.
    Downloads(Network& network, std::function<void()> onArrival);

    std::mutex& mutex() const { return m_guard->mutex; }
    std::shared_ptr<Download> start(const QUrl& url, const std::shared_ptr<Access>& access, bool isLinked);
    /// Nothing arrives after this.
    void close() { m_guard->owner = nullptr; }

private:
    /// Shared with the network's callbacks, which can outlast this object by a moment.
    struct Guard {
        std::mutex mutex;
        Downloads* owner = nullptr;
    };
    void keep(const std::shared_ptr<Download>& linked);

    Network& m_network;
    const std::function<void()> m_onArrival;
    const std::shared_ptr<Guard> m_guard = std::make_shared<Guard>();
    /// By access too, so that no source gets what another's credentials fetched, and a reload gets nothing old.
    std::map<std::pair<const Access*, QUrl>, std::weak_ptr<Download>> m_linked;
    std::deque<std::shared_ptr<Download>> m_recent; ///< Kept for the next tile that names them.
    size_t m_recentBytes = 0;
};

} // namespace tilescope
