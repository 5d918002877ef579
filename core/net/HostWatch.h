#pragma once

#include "core/base/Result.h"

#include <QUrl>

#include <map>
#include <mutex>

namespace tilescope {

/// Tells a server that has died from one that fails for some files, so that thousands of files are not each retried.
/// After a few failures in a row, a file that the server has delivered before is asked for again. If that fails too,
/// the server is given up. Safe on any thread.
class HostWatch {
public:
    /// Any answer but a passing error.
    void noteAnswer(const QUrl& url);
    /// From the server or the cache.
    void noteDelivered(const QUrl& url, size_t bytes);
    /// Of one try. Gives the file to probe the server with, when that is due.
    std::optional<QUrl> noteFailure(const QUrl& url);
    /// Of a file's last try, or a probe's. Returns whether the server is given up for it.
    bool noteLastFailure(const QUrl& url, const Failure& failure, bool isProbe);
    void endProbe(const QUrl& url);

    /// Why the server is given up, if it is.
    std::optional<Failure> verdictOn(const QUrl& url) const;
    void trustAgain();

private:
    struct Host {
        QUrl witness;
        int failedTries = 0; ///< These two count since its last answer.
        int failedFiles = 0;
        bool isProbed = false;
        bool answeredWhileProbed = false;
        std::optional<Failure> verdict;
    };

    mutable std::mutex m_mutex;
    std::map<QString, Host> m_hosts; ///< By origin.
};

} // namespace tilescope
