#pragma once

#include "core/net/CacheDatabase.h"
#include "core/net/TaskThread.h"

#include <atomic>
#include <deque>

namespace tilescope {

/// Responses on disk, least recently used out first. Changes are written on a thread of its own and are visible to
/// find at once. No method fails: a cache that cannot be read or written is an empty one.
class DiskCache {
public:
    /// Touches no file yet.
    DiskCache(const QString& folder, qint64 limitBytes);
    /// Waits for the changes that are still queued.
    ~DiskCache();

    /// For one thread at a time; the other methods are safe on any.
    std::optional<CacheEntry> find(const QByteArray& key);

    /// isSecret runs on the writing thread and keeps the entry off the disk by returning true.
    void store(const QByteArray& key, CacheEntry entry, std::function<bool()> isSecret = {});
    void remove(const QByteArray& key);
    void clear();
    void setLimit(qint64 bytes);

private:
    struct Change {
        enum class Kind { Store, Remove, MarkUsed, Clear, Shrink };

        Kind kind;
        QByteArray key;
        CacheEntry entry;
        std::function<bool()> isSecret;
    };

    std::optional<CacheEntry> read(const QByteArray& key);
    void enqueue(Change change);
    void writeQueue();
    void write(const std::vector<Change>& changes);

    const QString m_path;
    std::atomic<qint64> m_limitBytes;
    std::atomic<bool> m_damaged = false;
    std::atomic<int> m_fileGeneration = 0; ///< Counts the times that the file was replaced.

    std::mutex m_mutex;
    std::deque<Change> m_queue; ///< A change stays here until it is committed.
    size_t m_queuedBytes = 0;

    std::optional<CacheDatabase> m_reader;
    int m_readerGeneration = 0;
    std::optional<CacheDatabase> m_writer;
    TaskThread m_thread{QStringLiteral("disk cache")};
};

} // namespace tilescope
